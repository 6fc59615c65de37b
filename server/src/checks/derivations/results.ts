import { PlacedFormula } from '../../claims/claim';
import { inForceAt } from '../../definitions/inForce';
import { moveOf } from '../../derivations/argument';
import { followedAt } from '../../derivations/followed';
import { Neighbourhood } from '../../derivations/neighbourhood';
import type { Formula } from '../../formula/formula';
import type { Restatement } from '../../indexing/restatements';
import { contextQuery } from '../../query/query';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';

/** Whether a display that says what an earlier one said was worked out, and not just written again. */
export function isWorkedOut(
  snapshot: Snapshot,
  { display: { occurrence }, originals, sameTree, isStep, judgement }: Restatement,
): boolean {
  if (judgement.renaming) return false;
  const { isPromised, cited, close } = settingOf(snapshot, occurrence);
  const hasOriginal = (formulas: readonly (Formula | undefined)[]): boolean =>
    originals.some((original) => formulas.includes(original.occurrence.formula));
  if (!isPromised && !hasOriginal(cited)) return false;
  // Another form of a premise is a result, and so is a chain that sets out from one.
  return ((!sameTree || isStep) && hasOriginal(close)) || isDerivedAnew(snapshot, occurrence);
}

const settingOf = contextQuery((snapshot: Snapshot, occurrence: Occurrence) => {
  const { cues, close } = new Neighbourhood(inForceAt(snapshot, occurrence));
  return {
    isPromised: cues.derives,
    cited: close.filter(({ tie }) => tie === 'cited').map(({ equation }) => equation.formula),
    close: close.map(({ equation }) => equation.formula),
  };
});

const isDerivedAnew = contextQuery((snapshot: Snapshot, occurrence: Occurrence): boolean => {
  const argument = followedAt(new PlacedFormula(snapshot, occurrence)).at(-1)?.derivation.argument;
  return argument !== undefined && moveOf(argument) !== 'restating';
});
