import { hasProperty } from '../../../formula/letters/traits';
import { filedName, letterOf, plainLetter } from '../../../formula/parts';
import type { Node } from '../../../formula/tree';
import { evaluationLimits } from '../../../settings/limits/evaluation';
import { imaginaryUnit, negated, over, real, times, unity } from '../../numbers/complex';
import { isPauliVector, type Mode } from '../../survey/algebra';
import { half, number, one, sqrt, zero } from '../../term';
import type { Translation } from '../translation';
import {
  addAll,
  entriesOf,
  identity,
  isMatrix,
  isSpaceVector,
  isSquare,
  kronecker,
  matrixOf,
  multiplyAll,
  scaled,
  transposed,
  whole,
  type Matrix,
  type Value,
} from '../values';

// Matrices that obey the relations of oscillators, spins and Dirac's gammas.

const [o, l, i] = [real(zero), unity, imaginaryUnit];
const minusOne = negated(unity);
const pauli: readonly Matrix[] = [
  [
    [o, l],
    [l, o],
  ],
  [
    [o, negated(i)],
    [i, o],
  ],
  [
    [l, o],
    [o, minusOne],
  ],
];
/** Each obeys [S_x, S_y] = i S_z. A spin of 1 stands beside one of 1/2, so that the sum of their squares is no number. */
const spins = pauli.map((small, axis) =>
  matrixOf(5, 5, (row, column) => {
    if (row < 3 && column < 3) return times(whole(-permutationSign([axis, row, column])), i);
    return row >= 3 && column >= 3 ? times(real(half), small[row - 3]![column - 3]!) : o;
  }),
);
/** Those with an upper index, for the signature (+, -, -, -). */
const dirac: readonly Matrix[] = [
  kronecker(pauli[2]!, identity(2)),
  ...pauli.map((sigma) => kronecker(scaled(i, pauli[1]!), sigma)),
];

/** 0 if two of the numbers are equal. */
export function permutationSign(numbers: readonly number[]): number {
  return (
    numbers.reduce((sign, a, at) => numbers.slice(at + 1).reduce((inner, b) => inner * Math.sign(b - a), sign), 1) || 0
  );
}

/** It lowers the level of one mode, and leaves the others as they are. Fermions that it passes change its sign. */
function lowering({ algebra }: Translation, mode: Mode, member: number): Matrix | undefined {
  const all = algebra.modes.flatMap((each) => (each.names[0]!.endsWith('_') ? [each, each] : each));
  const place = all.indexOf(mode) + member;
  if (all[place] !== mode || algebra.size! ** 2 > evaluationLimits.entries) return undefined;
  const factors = algebra.levels.map((levels, at) => {
    if (at === place)
      return matrixOf(levels, levels, (row, column) =>
        column === row + 1 ? real(row === 0 ? one : sqrt(number(column))) : o,
      );
    return at < place && mode.kind === 'fermion' && all[at]!.kind === 'fermion' ? pauli[2]! : identity(levels);
  });
  return factors.reduce(kronecker);
}

function ofMode(translation: Translation, mode: Mode, name: string, member: number): Value | undefined {
  const down = lowering(translation, mode, member);
  if (!down) translation.distrust('it has too many modes to compute with');
  if (!down || mode.kind !== 'canonical') return down;
  if (name === mode.names[0]) return addAll(down, transposed(down));
  const commutator = translation.valueOf(mode.commutator);
  return isMatrix(commutator)
    ? undefined
    : scaled(times(real(half), commutator), addAll(transposed(down), scaled(minusOne, down)));
}

/** The x, y or z of a component, or its 1, 2 or 3, as a place from 0. The raising and lowering sums are "+" and "-". */
function componentOf(matrices: readonly Matrix[], label: string | undefined): Matrix | undefined {
  if (label === '+' || label === '-') return addAll(matrices[0]!, scaled(label === '+' ? i : negated(i), matrices[1]!));
  return label === undefined ? undefined : matrices['xyz'.includes(label) ? 'xyz'.indexOf(label) : Number(label) - 1];
}

/** The matrix of a symbol that the algebra knows. `indices` are those of a member of a family. */
export function knownOperator(
  translation: Translation,
  symbol: Node,
  indices: readonly number[] = [],
): Value | undefined {
  const { algebra } = translation;
  if (algebra.size === undefined) return undefined;
  const [name, letter] = [filedName(symbol), plainLetter(letterOf(symbol).name)];
  const mode = algebra.modeOf(name);
  if (mode) return ofMode(translation, mode, name, (indices[0] ?? 1) - 1);
  const label =
    indices.length === 1 ? String(indices[0]) : indices.length === 0 ? /_\{(.)\}$/.exec(name)?.[1] : undefined;
  if (algebra.hasDirac && letter === '\\gamma')
    return indices.length === 1 ? dirac[indices[0]! - 1] : label === '5' ? scaled(i, multiplyAll(...dirac)) : undefined;
  if (algebra.spin?.letter === letter) {
    const [component, scale] = [componentOf(spins, label), translation.valueOf(algebra.spin.scale)];
    return component && !isMatrix(scale) ? scaled(over(scale, i), component) : undefined;
  }
  if (!algebra.hasPauli) return undefined;
  if (/^[XYZ]$/.test(name) && hasProperty(translation.symbols.traits.get(name), 'pauli'))
    return componentOf(pauli, name.toLowerCase());
  const sigma = letter === '\\sigma' || letter === '\\tau' ? componentOf(pauli, label) : undefined;
  if (sigma && !/[+-]/.test(label!)) return sigma;
  if (sigma) translation.guess('\\sigma_\\pm is (\\sigma_x \\pm i\\sigma_y)/2');
  return sigma && scaled(real(half), sigma);
}

/** `\mathbf n \cdot \boldsymbol\sigma` */
export function alongPauli(translation: Translation, vector: Node): Value | undefined {
  if (isPauliVector(vector)) return scaled(whole(3), identity(2));
  const components = translation.valueOf(vector);
  return isSpaceVector(components)
    ? addAll(...entriesOf(components).map((entry, axis) => scaled(entry, pauli[axis]!)))
    : undefined;
}

/** Of an operator on oscillators, the entries between low levels, which do not feel that the high ones are cut off. */
export function lowLevelsOf({ algebra }: Translation, value: Value): Value {
  const { levels, size } = algebra;
  if (levels.every((count) => count === 2) || !isSquare(value) || value.length !== size) return value;
  const highest = levels.length > 1 ? 1 : 2;
  const isLow = (state: number): boolean =>
    levels.every((count, at) => Math.floor(state / levels.slice(at + 1).reduce((a, b) => a * b, 1)) % count <= highest);
  return value.filter((_, row) => isLow(row)).map((row) => row.filter((_, column) => isLow(column)));
}
