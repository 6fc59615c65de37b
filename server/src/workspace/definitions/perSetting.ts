import type { Document } from '../../document/document';
import type { Occurrence } from '../occurrence';
import type { Snapshot } from '../snapshot';
import { readingOrderOf, type Teaching } from './readingOrder';

/** For each teaching, whether each older one is the same. Every file of a root asks that. */
const comparisons = new WeakMap<Teaching, WeakMap<Teaching, boolean>>();

function isSame(now: Teaching, before: Teaching): boolean {
  const known = comparisons.get(now) ?? comparisons.set(now, new WeakMap()).get(now)!;
  if (!known.has(before)) known.set(before, now.length === before.length && now.every((item, i) => item === before[i]));
  return known.get(before)!;
}

/** A value for each document, kept until its formulas change or the files around it define or assume anything else. */
export class PerSetting<Value> {
  readonly #kept = new WeakMap<readonly Occurrence[], { teachings: readonly Teaching[]; value: Value }>();

  get(snapshot: Snapshot, document: Document): Value | undefined {
    const kept = this.#kept.get(snapshot.occurrencesIn(document));
    const teachings = readingOrderOf(snapshot).teachingsFor(document);
    if (kept?.teachings.length !== teachings.length) return undefined;
    if (!teachings.every((teaching, i) => isSame(teaching, kept.teachings[i]!))) return undefined;
    kept.teachings = teachings;
    return kept.value;
  }

  set(snapshot: Snapshot, document: Document, value: Value): void {
    const teachings = readingOrderOf(snapshot).teachingsFor(document);
    this.#kept.set(snapshot.occurrencesIn(document), { teachings, value });
  }
}
