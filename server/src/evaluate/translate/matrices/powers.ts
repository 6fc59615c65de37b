import type { Node } from '../../../formula/tree';
import { evaluationLimits } from '../../../settings/limits/evaluation';
import { imaginaryUnit, negated, over, real, unity } from '../../numbers/complex';
import { plainValue } from '../../survey/ranges';
import { div, half, mul, number, one, type Term } from '../../term';
import { multiplyValues } from '../algebra';
import type { Translation } from '../translation';
import {
  addAll,
  dot,
  identity,
  inverse,
  isInvertible,
  isSquare,
  multiplyAll,
  scaled,
  whole,
  type Matrix,
  type Value,
} from '../values';
import { squareRootOf } from './properties';

/** The exponential is a Taylor polynomial of the matrix halved this often, which is then squared as often. */
const taylor = { halvings: 3, degree: 13 };
/** The matrices of an oscillator are sparse, and squaring would fill them. */
const sparseDegree = 16;
/** An unknown function of an operator is a polynomial of this degree. */
const arbitraryDegree = 4;

function wholePower(translation: Translation, base: Matrix, exponent: number): Value | undefined {
  if (exponent < 0 && !isInvertible(base)) return undefined;
  const factor = exponent < 0 ? inverse(base) : base;
  return multiplyValues(translation, [identity(base.length), ...Array<Matrix>(Math.abs(exponent)).fill(factor)]);
}

/** `node` is the power, whose exponent must be a small whole number, or half of one for a definite matrix. */
export function matrixPower(translation: Translation, node: Node, base: Matrix): Value | undefined {
  const exponent = plainValue(node.exponent, translation.wholes, translation.premises) ?? NaN;
  if (!isSquare(base)) return exponent === 2 ? dot(base, base) : undefined;
  if (!(Math.abs(exponent) <= evaluationLimits.matrixPower)) return undefined;
  if (Number.isInteger(exponent)) return wholePower(translation, base, exponent);
  const { root } = squareRootOf(base);
  return root && Number.isInteger(2 * exponent) ? wholePower(translation, root, 2 * exponent) : undefined;
}

/** By Horner's rule, from the highest coefficient down. */
function polynomial(translation: Translation, matrix: Matrix, coefficients: readonly Term[]): Matrix {
  const multiple = (coefficient: Term): Matrix => scaled(real(coefficient), identity(matrix.length));
  translation.charge();
  return coefficients
    .slice(0, -1)
    .reduceRight(
      (rest, coefficient) => addAll(multiple(coefficient), multiplyAll(matrix, rest)),
      multiple(coefficients.at(-1)!),
    );
}

function exponential(translation: Translation, matrix: Matrix): Matrix {
  translation.isApproximate = true;
  const { halvings, degree } =
    translation.algebra.modes.length > 0 && matrix.length > 4 ? { halvings: 0, degree: sparseDegree } : taylor;
  const coefficients = [one];
  for (let n = 1; n <= degree; n++) coefficients.push(div(coefficients[n - 1]!, number(n * 2 ** halvings)));
  let result = polynomial(translation, matrix, coefficients);
  for (let i = 0; i < halvings; i++) result = multiplyAll(result, result);
  return result;
}

/** The exponential of a square matrix, and the functions that are made of it. */
export function matrixFunction(translation: Translation, name: string, matrix: Matrix): Value | undefined {
  if (!isSquare(matrix) || !/^(?:exp|(?:sin|cos)h?)$/.test(name)) return undefined;
  if (name === 'exp') return exponential(translation, matrix);
  const unit = name.endsWith('h') ? unity : imaginaryUnit;
  const [rising, falling] = [unit, negated(unit)].map((factor) => exponential(translation, scaled(factor, matrix))) as [
    Matrix,
    Matrix,
  ];
  if (name.startsWith('cos')) return scaled(real(half), addAll(rising, falling));
  return scaled(over(real(half), unit), addAll(rising, scaled(whole(-1), falling)));
}

/** An unknown function of an operator, or a derivative of it, as in `V'(\hat x)`. */
export function functionOfOperator(translation: Translation, name: string, order: number, operator: Matrix): Value {
  translation.inventions++;
  let coefficients: Term[] = Array.from({ length: arbitraryDegree + 1 }, (_, n) =>
    translation.variable(name, `power ${n}`),
  );
  for (let i = 0; i < order && coefficients.length > 1; i++)
    coefficients = coefficients.slice(1).map((coefficient, n) => mul(number(n + 1), coefficient));
  return polynomial(translation, operator, coefficients);
}
