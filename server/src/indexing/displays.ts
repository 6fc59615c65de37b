import { inForceAt } from '../definitions/inForce';
import type { Formula } from '../formula/formula';
import type { Node } from '../formula/tree';
import type { Steps } from '../query/pace';
import { input, longQuery } from '../query/query';
import type { Assumptions } from '../symbols/assumptions';
import { assumptionCommentsIn } from '../symbols/comments';
import { inStretch, type Stretch } from '../symbols/stretch';
import { restrictionsAt } from '../workspace/conditions';
import { statementsOf, type Form } from '../workspace/form';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { assumedBefore, settingsOf } from '../workspace/tables';

/** A displayed formula that is large enough for its restatements to be reported. */
export interface Display {
  readonly occurrence: Occurrence;
  readonly root: string;

  /** Its statements that reach the size floor; the whole comes first. */
  readonly forms: readonly Form[];
  /** What it starts from and arrives at. The steps of a chain between them are met only word for word. */
  readonly mainForms: readonly Form[];
  readonly restrictions: readonly Node[];
  readonly assumptions: Assumptions;
}

/** The statements of a formula that reach the size floor. */
function largeFormsOf(formula: Formula, minSize: number): readonly Form[] {
  const [all, isLarge] = [statementsOf(formula), ({ size }: Form): boolean => size >= minSize];
  return all.every(isLarge) ? all : all.filter(isLarge).slice();
}

export function mainFormsAmong(forms: readonly Form[], formula: Formula): readonly Form[] {
  if (forms.length <= 1) return forms;
  const statements = statementsOf(formula);
  const ends = forms.filter((form) => form === statements[1] || form === statements.at(-1));
  return ends.length > 0 ? ends.slice() : forms.slice(0, 1);
}

/** Whether a form is all that a display says, or its result. */
export function isResultOf({ occurrence }: Display, form: Form): boolean {
  return statementsOf(occurrence.formula).indexOf(form) < 2;
}

const rootOf = input(({ order }: Snapshot, stretch: Stretch) => order.placeOf(stretch)?.root.path ?? '');

const displaysIn = longQuery(function* (snapshot: Snapshot, stretch: Stretch): Steps<readonly Display[]> {
  const [root, { minSize }] = [rootOf(snapshot, stretch), settingsOf(snapshot)];
  const hasComments = assumptionCommentsIn(stretch.document).length > 0;
  const displays: Display[] = [];
  for (const occurrence of inStretch(stretch, snapshot.occurrencesIn(stretch.document), offsetOf)) {
    const { region, formula } = occurrence;
    const forms = region.display ? largeFormsOf(formula, minSize) : [];
    if (forms.length === 0) continue;
    const assumptions = hasComments ? inForceAt(snapshot, occurrence).assumptions : assumedBefore(snapshot, stretch);
    const restrictions = restrictionsAt(snapshot, occurrence);
    displays.push({ occurrence, root, forms, mainForms: mainFormsAmong(forms, formula), restrictions, assumptions });
    yield;
  }
  return displays;
});

/** Displays in order, in runs that stay the same arrays for as long as an edit leaves them alone. */
export type Runs = readonly (readonly Display[])[];

/** In reading order. The displays of a run stand in one document, under one root. */
export function* displaysOf(snapshot: Snapshot): Steps<Runs> {
  const runs: (readonly Display[])[] = [];
  for (const { stretches } of snapshot.order.roots)
    for (const stretch of stretches) runs.push(yield* displaysIn.inSteps(snapshot, stretch));
  return runs;
}
