import { assumptionMistakesIn } from '../findings/assumptionMistakes';
import { withBlame } from '../findings/blame';
import { withFinding, type ClaimReport } from '../findings/claimReports';
import { withoutEchoedMisfits } from '../findings/echoes';
import type { Finding } from '../findings/finding';
import { ignoreCommentsIn, type Mistake } from '../findings/ignoreComments';
import type { Opinion } from '../findings/judge';
import { publish } from '../findings/publish';
import { recalledAmong } from '../findings/recalls/onPurpose';
import { reviewAmong, reviewOf, type Review } from '../findings/review';
import { withOpinion, type StepReport } from '../findings/stepReports';
import { findTwins, type Twins } from '../findings/twinFiles';
import { resemblancesIn, type Resemblances, type Restatement } from '../indexing/restatements';
import { Pace } from '../query/pace';
import type { Occurrence } from '../workspace/occurrence';
import type { Skipped, Snapshot } from '../workspace/snapshot';

export interface Report {
  readonly snapshot: Snapshot;
  /** In path order, then document order. */
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skipped[];
  /** Faults in ignore comments and assumptions. */
  readonly mistakes: readonly Mistake[];
  readonly twins: readonly Twins[];
  readonly restatements: readonly Restatement[];
  /** Of every chain. A lone `a = b` is no chain. */
  readonly steps: ReadonlyMap<Occurrence, readonly StepReport[]>;
  /** Of every display, and of the larger equations in running text. */
  readonly claims: ReadonlyMap<Occurrence, readonly ClaimReport[]>;
}

/** Everything that there is to say about a snapshot. Work on what did not change since the last one is not redone. */
export async function check(snapshot: Snapshot, pace = new Pace()): Promise<Report> {
  const { documents } = snapshot;
  await snapshot.readAll(pace);
  const resemblances = await resemblancesIn(snapshot, pace);
  const reviews: Review[] = [];
  for (const [done, document] of documents.entries()) {
    pace.report({ phase: 'checking', done, total: documents.length });
    reviews.push(await pace.finish(reviewOf.inSteps(snapshot, document)));
  }
  const among = await pace.finish(reviewAmong(snapshot, resemblances));
  return reportFrom(snapshot, resemblances, among, reviews, pace);
}

/** Puts together what the checks made of the displays that resemble one another, and of each document in order. */
export async function reportFrom(
  snapshot: Snapshot,
  resemblances: Resemblances,
  among: readonly Opinion[],
  reviews: readonly Review[],
  pace: Pace,
): Promise<Report> {
  const { documents, settings } = snapshot;
  const claims = new Map<Occurrence, readonly ClaimReport[]>();
  const steps = new Map<Occurrence, readonly StepReport[]>();
  for (const review of reviews) {
    review.claims.forEach((reports, occurrence) => claims.set(occurrence, reports));
    review.steps.forEach((reports, occurrence) => steps.set(occurrence, reports));
    if (pace.due) await pace.rest();
  }
  const opinions = withoutEchoedMisfits(
    withBlame(
      [...among, ...reviews.flatMap((review) => review.opinions)],
      (occurrence) => claims.get(occurrence) ?? [],
    ),
  );
  if (pace.due) await pace.rest();
  for (const opinion of opinions) {
    const [ofChain, ofClaims] = [
      steps.get(opinion.occurrence),
      opinion.disagreesWith && claims.get(opinion.occurrence),
    ];
    if (ofChain) steps.set(opinion.occurrence, withOpinion(ofChain, opinion));
    if (ofClaims) claims.set(opinion.occurrence, withFinding(ofClaims, opinion));
  }
  const { runs, restatements } = resemblances;
  const twins = findTwins(runs, restatements);
  const observations = opinions.flatMap(({ outcome }) => (typeof outcome === 'string' ? [] : outcome));
  const recalled = await pace.finish(recalledAmong(snapshot, restatements));
  if (pace.due) await pace.rest();
  const { findings, cut } = publish(observations, twins, recalled, settings);
  const mistakes = documents.flatMap((document) => [
    ...ignoreCommentsIn(document).mistakes,
    ...assumptionMistakesIn(document),
  ]);
  return { snapshot, findings, skipped: [...snapshot.skipped, ...cut], mistakes, twins, restatements, steps, claims };
}
