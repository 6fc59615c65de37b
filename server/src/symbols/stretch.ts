import type { Document } from '../document/document';
import { countWhile } from '../query/lists';
import { query } from '../query/query';
import type { Span } from '../tex/token';

/** As much of a document as is read in one go, with no other file between. Its ends are offsets in the document. */
export interface Stretch extends Span {
  readonly document: Document;
}

const stretchesOf = query<Document, Map<string, Stretch>>(() => new Map(), { lasts: true });

/** The same object for as long as the document and its includes stay as they are. */
export function stretchOf(document: Document, { start, end }: Span): Stretch {
  const [known, key] = [stretchesOf(document), `${start} ${end}`];
  return known.get(key) ?? known.set(key, { document, start, end }).get(key)!;
}

/** The items that lie in a stretch, out of all its document's in their order. */
export function inStretch<Item>(
  { start, end }: Stretch,
  sorted: readonly Item[],
  offsetOf: (item: Item) => number,
): Item[] {
  const before = (limit: number): number => countWhile(sorted, (item) => offsetOf(item) < limit);
  return sorted.slice(before(start), before(end));
}
