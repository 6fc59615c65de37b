import type { Judgement } from '../equivalence/judgement';
import type { StepReport } from '../findings/stepReports';
import type { Display } from '../indexing/displays';
import type { Occurrence } from '../workspace/occurrence';
import type { Report } from './check';

/** A display and the later ones that say what it says. */
export interface RestatedGroup {
  readonly first: Occurrence;
  /** Each with the display that it was judged against, which is `first` or another of these. */
  readonly later: { readonly occurrence: Occurrence; readonly of: Occurrence; readonly judgement: Judgement }[];
}

export interface PlacedStep extends StepReport {
  readonly occurrence: Occurrence;
}

/** The largest groups first, then in reading order. */
export function restatedGroups({ restatements }: Report): RestatedGroup[] {
  const groupOf = new Map<Display, RestatedGroup>();
  for (const { display, originals, judgement } of restatements) {
    const original = originals[0]!;
    const group = groupOf.get(original) ?? { first: original.occurrence, later: [] };
    group.later.push({ occurrence: display.occurrence, of: original.occurrence, judgement });
    groupOf.set(original, group).set(display, group);
  }
  return [...new Set(groupOf.values())].sort((a, b) => b.later.length - a.later.length);
}

export function placedSteps({ steps }: Report): PlacedStep[] {
  const placed: PlacedStep[] = [];
  for (const [occurrence, ofFormula] of steps)
    for (const { left, right, state, reason } of ofFormula) placed.push({ left, right, state, reason, occurrence });
  return placed;
}

/** Items by a key of theirs, in the order in which the keys first appear. */
export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return [...groups];
}
