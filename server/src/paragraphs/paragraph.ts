import type { Document, Passage, Region } from '../document/document';
import { proseAfter } from '../document/prose';
import { areSameItems } from '../query/lists';
import type { Steps } from '../query/pace';
import { Pool } from '../query/pool';
import { longQuery } from '../query/query';
import { paragraphSpans } from './boundaries';
import { syntaxOf, type Syntax } from './syntax';

/**
 * Some prose with the mathematics in it. It holds no place, and equal paragraphs are one object, so typing elsewhere
 * leaves all that was worked out from it as it is.
 */
export interface Paragraph {
  readonly isLatex: boolean;
  /** The source before, between and after its regions, without the comments that speak to EqLens. */
  readonly gaps: readonly string[];
  readonly syntaxes: readonly Syntax[];
  readonly displays: readonly boolean[];
}

export interface PlacedParagraph {
  readonly paragraph: Paragraph;
  readonly previous: PlacedParagraph | undefined;
  next: PlacedParagraph | undefined;
}

/** A region as the `index`-th of its paragraph. */
export interface PlacedRegion {
  readonly passage: Passage;
  readonly region: Region;
  readonly syntax: Syntax;
  readonly within: PlacedParagraph;
  readonly index: number;
}

/** What the documents of a workspace are read into. */
export interface Pools {
  readonly syntaxes: Pool<Syntax>;
  readonly paragraphs: Pool<Paragraph>;
}

export function emptyPools(): Pools {
  return { syntaxes: new Pool(), paragraphs: new Pool() };
}

/** Every region of a document, parsed and in its paragraph. */
export const regionsIn = longQuery(function* (pools: Pools, document: Document): Steps<readonly PlacedRegion[]> {
  const placed: PlacedRegion[] = [];
  const isLatex = document.language === 'latex';
  for (const passage of document.passages) {
    let previous: PlacedParagraph | undefined;
    for (const { start, end, regions } of passage.regions.length > 0 ? paragraphSpans(passage) : []) {
      const syntaxes: Syntax[] = [];
      for (const region of regions) {
        syntaxes.push(syntaxOf(pools.syntaxes, region));
        yield;
      }
      const gaps = [...regions, { start: end }].map((next, i) =>
        proseAfter(passage, regions[i - 1]?.end ?? start, Infinity, next.start),
      );
      const paragraph = pooled(pools, { isLatex, gaps, syntaxes, displays: regions.map(({ display }) => display) });
      const within: PlacedParagraph = { paragraph, previous, next: undefined };
      if (previous) previous.next = within;
      previous = within;
      regions.forEach((region, index) => placed.push({ passage, region, syntax: syntaxes[index]!, within, index }));
    }
  }
  return placed;
});

function pooled({ paragraphs }: Pools, fresh: Paragraph): Paragraph {
  // Many paragraphs are a display and nothing else.
  const text = fresh.gaps.map((gap, i) => gap + (fresh.syntaxes[i]?.source ?? '')).join('\0');
  const isSame = ({ isLatex, syntaxes, displays }: Paragraph): boolean =>
    isLatex === fresh.isLatex && areSameItems(syntaxes, fresh.syntaxes) && areSameItems(displays, fresh.displays);
  const known = paragraphs.find(text, isSame);
  if (known) return known;
  // A slice of the file's text would keep the whole of it alive, for as long as the paragraph stays as it is.
  const gaps = text.split('\0');
  const own = fresh.gaps.map((gap, i) => (gaps.length === fresh.gaps.length ? gaps[i]!.slice(0, gap.length) : gap));
  return paragraphs.add(text, { ...fresh, gaps: own });
}

/** Forgets what none of these documents holds any more. */
export function sweep(pools: Pools, documents: readonly Document[]): void {
  const all = (): PlacedRegion[] => documents.flatMap((document) => regionsIn(pools, document));
  pools.syntaxes.sweep(() => all().map(({ syntax }) => syntax));
  pools.paragraphs.sweep(function* () {
    for (const { within, index } of all()) {
      if (index > 0) continue;
      yield within.paragraph;
      for (let at = within.previous; at?.paragraph.syntaxes.length === 0; at = at.previous) yield at.paragraph;
      for (let at = within.next; at?.paragraph.syntaxes.length === 0; at = at.next) yield at.paragraph;
    }
  });
}
