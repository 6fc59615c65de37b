import type { Document, Run } from '../document/document';
import { inDocument } from '../document/place';
import { groupBy } from '../query/lists';
import { stretchOf, type Stretch } from '../symbols/stretch';

/** A document with all that it includes. */
export interface Root {
  readonly path: string;
  readonly stretches: readonly Stretch[];
}

/** The stretches of a project, as a reader meets them. */
export class ReadingOrder {
  readonly roots: readonly Root[];
  readonly #ofDocument: ReadonlyMap<Document, readonly Stretch[]>;
  readonly #places = new Map<Stretch, { readonly root: Root; readonly rank: number }>();

  constructor(runs: readonly Run[]) {
    this.roots = Array.from(
      groupBy(runs, ({ root }) => root),
      ([path, own]) => ({ path, stretches: joined(own) }),
    );
    for (const root of this.roots) root.stretches.forEach((stretch, rank) => this.#places.set(stretch, { root, rank }));
    const all = [...this.#places.keys()].sort((a, b) => a.start - b.start);
    this.#ofDocument = groupBy(all, ({ document }) => document);
  }

  /** In document order. */
  stretchesIn(document: Document): readonly Stretch[] {
    return this.#ofDocument.get(document) ?? [];
  }

  /** Its root, and its position among that root's stretches. */
  placeOf(stretch: Stretch): { readonly root: Root; readonly rank: number } | undefined {
    return this.#places.get(stretch);
  }
}

/** The cells of a notebook are read in one go, and so is the text around an include that holds no mathematics. */
function joined(runs: readonly Run[]): Stretch[] {
  const spans: { document: Document; start: number; end: number }[] = [];
  for (const { document, passage, start, end } of runs) {
    const last = spans.at(-1);
    if (last?.document === document) last.end = inDocument(passage, end);
    else spans.push({ document, start: inDocument(passage, start), end: inDocument(passage, end) });
  }
  return spans.map((span) => stretchOf(span.document, span));
}
