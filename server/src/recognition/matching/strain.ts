import { kindOf } from '../../formula/kinds';
import { hasProperty, isOrdered } from '../../formula/letters/traits';
import { rankOfTensor, type Slot } from '../patterns/slots';
import { baseOf, coefficientOf, exponentOf, powersOf, termsOf } from '../shapes/algebra';
import type { Reader } from '../shapes/reader';
import {
  isApplied,
  isCalled,
  isConstant,
  isSymbol,
  member,
  nameShape,
  one,
  stemOf,
  two,
  zero,
  type Shape,
} from '../shapes/shape';

/** How far-fetched it is that a part of a formula stands for a symbol. One letter of the right kind costs nothing. */
export function strainOf(value: Shape, slot: Slot, reader: Reader): number {
  // The conditions that all the probabilities of a formula share.
  if (slot.letter === '')
    return value.op === 'product' && value.args.some((power) => exponentOf(power).key !== one.key) ? Infinity : 0;
  if (slot.adds === 'name') return isSymbol(value) ? 0 : Infinity;
  if (slot.adds) return strainOfAddition(value, slot);
  if (value.key === one.key && slot.symbol?.constant) return reader.written.has(nameShape(slot.letter).key) ? 3 : 0.5;
  return strainOfForm(value, slot, reader) + strainOfKind(value, slot, reader);
}

/** What is added must be small beside the formula that it is added to. */
function strainOfAddition(value: Shape, { adds }: Slot): number {
  const cancels = (power: Shape): boolean => baseOf(power).op === 'sum' && coefficientOf(exponentOf(power)) < 0;
  if (adds === 'factor' ? value.key === one.key || powersOf(value).some(cancels) : value.key === zero.key)
    return Infinity;
  return value.size / 16 + (adds === 'term' ? termsOf(value).length - 1 : 0);
}

/** One index may be a label, and more make another tensor. A function seldom stands for a plain number. */
function strainOfMarks(symbol: Shape, slot: Slot): number {
  if (slot.isFamily) return 0;
  if (slot.rank !== undefined) return rankOfTensor(symbol) > Math.max(slot.rank, 1) ? 2 : 0;
  return isCalled(symbol) && slot.symbol?.traits.kind === 'number' && slot.dependsOn === 0 ? 0.25 : 0;
}

function strainOfForm(value: Shape, slot: Slot, reader: Reader): number {
  const { written, algebra } = reader;
  if (value.op === 'number')
    return !Number.isFinite(value.value) ? Infinity : value.value !== 1 && written.has(value.key) ? 2 : 3;
  if (isConstant(value)) return slot.symbol && slot.letter !== value.name ? 2 : 0;
  if (isSymbol(value)) return strainOfMarks(value, slot);
  const terms = termsOf(value);
  if (terms.every((term) => coefficientOf(term) < 0))
    return 2.5 + strainOfForm(algebra.scaled(value, -1), slot, reader);
  const bulk = Math.min(1.5, value.size / 25);
  if (written.has(value.key) || slot.isFamily) return 0.75 + bulk;
  if (value.op === 'sum')
    return bulk + (terms.every((term) => written.has(term.key) || written.has(algebra.scaled(term, -1).key)) ? 1 : 3.5);
  if (value.op !== 'product' || written.has(algebra.power(value, two).key)) return 1 + bulk;
  const isPlain = (power: Shape): boolean =>
    exponentOf(power).op === 'number' && Number.isInteger(exponentOf(power).value);
  // Symbols that only stand side by side are a likelier whole than powers and quotients.
  const hasPowers = value.args.some(
    (power) => exponentOf(power).key !== one.key && !written.has(algebra.of(1, [power]).key),
  );
  const isMadeUp = (power: Shape): boolean => !isPlain(power) || isConstant(baseOf(power));
  return 1 + bulk + (value.value === 1 ? 0 : 1.5) + (value.args.some(isMadeUp) ? 2 : 0) + (hasPowers ? 1.25 : 0);
}

function strainOfKind(value: Shape, { symbol }: Slot, { written }: Reader): number {
  if (!symbol) return 0;
  const { kind } = symbol.traits;
  if (value.op === 'number') {
    if (kind !== 'number' && kind !== 'index' && kind !== 'unknown') return 3;
    const isOut =
      (hasProperty(symbol.traits, 'integer') && !Number.isInteger(value.value)) ||
      (hasProperty(symbol.traits, 'positive') && value.value < 0);
    return isOut ? Infinity : 0;
  }
  if (hasProperty(symbol.traits, 'positive') && coefficientOf(value) < 0) return 3;
  const node = written.get(value.key);
  if (!node) return 0;
  if (kind === 'number') return kindOf(node) === 'scalar' || isApplied(value, member) ? 0 : 1;
  return isOrdered(kind) && written.get(stemOf(value).key)?.traits?.kind === 'number' ? 1 : 0;
}
