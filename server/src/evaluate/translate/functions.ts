import { setOf } from '../../formula/notation/table';
import { isOp, type Node } from '../../formula/tree';
import {
  conjugate,
  ln,
  modulus,
  over,
  plus,
  real,
  squaredModulus,
  times,
  unity,
  type Scalar,
} from '../numbers/complex';
import { functionValue } from '../numbers/functionValues';
import { add, apply, choose, div, mul, number, one, pi, pow, sqrt, sub, Term, total } from '../term';
import type { Translation } from './translation';
import {
  adjoint,
  crossed,
  determinant,
  dot,
  entriesOf,
  isMatrix,
  isSpaceVector,
  isSquare,
  isVector,
  mapEntries,
  realTermOf,
  transposed,
  type Value,
} from './values';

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

/** Those of more than two arguments take them two at a time. */
const ofReals: Record<string, (a: Term, b: Term) => Term> = {
  max: (a, b) => choose(sub(a, b), b, tie(a, b), a),
  min: (a, b) => choose(sub(a, b), a, tie(a, b), b),
  gcd: (a, b) => new Term('gcd', [a, b]),
  lcm: (a, b) => div(apply('abs', mul(a, b)), new Term('gcd', [a, b])),
  binom: (n, k) => new Term('binomial', [n, k]),
  mod: remainder,
};

const length = (value: Value): Scalar => real(sqrt(total(entriesOf(value).map(squaredModulus))));

const ofMatrices: Record<string, (a: Value, b: Value) => Value | undefined> = {
  transpose: (a) => (isMatrix(a) ? transposed(a) : undefined),
  adjoint: (a) => (isMatrix(a) ? adjoint(a) : undefined),
  det: (a) => (isSquare(a) ? determinant(a) : undefined),
  tr: (a) => (isSquare(a) ? a.map((row, i) => row[i]!).reduce(plus) : undefined),
  dot,
  inner: dot,
  cross: (a, b) =>
    isSpaceVector(a) && isSpaceVector(b) ? crossed((i, j) => times(entriesOf(a)[i]!, entriesOf(b)[j]!)) : undefined,
};

function norm(translation: Translation, [operand, order]: readonly Node[]): Value | undefined {
  const value = translation.valueOf(operand!);
  if (isMatrix(value) && order && /^(\\mathrm\{)?F/.test(order.name)) return length(value);
  if (!isVector(value)) return undefined;
  if (!order) return length(value);
  const sizes = entriesOf(value).map(modulus);
  if (isOp(order, 'constant', '\\infty')) return real(sizes.reduce(ofReals.max!));
  const p = realTermOf(translation.valueOf(order));
  return p && real(pow(total(sizes.map((size) => pow(size, p))), div(one, p)));
}

function logarithm(translation: Translation, [z, base]: readonly Scalar[]): Scalar {
  const { logBase } = translation.options;
  const divisor = base ?? (logBase && real(number(logBase)));
  return divisor ? over(ln(z!), ln(divisor)) : ln(z!);
}

function ofScalars(translation: Translation, { name }: Node, values: readonly Scalar[]): Scalar | undefined {
  const { degrees } = translation.options;
  const [z] = values as [Scalar];
  if (name === 'log') return values.length <= 2 ? logarithm(translation, values) : undefined;
  const terms = values.map(realTermOf);
  if (values.length > 1) {
    if (!terms.every((term) => term !== undefined) || (name === 'binom' && terms.length > 2)) return undefined;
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
  if (name === 'norm') return norm(translation, args);
  const values = args.map((arg) => translation.valueOf(arg));
  const [first, second = unity] = values;
  if (!first) return undefined;
  if (name === 'det' || name === 'tr') translation.dependsOnDimension = true;
  // A dagger may also mark a pseudo-inverse.
  if (name === 'adjoint') translation.isArbitrary = false;
  if (ofMatrices[name]) return ofMatrices[name](first, second);
  if (ofEntries[name]) return mapEntries(first, ofEntries[name]);
  if (name === 'abs' && isMatrix(first)) return isVector(first) ? length(first) : ofMatrices.det!(first, second);
  return values.some(isMatrix) ? undefined : ofScalars(translation, node, values as Scalar[]);
}
