import { isUsually } from '../../../formula/letters/conventions';
import { filedName, letterOf } from '../../../formula/parts';
import { ungrouped, type Node } from '../../../formula/tree';
import { over, real, squaredModulus } from '../../numbers/complex';
import { half, one, sqrt, total, zero, type Term } from '../../term';
import { inventedFunction, operandTerms } from '../inventions';
import type { Translation } from '../translation';
import { addAll, adjoint, kronecker, matrixOf, multiplyAll, scaled, whole, type Matrix, type Value } from '../values';
import { withProperties } from './properties';

function basisVector(size: number, place: number): Matrix {
  return matrixOf(size, 1, (row) => real(row === place ? one : zero));
}

/** |0⟩, |01⟩, |+⟩, a level of an oscillator, or one of a basis that a sum runs through. */
function basisKet(translation: Translation, label: Node): Matrix | undefined {
  const { algebra, sizes } = translation;
  const isOscillator = algebra.modes.length === 1;
  if (isOscillator || (!/^\d+$/.test(label.name) && sizes.isCounted)) {
    const level = translation.wholeOf(label);
    if (level === undefined || !translation.guess('kets with whole labels are an orthonormal basis')) return undefined;
    return basisVector(sizes.ofStates, isOscillator ? level : level - 1);
  }
  const marks =
    label.op === 'number' || label.op === 'constant'
      ? label.name.replace(/\\uparrow\s*/g, '0').replace(/\\downarrow\s*/g, '1')
      : '';
  if (!/^[01+-]{1,4}$/.test(marks) || !translation.guess('|0\\rangle and |1\\rangle are an orthonormal basis'))
    return undefined;
  const [up, down] = [0, 1].map((place) => basisVector(sizes.ofStates, place)) as [Matrix, Matrix];
  const mixed = (sign: number): Matrix => scaled(real(sqrt(half)), addAll(up, scaled(whole(sign), down)));
  return [...marks].map((mark) => ({ '0': up, '1': down, '+': mixed(1), '-': mixed(-1) })[mark]!).reduce(kronecker);
}

/** A complex vector that its label decides. A letter there is a name, and anything that varies in it an argument. */
export function ket(translation: Translation, node: Node): Matrix {
  const label = ungrouped(node.operand);
  const known = basisKet(translation, label);
  if (known) return known;
  const isName = letterOf(label.op === 'call' ? label.callee : label).op === 'symbol';
  const name = isName ? `|${filedName(label)}${label.op === 'prime' ? "'" : ''}\\rangle` : '|\\rangle';
  const indices =
    (label.op === 'call' ? label.callee : label).op === 'index'
      ? (label.op === 'call' ? label.callee : label).args.slice(1)
      : [];
  const parameters =
    !isName || translation.heldValue(label.name)
      ? [label]
      : [...indices, ...(label.op === 'call' ? label.args.slice(1) : [])];
  // Kets that a letter counts may be orthogonal, and a state of an oscillator has no highest level.
  if (
    parameters.length > (label.op === 'call' ? label.args.length - 1 : 0) ||
    isUsually(label.name, 'index') ||
    translation.algebra.modes.length > 0
  )
    translation.distrust('it depends on what its kets are');
  const args = operandTerms(translation, parameters);
  const part = (place: string): Term =>
    args.length > 0 ? inventedFunction(translation, name, place, args) : translation.variable(name, place);
  translation.inventions++;
  const entries = (rows: number): Matrix =>
    matrixOf(rows, 1, (row) => ({ re: part(`${row},0`), im: part(`${row},0im`) }));
  const value = withProperties(
    translation,
    translation.symbols.traits.get(name),
    [translation.sizes.ofStates, 1],
    entries,
  );
  return args.length > 0 ? value : translation.show(name, value);
}

/** `\langle A \rangle` of an operator, in one arbitrary state. */
export function expectationValue(translation: Translation, operator: Matrix): Value {
  if (translation.algebra.modes.length > 0) translation.distrust('it depends on the state');
  const state = matrixOf(operator.length, 1, (row) => ({
    re: translation.variable('state', `${row},0`),
    im: translation.variable('state', `${row},0im`),
  }));
  translation.show('the state', state);
  return over(multiplyAll(adjoint(state), operator, state)[0]![0]!, real(total(state.flat().map(squaredModulus))));
}
