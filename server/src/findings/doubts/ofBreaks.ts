import { areNames } from '../../claims/kinds';
import { isName } from '../../claims/steps/sides';
import { moveOf, premisesOf } from '../../derivations/argument';
import { stemsIn } from '../../evaluate/sketch/names';
import { isUndefinedCommand } from '../../formula/commuting';
import { contains } from '../../formula/tree';
import { firstMending, premisesAt } from './breaks/measures';
import {
  hasUpperIndices,
  isBeyondNumbers,
  isFarFetched,
  isLeeway,
  isRelettered,
  isRescaled,
  isTooSmall,
  takesValue,
} from './breaks/ofEdit';
import {
  isInPassing,
  isOtherVersion,
  isRenamedValue,
  isSupposition,
  isUsedAgain,
  reachesIntoProblem,
  restsOnOldMeaning,
  restsOnReplaced,
} from './breaks/ofSetting';
import type { Doubt } from './doubt';
import { isIdleUnder, needsNoRepair } from './properties';

/** The last of the doubts. A claim that has no others is no finding, but can be one of several witnesses against a premise. */
const lesserDoubts: readonly Doubt<'premises'>[] = [
  [
    'it follows from other equations',
    ({
      found: {
        followed: { derivation },
        failed,
      },
    }) => derivation.argument !== undefined && !(derivation.isAsNumbers && failed.isUnfaithful),
  ],
  ['it is so small that the edit may be an accident', isTooSmall],
];

export function mayBearWitness(doubt: string | undefined): boolean {
  return doubt === undefined || lesserDoubts.some(([words]) => words === doubt);
}

export const doubtsOfBreaks: readonly Doubt<'premises'>[] = [
  [
    'it has a command that is not defined',
    (at) => [at.occurrence, ...premisesAt(at)].some(({ formula }) => contains(formula.tree, isUndefinedCommand)),
  ],

  ['it is supposed, defined or to be solved', isSupposition],
  ['it may be the value at one point', takesValue],
  ['it may be the same formula in other letters', isRelettered],
  ['it may be scaled, or have other terms', isRescaled],
  ['it may hold for matrices or operators', isBeyondNumbers],
  ['running text mentions many a formula that is not worked out there', isInPassing],
  ['its powers may be indices', hasUpperIndices],
  ['one of its names has had many meanings', restsOnOldMeaning],
  ['one of its premises has been replaced', restsOnReplaced],
  [
    'it has the shape of a condition',
    ({ found: { followed, failed } }) =>
      followed.claim !== undefined &&
      areNames(followed.claim.link) &&
      moveOf(failed.argument) !== 'differentiating' &&
      failed.argument.claim === followed.assertion.equations[0],
  ],
  ['too much of it would be guessed', isFarFetched],
  ['it gives a new name a value of its own', isRenamedValue],
  ['an example has letters of its own', reachesIntoProblem],
  ['a bound or an approximation may differ so', isLeeway],
  ['it is another case of the same formula', isOtherVersion],
  ['it is a variant that is used again', isUsedAgain],
  [
    'the edit changes nothing under what is assumed',
    (at) => isIdleUnder(at.found.followed.around.inForce, firstMending(at).repair),
  ],
  [
    'it gives a number',
    ({ found }) =>
      stemsIn(found.failed.argument.claim.right).length === 0 &&
      isName(found.failed.argument.claim.left) &&
      !premisesOf(found.failed.argument).some(({ tie }) => tie === 'cited'),
  ],
  [
    'its symbols may be symmetric, real or commuting',
    (at) =>
      at.found.own.some(({ repair }) =>
        needsNoRepair(repair, at.found.failed.argument.claim.left, true, at.occurrence, false),
      ),
  ],
  ...lesserDoubts,
];
