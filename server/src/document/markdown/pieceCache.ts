import type { Mark } from './mark';
import { parsePiece } from './parse';
import type { Piece } from './pieces';

interface Parsed {
  readonly masked: string;
  readonly marks: readonly Mark[];
}

/** What the pieces of one file hold, by their text, so that an edit parses only the piece that it changed. */
export class PieceCache {
  #unused = new Map<string, Parsed>();
  #used = new Map<string, Parsed>();

  marksOf(piece: Piece): readonly Mark[] {
    const known = this.#used.get(piece.text) ?? this.#unused.get(piece.text);
    const marks = known?.masked === piece.masked ? known.marks : parsePiece(piece);
    this.#used.set(piece.text, { masked: piece.masked, marks });
    return marks;
  }

  /** Forgets the pieces that were not asked for since the last call. */
  dropUnused(): void {
    this.#unused = this.#used;
    this.#used = new Map();
  }
}
