import type { Step } from '../findings/step';
import { checkSteps } from '../findings/wrongStep';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';

/** Each `=` of a formula, and what became of it. */
export function stepsOf(snapshot: Snapshot, occurrence: Occurrence): readonly Step[] {
  return checkSteps(snapshot, occurrence).steps;
}
