import { describe, expect, it } from 'vitest';
import { differentiation, integration } from '../../models/training/generator/calculus';
import { Chance } from '../../models/training/generator/chance';
import { exampleOf } from '../../models/training/generator/family';
import { identities, rearrangements } from '../../models/training/generator/identities';
import { differs, meaningOf } from '../../models/training/generator/labels';
import { applyPattern } from '../../models/training/generator/matching';
import { rulesOf } from '../../models/training/generator/rewrite';
import { judge } from '../../server/src/equivalence/judge';
import { printLatex } from '../../server/src/formula/print';
import { parseFormula } from '../../server/src/formula/read';
import { standardize } from '../../server/src/formula/standardize';
import type { Node } from '../../server/src/formula/tree';
import { substitute } from '../../server/src/formula/variables';

const tex = String.raw;
const treeOf = (latex: string) => parseFormula(latex).standardized;
const example = (latex: string) => exampleOf(treeOf(latex), new Chance(1))!;

function refuted(pairs: readonly (readonly [Node, Node])[]) {
  return pairs
    .filter(([a, b]) => judge(standardize(a), standardize(b), { renaming: false }).verdict === 'different')
    .map((pair) => pair.map(printLatex).join('  is not  '));
}

describe('the training data', () => {
  it('has no rule that evaluation refutes', () => {
    const whole = new Map([['n', treeOf('3')]]);
    const rules = rulesOf(`${identities}\n${rearrangements}`);
    expect(refuted(rules.map(([from, to]) => [substitute(from, whole), substitute(to, whole)]))).toEqual([]);
    expect(refuted(rulesOf('(a + b)^2 => a^2 + b^2'))).toHaveLength(1);
  });

  it('has no derivative or integral that evaluation refutes', () => {
    const chance = new Chance(2);
    expect(refuted(Array.from({ length: 60 }, (_, i) => (i % 2 ? integration : differentiation)(chance)))).toEqual([]);
  });

  it('takes a factor out of an integral only if it is constant', () => {
    const [[from, to]] = rulesOf(tex`\int k a \, dx => k \int a \, dx`);
    expect(applyPattern(from, to, treeOf(tex`\int c \sin t \, dt`))).toBeDefined();
    expect(applyPattern(from, to, treeOf(tex`\int t \sin t \, dt`))).toBeUndefined();
  });

  it('drops a slip that changes nothing, or only the letters', () => {
    expect(differs(example('x^2 - y'), example('x^2 + y'))).toBe(true);
    expect(differs(example('x^2 - y'), example('(-x)^2 - y'))).toBe(false);
    expect(differs(example('x^2 - y'), example('y^2 - x'))).toBe(false);
  });

  it('merges seeds that are rewritten and renamed before it splits them', () => {
    const [seed, form, other] = ['x (x + 2 y)', '2 a b + b^2', 'x (x + 3 y)'].map((latex) =>
      meaningOf(example(latex).encoding),
    );
    expect(form).toBe(seed);
    expect(other).not.toBe(seed);
  });
});
