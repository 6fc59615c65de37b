// The tables of symbols of a snapshot, and the formulas that they give.

import type { Document } from '../document/document';
import type { Declaration } from '../paragraphs/declaration';
import { regionsIn, type PlacedRegion } from '../paragraphs/paragraph';
import { countWhile } from '../query/lists';
import type { Steps } from '../query/pace';
import { contextQuery, input, longQuery, query } from '../query/query';
import { assumedAfter, noAssumptions, type Assumptions } from '../symbols/assumptions';
import { assumptionCommentsIn } from '../symbols/comments';
import { offsetOfRegion } from '../symbols/course';
import type { Entry, Sense } from '../symbols/entry';
import { isChapter, scopesOf } from '../symbols/scopes';
import { inStretch, type Stretch } from '../symbols/stretch';
import { tableOf, type Table } from '../symbols/table';
import { usesIn, type Use } from '../symbols/uses';
import type { Span } from '../tex/token';
import { offsetOf, type Occurrence } from './occurrence';
import type { Snapshot } from './snapshot';

export const settingsOf = input(({ settings }: Snapshot) => settings);
export const stretchesIn = input(({ order }: Snapshot, document: Document) => order.stretchesIn(document));
const configuredIn = input(({ configured }: Snapshot) => configured);
const stretchesFrom = input(({ order }: Snapshot, first: Stretch) => order.placeOf(first)?.root.stretches ?? []);

const hasChapters = query(({ passages }: Document) =>
  passages.some((passage) => passage.blocks.some((block) => isChapter(block, passage))),
);

/** A root that only includes its chapters has no stretch of its own. */
const isInBook = input((snapshot: Snapshot, first: Stretch): boolean => {
  const { path, stretches = [] } = snapshot.order.placeOf(first)?.root ?? {};
  const documents = [snapshot.document(path ?? ''), ...stretches.map(({ document }) => document)];
  return stretches.length > 1 && documents.some((document) => document && hasChapters(document));
});

interface Reached {
  readonly table: Table;
  /** What the settings, and the comments in the main text before it, assume. */
  readonly assumed: Assumptions;
}

/** Those of a root, which is named by its first stretch. Each hands what it knows on to the next. */
export const tablesFrom = longQuery(
  function* (snapshot: Snapshot, first: Stretch): Steps<ReadonlyMap<Stretch, Reached>> {
    const stretches = stretchesFrom(snapshot, first);
    const [entries, commented] = [new Map<string, Entry>(), new Map<string, Declaration>()];
    const configured = configuredIn(snapshot);
    const heritage = { pools: snapshot.pools, entries, commented, configured, isBook: isInBook(snapshot, first) };
    const reached = new Map<Stretch, Reached>();
    let assumed = assumedAfter(noAssumptions, [configured.conditions]);
    for (const stretch of stretches) {
      const table = yield* tableOf.inSteps(heritage, stretch);
      reached.set(stretch, { table, assumed });
      if (stretch === stretches.at(-1)) break;
      for (const [name, entry] of table.entries) entries.set(name, entry);
      for (const [name, declaration] of table.commented) commented.set(name, declaration);
      const comments = inStretch(stretch, assumptionCommentsIn(stretch.document), ({ from }) => from);
      assumed = assumedAfter(
        assumed,
        comments.filter(({ from }) => !scopesOf(stretch.document).at(from)).map(({ conditions }) => conditions),
      );
      yield;
    }
    return reached;
  },
  { versions: 2, lasts: true },
);

function reach(snapshot: Snapshot, stretch: Stretch): Reached | undefined {
  const first = snapshot.order.placeOf(stretch)?.root.stretches[0];
  return first && tablesFrom(snapshot, first).get(stretch);
}

export const tableAt = input((snapshot: Snapshot, stretch: Stretch) => reach(snapshot, stretch)?.table);
export const assumedBefore = input(
  (snapshot: Snapshot, stretch: Stretch) => reach(snapshot, stretch)?.assumed ?? noAssumptions,
);

/** In document order. It is the same array for as long as the document and the meanings of its symbols are. */
export const occurrencesOf = contextQuery(
  (snapshot: Snapshot, document: Document): readonly Occurrence[] => {
    const found: Occurrence[] = [];
    for (const stretch of stretchesIn(snapshot, document)) {
      const table = tableAt(snapshot, stretch)!;
      for (let at = 0; at < table.regions.length; at++) {
        const placed = table.regions[at]!;
        const formulas = table.formulas[at]!;
        const { passage, region } = placed;
        for (const formula of formulas) found.push({ document, passage, region, placed, formulas, formula });
      }
    }
    return found.slice();
  },
  {
    versions: 2,
    lasts: true,
    isUnchanged: (fresh, old) =>
      fresh.length === old.length && fresh.every(({ formula }, i) => formula === old[i]!.formula),
  },
);

export function stretchAt(snapshot: Snapshot, occurrence: Occurrence): Stretch | undefined {
  const [stretches, offset] = [stretchesIn(snapshot, occurrence.document), offsetOf(occurrence)];
  return stretches[countWhile(stretches, ({ start }) => start <= offset) - 1];
}

/** The meaning of a symbol in a formula that uses it. A `variant` tells `x^*` from `x`. */
export function senseAt(snapshot: Snapshot, occurrence: Occurrence, name: string, variant?: string): Sense | undefined {
  const stretch = stretchAt(snapshot, occurrence);
  const table = stretch && tableAt(snapshot, stretch);
  const { placed } = occurrence;
  const offset = offsetOfRegion(placed);
  const at = table ? countWhile(table.regions, (other) => offsetOfRegion(other) < offset) : 0;
  const isMeant = (use: Use): boolean =>
    use.name === name && (variant === undefined || (use.variant ?? name) === variant);
  return table?.sensesAt[at]?.[usesIn(placed.syntax).symbols.findIndex(isMeant)];
}

/** Where a document describes a symbol in one sense, or else first declares or uses it. */
export function introductionOf(
  { pools }: Snapshot,
  document: Document,
  { introduced, first, turn }: Sense,
): { readonly placed: PlacedRegion; readonly span: Span } {
  const placed = regionsIn(pools, document)[introduced?.at ?? first]!;
  return { placed, span: introduced?.span ?? usesIn(placed.syntax).symbols[turn]!.first };
}

/** What a symbol stands for in a formula that uses it. */
export function entryAt(snapshot: Snapshot, occurrence: Occurrence, name: string): Entry | undefined {
  return senseAt(snapshot, occurrence, name)?.entry;
}
