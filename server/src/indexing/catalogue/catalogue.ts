import type { Document } from '../../document/document';
import type { Formula } from '../../formula/formula';
import type { Pools } from '../../paragraphs/paragraph';
import type { Steps } from '../../query/pace';
import { query } from '../../query/query';
import type { Form } from '../../workspace/form';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { partsAt } from '../mentions';
import { Card, hashOf } from './card';
import { sectionsOf, type Section } from './sections';
import { entryOf, mostParts, type Entry, type Shelf } from './shelf';

/** What a search can find in a workspace. Its snapshots share it, so an edit makes cards only for what it changed. */
export class Catalogue {
  /** A book says `x` and `f(x)` thousands of times, and has one card for each. */
  #cards = new Map<number, Card>();
  #countAfterSweep = 0;
  readonly #entries = new WeakMap<Formula, Entry>();
  readonly #sections = new WeakMap<readonly Occurrence[], readonly Section[]>();
  /** By path, as they were when each document was last prepared. */
  readonly #shelves = new Map<string, readonly Shelf[]>();

  cardOf(form: Form): Card {
    const hash = hashOf(form);
    let card = this.#cards.get(hash);
    if (!card) this.#cards.set(hash, (card = new Card(hash, form)));
    return card;
  }

  /** Their shelves may still lack cards. */
  sectionsIn(snapshot: Snapshot, document: Document): readonly Section[] {
    const occurrences = snapshot.occurrencesIn(document);
    let sections = this.#sections.get(occurrences);
    if (!sections)
      this.#sections.set(occurrences, (sections = sectionsOf(occurrences, this.#shelves.get(document.path) ?? [])));
    return sections;
  }

  /** The same, and the document's next version will start from them. */
  keptSectionsIn(snapshot: Snapshot, document: Document): readonly Section[] {
    const sections = this.sectionsIn(snapshot, document);
    this.#shelves.set(
      document.path,
      sections.map(({ shelf }) => shelf),
    );
    return sections;
  }

  /** Whether any version of a document has been prepared. */
  knows({ path }: Document): boolean {
    return this.#shelves.has(path);
  }

  /** Puts the cards that are made already on a shelf, and gives the positions of the formulas that have none. */
  gapsIn({ shelf }: Section): number[] {
    const gaps: number[] = [];
    for (let position = 0; !shelf.isFull && position < shelf.formulas.length; position++) {
      const entry = shelf.entries[position] ?? this.#entries.get(shelf.formulas[position]!);
      if (entry) shelf.put(position, entry);
      else gaps.push(position);
    }
    return gaps;
  }

  *fill({ shelf, occurrences, start }: Section, gaps: readonly number[]): Steps<void> {
    for (const position of gaps) {
      const occurrence = occurrences[start + position]!;
      shelf.put(position, this.#entries.get(occurrence.formula) ?? (yield* this.#entryOf(occurrence)));
    }
  }

  /** Forgets the files that are gone and the cards on no shelf, once enough have been added for that to be worth a pass. */
  sweep(snapshot: Snapshot): void {
    for (const path of this.#shelves.keys()) if (!snapshot.document(path)) this.#shelves.delete(path);
    if (this.#countAfterSweep === 0) this.#countAfterSweep = this.#cards.size;
    if (this.#cards.size < 1.25 * this.#countAfterSweep + 1000) return;
    this.#cards = new Map();
    for (const { entries } of [...this.#shelves.values()].flat())
      for (const entry of entries) for (const card of entry?.cards ?? []) this.#cards.set(card.hash, card);
    this.#countAfterSweep = this.#cards.size;
  }

  *#entryOf(occurrence: Occurrence): Steps<Entry> {
    const parts = partsAt(occurrence).slice(0, mostParts);
    const cards: Card[] = [];
    for (const { form } of parts) {
      cards.push(this.cardOf(form));
      yield;
    }
    const entry = entryOf(parts, cards);
    this.#entries.set(occurrence.formula, entry);
    return entry;
  }
}

const catalogueFor = query<Pools, Catalogue>(() => new Catalogue());

export function catalogueOf({ pools }: Snapshot): Catalogue {
  return catalogueFor(pools);
}
