// What leaves the judge nothing to weigh: the formula is not its author's claim, or a plausible reading makes it sound.

import type { Sighting } from '../../checks/letters/census';
import { PlacedFormula } from '../../claims/claim';
import { inForceAt } from '../../definitions/inForce';
import { followedAt } from '../../derivations/followed';
import { isDisowned } from '../../derivations/neighbourhood';
import { placesOf } from '../../derivations/wording';
import { isMatch, sameTree } from '../../equivalence/judgement';
import type { Restricted } from '../../equivalence/sideConditions';
import { isUndefinedCommand } from '../../formula/commuting';
import { contains, type Node } from '../../formula/tree';
import { confirmUnder } from '../../indexing/confirm';
import type { Display } from '../../indexing/displays';
import { isAssumed } from '../../paragraphs/moves';
import { speaksOfLimits } from '../../paragraphs/topics';
import { isAlternative } from '../../workspace/conditions';
import { sourceOf, type Occurrence } from '../../workspace/occurrence';
import { repairIn } from '../doubts/disagreement';
import type { Case, Doubt, Sort } from '../doubts/doubt';
import { sortOf } from '../doubts/doubt';
import { editOfStray } from '../doubts/misfits/strayEdits';
import { dismissalsOfMisquotes } from './ofMisquotes';
import { dismissalsOfSteps } from './ofSteps';
import { isIdleUnder, needsNoRepair } from './properties';

export const followsOtherwise = 'it follows from other equations';

const [undefinedCommand, idleEdit, specialSymbols] = [
  'it has a command that is not defined',
  'the edit changes nothing under what is assumed',
  'its symbols may be symmetric, real or commuting',
];

function hasUndefinedCommand({ formula }: Occurrence): boolean {
  return contains(formula.tree, isUndefinedCommand);
}

/** Putting definitions in can take such a command out of what is evaluated. */
const ofDisputes: readonly Doubt<'definitions' | 'earlier result' | 'answer' | 'limit'>[] = [
  [undefinedCommand, ({ occurrence }) => hasUndefinedCommand(occurrence)],
];

function isShown({ snapshot, occurrence, miscopy: { piece } }: Case<'copy'>): boolean {
  const here = new PlacedFormula(snapshot, occurrence);
  const holds = (side: Node): boolean => contains(side, (node) => node === piece.node);
  const isDerived = followedAt(here).some(
    ({ derivation: { argument } }) => argument && (holds(argument.claim.left) || holds(argument.claim.right)),
  );
  return (
    isDerived ||
    here.claims.some(
      ({ link, plainStep }) => (holds(link.left) || holds(link.right)) && plainStep.outcome === 'verified',
    )
  );
}

/** Whether their conditions would let them match, if nothing else differed. */
function haveSameConditions(first: Display, second: Display): boolean {
  const restricted = ({ occurrence, restrictions }: Display): Restricted => ({
    tree: occurrence.formula.standardized,
    restrictions,
  });
  return isMatch(confirmUnder(sameTree, restricted(first), restricted(second)));
}

function writingOf({ occurrence, mention }: Sighting): string {
  return sourceOf(occurrence, mention.whole);
}

const dismissals: { readonly [Of in Sort]?: readonly Doubt<Of>[] } = {
  neighbour: dismissalsOfSteps,
  premises: [
    [
      undefinedCommand,
      ({ occurrence, found }) =>
        [occurrence, ...placesOf(found.failed.argument, found.followed.around)].some(hasUndefinedCommand),
    ],
    [
      'it is supposed, or one of two alternatives',
      ({ occurrence }) => isAlternative(occurrence) || isAssumed(occurrence.placed),
    ],
    [idleEdit, (at) => isIdleUnder(at.found.followed.around.inForce, repairIn(at)!)],
    [
      specialSymbols,
      ({ found, occurrence }) =>
        found.own.some(({ repair }) =>
          needsNoRepair(repair, found.failed.argument.claim.left, true, occurrence, false),
        ),
    ],
    [
      followsOtherwise,
      ({
        found: {
          followed: { derivation },
          failed,
        },
      }) => derivation.argument !== undefined && !(derivation.isAsNumbers && failed.isUnfaithful),
    ],
  ],
  copy: [
    [
      specialSymbols,
      ({ miscopy: { repair, originals }, occurrence }) =>
        needsNoRepair(repair, originals[0]!.piece.node, true, occurrence, false),
    ],
    [idleEdit, ({ snapshot, occurrence, miscopy }) => isIdleUnder(inForceAt(snapshot, occurrence), miscopy.repair)],
    ['it holds as it stands', isShown],
  ],
  'look-alike': [['they hold on different conditions', ({ earlier, later }) => !haveSameConditions(earlier, later)]],
  definitions: ofDisputes,
  'earlier result': ofDisputes,
  answer: [...ofDisputes, ['the solution does not end in a statement of its own', ({ end }) => isDisowned(end)]],
  limit: [
    ...ofDisputes,
    [
      'a number that is out of line is how textbooks show a discontinuity',
      ({ snapshot, occurrence, isNumber }) =>
        isNumber && (inForceAt(snapshot, occurrence).scope !== undefined || speaksOfLimits(occurrence.placed)),
    ],
  ],
  standard: [[undefinedCommand, ({ occurrence }) => hasUndefinedCommand(occurrence)], ...dismissalsOfMisquotes],
  stray: [
    ['authors tell such symbols apart on purpose', (at) => editOfStray(at) === undefined],
    [
      'it is written as the others are, after a switch of font',
      ({ stray: { sighting, rivals } }) =>
        writingOf(sighting) === writingOf(rivals[0]!) && sighting.mention.name.includes('{'),
    ],
  ],
};

export function dismissalOf(at: Case): string | undefined {
  const own = (dismissals[sortOf(at)] ?? []) as readonly Doubt<Sort>[];
  return (
    own.find(([, applies]) => applies(at))?.[0] ??
    (isDisowned(at.occurrence) ? 'the text may show it as a mistake' : undefined)
  );
}
