import { expect, it } from 'vitest';
import { Budget, tooMuchWork } from '../../server/src/evaluate/budget';
import { decideValues } from '../../server/src/evaluate/compare';
import { DoubleEvaluator } from '../../server/src/evaluate/doubleEvaluator';
import { Evaluator } from '../../server/src/evaluate/evaluator';
import { doubles } from '../../server/src/evaluate/numbers/doubles';
import { regions, samplePoint } from '../../server/src/evaluate/points';
import { entireValueOf } from '../../server/src/evaluate/translate/counting';
import { Translation } from '../../server/src/evaluate/translate/translation';
import { blended } from '../../server/src/evaluate/translate/values';
import { parseFormula } from '../../server/src/formula/read';
import type { Node } from '../../server/src/formula/tree';

const tex = String.raw;
const treeOf = (latex: string): Node => parseFormula(latex).tree;
const kindOf = (a: string, b: string): string => decideValues(treeOf(a), treeOf(b), {}).kind;

function nodesTranslatedFor(latex: string): number {
  const tree = treeOf(latex);
  const translation = new Translation([tree], {});
  entireValueOf(translation, tree);
  return translation.work;
}

it.each([
  tex`\frac{\sin^2 x - \cos y}{x - y} + \sqrt{x} e^{-y}`,
  tex`\ln x + \frac{1}{x - x}`,
  tex`\sum_{k=1}^{5} \frac{x^k}{k!} + |x - y| + \lfloor 3y \rfloor`,
  tex`\frac{d}{dx} \sqrt{x y} + 10^{-30}`,
  tex`e^{e^{e^{9 + x^2}}} \cdot 0.5`,
])('the flat program gives %s the value, the error and the grain that its terms do', (latex) => {
  const tree = treeOf(latex);
  const term = blended(entireValueOf(new Translation([tree], {}), tree));
  const [flat, plain] = [new DoubleEvaluator(new Budget(Infinity)), new Evaluator(doubles, new Budget(Infinity))];
  for (const [salt, region] of Object.values(regions).entries()) {
    const point = samplePoint(salt, region);
    expect(flat.moveTo(point).valueOf(term)).toEqual(plain.moveTo(point).valueOf(term));
  }
});

it('two evaluators can take turns on one term', () => {
  const tree = treeOf('x^2 + 3x');
  const term = blended(entireValueOf(new Translation([tree], {}), tree));
  const [atOne, atTwo] = [1, 2].map((x) => new DoubleEvaluator(new Budget(100)).moveTo(() => x));
  expect([atOne, atTwo, atOne].map((evaluator) => evaluator!.valueOf(term).value)).toEqual([4, 10, 4]);
});

it('what is written twice is translated once', () => {
  const piece = tex`\sqrt{x + \sin y}`;
  expect(nodesTranslatedFor(`${piece} + ${piece}`)).toBe(nodesTranslatedFor(piece) + 1);
});

it('a factor that no index bears on is translated once for all the terms of a sum', () => {
  const [sum, factor] = [tex`\sum_{i} \sum_{j} a_{ij} \cdot`, tex`\sqrt{x + \sin y}`];
  expect(nodesTranslatedFor(`${sum} ${factor}`) - nodesTranslatedFor(`${sum} x`)).toBe(nodesTranslatedFor(factor) - 1);
});

it.each([
  [tex`\sum_{i} x_i \sum_{j} x_j`, tex`\sum_{i} x_i^2`],
  [tex`x^2 + \int_0^1 x^2 \, dx`, tex`2x^2`],
  [tex`\mathbb{E}[X^2] + \mathbb{E}[X^2 Y]`, tex`\mathbb{E}[X^2] (1 + \mathbb{E}[Y])`],
  [tex`\mathbb{E}_{\theta}[f(\theta)]`, tex`f(\theta)`],
])('a piece has another value where a binder bears on it: %s is not %s', (a, b) => {
  expect(kindOf(a, b)).toBe('unequal');
});

it('what can refute nothing is given up sooner', () => {
  const product = tex`\sum_{i} \sum_{j} \sum_{k} \sum_{l} \sum_{m} \sum_{n} a_{ij} b_{kl} c_{mn}`;
  expect(kindOf(product, `2 ${product}`)).toBe('unequal');
  expect(decideValues(treeOf(tex`\max_t g(t) + ${product}`), treeOf(`2 ${product}`), {})).toEqual({
    kind: 'unknown',
    reason: tooMuchWork,
  });
});
