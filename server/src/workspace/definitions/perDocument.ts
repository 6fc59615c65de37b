import type { Document } from '../../document/document';
import type { Occurrence } from '../occurrence';
import type { Snapshot } from '../snapshot';

/** Work on the formulas of one document, done again only when they change. */
export function perDocument<T extends object>(
  work: (occurrences: readonly Occurrence[], document: Document) => T,
): (snapshot: Snapshot, document: Document) => T {
  const results = new WeakMap<readonly Occurrence[], T>();
  return (snapshot, document) => {
    const occurrences = snapshot.occurrencesIn(document);
    let result = results.get(occurrences);
    if (!result) results.set(occurrences, (result = work(occurrences, document)));
    return result;
  };
}
