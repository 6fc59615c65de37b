import { blank, differentiatedBy } from '../../../server/src/formula/build';
import { standardize } from '../../../server/src/formula/standardize';
import { makeNode, type Node } from '../../../server/src/formula/tree';
import { substitute } from '../../../server/src/formula/variables';
import type { Chance } from './chance';
import { derivativeOf } from './derivatives';
import { drawIntegral } from './integrals';
import { expanded, overOneDenominator, simplified } from './polynomials';
import { seedsFrom } from './randomSeeds';
import { negated, numeral, productOf, quotient, sumOf, template } from './trees';

const tex = String.raw;

/** A problem and its answer, which are equivalent. */
export type Exercise = readonly [problem: Node, answer: Node];

const x = template('x');
const integrationConstant = template('C');
const bounds = [tex`0`, tex`1`, tex`2`, tex`a`, tex`b`, tex`\pi`].map(template);

const drawFunction = seedsFrom(tex`F; F; F + F; F \cdot F; \frac{F}{F}; F - F; O + O; O + O - O; \frac{O + O}{O - O}`);

export function differentiation(chance: Chance): Exercise {
  const body = chance.happens(0.5) ? drawFunction(chance) : undefined;
  const [slope, answer] = body ? [simplified(derivativeOf(body)), body] : drawIntegral(chance);
  const byX = (tree: Node): Node => differentiatedBy(tree, x);
  return [byX(answer), chance.happens(0.9) ? slope : byX(sumOf([expanded(answer), integrationConstant]))];
}

export function integration(chance: Chance): Exercise {
  const [integrand, antiderivative] = drawIntegral(chance);
  if (chance.happens(0.92)) {
    const answer = chance.happens(0.3) ? sumOf([antiderivative, integrationConstant]) : antiderivative;
    return [makeNode('integral', '\\int', [integrand, x, blank, blank]), standardize(answer)];
  }
  const limits = chance.shuffled(bounds).slice(0, 2);
  const [lower, upper] = limits.map((limit) => substitute(antiderivative, new Map([['x', limit]]))) as [Node, Node];
  return [makeNode('integral', '\\int', [integrand, x, ...limits]), simplified(sumOf([upper, negated(lower)]))];
}

const drawUntidy =
  seedsFrom(tex`Z; Z + Z; Z - Z; Z \cdot Z; \frac{Z}{Z}; Z + Z - Z; Z + Z + Z; O + O + O - O; N \cdot (Z + Z)
  (x + N) \cdot (x - N); (x + N) \cdot (x + N); (N x - N) \cdot (x - N); (x - N)^2; (N x + N)^2; (L + L)^3; O \cdot (O - O)
  (N x + N) \cdot (N x - N); (x - N) \cdot (x^2 + N x + N); (O + O) - (O - O); A; A + A; A \cdot A; \frac{A}{A}; U \cdot U
  \frac{N}{x + N} + \frac{N}{x - N}; \frac{U}{U} - \frac{U}{U}; (U)^{K}; \frac{N}{N} + \frac{N}{N}; N + N \cdot N; L^{K} L^{K}`);

export function simplification(chance: Chance): Exercise {
  const problem = drawUntidy(chance);
  const tidy = chance.pick([
    simplified,
    expanded,
    expanded,
    (tree: Node) => overOneDenominator(tree, chance.happens(0.3)),
  ]);
  return [problem, tidy(problem)];
}

const drawSide = seedsFrom(
  tex`N x + N; N x - N; x + N; N - x; N; N; N x; \frac{x}{N} + N; N \cdot (x - N); O + O; y; N y - N x; A; 0`,
);
const signs = ['=', '=', '=', '=', '=', '<', '>', '\\le', '\\ge'];

/** A step of solving: the same is added to both sides, and both are scaled. */
export function solving(chance: Chance): Exercise {
  const [left, right, sign] = [drawSide(chance), drawSide(chance), chance.pick(signs)];
  const moved = chance.pick([
    numeral(0),
    right,
    ...[left, right].flatMap((side) => (side.op === 'add' ? side.args : [])),
  ]);
  const scale = chance.pick([1, 1, 2, 3, 4, 5]);
  const scaled = chance.happens(0.5)
    ? (side: Node) => productOf([numeral(scale), side])
    : (side: Node) => quotient(side, numeral(scale));
  const sides = [left, right].map((side) => expanded(scaled(sumOf([side, negated(moved)]))));
  return [makeNode('relation', sign, [left, right]), makeNode('relation', sign, sides)];
}
