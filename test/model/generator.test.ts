import { describe, expect, it } from 'vitest';
import { Chance } from '../../models/training/generator/chance';
import { differentiation, integration, simplification, solving } from '../../models/training/generator/exercises';
import { exampleOf, familyOfSeed } from '../../models/training/generator/family';
import { identities, rearrangements } from '../../models/training/generator/identities';
import { differs, meaningOf } from '../../models/training/generator/labels';
import { applyPattern, rulesOf } from '../../models/training/generator/matching';
import { notations, researchIdentities } from '../../models/training/generator/researchIdentities';
import { renotated } from '../../models/training/generator/rewrite';
import { judge } from '../../server/src/equivalence/judge';
import { treeHash } from '../../server/src/formula/hash';
import { printLatex } from '../../server/src/formula/print';
import { parseFormula } from '../../server/src/formula/read';
import { standardize } from '../../server/src/formula/standardize';
import type { Node } from '../../server/src/formula/tree';
import { freeVariables, substitute } from '../../server/src/formula/variables';

const tex = String.raw;
const treeOf = (latex: string) => parseFormula(latex).standardized;
const example = (latex: string) => exampleOf(treeOf(latex))!;

function refuted(pairs: readonly (readonly [Node, Node])[]) {
  return pairs
    .filter(([a, b]) => judge(standardize(a), standardize(b), { renaming: false }).verdict === 'different')
    .map((pair) => pair.map(printLatex).join('  is not  '));
}

describe('the training data', () => {
  it('has no rule that evaluation refutes', () => {
    const whole = new Map([['n', treeOf('3')]]);
    const rules = rulesOf([identities, rearrangements, researchIdentities, notations].join('\n'));
    expect(refuted(rules.map(([from, to]) => [substitute(from, whole), substitute(to, whole)]))).toEqual([]);
    expect(refuted(rulesOf('(a + b)^2 => a^2 + b^2'))).toHaveLength(1);
  });

  it.each([integration, differentiation, simplification, solving])(
    'has no exercise that evaluation refutes: %o',
    (draw) => {
      const chance = new Chance(2);
      expect(refuted(Array.from({ length: 60 }, () => draw(chance)))).toEqual([]);
    },
  );

  it('changes a notation everywhere in a formula', () => {
    const chance = new Chance(1);
    const forms = Array.from({ length: 20 }, () => renotated(treeOf(tex`\mathbb{E}[x] + \mathbb{E}[y]`), chance));
    expect(new Set(forms.map(treeHash))).toEqual(
      new Set([tex`\langle x \rangle + \langle y \rangle`, 'E[x] + E[y]'].map(treeOf).map(treeHash)),
    );
  });

  it('knows which letter became which', () => {
    const chance = new Chance(3);
    const seed = example(tex`\frac{a^2}{b} + \sin c`);
    const forms = Array.from({ length: 10 }, () => familyOfSeed(seed, chance)![1]);
    const letters = ({ shown }: typeof seed) => freeVariables(shown).sort().join();
    expect(forms.some((form) => letters(form) !== letters(seed))).toBe(true);
    for (const form of forms) expect(form.origins).toEqual(expect.arrayContaining([...seed.origins]));
  });

  it('is the same in every run', () => {
    const draw = () => familyOfSeed(example(tex`\mathbf{x}^\top \mathbf{A} \mathbf{x} + 2 c`), new Chance(4))!;
    expect(draw().map(({ encoding }) => encoding)).toEqual(draw().map(({ encoding }) => encoding));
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

  it('keeps a slip that only matrices show', () => {
    expect(
      differs(example(tex`\mathbf{A} \mathbf{B} + \mathbf{A}`), example(tex`\mathbf{B} \mathbf{A} + \mathbf{A}`)),
    ).toBe(true);
  });

  it('merges seeds that are rewritten and renamed before it splits them', () => {
    const [seed, form, other] = ['x (x + 2 y)', '2 a b + b^2', 'x (x + 3 y)'].map((latex) =>
      meaningOf(example(latex).encoding),
    );
    expect(form).toBe(seed);
    expect(other).not.toBe(seed);
  });
});
