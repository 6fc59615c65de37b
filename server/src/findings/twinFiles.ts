import type { Document } from '../document/document';
import type { Runs } from '../indexing/displays';
import type { Restatement } from '../indexing/restatements';

const leastShared = 10;
/** A formula that stands in many files says little about any two of them. */
const originalsCounted = 10;

/** Two files that share most of their displays, as a draft, slides or a translation do with their source. */
export interface Twins {
  readonly earlier: Document;
  readonly later: Document;
  readonly shared: number;
}

export function findTwins(runs: Runs, restatements: readonly Restatement[]): Twins[] {
  const displayCounts = new Map<Document, number>();
  for (const run of runs) if (run.length > 0) increment(displayCounts, run[0]!.occurrence.document, run.length);

  const sharedCounts = new Map<Document, Map<Document, number>>();
  for (const { display, originals, originalsBefore } of restatements) {
    const later = display.occurrence.document;
    const counts = sharedCounts.get(later) ?? new Map<Document, number>();
    sharedCounts.set(later, counts);
    const earlier = originals.slice(0, Math.min(originalsCounted, originalsBefore));
    for (const document of new Set(earlier.map(({ occurrence }) => occurrence.document))) increment(counts, document);
  }

  const countOf = (later: Document, earlier: Document): number => sharedCounts.get(later)?.get(earlier) ?? 0;
  // Where one labels an equation that the other does not, the two change places.
  const isMainDirection = (later: Document, earlier: Document): boolean =>
    (countOf(later, earlier) - countOf(earlier, later) || (earlier.path < later.path ? 1 : -1)) > 0;
  const isMostOfOne = ({ earlier, later, shared }: Twins): boolean =>
    2 * shared > Math.min(displayCounts.get(earlier)!, displayCounts.get(later)!);
  return [...sharedCounts]
    .flatMap(([later, counts]) =>
      Array.from(counts, ([earlier, shared]) => ({ earlier, later, shared: shared + countOf(earlier, later) })),
    )
    .filter(({ earlier, later }) => earlier !== later && isMainDirection(later, earlier))
    .filter((twins) => twins.shared >= leastShared && isMostOfOne(twins));
}

function increment(counts: Map<Document, number>, document: Document, by = 1): void {
  counts.set(document, (counts.get(document) ?? 0) + by);
}

export function twinsInWords({ earlier, later, shared }: Twins, nameOfFile: (path: string) => string): string {
  return `${nameOfFile(later.path)} shares ${shared} displays with ${nameOfFile(earlier.path)}, so these are reported as hints.`;
}
