import { assumptionMistakesIn } from '../findings/assumptionMistakes';
import { conflicts } from '../findings/conflict';
import { duplicate } from '../findings/duplicate';
import { equivalent } from '../findings/equivalent';
import type { Finding, Observation } from '../findings/finding';
import { ignoreCommentsIn, type Mistake } from '../findings/ignoreComments';
import { nearMisses } from '../findings/nearMiss';
import { publish } from '../findings/publish';
import type { Step } from '../findings/step';
import { findTwins, type Twins } from '../findings/twinFiles';
import { unbalanced } from '../findings/unbalanced';
import { sparingUncertainties } from '../findings/uncertainties';
import { wrongSteps } from '../findings/wrongStep';
import { displaysOf } from '../workspace/displays';
import type { Occurrence } from '../workspace/occurrence';
import { Pace } from '../workspace/pace';
import { embedDisplays, findRestatements, type Restatement } from '../workspace/restatements';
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
  readonly steps: ReadonlyMap<Occurrence, readonly Step[]>;
}

/** Nothing is known of a formula whose macro could not be expanded, so no finding may rest on one. */
function isExpanded({ occurrence, related = [] }: Observation): boolean {
  return !occurrence.formula.isUnexpanded && !related[0]?.occurrence.formula.isUnexpanded;
}

/** Everything that there is to say about a snapshot. Work on what did not change since the last one is not redone. */
export async function check(snapshot: Snapshot, pace = new Pace()): Promise<Report> {
  await snapshot.readAll(pace);
  await embedDisplays(snapshot, pace);
  const restatements = await findRestatements(snapshot, pace);
  const twins = findTwins(displaysOf(snapshot), restatements);
  const { steps, wrong } = await wrongSteps(snapshot, pace);
  const isSound = ({ occurrence }: Observation): boolean => !wrong.some((step) => step.occurrence === occurrence);
  const slips = [...wrong, ...(await nearMisses(snapshot, pace)).filter(isSound)];
  const observations = [
    ...restatements.map((found) => (found.sameTree ? duplicate(found) : equivalent(found))),
    ...slips,
    ...(await conflicts(snapshot, slips, pace)),
    ...(await unbalanced(snapshot, pace)),
  ];
  const sound = observations
    .filter(isExpanded)
    .flatMap((each) => snapshot.attempt(each.occurrence, () => sparingUncertainties(each)) ?? []);
  const { findings, cut } = publish(sound, twins, snapshot.settings);
  return {
    snapshot,
    findings,
    skipped: [...snapshot.skipped, ...cut],
    mistakes: snapshot.documents.flatMap((document) => [
      ...ignoreCommentsIn(document).mistakes,
      ...assumptionMistakesIn(document),
    ]),
    twins,
    restatements,
    steps,
  };
}
