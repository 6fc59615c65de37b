// Integrands with their antiderivatives, made by the methods of a first course.
import { standardize } from '../../../server/src/formula/standardize';
import { isOp, mapOperands, withName, type Node } from '../../../server/src/formula/tree';
import { substitute } from '../../../server/src/formula/variables';
import type { Chance } from './chance';
import { derivativeOf, varies } from './derivatives';
import { integralTable, partialFractions, substitutionTable } from './integralTable';
import { rulesOf, type Rule } from './matching';
import { coefficientOf, expanded, fractionTree, overOneDenominator, simplified } from './polynomials';
import { seedsFrom } from './randomSeeds';
import { listed, numeral, productOf, quotient, sumOf, template } from './trees';

const tex = String.raw;

export type Integral = readonly [integrand: Node, antiderivative: Node];

const table = rulesOf(integralTable);
const fractions = rulesOf(partialFractions);
const substitutions = listed(substitutionTable).map(
  (row) => row.split(',').map((part) => standardize(template(part))) as [Node, Node, Node],
);
const x = template('x');

const drawInner =
  seedsFrom(tex`x; x; x; x; x; x; N x; N x; -x; -N x; \frac{x}{N}; x + N; N x + N; N - x; N x - N; a x; a x + b
  x^2; x^2; x^3; x^2 + N; N - x^2; x^3 + N; x^4; e^x; e^x + N; e^{N x}; \ln(x); \ln(x); \sin(x); \cos(x); N + \sin(x)
  N + \cos(x); \tan(x); \sqrt{x}; \frac{1}{x}; O + O; \arctan(x); \arcsin(x)`);
const drawAnswer = seedsFrom(tex`F; F + F; F \cdot F; \frac{F}{F}; F - F; \frac{O + O}{O - O}`);

function parameters(chance: Chance): Map<string, Node> {
  const small = (): Node => numeral(chance.pick([1, 1, 1, 2, 2, 2, 3, 3, 4, 5]));
  const r = chance.pick([
    0,
    1,
    1,
    2,
    2,
    2,
    3,
    3,
    4,
    5,
    6,
    7,
    -2,
    -2,
    -3,
    1 / 2,
    1 / 2,
    -1 / 2,
    -1 / 2,
    3 / 2,
    -3 / 2,
    1 / 3,
    2 / 3,
  ]);
  return new Map(Object.entries({ a: small(), b: small(), m: numeral(chance.pick([0, 1, 1, 2])), r: fractionTree(r) }));
}

function filled(rule: Rule, chance: Chance): Integral {
  const values = parameters(chance);
  return [substitute(rule[0], values), substitute(rule[1], values)];
}

function at(tree: Node, inner: Node): Node {
  return substitute(tree, new Map([['x', inner]]));
}

/** A problem is set without the number that the inner derivative brings. */
function bySubstitution(chance: Chance): Integral {
  const [[outer, answer], inner] = [filled(chance.pick(table), chance), drawInner(chance)];
  if (!varies(simplified(inner))) return [outer, answer];
  const integrand = simplified(productOf([at(outer, inner), derivativeOf(inner)]));
  const number = coefficientOf(integrand);
  return [quotient(integrand, number), quotient(at(answer, inner), number)];
}

/** Of a constant times a power of x. */
function powerIntegrated(term: Node): Node {
  const exponent = simplified(quotient(productOf([x, derivativeOf(term)]), term));
  const higher = simplified(sumOf([exponent, numeral(1)]));
  return isOp(higher, 'number', '0')
    ? productOf([term, x, template(tex`\ln(x)`)])
    : quotient(productOf([term, x]), higher);
}

function asPowers(chance: Chance): Integral {
  const values = parameters(chance);
  const [integrand, inner, powers] = chance.pick(substitutions).map((part) => substitute(part, values));
  const sum = expanded(powers!);
  return [integrand!, at(simplified(sumOf((sum.op === 'add' ? sum.args : [sum]).map(powerIntegrated))), inner!)];
}

function combination(count: number, draw: () => Integral, chance: Chance): Integral {
  const terms = Array.from(
    { length: count },
    () => [numeral(chance.pick([1, 1, 1, -1, -1, 2, -2, 3, -3, 4, 5])), draw()] as const,
  );
  const side = (which: 0 | 1): Node => sumOf(terms.map(([weight, term]) => productOf([weight, term[which]])));
  return [side(0), side(1)];
}

function byPartialFractions(chance: Chance): Integral {
  const [sum, answer] = combination(chance.pick([2, 2, 2, 3]), () => filled(chance.pick(fractions), chance), chance);
  const integrand = overOneDenominator(sum, chance.happens(0.5));
  if (integrand.op !== 'div') return [integrand, answer];
  const number = coefficientOf(integrand.numerator);
  return [quotient(integrand, number), quotient(answer, number)];
}

function termByTerm(chance: Chance): Integral {
  const simplest = table.slice(0, 12);
  return combination(chance.pick([1, 2, 2, 3]), () => filled(chance.pick(simplest), chance), chance);
}

function fromTheAnswer(chance: Chance): Integral {
  const answer = drawAnswer(chance);
  return [derivativeOf(answer), answer];
}

const methods = [
  ...Array<typeof bySubstitution>(6).fill(bySubstitution),
  ...[asPowers, asPowers, asPowers, byPartialFractions, byPartialFractions, termByTerm, fromTheAnswer],
];

/** The number before a sum goes into its terms. */
function spread(tree: Node): Node {
  const isScaled = (tree.op === 'div' && !varies(tree.denominator)) || tree.op === 'mul' || tree.op === 'neg';
  const sum = isScaled ? tree.args.findIndex(({ op }) => op === 'add') : -1;
  if (tree.op === 'add') return sumOf(tree.args.map(spread));
  if (sum < 0 || tree.args.filter(varies).length > 1) return tree;
  return sumOf(tree.args[sum]!.args.map((term) => mapOperands(tree, (arg) => (arg === tree.args[sum] ? term : arg))));
}

function withLog(tree: Node): Node {
  return mapOperands(isOp(tree, 'function', 'ln') ? withName(tree, 'log') : tree, withLog);
}

export function drawIntegral(chance: Chance): Integral {
  const [integrand, answer] = chance.pick(methods)(chance);
  const tidy = [simplified(integrand), simplified(spread(answer))] as const;
  return chance.happens(0.3) ? [withLog(tidy[0]), withLog(tidy[1])] : tidy;
}
