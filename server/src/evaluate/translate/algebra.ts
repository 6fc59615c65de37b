import { divided, numeral } from '../../formula/build';
import { kindOf } from '../../formula/kinds';
import { makeNode, ungrouped, type Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { isAction } from '../notation/actions';
import {
  exp,
  isReal,
  negated,
  over,
  plus,
  power,
  principalLog,
  real,
  times,
  unity,
  type Scalar,
} from '../numbers/complex';
import { div, mul, neg, one, variablesIn, type Term } from '../term';
import { continued } from './ellipsis';
import { matrixFunction, matrixPower } from './matrices/powers';
import { euler } from './symbols';
import type { Translation } from './translation';
import {
  column,
  determinant,
  entriesOf,
  fold,
  identity,
  isMatrix,
  isSquare,
  isVector,
  isWrittenZero,
  kronecker,
  mapEntries,
  mapLinear,
  productOf,
  realTermOf,
  scaled,
  sizeInWords,
  sumOf,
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

/** Where shapes do not fit, the formula can still be confirmed by a copy of itself. */
function fitted(translation: Translation, join: (a: Value, b: Value) => Value | undefined, verb: string): typeof join {
  return (a, b) => {
    const joined = join(a, b);
    if (!joined)
      translation.distrust(`its shapes do not fit: in one trial it ${verb} ${sizeInWords(a)} and ${sizeInWords(b)}`);
    return joined;
  };
}

/** Beside an operator, a number is that multiple of the identity. Beside a matrix it may also be added to each entry. */
export function asAlike(translation: Translation, a: Value, b: Value): [Value, Value] {
  const matrix = isMatrix(a) ? a : b;
  const number = isMatrix(a) ? b : a;
  if (!isSquare(matrix) || isMatrix(number) || isWrittenZero(number)) return [a, b];
  if (
    !translation.symbols.hasOperators &&
    !translation.algebra.size &&
    !translation.symbols.seen.has('index') &&
    !translation.symbols.seen.has('bigO')
  )
    translation.distrust('it adds a number to a matrix, or equates them');
  const multiple = scaled(number, identity(matrix.length));
  return isMatrix(a) ? [a, multiple] : [multiple, b];
}

function areScalars(values: readonly Value[]): values is readonly Scalar[] {
  return values.length > 0 && !values.some(isMatrix);
}

export function addValues(translation: Translation, values: readonly Value[]): Value | undefined {
  if (areScalars(values)) return values.reduce(plus);
  return fold(
    values,
    fitted(translation, (a, b) => sumOf(...asAlike(translation, a, b)), 'adds'),
  );
}

export function multiplyValues(translation: Translation, values: readonly Value[]): Value | undefined {
  if (areScalars(values)) return values.reduce(times);
  const join = (a: Value, b: Value): Value | undefined => {
    if (!isMatrix(a) || !isMatrix(b)) return productOf(a, b);
    translation.charge();
    // Kets side by side are one of the joint system.
    const areKets = a[0]!.length !== b.length && isVector(a) && isVector(b) && translation.symbols.seen.has('\\ket');
    return areKets && entriesOf(a).length * entriesOf(b).length <= evaluationLimits.entries
      ? kronecker(a, b)
      : productOf(a, b);
  };
  return fold(values, fitted(translation, join, 'multiplies'));
}

export function sum(translation: Translation, node: Node): Value | undefined {
  return continued(translation, node) ?? addValues(translation, operandsOf(translation, node));
}

export function product(translation: Translation, node: Node): Value | undefined {
  if (node.args.some(isAction)) return undefined;
  return continued(translation, node) ?? multiplyValues(translation, operandsOf(translation, node));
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

function isNegativeNumber({ re }: Scalar): boolean {
  return re.op === 'neg' && re.mask === 0;
}

function scalarPower(translation: Translation, base: Scalar, exponent: Scalar): Scalar {
  if (base === euler) return exp(exponent);
  if (exponent.re.op === 'number') return power(base, exponent);
  const variables = exponent.re.mask === 0 ? [] : variablesIn([exponent.re]);
  for (const variable of variables) variable.isExponent = true;
  if (isReal(base) && !isNegativeNumber(base)) return power(base, exponent);
  translation.restrict(exponent.re, 'integer');
  const isComplex = translation.options.imaginaryUnit !== undefined && variables.length === 0;
  return isComplex && exponent.re.op === 'div' && exponent.re.denominator.name === '2'
    ? exp(times(exponent, principalLog(base)))
    : power(base, exponent);
}

export function raised(translation: Translation, node: Node): Value | undefined {
  const base = translation.valueOf(node.base);
  const exponent = translation.valueOf(node.exponent);
  if (isMatrix(exponent)) return base === euler ? matrixFunction(translation, 'exp', exponent) : undefined;
  const whole = wholeNumberOf(realTermOf(exponent));
  const isSmall = whole !== undefined && Math.abs(whole) <= evaluationLimits.matrixPower;
  if (isMatrix(base)) return matrixPower(translation, node, base);
  if (!isSmall || isReal(base)) return scalarPower(translation, base, exponent);
  const repeated = Array<Scalar>(Math.abs(whole)).fill(base).reduce(times, unity);
  return whole < 0 ? over(unity, repeated) : repeated;
}

export function root(translation: Translation, node: Node): Value | undefined {
  const [radicand, degree] = node.args.map((arg) => translation.valueOf(arg)) as [Value, Value];
  const index = realTermOf(degree);
  if (isMatrix(radicand))
    return matrixPower(translation, makeNode('pow', '', [node.radicand, divided(numeral(1), node.degree)]), radicand);
  return index && scalarPower(translation, radicand, real(div(one, index)));
}

function scalarsOf(translation: Translation, items: readonly Node[]): Scalar[] | undefined {
  if (items.some((item) => item.op === 'blank' || /^\\[vd]?dots$/.test(item.name))) return undefined;
  const values = items.map((item) => translation.valueOf(item));
  return values.some(isMatrix) ? undefined : (values as Scalar[]);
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

/** A tuple is a vector. Sets and intervals are not, and [a, b] is an interval wherever (c, d) stands beside it. */
export function tuple(translation: Translation, node: Node): Value | undefined {
  if (node.name === '[ ]' && node.args.length === 2 && translation.symbols.hasRoundPair) return undefined;
  const isTuple = node.args.length > 1 && ['( )', '[ ]', '\\langle \\rangle'].includes(node.name);
  const entries =
    isTuple && !node.args.some((item) => ungrouped(item).op === 'relation') && scalarsOf(translation, node.args);
  return entries ? column(entries) : undefined;
}
