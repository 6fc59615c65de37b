import { PlacedFormula } from '../../claims/claim';
import { moveOf } from '../../derivations/argument';
import { followedAt } from '../../derivations/followed';
import { Neighbourhood } from '../../derivations/neighbourhood';
import type { Formula } from '../../formula/formula';
import type { Restatement } from '../../indexing/restatements';
import type { Snapshot } from '../../workspace/snapshot';

/** Whether a display that says what an earlier one said was worked out, and not just written again. */
export function isWorkedOut(
  snapshot: Snapshot,
  { display: { occurrence }, originals, sameTree, isStep, judgement }: Restatement,
): boolean {
  if (judgement.renaming) return false;
  const here = new PlacedFormula(snapshot, occurrence);
  const around = new Neighbourhood(here.inForce);
  const isOriginal = (formula?: Formula): boolean =>
    originals.some((original) => original.occurrence.formula === formula);
  const citesOriginal = around.close.some(({ equation, tie }) => tie === 'cited' && isOriginal(equation.formula));
  if (!around.cues.derives && !citesOriginal) return false;
  // Another form of a premise is a result, and so is a chain that sets out from one.
  if (!sameTree || isStep)
    return citesOriginal || around.close.some(({ equation }) => isOriginal(equation.formula)) || isDerivedAnew(here);
  return isDerivedAnew(here);
}

function isDerivedAnew(here: PlacedFormula): boolean {
  const argument = followedAt(here).at(-1)?.derivation.argument;
  return argument !== undefined && moveOf(argument) !== 'restating';
}
