import { setOf } from '../../formula/notation/table';
import type { Node } from '../../formula/tree';
import { argument, conjugate, ln, over, real, times, type Scalar } from '../numbers/complex';
import { functionValue } from '../numbers/functionValues';
import { add, apply, choose, div, mul, number, pi, sub, Term } from '../term';
import { barsAround, functionOfMatrices, takesMatrices } from './matrices/functions';
import { matrixFunction } from './matrices/powers';
import type { Translation } from './translation';
import { isMatrix, mapEntries, realTermOf, type Value } from './values';

const radiansPerDegree = div(pi, number(180));
const circular = setOf('sin cos tan cot sec csc');

const ofEntries: Record<string, (z: Scalar) => Scalar> = {
  re: (z) => real(z.re),
  im: (z) => real(z.im),
  conj: conjugate,
};

export const remainder = (a: Term, b: Term): Term => sub(a, mul(b, apply('floor', div(a, b))));

/** Either of two values that rounding cannot tell apart, with an error that covers both. */
const tie = (a: Term, b: Term): Term => add(a, add(sub(a, b), sub(b, a)));

export const larger = (a: Term, b: Term): Term => choose(sub(a, b), b, tie(a, b), a);

/** Those of more than two arguments take them two at a time. */
const ofReals: Record<string, (a: Term, b: Term) => Term> = {
  max: larger,
  min: (a, b) => choose(sub(a, b), a, tie(a, b), b),
  gcd: (a, b) => new Term('gcd', [a, b]),
  lcm: (a, b) => div(apply('abs', mul(a, b)), new Term('gcd', [a, b])),
  binom: (n, k) => new Term('binomial', [n, k]),
  mod: remainder,
};

function logarithm(translation: Translation, [z, base]: readonly Scalar[]): Scalar {
  const { logBase } = translation.options;
  const divisor = base ?? (logBase && real(number(logBase)));
  return divisor ? over(ln(z!), ln(divisor)) : ln(z!);
}

function angleOf(y: Term, x: Term, inDegrees = false): Scalar {
  const angle = argument({ re: x, im: y });
  return real(inDegrees ? div(angle, radiansPerDegree) : angle);
}

function ofScalars(translation: Translation, { name }: Node, values: readonly Scalar[]): Scalar | undefined {
  const { degrees } = translation.options;
  const [z] = values as [Scalar];
  if (name === 'log') return values.length <= 2 ? logarithm(translation, values) : undefined;
  const terms = values.map(realTermOf);
  if (values.length > 1) {
    if (!terms.every((term) => term !== undefined) || (name === 'binom' && terms.length > 2)) return undefined;
    if (name === 'atan2') return terms.length === 2 ? angleOf(terms[0]!, terms[1]!, degrees) : undefined;
    if (name === 'gcd' || name === 'lcm') terms.forEach((term) => translation.restrict(term, 'count'));
    return ofReals[name] && real(terms.reduce(ofReals[name]));
  }
  if (name === 'degree') return degrees ? z : times(z, real(radiansPerDegree));
  const result = functionValue(name, degrees && circular.has(name) ? times(z, real(radiansPerDegree)) : z);
  return result && degrees && circular.has(name.slice('arc'.length)) ? over(result, real(radiansPerDegree)) : result;
}

/** A function of known meaning; undefined if it has none for these operands. */
export function knownFunction(translation: Translation, node: Node): Value | undefined {
  const { name, args } = node;
  if (takesMatrices(name)) return functionOfMatrices(translation, node);
  const values = args.map((arg) => translation.valueOf(arg));
  const [first] = values;
  if (!first) return undefined;

  if (ofEntries[name]) return mapEntries(first, ofEntries[name]);
  if (isMatrix(first) && values.length === 1)
    return name === 'abs' ? barsAround(translation, first) : matrixFunction(translation, name, first);
  return values.some(isMatrix) ? undefined : ofScalars(translation, node, values as Scalar[]);
}
