import { expect, it, vi } from 'vitest';
import { agreeAtAPoint } from '../../server/src/equivalence/onePoint';
import { compare, verdictOn } from '../../server/src/features/compare';
import { parseFormula } from '../../server/src/formula/read';
import type { Question, Scorer } from '../../server/src/model/scorer';
import { Model } from '../../server/src/workspace/model';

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

it.each([
  [tex`(\mathbf{A} \mathbf{B})^\top`, tex`\mathbf{B}^\top \mathbf{A}^\top`, true],
  [tex`(\mathbf{A} \mathbf{B})^\top`, tex`\mathbf{A}^\top \mathbf{B}^\top`, false],
  [tex`\mathbb{E}[X Y]`, tex`\mathbb{E}[X] \mathbb{E}[Y]`, false],
])('a comparison of %s and %s gives the model its point', async (a, b, answer) => {
  const score = vi.fn((questions: readonly Question[]) => Promise.resolve(questions.map(() => 0.5)));
  const model = new Model(() => Promise.resolve({ score } as unknown as Scorer), console.error);
  await compare(parseFormula(a), parseFormula(b), model);
  expect(score.mock.calls.map(([[question]]) => question[2])).toEqual([answer]);
});

it('a verdict that evaluation gives does not ask the model', async () => {
  const load = vi.fn<() => Promise<Scorer>>();
  const ruling = await verdictOn(parseFormula('x + x'), parseFormula('2x'), new Model(load, console.error));
  expect(ruling.verdict).toBe('equivalent');
  expect(load).not.toHaveBeenCalled();
});
