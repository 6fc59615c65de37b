import { groupBy } from '../../query/lists';
import { query } from '../../query/query';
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

export const versionsIn = query((occurrences: readonly Occurrence[]): Versions => {
  const all = occurrences.flatMap((occurrence) =>
    piecesOfFormula(occurrence.formula).map((piece) => ({ occurrence, piece })),
  );
  const byExact = groupBy(all, ({ piece }) => piece.exact);
  return { all, byExact, byOutline: groupBy([...byExact.values()], ([first]) => first!.piece.outline) };
});

/** So many ways to write a piece, with other signs, numbers or powers, are a family and no slip. */
export const smallestFamily = 3;
