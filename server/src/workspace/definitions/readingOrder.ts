import type { Document, Run } from '../../document/document';
import { countWhile } from '../place';
import type { Snapshot } from '../snapshot';
import type { AssumptionComment } from './assumptionComments';
import { isDefinition } from './definition';
import { groupBy } from './groupBy';
import { outlineOf } from './outline';
import { inDocument, longestPassage, startOf } from './position';
import { Register } from './register';

/** A run with its place in reading order. `start` is an offset in its document. */
interface RankedRun {
  readonly run: Run;
  readonly rank: number;
  readonly start: number;
}

/** All that one file can learn from the others of its root. Two that hold the same items teach the same. */
export type Teaching = readonly unknown[];

/** What a root document and its includes define and assume outside all scopes, by place in reading order. */
export interface Shared {
  readonly names: Register;
  readonly assumptions: readonly { readonly from: number; readonly comment: AssumptionComment }[];
  readonly teaching: Teaching;
  /** The documents that were left out because nobody has parsed them yet. */
  readonly unread: readonly Document[];
}

/** Places a document's offsets in the reading order of its root, and knows what holds from file to file. */
class ReadingOrder {
  readonly #runsOfDocument: ReadonlyMap<Document, RankedRun[]>;
  readonly #runsOfRoot: ReadonlyMap<string, RankedRun[]>;
  readonly #sharedOfRoot = new Map<string, Shared>();

  constructor(private readonly snapshot: Snapshot) {
    const ranked = snapshot.runs.map((run, rank) => ({ run, rank, start: inDocument(run.passage, run.start) }));
    this.#runsOfDocument = groupBy(ranked, ({ run }) => run.document);
    this.#runsOfRoot = groupBy(ranked, ({ run }) => run.root);
    for (const runs of this.#runsOfDocument.values()) runs.sort((a, b) => a.start - b.start);
  }

  /** What is shared where an offset of a document is read, and the offset as a place among it. */
  locate(document: Document, offset: number): { shared: Shared; place: number } | undefined {
    const runs = this.#runsOfDocument.get(document) ?? [];
    const ranked = runs[countWhile(runs, ({ start }) => start <= offset) - 1];
    return ranked && { shared: this.#shared(ranked.run.root), place: placeIn(ranked, offset) };
  }

  /** That of each root through which the document is read. */
  teachingsFor(document: Document): Teaching[] {
    const roots = new Set(this.#runsOfDocument.get(document)?.map(({ run }) => run.root));
    return [...roots].map((root) => this.#shared(root).teaching);
  }

  #shared(root: string): Shared {
    let shared = this.#sharedOfRoot.get(root);
    if (!shared || shared.unread.some((document) => this.snapshot.hasRead(document))) {
      this.#sharedOfRoot.set(root, (shared = this.#collect(root)));
    }
    return shared;
  }

  #collect(root: string): Shared {
    const names = new Register();
    const assumptions: Shared['assumptions'][number][] = [];
    const teaching: unknown[] = [];
    const unread = new Set<Document>();
    for (const ranked of this.#runsOfRoot.get(root)!) {
      const { run } = ranked;
      if (!this.snapshot.hasRead(run.document)) {
        unread.add(run.document);
        continue;
      }
      const outline = outlineOf(this.snapshot, run.document);
      teaching.push(run.document.path);
      for (const name of inRun(run, outline.shared, ({ occurrence }) => startOf(occurrence))) {
        names.add(placeIn(ranked, name.from), name);
        teaching.push(
          name.meaning ?? name.key,
          isDefinition(name) && name.isDeliberate,
          name.occurrence.region.display,
        );
      }
      for (const comment of inRun(run, outline.assumptions.get(undefined) ?? [], ({ from }) => from)) {
        assumptions.push({ from: placeIn(ranked, comment.from), comment });
        teaching.push(comment.conditions);
      }
    }
    return { names, assumptions, teaching, unread: [...unread] };
  }
}

function placeIn({ rank, start }: RankedRun, offset: number): number {
  return rank * longestPassage + Math.max(0, offset - start);
}

/** The items of a document, sorted by their offsets in it, that lie in one of its runs. */
export function inRun<T>({ passage, start, end }: Run, sorted: readonly T[], offsetOf: (item: T) => number): T[] {
  const before = (limit: number): number => countWhile(sorted, (item) => offsetOf(item) < inDocument(passage, limit));
  return sorted.slice(before(start), before(end));
}

const orderOfSnapshot = new WeakMap<Snapshot, ReadingOrder>();

export function readingOrderOf(snapshot: Snapshot): ReadingOrder {
  let order = orderOfSnapshot.get(snapshot);
  if (!order) orderOfSnapshot.set(snapshot, (order = new ReadingOrder(snapshot)));
  return order;
}
