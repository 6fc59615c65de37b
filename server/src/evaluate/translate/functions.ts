import { add, apply, choose, div, half, mul, neg, nowhereDefined, number, one, pi, pow, sqrt, square } from '../term';
import { sub, Term, total, zero } from '../term';
import { argument, conjugate, cos, cosh, exp, ln, modulus, over, plus, real, sin, sinh } from './complex';
import { squaredModulus, times, unity, type Scalar } from './complex';
import type { Translation } from './translation';
import { adjoint, crossed, determinant, dot, entriesOf, isMatrix, isSpaceVector, isSquare, isVector } from './values';
import { mapEntries, realTermOf, transposed, type Value } from './values';
import { isOp, type Node } from '../../formula/tree';
import { setOf } from '../../formula/notation/table';

const rightAngle = mul(half, pi);
const radiansPerDegree = div(pi, number(180));
const circular = setOf('sin cos tan cot sec csc');

const ofComplex: Record<string, (z: Scalar) => Scalar> = {
  exp,
  ln,
  sin,
  cos,
  sinh,
  cosh,
  tan: (z) => over(sin(z), cos(z)),
  cot: (z) => over(cos(z), sin(z)),
  sec: (z) => over(unity, cos(z)),
  csc: (z) => over(unity, sin(z)),
  tanh: (z) => over(sinh(z), cosh(z)),
  coth: (z) => over(cosh(z), sinh(z)),
  sech: (z) => over(unity, cosh(z)),
  csch: (z) => over(unity, sinh(z)),
  abs: (z) => real(modulus(z)),
  arg: (z) => real(argument(z)),
  percent: (z) => over(z, real(number(100))),
};

const ofEntries: Record<string, (z: Scalar) => Scalar> = {
  re: (z) => real(z.re),
  im: (z) => real(z.im),
  conj: conjugate,
};

const arccos = (x: Term): Term => sub(rightAngle, apply('arcsin', x));
const arsinh = (x: Term): Term => apply('ln', add(x, sqrt(add(square(x), one))));
const arcosh = (x: Term): Term => apply('ln', add(x, sqrt(sub(square(x), one))));
const artanh = (x: Term): Term => mul(half, apply('ln', div(add(one, x), sub(one, x))));

const ofReal: Record<string, (x: Term) => Term> = {
  arcsin: (x) => apply('arcsin', x),
  arctan: (x) => apply('arctan', x),
  arccos,
  // Books disagree on the arccotangent of a negative number.
  arccot: (x) => choose(x, nowhereDefined, rightAngle, sub(rightAngle, apply('arctan', x))),
  arcsec: (x) => arccos(div(one, x)),
  arccsc: (x) => apply('arcsin', div(one, x)),
  arsinh,
  arcosh,
  artanh,
  arcoth: (x) => artanh(div(one, x)),
  arsech: (x) => arcosh(div(one, x)),
  arcsch: (x) => arsinh(div(one, x)),
  floor: (x) => apply('floor', x),
  ceil: (x) => neg(apply('floor', neg(x))),
  sign: (x) => choose(x, neg(one), zero, one),
  factorial: (x) => apply('gamma', add(x, one)),
  gamma: (x) => apply('gamma', x),
  erf: (x) => apply('erf', x),
  erfc: (x) => apply('erfc', x),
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
  if (ofComplex[name]) return ofComplex[name](degrees && circular.has(name) ? times(z, real(radiansPerDegree)) : z);
  if (!terms[0] || !ofReal[name]) return undefined;
  const result = ofReal[name](terms[0]);
  return real(degrees && circular.has(name.slice('arc'.length)) ? div(result, radiansPerDegree) : result);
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
