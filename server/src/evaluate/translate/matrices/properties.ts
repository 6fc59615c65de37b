import { hasProperty, type Property, type Traits } from '../../../formula/letters/traits';
import { contains, type Node } from '../../../formula/tree';
import { query } from '../../../query/query';
import { evaluationLimits } from '../../../settings/limits/evaluation';
import { conjugate, negated, over, real, squaredModulus, unity, type Scalar } from '../../numbers/complex';
import { div, sqrt, total, zero } from '../../term';
import type { Translation } from '../translation';
import {
  addAll,
  adjoint,
  column,
  identity,
  inverse,
  matrixOf,
  multiplyAll,
  scaled,
  trace,
  transposed,
  whole,
  type Matrix,
} from '../values';

/** The square roots of the definite matrices that were made as squares. */
export const squareRootOf = query<Matrix, { root?: Matrix }>(() => ({}));

function mirrored(raw: Matrix, sign: 1 | -1, isConjugated: boolean): Matrix {
  const image = (z: Scalar): Scalar =>
    (sign < 0 ? negated : (same: Scalar): Scalar => same)(isConjugated ? conjugate(z) : z);
  const onDiagonal = (z: Scalar): Scalar =>
    sign > 0 ? (isConjugated ? real(z.re) : z) : { re: zero, im: isConjugated ? z.im : zero };
  return matrixOf(raw.length, raw.length, (i, j) =>
    i === j ? onDiagonal(raw[i]![i]!) : i < j ? raw[i]![j]! : image(raw[j]![i]!),
  );
}

/** Cayley's transform of a skew matrix is a rotation, with entries as rational as its own. */
function orthonormal(entries: (rows: number, columns: number) => Matrix, rows: number, columns: number): Matrix {
  const size = Math.max(rows, columns);
  const skew = mirrored(entries(size, size), -1, true);
  const rotation = multiplyAll(addAll(identity(size), skew), inverse(addAll(identity(size), scaled(whole(-1), skew))));
  return matrixOf(rows, columns, (i, j) => rotation[i]![j]!);
}

function projector(entries: (rows: number, columns: number) => Matrix, size: number, isOrthogonal: boolean): Matrix {
  const raw = entries(size, size);
  const range = raw.map((row) => row.slice(0, Math.max(1, size - 1)));
  const across = isOrthogonal ? adjoint(range) : transposed(raw).slice(1);
  return multiplyAll(range, inverse(multiplyAll(across, range)), across);
}

function normalized(matrix: Matrix, measure: Scalar): Matrix {
  return scaled(over(unity, measure), matrix);
}

/** A vector or a matrix with the properties that the table gives it, made of arbitrary `entries`. */
export function withProperties(
  translation: Translation,
  traits: Traits | undefined,
  [rows, columns]: readonly [number, number],
  entries: (rows: number, columns: number) => Matrix,
): Matrix {
  const has = (property: Property): boolean => hasProperty(traits, property);
  const isSmall = Math.max(rows, columns) <= evaluationLimits.matrixSize;
  if (has('special') || has('commuting') || (!isSmall && (has('unitary') || has('projector'))))
    translation.distrust('it turns on a property of a matrix that cannot be computed with');
  const shares = (row: readonly Scalar[]): Scalar[] =>
    row.map((z) => real(div(squaredModulus(z), total(row.map(squaredModulus)))));
  if (columns === 1 && has('stochastic')) return column(shares(entries(rows, 1).flat()));
  if (columns === 1) {
    const raw = entries(rows, 1);
    return has('unit') ? normalized(raw, real(sqrt(total(raw.flat().map(squaredModulus))))) : raw;
  }
  if (has('identity')) return identity(rows);
  if (has('stochastic')) return entries(rows, columns).map(shares);
  if (isSmall && rows === columns && has('projector'))
    return projector(
      entries,
      rows,
      ['orthogonal', 'symmetric', 'hermitian'].some((each) => has(each as Property)),
    );
  if (isSmall && (has('orthogonal') || has('unitary'))) {
    const rotation = orthonormal(entries, rows, columns);
    // Where determinants count, the second trial takes a reflection.
    return translation.sizes.trial === 'second' && !has('unit')
      ? rotation.with(0, rotation[0]!.map(negated))
      : rotation;
  }
  const raw = entries(rows, columns);
  const isZero = (i: number, j: number): boolean =>
    i === j ? has('nilpotent') : has('diagonal') || has(i > j ? 'upper triangular' : 'lower triangular');
  const plain = matrixOf(rows, columns, (i, j) => (isZero(i, j) ? real(zero) : raw[i]![j]!));
  if (rows !== columns) return plain;
  if (has('definite')) {
    const hermitian = mirrored(plain, 1, true);
    const root =
      translation.symbols.seen.has('root') || translation.symbols.has(isHalfPower)
        ? addAll(identity(rows), multiplyAll(hermitian, hermitian))
        : undefined;
    const lower = matrixOf(rows, rows, (i, j) => (i < j ? real(zero) : hermitian[i]![j]!));
    const definite = root ? multiplyAll(root, root) : addAll(identity(rows), multiplyAll(lower, adjoint(lower)));
    if (has('unit')) return normalized(definite, trace(definite));
    squareRootOf(definite).root = root;
    return definite;
  }
  if (has('hermitian') || has('symmetric')) return mirrored(plain, 1, has('hermitian'));
  return has('antihermitian') || has('antisymmetric') ? mirrored(plain, -1, has('antihermitian')) : plain;
}

function isHalfPower({ op, exponent }: Node): boolean {
  return op === 'pow' && contains(exponent, (part) => part.op === 'div' && part.denominator.name === '2');
}
