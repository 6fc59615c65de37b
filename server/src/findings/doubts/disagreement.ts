// What can be asked of any two expressions that disagree, whichever check found them.

import { sizeKept } from '../../checks/conflicts/evidence';
import { agreementOf } from '../../checks/derivations/convincing';
import type { Repair } from '../../checks/repairs/edits';
import type { Disagreement } from '../../checks/suspicion';
import { writtenSize } from '../../claims/steps/sides';
import { premisesOf } from '../../derivations/argument';
import type { Node } from '../../formula/tree';
import type { Case, Doubt } from './doubt';

export type Disagreeing = Case<Disagreement['with']>;
export type SharedDoubt = Doubt<Disagreement['with']>;

/** The smallest edit that would end it. Plain arithmetic may have none. */
export function repairIn(at: Disagreeing): Repair | undefined {
  switch (at.with) {
    case 'neighbour':
      return at.slip.repair ?? at.slip.tried[0]?.[0];
    case 'premises':
      return (at.found.own[0] ?? at.found.others[0])!.repair;
    case 'copy':
      return at.miscopy.repair;
    case 'look-alike':
      return at.repair;
    default:
      return at.dispute.repair;
  }
}

/** The symbols and operators that agree after the edit. */
export function sizeAgreeing(at: Disagreeing): number {
  if (at.with === 'neighbour') return Math.min(...at.mismatch.compared.map(writtenSize));
  const repair = repairIn(at)!;
  if (at.with !== 'premises') return sizeKept(repair);
  return agreementOf(at.found.failed.argument) - (writtenSize(repair.side) - sizeKept(repair));
}

/** The expressions that were evaluated. */
export function comparedIn(at: Disagreeing): readonly Node[] {
  if (at.with === 'neighbour') return at.mismatch.compared;
  if (at.with !== 'premises') return [repairIn(at)!.side];
  const { argument } = at.found.failed;
  return [argument.claim, ...premisesOf(argument).map(({ equation }) => equation)].flatMap(({ left, right }) => [
    left,
    right,
  ]);
}
