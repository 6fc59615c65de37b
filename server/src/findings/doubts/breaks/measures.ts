import { sizeKept } from '../../../checks/conflicts/evidence';
import { codeOfBreak } from '../../../checks/derivations/breaks';
import { agreementOf, isPromised } from '../../../checks/derivations/convincing';
import type { Mending } from '../../../checks/derivations/mending';
import { writtenSize } from '../../../claims/steps/sides';
import { premisesOf } from '../../../derivations/argument';
import { stemOfHead } from '../../../derivations/equation';
import { placesOf } from '../../../derivations/wording';
import { habitsOf } from '../../../evaluate/sketch/habits';
import type { Occurrence } from '../../../workspace/occurrence';
import type { Case } from '../doubt';

// What the doubts of a break ask about it.

export type BreakCase = Case<'premises'>;

export function firstMending({ found: { own, others } }: BreakCase): Mending {
  return (own[0] ?? others[0])!;
}

export function premisesAt({ found: { failed, followed } }: BreakCase): Occurrence[] {
  return placesOf(failed.argument, followed.around);
}

export function isCopy({ found }: BreakCase): boolean {
  return codeOfBreak(found) === 'near-miss';
}

export function isAnnounced({ found: { followed, failed } }: BreakCase): boolean {
  return isPromised(followed, failed.argument);
}

/** The symbols and operators that agree after the edit. */
export function sizeAgreeing(at: BreakCase): number {
  const { repair } = firstMending(at);
  return agreementOf(at.found.failed.argument) - (writtenSize(repair.side) - sizeKept(repair));
}

/** So many symbols and operators do not agree by accident, whatever the words say. */
export const largeAgreement = 16;

/** Its left side is a name with a mark or a label, such as a text gives to one result only. */
export function isQuotedName({ occurrence, found }: BreakCase): boolean {
  return !occurrence.region.display && /[*^]|_\{(?![1-9])/.test(stemOfHead(found.failed.argument.claim) ?? '');
}

/** Running text gives the result of a display again, perhaps solved for another of its symbols. */
export function isQuoted(at: BreakCase): boolean {
  const {
    occurrence,
    found: {
      failed: { argument },
      own,
    },
  } = at;
  const [premise, another] = premisesOf(argument).map(({ equation }) => habitsOf(equation));
  const claim = habitsOf(argument.claim);
  const isAlike =
    !another &&
    premise!.derivatives.length === claim.derivatives.length &&
    [...claim.stems].filter((stem) => !premise!.stems.has(stem)).length <= 1;
  return isAlike && own.length > 0 && !occurrence.region.display && premisesAt(at)[0]!.region.display;
}
