import { withName, type Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { real, times } from '../numbers/complex';
import { add, apply, half, mul, one, sub, Term, two, Variable, zero } from '../term';
import { knownFunction } from './functions';
import { pseudoInverse } from './matrices/functions';
import { ket } from './matrices/states';
import type { Translation } from './translation';
import {
  adjoint,
  entriesOf,
  fold,
  isMatrix,
  isSquare,
  isVector,
  kronecker,
  multiplyAll,
  realTermOf,
  trace,
  transposed,
  zip,
  type Value,
} from './values';

/** Of two vectors in space it is their outer product. */
function tensorProduct(translation: Translation, a: Value, b: Value): Value | undefined {
  if (!isMatrix(a) || !isMatrix(b) || entriesOf(a).length * entriesOf(b).length > evaluationLimits.entries)
    return undefined;
  return translation.symbols.dependence.isSpatial && isVector(a) && isVector(b)
    ? multiplyAll(a, transposed(b))
    : kronecker(a, b);
}

/** n (n - 2) (n - 4) and so on, down to 1 or 2. */
function doubleFactorial(translation: Translation, operand: Value): Value | undefined {
  const n = realTermOf(operand);
  if (!n) return undefined;
  translation.restrict(n, 'count');
  const index = new Variable('!!', 'bound');
  const last = sub(apply('floor', mul(half, add(n, one))), one);
  return real(new Term('product', [sub(n, mul(two, index)), index, zero, last]));
}

/** The operators of known meaning, each from the values of its operands. */
const ofValues: Readonly<Record<string, (translation: Translation, values: readonly Value[]) => Value | undefined>> = {
  '\\odot': (_, values) => fold(values, (a, b) => zip(a, b, times)),
  '\\circ': (_, values) => (values.every(isMatrix) ? fold(values, (a, b) => zip(a, b, times)) : undefined),
  '\\otimes': (translation, values) => fold(values, (a, b) => tensorProduct(translation, a, b)),
  '^{+}': (translation, [matrix]) =>
    isSquare(matrix!) || isVector(matrix!) || !translation.guess('a plus marks the pseudo-inverse')
      ? undefined
      : pseudoInverse(matrix!),
  ':': (_, [a, b]) =>
    isSquare(a!) && isSquare(b!) && a.length === b.length ? trace(multiplyAll(transposed(a), b)) : undefined,
  '!!': (translation, [n]) => doubleFactorial(translation, n!),
};

export function operator(translation: Translation, node: Node): Value | undefined {
  const { name, args } = node;
  if (name === '\\bmod' && args.length === 2) return knownFunction(translation, withName(node, 'mod'));
  if (name === '\\ket' || name === '\\bra')
    return name === '\\ket' ? ket(translation, node) : adjoint(ket(translation, node));
  return ofValues[name]?.(
    translation,
    args.map((arg) => translation.valueOf(arg)),
  );
}
