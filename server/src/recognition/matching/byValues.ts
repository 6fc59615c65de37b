// Where a formula is rewritten beyond what its shape shows, its parts are tried for the symbols in every order.

import { query } from '../../query/query';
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

const blocksIn = query((piece: ReadPiece) => {
  const known: (Shape[] | null)[] = [];
  return (count: number): Shape[] | null =>
    known[count] === undefined ? (known[count] = blocksOf(piece, count) ?? null) : known[count];
});

function areEqual(written: number, expected: number): boolean {
  return written !== 0 && areClose(written, expected);
}

/** A root may have no value at some of them. */
const points = [1, 2, 3, 4];
const agreements = 2;

/** Each way to put parts of a piece for the variables of a pattern under which their sides are equal. */
export function valuesFor({ sides, slots }: Pattern, piece: ReadPiece): Values[] {
  if (!piece.reader.algebra.commutes || sides.some(({ variables }) => variables & anything.variables)) return [];
  const blocks = slots.some(({ isFamily }) => isFamily) ? undefined : blocksIn(piece)(slots.length);
  if (!blocks || blocks.length + slots.filter(({ symbol }) => symbol?.constant).length < slots.length) return [];
  const candidates = [...blocks, one];
  const samples = points.map((point) => ({
    point,
    ofBlocks: candidates.map((block) => valueAt(block, point)),
    ofSides: piece.sides.map((side) => valueAt(side, point)),
  }));
  const holds = (chosen: readonly number[]): boolean => {
    let failures = 0;
    for (const { point, ofBlocks, ofSides } of samples) {
      const variables = chosen.map((at) => ofBlocks[at]!);
      const first = valueAt(sides[0]!, point, variables);
      const agrees = (at: number): boolean =>
        areEqual(ofSides[at]!, first) &&
        (sides.length === 1 || areEqual(ofSides[1 - at]!, valueAt(sides[1]!, point, variables)));
      if (!agrees(0) && !(sides.length > 1 && agrees(1)) && ++failures > points.length - agreements) return false;
    }
    return true;
  };
  let left = recognitionLimits.assignments;
  const found: Values[] = [];
  const chosen: number[] = [];
  const extend = (unused: number): void => {
    if (chosen.length === slots.length) {
      if (left-- > 0 && holds(chosen)) found.push(chosen.map((at) => candidates[at]));
      return;
    }
    const mayBeOne = slots[chosen.length]!.symbol?.constant && unused < slots.length - chosen.length;
    for (let at = 0; at < candidates.length && left > 0; at++) {
      if (at < blocks.length ? chosen.includes(at) : !mayBeOne) continue;
      chosen.push(at);
      extend(at < blocks.length ? unused - 1 : unused);
      chosen.pop();
    }
  };
  extend(blocks.length);
  return found;
}
