import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../server/src/equivalence/judge';
import { fingerprints } from '../../server/src/evaluate/fingerprint';
import { standardize } from '../../server/src/formula/standardize';
import { tex, treeOf, verdictOn } from '../equivalence/verdicts';
import { table } from '../formula/reading';
import { formulas } from '../formula/trees';

table(
  'what cannot be computed is unknown, for a stated reason',
  tex`
    9^{9^{9^9}} ⟹ 9^{9^{9^9}}+1 ⟹ too large
    (10^{9})! ⟹ 10^{10^{10}} ⟹ too large
    \binom{10^{15}}{10^{14}} ⟹ 3 ⟹ too large
    \sum_{k=1}^{10^{12}}\frac1k ⟹ 28 ⟹ too large
    \sum_{i=1}^{10000}\sum_{j=1}^{10000}ij ⟹ 1 ⟹ too much work
    \int_0^1\int_0^1\int_0^1\int_0^1\int_0^1\int_0^1\int_0^1\sin(30pqrstuv)\,dp\,dq\,dr\,ds\,dt\,du\,dv ⟹ 0.5 ⟹ too much work
    \int_0^1\frac{dx}{x} ⟹ 5 ⟹ does not clearly converge
    \int_{-1}^1\frac{dx}{x^2} ⟹ -2 ⟹ does not clearly converge
    \sum_{n=1}^\infty\frac1n ⟹ 20 ⟹ does not clearly converge
    \lim_{x\to0}\sin\frac1x ⟹ 0 ⟹ does not clearly converge
    \frac10 ⟹ \frac20 ⟹ both are defined
    \sqrt{x-2} ⟹ \sqrt{1-x} ⟹ both are defined
    \frac{d^{1000}}{dx^{1000}}\tan x ⟹ 0 ⟹ cannot be computed
    \begin{pmatrix}1&2\\3&4\end{pmatrix}^{1000000} ⟹ 0 ⟹ cannot be computed
    R_{00} g^{00} + g^{ij} R_{ij} ⟹ -R_{00} g^{00} - g^{ij} R_{ij} ⟹ no component
    \frac{x}{} ⟹ x ⟹ could not be read
  `,
  (a, b, reason) =>
    expect
      .soft(verdictOn(a, b), a)
      .toEqual({ verdict: 'unknown', evidence: 'none', reason: expect.stringContaining(reason) }),
);

test('names that objects inherit are ordinary names', () => {
  for (const name of ['constructor', 'toString', 'valueOf'])
    expect(verdictOn(tex`2\operatorname{${name}}(x)`, tex`\operatorname{${name}}(x)\cdot\frac42`).verdict).toBe(
      'equivalent',
    );
});

test('very long formulas get a verdict and keys', () => {
  const terms = Array.from({ length: 1500 }, (_, i) => `${i + 1}x`);
  const [long, short] = [terms.join('+'), `${(1500 * 1501) / 2}x`];
  expect(verdictOn(long, short).verdict).toBe('equivalent');
  expect(fingerprints(treeOf(short)).length).toBeGreaterThan(0);
  expect(() => fingerprints(treeOf(long))).not.toThrow();
});

test('no pair of trees throws, and every unknown has a reason', () => {
  const property = fc.property(formulas, formulas, (first, second) => {
    const [a, b] = [standardize(first), standardize(second)];
    fingerprints(a);
    const { verdict, reason } = judge(a, b, { renaming: true });
    expect(reason !== undefined).toBe(verdict === 'unknown');
  });
  fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 200) });
});
