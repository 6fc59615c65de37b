import type { Document } from '../../document/document';
import { countWhile, groupBy } from '../../query/lists';
import { query } from '../../query/query';
import { positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { lineOfFormula, type Line, type Mention } from './line';

/** A letter in one of a file's formulas. */
export interface Sighting {
  readonly occurrence: Occurrence;
  readonly line: Line;
  readonly mention: Mention;
  /** The position of its formula in the file. */
  readonly rank: number;
}

/** A file as its own dictionary: where each name stands, and how common each glyph is. */
export class Census {
  /** In reading order. */
  readonly all: Sighting[] = [];
  readonly byName: ReadonlyMap<string, readonly Sighting[]>;
  readonly #counts = new Map<string, number>();
  #total = 0;

  constructor(readonly occurrences: readonly Occurrence[]) {
    occurrences.forEach((occurrence, rank) => {
      const line = lineOfFormula(occurrence.formula);
      for (const mention of line.mentions) this.all.push({ occurrence, line, mention, rank });
      for (const glyph of line.glyphs) this.#counts.set(glyph, (this.#counts.get(glyph) ?? 0) + 1);
      this.#total += line.glyphs.length;
    });
    this.byName = groupBy(this.all, ({ mention }) => mention.name);
  }

  /** Those of a name, or all, within some formulas of a place. */
  around(rank: number, reach: number, name?: string): Sighting[] {
    const list = name === undefined ? this.all : (this.byName.get(name) ?? []);
    return list.slice(
      countWhile(list, (each) => each.rank < rank - reach),
      countWhile(list, (each) => each.rank <= rank + reach),
    );
  }

  countAround(rank: number, reach: number, name: string): number {
    const list = this.byName.get(name) ?? [];
    return countWhile(list, (each) => each.rank <= rank + reach) - countWhile(list, (each) => each.rank < rank - reach);
  }

  /** How much it says, in bits, that two places share this glyph. */
  surpriseOf(glyph: string): number {
    return Math.log2(this.#total / (this.#counts.get(glyph) ?? 1));
  }

  rankOf(occurrence: Occurrence): number {
    return positionAmong(this.occurrences, occurrence);
  }
}

const censusOf = query((occurrences: readonly Occurrence[]) => new Census(occurrences));

export function censusIn(snapshot: Snapshot, document: Document): Census {
  return censusOf(snapshot.occurrencesIn(document));
}
