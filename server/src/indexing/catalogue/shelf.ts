import type { Formula } from '../../formula/formula';
import type { Span } from '../../tex/token';
import type { Part, Role } from '../parts';
import type { Card } from './card';

/** The cards of one formula, in the order of its parts. */
export interface Entry {
  readonly cards: readonly Card[];
  /** Three numbers for each part: its start, its end and its role. */
  readonly places: readonly number[];
  /** The parts after so many are found by their keys alone. */
  readonly embedded: number;
}

const roles: readonly Role[] = ['whole', 'result', 'step', 'side'];

export function entryOf(parts: readonly Part[], cards: readonly Card[]): Entry {
  const places = parts.flatMap(({ form: { span }, role }) => [span.start, span.end, roles.indexOf(role)]);
  // An array that grew has room to spare.
  return { cards: cards.slice(), places: places.slice(), embedded: parts.filter(({ isMinor }) => !isMinor).length };
}

export function spanIn({ places }: Entry, part: number): Span {
  return { start: places[3 * part]!, end: places[3 * part + 1]! };
}

export function roleIn({ places }: Entry, part: number): Role {
  return roles[places[3 * part + 2]!]!;
}

export const shelfLength = 128;
export const mostParts = 1 << 13;

/** A slot is a formula's position on its shelf times `mostParts`, plus the position of a part. */
const slotCount = shelfLength * mostParts;

/** The cards of some formulas in a row, under their keys. It knows no place, so it lasts through edits elsewhere. */
export class Shelf {
  /** By the position of the formula, as far as they are made. */
  readonly entries: (Entry | undefined)[];
  isEmbedded = false;
  #missing: number;
  /** Sorted. Each is a key times `slotCount`, plus a slot. */
  #postings: Float64Array | undefined;

  constructor(readonly formulas: readonly Formula[]) {
    this.entries = formulas.map(() => undefined);
    this.#missing = formulas.length;
  }

  get isFull(): boolean {
    return this.#missing === 0;
  }

  put(position: number, entry: Entry): void {
    if (this.entries[position]) return;
    this.entries[position] = entry;
    this.#postings = undefined;
    if (--this.#missing === 0) this.#post();
  }

  /** Those of the cards that have one of some keys, in order. */
  slotsUnder(keys: readonly number[]): number[] {
    const postings = this.#postings ?? this.#post();
    const slots: number[] = [];
    for (const key of keys) {
      const least = (key >>> 0) * slotCount;
      let low = 0;
      for (let high = postings.length; low < high;) {
        const middle = (low + high) >>> 1;
        if (postings[middle]! < least) low = middle + 1;
        else high = middle;
      }
      for (; low < postings.length && postings[low]! < least + slotCount; low++)
        slots.push((postings[low]! - least) | 0);
    }
    return keys.length > 1 && slots.length > 1 ? [...new Set(slots)].sort((a, b) => a - b) : slots;
  }

  #post(): Float64Array {
    const postings: number[] = [];
    this.entries.forEach((entry, position) =>
      entry?.cards.forEach((card, part) => {
        const { keys, sort, subject } = card;
        if (part < entry.embedded) keys.push(sort);
        if (subject !== undefined) keys.push(subject);
        for (const key of keys) postings.push((key >>> 0) * slotCount + position * mostParts + part);
      }),
    );
    return (this.#postings = Float64Array.from(postings).sort());
  }
}
