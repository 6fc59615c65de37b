import { expect, it } from 'vitest';
import { agreeAtAPoint } from '../../server/src/equivalence/onePoint';
import { parseFormula } from '../../server/src/formula/read';

const tex = String.raw;

it.each([
  [tex`(\mathbf{A} \mathbf{B})^\top`, tex`\mathbf{B}^\top \mathbf{A}^\top`, true],
  [tex`(\mathbf{A} \mathbf{B})^\top`, tex`\mathbf{A}^\top \mathbf{B}^\top`, false],
  [tex`\operatorname{Var}(X)`, tex`\mathbb{E}[X^2] - \mathbb{E}[X]^2`, true],
  [tex`\mathbb{E}[X Y]`, tex`\mathbb{E}[X] \mathbb{E}[Y]`, false],
  [tex`\mathbf{A} \mathbf{B}`, tex`\mathbf{C} \mathbf{D}`, undefined],
  [tex`\sin h`, 'h + O(h^3)', true],
  [tex`\sin h`, 'h + O(h^4)', false],
  ['x + x', '2 x', undefined],
])('of %s and %s, one point says %s', (a, b, answer) => {
  expect(agreeAtAPoint(parseFormula(a).standardized, parseFormula(b).standardized)).toBe(answer);
});
