import type { Listed } from './patterns/listed';
import type { ReadPiece } from './pieces';

export interface Ranked {
  readonly listed: Listed;
  readonly piece: ReadPiece;
  readonly rank: number;
}

/** Keeps the few pairings with the lowest ranks. Of two with one rank, the earlier entry's comes first. */
export class Ranking {
  /** No higher rank can be among the first. */
  worst = Infinity;
  readonly #kept: Ranked[] = [];

  constructor(private readonly count: number) {}

  add(listed: Listed, piece: ReadPiece, rank: number): void {
    if (rank <= this.worst && this.#kept.push({ listed, piece, rank }) >= 2 * this.count)
      this.worst = this.first().at(-1)!.rank;
  }

  first(): Ranked[] {
    this.#kept.sort((a, b) => a.rank - b.rank || a.listed.order - b.listed.order).splice(this.count);
    return this.#kept;
  }
}
