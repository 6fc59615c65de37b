import type { Span } from '../../tex/token';
import type { Occurrence } from '../../workspace/occurrence';
import type { Role } from '../parts';
import type { Card } from './card';
import { mostParts, roleIn, Shelf, shelfLength, spanIn } from './shelf';

/** A shelf at its place among the formulas of a document. */
export interface Section {
  readonly shelf: Shelf;
  readonly occurrences: readonly Occurrence[];
  readonly start: number;
}

/** A part of a formula at its place, unopened. */
export interface Lead {
  readonly card: Card;
  readonly occurrence: Occurrence;
  /** Its position among the formula's parts. */
  readonly part: number;
  readonly role: Role;
  readonly span: Span;
  readonly isEmbedded: boolean;
}

/** Those with one of some keys, in order. */
export function leadsUnder(
  keys: readonly number[],
  sections: readonly Section[],
  test?: (card: Card) => boolean,
): Lead[] {
  const leads: Lead[] = [];
  for (const { shelf, occurrences, start } of sections) {
    for (const slot of shelf.slotsUnder(keys)) {
      const part = slot & (mostParts - 1);
      const position = (slot - part) / mostParts;
      const entry = shelf.entries[position]!;
      const card = entry.cards[part]!;
      if (test && !test(card)) continue;
      const occurrence = occurrences[start + position]!;
      leads.push({
        card,
        occurrence,
        part,
        role: roleIn(entry, part),
        span: spanIn(entry, part),
        isEmbedded: part < entry.embedded,
      });
    }
  }
  return leads;
}

/** A document's formulas on shelves. Those that it had before are used again, but for the stretch that has changed. */
export function sectionsOf(occurrences: readonly Occurrence[], earlier: readonly Shelf[]): Section[] {
  const standsAt = ({ formulas }: Shelf, at: number): boolean =>
    formulas.every((formula, i) => formula === occurrences[at + i]!.formula);
  let [first, last, start, end] = [0, earlier.length, 0, occurrences.length];
  const fits = (shelf: Shelf): boolean => first < last && shelf.formulas.length <= end - start;
  while (fits(earlier[first]!) && standsAt(earlier[first]!, start)) start += earlier[first++]!.formulas.length;
  while (fits(earlier[last - 1]!) && standsAt(earlier[last - 1]!, end - earlier[last - 1]!.formulas.length))
    end -= earlier[--last]!.formulas.length;
  // What is typed between two shelves joins one of them, or each new formula would get its own.
  if (start < end && end - start < shelfLength / 4 && first > 0) start -= earlier[--first]!.formulas.length;

  const count = Math.ceil((end - start) / shelfLength);
  const boundAt = (i: number): number => start + Math.round((i * (end - start)) / count);
  const fresh = Array.from(
    { length: count },
    (_, i) => new Shelf(occurrences.slice(boundAt(i), boundAt(i + 1)).map(({ formula }) => formula)),
  );
  let next = 0;
  return [...earlier.slice(0, first), ...fresh, ...earlier.slice(last)].map((shelf) => ({
    shelf,
    occurrences,
    start: (next += shelf.formulas.length) - shelf.formulas.length,
  }));
}
