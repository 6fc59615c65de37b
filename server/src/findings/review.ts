import { breaksInSteps } from '../checks/derivations/breaks';
import { checks, type Code } from '../checks/registry';
import type { Suspicion } from '../checks/suspicion';
import { PlacedFormula } from '../claims/claim';
import { isOfChain } from '../claims/link';
import type { Document } from '../document/document';
import type { Resemblances } from '../indexing/restatements';
import type { Steps } from '../query/pace';
import { longQuery } from '../query/query';
import { formulasOfFile } from '../workspace/lookBack';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { claimReportsOf, type ClaimReport } from './claimReports';
import { opinionOf, type Opinion } from './judge';
import { stepReportsOf, type StepReport } from './stepReports';

/** What the checks make of one document. */
export interface Review {
  readonly opinions: readonly Opinion[];
  /** Of every chain. */
  readonly steps: ReadonlyMap<Occurrence, readonly StepReport[]>;
  readonly claims: ReadonlyMap<Occurrence, readonly ClaimReport[]>;
}

export function judged(snapshot: Snapshot, code: Code, suspicion: Suspicion | undefined): Opinion[] {
  if (!suspicion) return [];
  // An opinion names places in other files, and may rest on their words.
  for (const { occurrence } of suspicion.related) formulasOfFile(snapshot, occurrence.document.path);
  return snapshot.attempt(suspicion.occurrence, () => [opinionOf(snapshot, code, suspicion)]) ?? [];
}

/** What the checks that look at one formula make of each of these. */
export function* reviewOfFormulas(snapshot: Snapshot, occurrences: readonly Occurrence[]): Steps<Review> {
  const opinions: Opinion[] = [];
  const steps = new Map<Occurrence, readonly StepReport[]>();
  const claims = new Map<Occurrence, readonly ClaimReport[]>();
  for (const occurrence of occurrences) {
    const here = new PlacedFormula(snapshot, occurrence);
    // The dearest part of a long chain's review is done ahead, a link at a time.
    if (occurrence.region.display && occurrence.formula.tree.op === 'relation') {
      const ahead = breaksInSteps(here);
      while (snapshot.attempt(occurrence, () => ahead.next())?.done === false) yield;
    }
    for (const check of checks) {
      for (const suspicion of (check.atFormula && snapshot.attempt(occurrence, () => check.atFormula!(here))) ?? [])
        opinions.push(...judged(snapshot, check.code, suspicion));
      // One check of a display can take a whole slice.
      if (check.atFormula && occurrence.region.display) yield;
    }
    if (here.steps.some(({ link }) => isOfChain(link)))
      snapshot.attempt(occurrence, () => steps.set(occurrence, stepReportsOf(here)));
    const reports = snapshot.attempt(occurrence, () => claimReportsOf(here)) ?? [];
    if (reports.length > 0) claims.set(occurrence, reports);
    // A report names places in other files.
    for (const { premises = [] } of reports)
      for (const premise of premises) formulasOfFile(snapshot, premise.document.path);
    if (occurrence.formula.tree.args.length > 0) yield;
  }
  return { opinions, steps, claims };
}

/** What the checks that look at a whole file make of it. */
export function* opinionsOnFile(snapshot: Snapshot, document: Document): Steps<Opinion[]> {
  const opinions: Opinion[] = [];
  // A check that fails on a file is listed at its first formula, and the others go on.
  const [first] = snapshot.occurrencesIn(document);
  for (const check of first ? checks : []) {
    const suspicions = snapshot.attempt(first!, () => check.inDocument?.(snapshot, document)[Symbol.iterator]());
    for (let step; (step = suspicions && snapshot.attempt(first!, () => suspicions.next())) && !step.done;) {
      opinions.push(...judged(snapshot, check.code, step.value));
      yield;
    }
  }
  return opinions;
}

export const reviewOf = longQuery(function* (snapshot: Snapshot, document: Document): Steps<Review> {
  const review = yield* reviewOfFormulas(snapshot, snapshot.occurrencesIn(document));
  return { ...review, opinions: [...review.opinions, ...(yield* opinionsOnFile(snapshot, document))] };
});

/** What the checks make of the displays that resemble one another. */
export function* reviewAmong(snapshot: Snapshot, resemblances: Resemblances): Steps<Opinion[]> {
  const opinions: Opinion[] = [];
  for (const check of checks) {
    for (const suspicion of check.amongDisplays?.(resemblances, snapshot) ?? []) {
      opinions.push(...judged(snapshot, check.code, suspicion));
      yield;
    }
  }
  return opinions;
}
