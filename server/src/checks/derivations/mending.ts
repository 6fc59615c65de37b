import type { Attempt } from '../../derivations/attempts';
import type { Equation } from '../../derivations/equation';
import { inFull } from '../../derivations/inFull';
import { EditTrials } from './editTrials';
import { editsOfSide } from './sideEdits';

import { attempt, Budget } from '../../evaluate/budget';
import { decideValues } from '../../evaluate/compare';
import { nameIn } from '../../evaluate/sketch/names';
import type { Facts } from '../../formula/letters/facts';
import { sizeOf, type Node } from '../../formula/tree';
import { pairQuery } from '../../query/query';
import { derivationLimits } from '../../settings/limits/derivations';
import { findingLimits } from '../../settings/limits/findings';
import { costOf } from '../repairs/costs';
import type { Repair } from '../repairs/edits';
import { repairsUnder } from '../repairs/repair';

/** One edit to one equation of an argument after which the claim follows. */
export interface Mending {
  readonly equation: Equation;
  readonly repair: Repair;
}

/** The smallest first. */
function mendingsAt(failed: Attempt, equation: Equation): Mending[] {
  const { argument } = failed;
  const budget = new Budget(derivationLimits.repairWork);
  const sides = [equation.right, equation.left].filter(
    (side) => side.end > side.start && sizeOf(side) <= findingLimits.repairedSize,
  );
  if (sides.length === 0) return [];
  const trials = new EditTrials(argument, equation, budget);
  const repairs = sides
    .flatMap((side) => editsOfSide(trials, side, failed, equation))
    .sort((a, b) => costOf(a.edit) - costOf(b.edit));
  budget.renew();
  const mendings: Mending[] = [];
  for (const repair of repairs.slice(0, findingLimits.confirmations)) {
    const { side, repaired, edit } = repair;
    if (argument.approach && edit.kind === 'removal' && edit.node.op !== 'number') continue;
    if (trials.confirms(side, repaired) && mendings.push({ equation, repair }) === findingLimits.repairs) break;
  }
  return mendings;
}

/** The edits to one equation after which an attempt succeeds. */
export const mendingsOf = pairQuery((failed: Attempt, equation: Equation): readonly Mending[] =>
  attempt(
    () => mendingsAt(failed, equation),
    () => [],
  ),
);

/** The same for the goal, by the evaluator that knows every kind of value. */
export const mendingsInFull = pairQuery(({ argument }: Attempt, facts: Facts): readonly Mending[] => {
  const { left, right, options } = inFull(argument, facts);
  const decision = decideValues(left, right, options());
  if (decision.kind !== 'unequal' || !decision.conclusive) return [];
  const search = (side: Node, other: Node): Repair[] =>
    nameIn(side) ? [] : repairsUnder(side, other, { ...options(), budget: undefined }, {});
  const later = search(right, left);
  return (later.length > 0 ? later : search(left, right)).map((repair) => ({ equation: argument.goal, repair }));
});
