import type { Document, Region } from '../../document/document';
import { opinionsOnFile, reviewOfFormulas, type Review } from '../../findings/review';
import type { Steps } from '../../query/pace';
import type { Snapshot } from '../../workspace/snapshot';

/** Characters of mathematics in one share: some tens of milliseconds of work, so that all threads end together. */
const shareLength = 2000;

/** A part of a check that one thread does by itself. */
export interface Share {
  readonly document: Document;
  /** Without them, it is the work of the checks that look at the whole file. */
  readonly regions?: readonly Region[];
}

/** In the order of a report. They depend on the texts alone, so every thread lists the same ones. */
export function sharesOf({ documents }: Snapshot): Share[] {
  return documents.flatMap((document) => {
    const runs: Region[][] = [];
    let length = Infinity;
    for (const region of document.passages.flatMap(({ regions }) => regions)) {
      if (length >= shareLength) {
        runs.push([]);
        length = 0;
      }
      runs.at(-1)!.push(region);
      length += region.source.length;
    }
    return runs.length > 0 ? [...runs.map((regions) => ({ document, regions })), { document }] : [];
  });
}

export function* reviewOfShare(snapshot: Snapshot, { document, regions }: Share): Steps<Review> {
  if (!regions) return { opinions: yield* opinionsOnFile(snapshot, document), steps: new Map(), claims: new Map() };
  const own = new Set(regions);
  const occurrences = snapshot.occurrencesIn(document).filter(({ region }) => own.has(region));
  return yield* reviewOfFormulas(snapshot, occurrences);
}
