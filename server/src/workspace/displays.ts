import type { Formula } from '../formula/formula';
import { statementsOf, type Form } from './form';
import type { Occurrence } from './occurrence';
import type { Snapshot } from './snapshot';

/** A displayed formula that is large enough for its restatements to be reported. */
export interface Display {
  readonly occurrence: Occurrence;
  readonly root: string;
  /** Its place in reading order. */
  readonly rank: number;
  /** Its statements that reach the size floor; the whole comes first. */
  readonly forms: readonly Form[];
}

/** What a display starts from and arrives at. The steps of a chain between them are met only word for word. */
export function mainFormsOf({ forms, occurrence }: Display): readonly Form[] {
  return mainFormsAmong(forms, occurrence.formula);
}

/** The statements of a formula that reach the size floor. */
export function largeFormsOf(formula: Formula, minSize: number): Form[] {
  return statementsOf(formula).filter((form) => form.size >= minSize);
}

export function mainFormsAmong(forms: readonly Form[], formula: Formula): readonly Form[] {
  if (forms.length <= 1) return forms;
  const statements = statementsOf(formula);
  const ends = forms.filter((form) => form === statements[1] || form === statements.at(-1));
  return ends.length > 0 ? ends : forms.slice(0, 1);
}

/** Whether a form is all that a display says, or its result. */
export function isResultOf({ occurrence }: Display, form: Form): boolean {
  return statementsOf(occurrence.formula).indexOf(form) < 2;
}

const displaysOfSnapshot = new WeakMap<Snapshot, readonly Display[]>();

/** In reading order. */
export function displaysOf(snapshot: Snapshot): readonly Display[] {
  const known = displaysOfSnapshot.get(snapshot);
  if (known) return known;
  const displays: Display[] = [];
  for (const { root, occurrences } of snapshot.stretches) {
    for (const occurrence of occurrences) {
      if (!occurrence.region.display) continue;
      const forms = largeFormsOf(occurrence.formula, snapshot.settings.minSize);
      if (forms.length > 0) displays.push({ occurrence, root, rank: displays.length, forms });
    }
  }
  displaysOfSnapshot.set(snapshot, displays);
  return displays;
}
