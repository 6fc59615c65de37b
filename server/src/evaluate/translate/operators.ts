import { withName, type Node } from '../../formula/tree';
import { conjugate, real, times } from '../numbers/complex';
import { add, apply, half, mul, one, sub, Term, two, Variable, zero } from '../term';
import { knownFunction } from './functions';
import { opaque, operandTerms } from './inventions';
import { isStarredComplex } from './symbolsInUse';
import type { Translation } from './translation';
import { adjoint, fold, isMatrix, mapEntries, matrixOf, realTermOf, zip, type Value } from './values';

const mostEntries = 81;

function kronecker(a: Value, b: Value): Value | undefined {
  if (!isMatrix(a) || !isMatrix(b)) return undefined;
  const [rows, columns] = [b.length, b[0]!.length];
  if (a.length * a[0]!.length * rows * columns > mostEntries) return undefined;
  return matrixOf(a.length * rows, a[0]!.length * columns, (i, j) =>
    times(a[Math.floor(i / rows)]![Math.floor(j / columns)]!, b[i % rows]![j % columns]!),
  );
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

/** A complex vector that its label decides. */
function ket(translation: Translation, node: Node): Value | undefined {
  const label = operandTerms(translation, node.args);
  const [re, im] = [label, [...label, one]].map((terms) => opaque(translation, withName(node, '\\ket'), terms));
  return zip(re!, im!, (a, b) => ({ re: a.re, im: b.re }));
}

/** The operators of known meaning, each from the values of its operands. */
const ofValues: Readonly<Record<string, (translation: Translation, values: readonly Value[]) => Value | undefined>> = {
  '\\odot': (_, values) => fold(values, (a, b) => zip(a, b, times)),
  '\\otimes': (_, values) => fold(values, kronecker),
  '!!': (translation, [n]) => doubleFactorial(translation, n!),
};

export function operator(translation: Translation, node: Node): Value | undefined {
  const { name, args } = node;
  if (name === '\\bmod' && args.length === 2) return knownFunction(translation, withName(node, 'mod'));
  if (isStarredComplex(node)) return mapEntries(translation.valueOf(node.operand), conjugate);
  if (name === '\\ket') return ket(translation, node);
  if (name !== '\\bra')
    return ofValues[name]?.(
      translation,
      args.map((arg) => translation.valueOf(arg)),
    );
  const state = ket(translation, node);
  return state && isMatrix(state) ? adjoint(state) : undefined;
}
