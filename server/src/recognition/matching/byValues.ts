// Where a formula is rewritten beyond what its shape shows, its parts are tried for the symbols in every order.

import { recognitionLimits } from '../../settings/limits/recognition';
import type { Pattern } from '../patterns/pattern';
import type { ReadPiece } from '../pieces';
import { anything, areClose, isConstant, isSymbol, lengthOf, one, partsOf, type Shape } from '../shapes/shape';
import { isComputed, valueAt } from '../shapes/value';
import type { Values } from './search';

/** The symbols and the functions without a value, each as often as it stands. */
function atomsIn(shape: Shape): Shape[] {
  if (isConstant(shape)) return [];
  return isSymbol(shape) || (shape.op === 'apply' && !isComputed(shape)) ? [shape] : shape.args.flatMap(atomsIn);
}

function distinct(shapes: readonly Shape[]): Shape[] {
  return [...new Map(shapes.map((shape) => [shape.key, shape])).values()];
}

/** At most `count` parts that hold all the symbols. A sum or a product is one part if its symbols stand nowhere else. */
function blocksOf({ sides, reader }: ReadPiece, count: number): Shape[] | undefined {
  const atoms = sides.flatMap(atomsIn);
  const parts = sides.flatMap((side) => partsOf(side).slice(1));
  const times = (among: readonly Shape[], { key }: Shape): number => among.filter((each) => each.key === key).length;
  let blocks = distinct(atoms);
  const compounds = distinct(parts).filter(
    ({ op, key }) => (op === 'sum' || op === 'product') && reader.written.has(key),
  );
  for (const compound of blocks.length > count ? compounds.sort((a, b) => lengthOf(a) - lengthOf(b)) : []) {
    const own = atomsIn(compound);
    const isApart = own.every((atom) => times(atoms, atom) === times(own, atom) * times(parts, compound));
    const others = blocks.filter((block) => !atomsIn(block).some((atom) => times(own, atom) > 0));
    if (isApart && others.length < blocks.length - 1) blocks = [...others, compound];
    if (blocks.length <= count) break;
  }
  return blocks.length <= count ? blocks : undefined;
}

/** A root may have no value at some of them. */
const points = [1, 2, 3, 4];
const agreements = 2;

/** Each way to put parts of a piece for the variables of a pattern under which their sides are equal. */
export function* valuesFor({ sides, slots }: Pattern, piece: ReadPiece): Generator<Values> {
  if (!piece.reader.algebra.commutes || sides.some(({ variables }) => variables & anything.variables)) return;
  const blocks = slots.some(({ isFamily }) => isFamily) ? undefined : blocksOf(piece, slots.length);
  if (!blocks) return;
  const candidates = [...blocks, one];
  const samples = points.map((point) => ({
    point,
    ofBlocks: candidates.map((block) => valueAt(block, point)),
    ofSides: piece.sides.map((side) => valueAt(side, point)),
  }));
  const holds = (chosen: readonly number[]): boolean =>
    samples.filter(({ point, ofBlocks, ofSides }) => {
      const variables = chosen.map((at) => ofBlocks[at]!);
      const own = sides.map((side) => valueAt(side, point, variables));
      const areEqual = (values: readonly number[]): boolean =>
        values.every((value, at) => value !== 0 && areClose(value, own[at]!));
      return areEqual(ofSides) || areEqual(ofSides.toReversed());
    }).length >= agreements;
  let left = recognitionLimits.assignments;
  function* extended(chosen: readonly number[]): Generator<Values> {
    const unused = [...blocks!.keys()].filter((at) => !chosen.includes(at));
    if (chosen.length === slots.length) {
      if (left-- > 0 && holds(chosen)) yield chosen.map((at) => candidates[at]);
      return;
    }
    const mayBeOne = slots[chosen.length]!.symbol?.constant && unused.length < slots.length - chosen.length;
    for (const at of mayBeOne ? [...unused, blocks!.length] : unused) if (left > 0) yield* extended([...chosen, at]);
  }
  if (blocks.length + slots.filter(({ symbol }) => symbol?.constant).length >= slots.length) yield* extended([]);
}
