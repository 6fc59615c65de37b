import { kindOf } from '../../formula/kinds';
import { ungrouped, type Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { exp, isReal, negated, over, power, principalLog, real, times, unity, type Scalar } from '../numbers/complex';
import { div, mul, neg, one, subterms, Variable, type Term } from '../term';
import { continued } from './ellipsis';
import { euler } from './symbols';
import { isCapital } from './symbolsInUse';
import type { Translation } from './translation';
import {
  column,
  determinant,
  differenceOf,
  dot,
  fold,
  identity,
  inverse,
  isMatrix,
  isSquare,
  isVector,
  mapEntries,
  mapLinear,
  productOf,
  realTermOf,
  sumOf,
  type Matrix,
  type Value,
} from './values';

/** Infinity, an ellipsis or a set such as ℝ. */
function isNoNumber(node: Node): boolean {
  if (node.op === 'neg' || node.op === 'group') return isNoNumber(node.operand);
  return node.op === 'constant' && /^\\(infty|dots|mathbb)/.test(node.name);
}

/** The rules of arithmetic do not hold for what is no number, so it leaves the whole uncomputed. */
function operandsOf(translation: Translation, { args }: Node): Value[] {
  return args.length > 1 && args.some(isNoNumber) ? [] : args.map((arg) => translation.valueOf(arg));
}

export function sum(translation: Translation, node: Node): Value | undefined {
  return continued(translation, node) ?? fold(operandsOf(translation, node), sumOf);
}

export function product(translation: Translation, node: Node): Value | undefined {
  const actsOnNext = (factor: Node): boolean =>
    factor.op !== 'symbol' && factor.op !== 'number' && kindOf(factor) === 'operator';
  if (node.args.some(actsOnNext)) return undefined;
  return continued(translation, node) ?? fold(operandsOf(translation, node), productOf);
}

export function negation(translation: Translation, node: Node): Value {
  return mapEntries(translation.valueOf(node.operand), negated);
}

/** Every ± of a formula takes the same sign, which is drawn like a variable. */
export function plusOrMinus(translation: Translation, node: Node): Value {
  const sign = translation.variable('\\pm', '', 'sign');
  const signed = (node.name === '\\pm') === translation.swapsSigns ? neg(sign) : sign;
  return mapLinear(translation.valueOf(node.operand), (term) => mul(signed, term));
}

export function quotient(translation: Translation, node: Node): Value | undefined {
  const [above, below] = operandsOf(translation, node);
  return !above || isMatrix(below!) ? undefined : mapEntries(above, (entry) => over(entry, below!));
}

function wholeNumberOf(term: Term | undefined): number | undefined {
  if (term?.op === 'neg') return term.operand.op === 'number' ? -wholeNumberOf(term.operand)! : undefined;
  const whole = term?.op === 'number' ? Number(term.name) : NaN;
  return Number.isInteger(whole) ? whole : undefined;
}

function matrixPower(base: Matrix, exponent: number): Value | undefined {
  if (isVector(base)) return exponent === 2 ? dot(base, base) : undefined;
  if (!isSquare(base)) return undefined;
  const factor = exponent < 0 ? inverse(base) : base;
  return fold([identity(base.length), ...Array<Matrix>(Math.abs(exponent)).fill(factor)], productOf);
}

function isNegativeNumber({ re }: Scalar): boolean {
  return re.op === 'neg' && re.mask === 0;
}

function scalarPower(translation: Translation, base: Scalar, exponent: Scalar): Scalar {
  if (base === euler) return exp(exponent);
  if (exponent.re.op === 'number') return power(base, exponent);
  const variables =
    exponent.re.mask === 0 ? [] : [...subterms([exponent.re])].filter((term) => term instanceof Variable);
  for (const variable of variables) variable.isExponent = true;
  if (isReal(base) && !isNegativeNumber(base)) return power(base, exponent);
  translation.restrict(exponent.re, 'integer');
  const isComplex = translation.options.imaginaryUnit !== undefined && variables.length === 0;
  return isComplex && exponent.re.op === 'div' && exponent.re.denominator.name === '2'
    ? exp(times(exponent, principalLog(base)))
    : power(base, exponent);
}

export function raised(translation: Translation, node: Node): Value | undefined {
  const [base, exponent] = node.args.map((arg) => translation.valueOf(arg)) as [Value, Value];
  if (isMatrix(exponent)) return undefined;
  const whole = wholeNumberOf(realTermOf(exponent));
  const isSmall = whole !== undefined && Math.abs(whole) <= evaluationLimits.matrixPower;
  if (isMatrix(base)) return isSmall ? matrixPower(base, whole) : undefined;
  if (!isSmall || isReal(base)) return scalarPower(translation, base, exponent);
  const repeated = Array<Scalar>(Math.abs(whole)).fill(base).reduce(times, unity);
  return whole < 0 ? over(unity, repeated) : repeated;
}

export function root(translation: Translation, node: Node): Value | undefined {
  const [radicand, degree] = node.args.map((arg) => translation.valueOf(arg)) as [Value, Value];
  const index = realTermOf(degree);
  return index && !isMatrix(radicand) ? scalarPower(translation, radicand, real(div(one, index))) : undefined;
}

function scalarsOf(translation: Translation, items: readonly Node[]): Scalar[] | undefined {
  if (items.some((item) => item.op === 'blank' || /^\\[vd]?dots$/.test(item.name))) return undefined;
  const values = items.map((item) => translation.valueOf(item));
  return values.some(isMatrix) ? undefined : (values as Scalar[]);
}

export function matrix(translation: Translation, node: Node): Value | undefined {
  const rows = node.args.map((row) => scalarsOf(translation, row.args));
  const isRectangle = rows.length > 0 && rows.every((row) => row && row.length > 0 && row.length === rows[0]!.length);
  return isRectangle ? (rows as Matrix) : undefined;
}

/** A determinant whose first row holds vectors, as that of a cross product does. */
export function determinantOfVectors(
  translation: Translation,
  { op, args: [top, ...others] }: Node,
): Value | undefined {
  if (op !== 'matrix' || !top?.args.every((entry) => kindOf(entry) === 'vector')) return undefined;
  const rows = others.map((row) => scalarsOf(translation, row.args));
  const size = top.args.length;
  if (rows.length !== size - 1 || size > evaluationLimits.matrixSize || rows.some((row) => row?.length !== size))
    return undefined;
  const terms = top.args.map((vector, j) =>
    productOf(determinant([identity(size)[j]!, ...(rows as Scalar[][])]), translation.valueOf(vector))!,
  );
  return fold(terms, sumOf);
}

function commutator(translation: Translation, node: Node): Value | undefined {
  const [a, b] = operandsOf(translation, node);
  return a && isSquare(a) && isSquare(b!) ? differenceOf(productOf(a, b) ?? a, productOf(b, a) ?? b) : undefined;
}

/** A tuple is a vector. Sets and intervals are not, and [a, b] is an interval wherever (c, d) stands beside it. */
export function tuple(translation: Translation, node: Node): Value | undefined {
  if (node.name === '[ ]' && node.args.length === 2) {
    if (node.args.every((item) => isCapital(item.name) || translation.symbols.kindOf(item) !== 'scalar'))
      return commutator(translation, node);
    if (translation.symbols.hasRoundPair) return undefined;
  }
  const isTuple = node.args.length > 1 && ['( )', '[ ]', '\\langle \\rangle'].includes(node.name);
  const entries =
    isTuple && !node.args.some((item) => ungrouped(item).op === 'relation') && scalarsOf(translation, node.args);
  return entries ? column(entries) : undefined;
}
