import { LRUCache } from 'lru-cache';
import { groupBy } from '../../query/lists';
import type { Occurrence } from '../../workspace/occurrence';
import { piecesOfFormula, type Piece } from './parts';

/** A piece at its place. */
export interface PlacedPiece {
  readonly occurrence: Occurrence;
  readonly piece: Piece;
}

/** The pieces of a document. A version is all the places of one piece. */
export interface Versions {
  readonly all: readonly PlacedPiece[];
  readonly byExact: ReadonlyMap<number, PlacedPiece[]>;
  readonly byOutline: ReadonlyMap<number, PlacedPiece[][]>;
}

/** They hold a document's trees, so only those of the latest documents are kept. */
const latest = new LRUCache<readonly Occurrence[], Versions>({ max: 3 });

export function versionsIn(occurrences: readonly Occurrence[]): Versions {
  let versions = latest.get(occurrences);
  if (versions) return versions;
  const all: PlacedPiece[] = [];
  for (const occurrence of occurrences)
    for (const piece of piecesOfFormula(occurrence.formula)) all.push({ occurrence, piece });
  const byExact = groupBy(all, ({ piece }) => piece.exact);
  versions = { all, byExact, byOutline: groupBy([...byExact.values()], (places) => places[0]!.piece.outline) };
  latest.set(occurrences, versions);
  return versions;
}

/** So many ways to write a piece, with other signs, numbers or powers, are a family and no slip. */
export const smallestFamily = 3;
