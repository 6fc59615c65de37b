import { doesNotFollow } from '../checks/doesNotFollow';
import { wrongStep } from '../checks/wrongStep';
import { PlacedFormula } from '../claims/claim';
import { withBlame } from '../findings/blame';
import { judged } from '../findings/review';
import { stepReportsOf, withOpinion, type StepReport } from '../findings/stepReports';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';

/** Each `=` of a formula, and what became of it. */
export function stepsOf(snapshot: Snapshot, occurrence: Occurrence): readonly StepReport[] {
  const here = new PlacedFormula(snapshot, occurrence);
  const opinions = [wrongStep, doesNotFollow].flatMap(({ atFormula, code }) =>
    atFormula!(here).flatMap((suspicion) => judged(snapshot, code, suspicion)),
  );
  return withBlame(opinions).reduce(withOpinion, stepReportsOf(here));
}
