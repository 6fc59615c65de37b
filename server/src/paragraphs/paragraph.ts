import type { Document, Passage, Region } from '../document/document';
import { proseAfter } from '../document/prose';
import { detached } from '../document/source';
import { mixText } from '../formula/hash';
import type { TreeHolder } from '../formula/loose';
import { areSameItems } from '../query/lists';
import type { Steps } from '../query/pace';
import { Pool } from '../query/pool';
import { longQuery } from '../query/query';
import { paragraphSpans, type ParagraphSpan } from './boundaries';
import { syntaxOf, type Syntax } from './syntax';
import { Untouched } from './untouched';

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
  /** Its offset in its passage. */
  readonly start: number;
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

/** One for each path, through all its edits: the regions of the text that was read last. The next are made from them. */
export interface Latest {
  placed: readonly PlacedRegion[];
}

/** What the documents of a workspace are read into. */
export interface Pools {
  readonly syntaxes: Pool<Syntax>;
  readonly paragraphs: Pool<Paragraph, number>;
  readonly latest: Map<string, Latest>;
  /** Once it is there, the trees of new formulas can be let go. */
  holder?: TreeHolder;
}

export function emptyPools(): Pools {
  return { syntaxes: new Pool(), paragraphs: new Pool(), latest: new Map() };
}

const regionsPerStep = 16;

/** Every region of a document, parsed and in its paragraph. */
export const regionsIn = longQuery(
  function* (pools: Pools, document: Document): Steps<readonly PlacedRegion[]> {
    const { path, passages, language } = document;
    const isLatex = language === 'latex';
    const latest = pools.latest.get(path)?.placed;
    const isAlike = passages.length === 1 && latest?.[0]?.within.paragraph.isLatex === isLatex;
    const earlier = isAlike && latest[0]!.passage === latest.at(-1)!.passage ? latest : undefined;
    const placed: PlacedRegion[] = [];
    for (const passage of passages)
      if (passage.regions.length > 0)
        yield* new Placing(pools, passage, isLatex, placed, latest !== undefined).run(earlier);
    pools.latest.set(path, Object.assign(pools.latest.get(path) ?? {}, { placed }));
    return placed;
  },
  { lasts: true },
);

/** Adds the regions of one passage to those that are `placed`. */
class Placing {
  #last: PlacedParagraph | undefined;
  #count = 0;

  constructor(
    private readonly pools: Pools,
    private readonly passage: Passage,
    private readonly isLatex: boolean,
    private readonly placed: PlacedRegion[],
    private readonly isEdited: boolean,
  ) {}

  /** Only the paragraphs in which the passage differs from an `earlier` one are read. */
  *run(earlier: readonly PlacedRegion[] | undefined): Steps<void> {
    const untouched = earlier && new Untouched(earlier, this.passage);
    const touched = untouched?.firstTouched?.within;
    if (touched) {
      let first = earlier![0]!.within;
      while (first.previous) first = first.previous;
      this.#keep(first, touched, 0);
    }
    for (const span of paragraphSpans(this.passage, touched && { start: touched.start, first: this.#count })) {
      const rest = span.regions.length > 0 ? untouched?.restFrom(span) : undefined;
      if (rest) return this.#keep(rest.within, undefined, untouched!.shift);
      const syntaxes = new Array<Syntax>(span.regions.length);
      for (let i = 0; i < syntaxes.length; i++) {
        syntaxes[i] = syntaxOf(this.pools.syntaxes, span.regions[i]!, this.pools.holder);
        if (span.regions[i]!.display || i % regionsPerStep === 0) yield;
      }
      this.#add(this.#paragraphOf(span, syntaxes), span.start);
    }
  }

  #keep(first: PlacedParagraph, end: PlacedParagraph | undefined, shift: number): void {
    for (let at: PlacedParagraph | undefined = first; at && at !== end; at = at.next)
      this.#add(at.paragraph, at.start + shift);
  }

  #add(paragraph: Paragraph, start: number): void {
    const { passage, placed } = this;
    const within: PlacedParagraph = { paragraph, start, previous: this.#last, next: undefined };
    if (this.#last) this.#last.next = within;
    this.#last = within;
    const { syntaxes } = paragraph;
    for (let index = 0; index < syntaxes.length; index++)
      placed.push({ passage, region: passage.regions[this.#count++]!, syntax: syntaxes[index]!, within, index });
  }

  #paragraphOf({ start, end, regions }: ParagraphSpan, syntaxes: readonly Syntax[]): Paragraph {
    const { passage, isLatex } = this;
    const gaps = new Array<string>(regions.length + 1);
    let key = 0;
    for (let i = 0; i < gaps.length; i++) {
      const region = i < regions.length ? regions[i] : undefined;
      gaps[i] = proseAfter(passage, start, Infinity, region?.start ?? end);
      // Many paragraphs are a display and nothing else.
      key = mixText(mixText(key, gaps[i]!), region?.source ?? '');
      start = region?.end ?? end;
    }
    key >>= 1;
    const displays = regions.map(({ display }) => display);
    const isSame = (known: Paragraph): boolean =>
      known.isLatex === isLatex &&
      areSameItems(known.syntaxes, syntaxes) &&
      areSameItems(known.displays, displays) &&
      areSameItems(known.gaps, gaps);
    const { paragraphs } = this.pools;
    // A slice keeps the whole of a text alive. That may be so for the first text of a file, but not for each edit.
    return (
      paragraphs.find(key, isSame) ??
      paragraphs.add(key, { isLatex, gaps: this.isEdited ? gaps.map(detached) : gaps, syntaxes, displays })
    );
  }
}

/** Forgets what none of these documents holds any more. */
export function sweep(pools: Pools, documents: readonly Document[]): void {
  const { syntaxes, paragraphs, latest } = pools;
  if (!syntaxes.needsSweep && !paragraphs.needsSweep && latest.size <= documents.length) return;
  const all = documents.map((document) => regionsIn(pools, document));
  // What the pools forget must not come back with an earlier text, or equal regions would be two objects.
  const live = new Set(all);
  for (const [path, { placed }] of latest) if (!live.has(placed)) latest.delete(path);
  syntaxes.sweep(function* () {
    for (const placed of all) for (const { syntax } of placed) yield syntax;
  });
  paragraphs.sweep(function* () {
    for (const { within, index } of all.flat()) {
      if (index > 0) continue;
      yield within.paragraph;
      for (let at = within.previous; at?.paragraph.syntaxes.length === 0; at = at.previous) yield at.paragraph;
      for (let at = within.next; at?.paragraph.syntaxes.length === 0; at = at.next) yield at.paragraph;
    }
  });
}
