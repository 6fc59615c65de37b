import { evaluationLimits } from '../../settings/limits/evaluation';
import {
  conjugate,
  isReal,
  isZero,
  minus,
  naught,
  negated,
  over,
  plus,
  real,
  times,
  unity,
  type Scalar,
} from '../numbers/complex';
import { add, mul, neg, number, one, zero, type Term } from '../term';

/** A vector is a matrix of one column. Operations give `undefined` where shapes do not fit. */
export type Matrix = readonly (readonly Scalar[])[];
export type Value = Scalar | Matrix;

export function isMatrix(value: Value): value is Matrix {
  return Array.isArray(value);
}

export function realTermOf(value: Value): Term | undefined {
  return !isMatrix(value) && isReal(value) ? value.re : undefined;
}

export function entriesOf(value: Value): Scalar[] {
  if (!isMatrix(value)) return [value];
  const entries: Scalar[] = [];
  for (let i = 0; i < value.length; i++) for (let j = 0; j < value[i]!.length; j++) entries.push(value[i]![j]!);
  return entries;
}

export function addTermsOf(value: Value, terms: Term[]): void {
  if (!isMatrix(value)) {
    terms.push(value.re);
    if (value.im !== zero) terms.push(value.im);
  } else
    for (let i = 0; i < value.length; i++) for (let j = 0; j < value[i]!.length; j++) addTermsOf(value[i]![j]!, terms);
}

/** The real terms that make up a value. */
export function termsOf(value: Value): Term[] {
  return termsOfAll([value]);
}

export function termsOfAll(values: readonly Value[]): Term[] {
  const terms: Term[] = [];
  for (let i = 0; i < values.length; i++) addTermsOf(values[i]!, terms);
  return terms;
}

const blendingWeight = number(0.618);

/** One real term for a value of any shape. */
export function blended(value: Value): Term {
  return termsOf(value).reduce((sum, term) => add(mul(blendingWeight, sum), term), zero);
}

export function matrixOf(rows: number, columns: number, entry: (row: number, column: number) => Scalar): Matrix {
  const matrix: Scalar[][] = [];
  for (let i = 0; i < rows; i++) {
    const row: Scalar[] = [];
    for (let j = 0; j < columns; j++) row.push(entry(i, j));
    matrix.push(row);
  }
  return matrix;
}

export function column(entries: readonly Scalar[]): Matrix {
  return entries.map((entry) => [entry]);
}

export function identity(size: number): Matrix {
  return matrixOf(size, size, (i, j) => real(i === j ? one : zero));
}

export function isVector(value: Value): boolean {
  return isMatrix(value) && (value.length === 1 || value[0]!.length === 1);
}

export function isSquare(value: Value): value is Matrix {
  return isMatrix(value) && value.length === value[0]!.length;
}

/** Small enough for a determinant or an inverse. */
export function isInvertible(value: Value): value is Matrix {
  return isSquare(value) && value.length <= evaluationLimits.matrixSize;
}

export function mapEntries(value: Value, change: (entry: Scalar) => Scalar): Value {
  return isMatrix(value) ? value.map((row) => row.map(change)) : change(value);
}

/** Applies a linear operation on real terms to each part of a value. */
export function mapLinear(value: Value, change: (term: Term) => Term): Value {
  return mapEntries(value, (z) => ({ re: z.re === zero ? zero : change(z.re), im: isReal(z) ? zero : change(z.im) }));
}

export function isWrittenZero(value: Value): boolean {
  return realTermOf(value)?.name === '0';
}

/** A plain 0 is the zero of any shape. */
export function zip(a: Value, b: Value, join: (a: Scalar, b: Scalar) => Scalar): Value | undefined {
  if (!isMatrix(a) && !isMatrix(b)) return join(a, b);
  if (!isMatrix(a)) return isWrittenZero(a) ? mapEntries(b, (entry) => join(a, entry)) : undefined;
  if (!isMatrix(b)) return isWrittenZero(b) ? mapEntries(a, (entry) => join(entry, b)) : undefined;
  if (a.length !== b.length || a[0]!.length !== b[0]!.length) return undefined;
  return a.map((row, i) => row.map((entry, j) => join(entry, b[i]![j]!)));
}

export function sumOf(a: Value, b: Value): Value | undefined {
  return zip(a, b, plus);
}

export function differenceOf(a: Value, b: Value): Value | undefined {
  return zip(a, b, minus);
}

export function productOf(a: Value, b: Value): Value | undefined {
  if (!isMatrix(a)) return mapEntries(b, (entry) => times(a, entry));
  if (!isMatrix(b)) return mapEntries(a, (entry) => times(entry, b));
  if (a[0]!.length !== b.length) return undefined;
  const product = matrixProduct(a, b);
  return a.length === 1 && b[0]!.length === 1 ? product[0]![0] : product;
}

/** The matrices of oscillators are large and nearly all zeros, which are passed over. */
function matrixProduct(a: Matrix, b: Matrix): Matrix {
  return a.map((factors) => {
    const row = b[0]!.map(() => naught);
    for (let k = 0; k < factors.length; k++) {
      const factor = factors[k]!;
      if (isZero(factor)) continue;
      const others = b[k]!;
      for (let j = 0; j < others.length; j++)
        if (!isZero(others[j]!)) row[j] = plus(row[j]!, times(factor, others[j]!));
    }
    return row;
  });
}

/** Joins values from left to right, for as long as their shapes fit. */
export function fold(values: readonly Value[], join: (a: Value, b: Value) => Value | undefined): Value | undefined {
  let result = values[0];
  for (let i = 1; result && i < values.length; i++) result = join(result, values[i]!);
  return result;
}

export function transposed(matrix: Matrix): Matrix {
  return matrixOf(matrix[0]!.length, matrix.length, (i, j) => matrix[j]![i]!);
}

export function adjoint(matrix: Matrix): Matrix {
  return transposed(matrix).map((row) => row.map(conjugate));
}

/** The determinant of what is left of a matrix without some rows and columns, each given as a set of bits. */
function minorsOf(matrix: Matrix): (rows: number, columns: number) => Scalar {
  const known = new Map<number, Scalar>();
  const minor = (rows: number, columns: number): Scalar => {
    const row = matrix.findIndex((_, i) => !(rows & (1 << i)));
    const key = (rows << matrix.length) | columns;
    if (row < 0 || known.has(key)) return known.get(key) ?? unity;
    const left = [...matrix.keys()].filter((j) => !(columns & (1 << j)));
    const terms = left.map((j) => times(matrix[row]![j]!, minor(rows | (1 << row), columns | (1 << j))));
    return known.set(key, terms.map((term, at) => (at % 2 === 0 ? term : negated(term))).reduce(plus)).get(key)!;
  };
  return minor;
}

export function determinant(matrix: Matrix): Scalar {
  return minorsOf(matrix)(0, 0);
}

export function adjugate(matrix: Matrix): Matrix {
  const minor = minorsOf(matrix);
  return matrixOf(matrix.length, matrix.length, (i, j) =>
    (i + j) % 2 === 0 ? minor(1 << j, 1 << i) : negated(minor(1 << j, 1 << i)),
  );
}

export function inverse(matrix: Matrix): Matrix {
  const cofactors = adjugate(matrix);
  const scale = matrix[0]!.map((entry, j) => times(entry, cofactors[j]![0]!)).reduce(plus);
  return cofactors.map((row) => row.map((entry) => over(entry, scale)));
}

export function trace(matrix: Matrix): Scalar {
  return matrix.map((row, i) => row[i]!).reduce(plus);
}

/** Of matrices that are known to fit. The result stays a matrix even if it has one entry. */
export function multiplyAll(...matrices: readonly Matrix[]): Matrix {
  return matrices.reduce(matrixProduct);
}

export function scaled(factor: Scalar, matrix: Matrix): Matrix {
  return matrix.map((row) => row.map((entry) => times(factor, entry)));
}

export function addAll(...matrices: readonly Matrix[]): Matrix {
  return matrices.reduce((a, b) => a.map((row, i) => row.map((entry, j) => plus(entry, b[i]![j]!))));
}

export function kronecker(a: Matrix, b: Matrix): Matrix {
  const [rows, columns] = [b.length, b[0]!.length];
  return matrixOf(a.length * rows, a[0]!.length * columns, (i, j) =>
    times(a[Math.floor(i / rows)]![Math.floor(j / columns)]!, b[i % rows]![j % columns]!),
  );
}

/** Equal values of an index are one object, by which a translation knows that it has met them. */
const smallWholes = Array.from({ length: 32 }, (_, value) => real(number(value)));

export function whole(value: number): Scalar {
  return (value >= 0 && smallWholes[value]) || real(value < 0 ? neg(number(-value)) : number(value));
}

/** "2 by 3" */
export function sizeInWords(value: Value): string {
  return isMatrix(value) ? `${value.length} by ${value[0]!.length}` : 'a number';
}

export function dot(a: Value, b: Value): Scalar | undefined {
  if (!isVector(a) || !isVector(b)) return undefined;
  const [left, right] = [entriesOf(a), entriesOf(b)];
  return left.length === right.length ? left.map((entry, i) => times(entry, right[i]!)).reduce(plus) : undefined;
}

/** The cross product's pattern, given the product of component i of the first with component j of the second. */
export function crossed(product: (i: number, j: number) => Scalar): Matrix {
  return column([1, 2, 0].map((i) => minus(product(i, (i + 1) % 3), product((i + 1) % 3, i))));
}

export function isSpaceVector(value: Value): boolean {
  return isVector(value) && entriesOf(value).length === 3;
}
