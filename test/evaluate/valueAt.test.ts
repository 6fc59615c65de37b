import { expect, test } from 'vitest';
import { valueAt } from '../../server/src/evaluate/valueAt';
import { tex, treeOf } from '../equivalence/verdicts';
import { table } from '../formula/reading';

table(
  'special functions and infinite processes have their tabulated values',
  tex`
    \Gamma(1/3) ⟹ 2.678938534707748
    \zeta(3) ⟹ 1.202056903159594
    \operatorname{erf}(1) ⟹ 0.842700792949715
    \int_0^1x^x\,dx ⟹ 0.783430510712134
    \sum_{n=0}^\infty\frac{(-1)^n}{(2n+1)^2} ⟹ 0.915965594177219
    \lim_{x\to0}(1+x)^{1/x} ⟹ 2.718281828459045
  `,
  (latex, value) => expect.soft(valueAt(treeOf(latex)), latex).toBeCloseTo(Number(value), 7),
);

test('a formula has no value outside its domain, without its variables, or if it must be made up', () => {
  expect(valueAt(treeOf(tex`\sqrt x`), { x: 9 })).toBe(3);
  expect(valueAt(treeOf(tex`\sqrt x`), { x: -9 })).toBeUndefined();
  expect(valueAt(treeOf('x+y'), { x: 1 })).toBeUndefined();
  expect(valueAt(treeOf('f(x)'), { x: 1 })).toBeUndefined();
});
