import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import type { Report } from '../../server/src/features/check';
import { checkOnThreads } from '../../server/src/features/checkOnThreads';
import { countStats } from '../../server/src/features/stats';
import { LooseFormula, TreeHolder } from '../../server/src/formula/loose';
import { printLatex } from '../../server/src/formula/print';
import { parseFormula } from '../../server/src/formula/read';
import { Pace } from '../../server/src/query/pace';
import { Thrift } from '../../server/src/workspace/thrift';
import { open } from '../fixture';

const r = String.raw;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

function looseFormula(latex: string) {
  const origin = {
    holder: new TreeHolder(),
    formulas: [] as LooseFormula[],
    parses: 0,
    parse: () => (origin.parses++, [parseFormula(latex)]),
  };
  origin.formulas.push(new LooseFormula(parseFormula(latex), origin));
  const letGo = async (): Promise<void> => {
    origin.holder.letGo();
    await setImmediate();
    collect();
  };
  return { origin, formula: origin.formulas[0]!, letGo };
}

test('trees that were let go are parsed again when they are asked for, and not before', async () => {
  const { origin, formula, letGo } = looseFormula('y = b + a');
  await letGo();
  expect([formula.status, formula.conditions, origin.parses]).toEqual(['understood', [], 0]);
  expect([formula.tree, formula.standardized].map(printLatex)).toEqual(['y = b + a', 'y = a + b']);
  expect(origin.parses).toBe(1);
});

test('whoever has kept a node finds that very node again', async () => {
  const { origin, formula, letGo } = looseFormula('y = b + a');
  const kept = formula.tree.right.first;
  await letGo();
  expect(formula.tree.right.first).toBe(kept);
  expect(origin.parses).toBe(0);
});

const chapter = (n: number): string => r`Let $A$ and $B$ be matrices, and $f(x) = x^2 + ${n}$.
\[ S = (A+B)(A+B) = A^2 + 2AB + B^2 \]
So \[ f(3) = ${n % 2 ? 9 + n : 9} \]
\[ E = \frac{1}{2} m v^2 ${n === 2 ? '-' : '+'} m g h + k x^2 \]
\[ (x+${n})^2 - x = x^2 + ${2 * n}x + ${n * n} - x = x^2 + ${2 * n}x + ${n * n} \]`;

const files = {
  'main.tex': r`\documentclass{book}\input{a}\input{b}`,
  'a.tex': chapter(1),
  'b.tex': chapter(2),
  'c.tex': chapter(3),
  'd.tex': chapter(4),
};
const noThreads = { available: 0, start: () => () => {} };
const outcomeOf = (report: Report) => ({
  findings: report.findings,
  skipped: report.skipped,
  stats: countStats(report),
});

test('a check that keeps few trees finds what one that keeps all does', async () => {
  const whole = await checkOnThreads((await open(files)).project, noThreads);
  const { project } = await open(files);
  const pace = new Pace();
  const sparing = await checkOnThreads(project, noThreads, pace, new Thrift(project.snapshot(), pace, 1));
  expect(project.snapshot().pools.holder!.round).toBeGreaterThan(3);
  expect(whole.findings.length).toBeGreaterThan(5);
  expect(outcomeOf(sparing)).toEqual(outcomeOf(whole));
});

test('a small project keeps all its trees', async () => {
  expect(Thrift.of((await open(files)).snapshot, new Pace())).toBeUndefined();
});
