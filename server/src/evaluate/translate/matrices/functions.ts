import { isOp, type Node } from '../../../formula/tree';
import { evaluationLimits } from '../../../settings/limits/evaluation';
import {
  conjugate,
  exp,
  isReal,
  modulus,
  over,
  plus,
  real,
  squaredModulus,
  times,
  unity,
  type Scalar,
} from '../../numbers/complex';
import { isPauliVector } from '../../survey/algebra';
import { div, one, pow, sqrt, total, zero } from '../../term';
import { multiplyValues } from '../algebra';
import { larger } from '../functions';
import type { Translation } from '../translation';
import {
  adjoint,
  adjugate,
  column,
  crossed,
  determinant,
  differenceOf,
  dot,
  entriesOf,
  inverse,
  isInvertible,
  isMatrix,
  isSpaceVector,
  isSquare,
  isVector,
  mapEntries,
  matrixOf,
  multiplyAll,
  realTermOf,
  sumOf,
  trace,
  transposed,
  type Matrix,
  type Value,
} from '../values';
import { alongPauli } from './algebras';

const length = (value: Value): Scalar => real(sqrt(total(entriesOf(value).map(squaredModulus))));

function bracket(sign: 1 | -1): OfMatrices {
  return (translation, a, b) => {
    const [ab, ba] = [multiplyValues(translation, [a, b]), multiplyValues(translation, [b, a])];
    return ab && ba && (sign > 0 ? sumOf : differenceOf)(ab, ba);
  };
}

/** Books differ on which of two complex vectors is conjugated. */
function inner(translation: Translation, a: Value, b: Value): Value | undefined {
  if (![a, b].flatMap(entriesOf).every(isReal))
    translation.distrust('it depends on which side of the inner product is conjugated');
  if (isSquare(a) && isSquare(b) && a.length === b.length) return trace(multiplyAll(adjoint(a), b));
  return dot(mapEntries(a, conjugate), b);
}

/** A vector dotted into a gradient of vectors, as in u · ∇u, runs along its rows. */
function dotted(translation: Translation, a: Value, b: Value): Value | undefined {
  if (isVector(a) && isVector(b)) return dot(a, b);
  if (!isMatrix(a) || !isMatrix(b) || !isVector(a) || a.length === 1) return multiplyValues(translation, [a, b]);
  return multiplyValues(translation, [transposed(b), a]);
}

type OfMatrices = (translation: Translation, a: Value, b: Value) => Value | undefined;

const ofMatrices: Readonly<Record<string, OfMatrices>> = {
  transpose: (_, a) => (isMatrix(a) ? transposed(a) : a),
  adjoint: (_, a) => (isMatrix(a) ? adjoint(a) : conjugate(a)),
  star(translation, a) {
    if (isMatrix(a)) translation.distrust('a star may mark the conjugate or the adjoint');
    return isMatrix(a)
      ? translation.symbols.seen.has('transpose') || translation.symbols.seen.has('adjoint')
        ? mapEntries(a, conjugate)
        : adjoint(a)
      : conjugate(a);
  },
  det: (_, a) => (isInvertible(a) ? determinant(a) : undefined),
  // A row times a column is its own trace.
  tr: ({ symbols }, a) =>
    isSquare(a)
      ? trace(a)
      : !isMatrix(a) && ['transpose', 'adjoint', '\\bra'].some((name) => symbols.seen.has(name))
        ? a
        : undefined,
  adjugate: (_, a) => (isInvertible(a) ? adjugate(a) : undefined),
  vec: (_, a) => (isMatrix(a) ? column(transposed(a).flat()) : undefined),
  diag(_, a) {
    const entries = entriesOf(a);
    if (isVector(a)) return matrixOf(entries.length, entries.length, (i, j) => (i === j ? entries[i]! : real(zero)));
    return isSquare(a) ? column(a.map((row, i) => row[i]!)) : undefined;
  },
  softmax: (_, a) =>
    isVector(a) ? mapEntries(a, (entry) => over(exp(entry), entriesOf(a).map(exp).reduce(plus))) : undefined,
  commutator: bracket(-1),
  anticommutator: bracket(1),
  dot: dotted,
  inner,
  cross: (_, a, b) =>
    isSpaceVector(a) && isSpaceVector(b) ? crossed((i, j) => times(entriesOf(a)[i]!, entriesOf(b)[j]!)) : undefined,
};

export function takesMatrices(name: string): boolean {
  return name === 'norm' || Object.hasOwn(ofMatrices, name);
}

function norm(translation: Translation, [operand, order]: readonly Node[]): Value | undefined {
  const value = translation.valueOf(operand!);
  if (isMatrix(value) && order && /^(\\math[a-z]+\{)?F/.test(order.name)) return length(value);
  if (!isVector(value)) return undefined;
  if (!order || order.name === '2') return length(value);
  const sizes = entriesOf(value).map(modulus);
  if (isOp(order, 'constant', '\\infty')) return real(sizes.reduce(larger));
  const weight = translation.valueOf(order);
  // ‖x‖_A is the length in the metric A.
  if (isSquare(weight) && isMatrix(value) && weight.length === value.length)
    return real(sqrt(multiplyAll(adjoint(value), weight, value)[0]![0]!.re));
  const p = realTermOf(weight);
  return p && real(pow(total(sizes.map((size) => pow(size, p))), div(one, p)));
}

/** A function of vectors, matrices or operators; undefined if it has no value for these operands. */
export function functionOfMatrices(translation: Translation, node: Node): Value | undefined {
  const { name, args } = node;
  if (name === 'norm') return norm(translation, args);
  if (name === 'dot' && translation.algebra.hasPauli && args.some(isPauliVector))
    return alongPauli(translation, args.find((arg) => !isPauliVector(arg)) ?? args[0]!);
  const [first, second = unity] = args.map((arg) => translation.valueOf(arg));
  if (name === 'det' || name === 'tr') translation.sizes.noteMeasure();
  if (name === 'tr' && translation.algebra.modes.some(({ kind }) => kind !== 'fermion')) return undefined;
  // Over a matrix that is not square, a dagger may also mark the pseudo-inverse.
  if (name === 'adjoint' && first && isMatrix(first) && !isVector(first) && !isSquare(first))
    translation.distrust('a dagger may mark the adjoint or the pseudo-inverse');
  return first && args.length <= 2 ? ofMatrices[name]!(translation, first, second) : undefined;
}

/** Bars round a vector give its length, and round a matrix its determinant. */
export function barsAround(translation: Translation, value: Matrix): Value | undefined {
  if (isVector(value)) return length(value);
  translation.sizes.noteMeasure();
  return isInvertible(value) ? determinant(value) : undefined;
}

/** `A^+` */
export function pseudoInverse(value: Value): Value | undefined {
  if (!isMatrix(value) || Math.min(value.length, value[0]!.length) > evaluationLimits.matrixSize) return undefined;
  const other = adjoint(value);
  return value.length >= other.length
    ? multiplyAll(inverse(multiplyAll(other, value)), other)
    : multiplyAll(other, inverse(multiplyAll(value, other)));
}

/** The trace over the first or the second of two systems of one size. */
export function partialTrace(translation: Translation, { first, second }: Node): Value | undefined {
  const [joint, size] = [translation.valueOf(first), translation.sizes.ofStates];
  if (!isSquare(joint) || joint.length !== size * size) return undefined;
  const place = (kept: number, traced: number): number =>
    second.name === '1' ? traced * size + kept : kept * size + traced;
  return matrixOf(size, size, (i, j) =>
    Array.from({ length: size }, (_, k) => joint[place(i, k)]![place(j, k)]!).reduce(plus),
  );
}
