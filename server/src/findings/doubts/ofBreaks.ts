// How freely the premises of a claim were chosen, and whether it is meant to follow from them.

import { codeOfBreak } from '../../checks/derivations/breaks';
import { isOfNumbers, isPromised, isStatedDerivative } from '../../checks/derivations/convincing';
import { premisesOf, type Premise } from '../../derivations/argument';
import { givesNumber, headOf, isBound, type Equation } from '../../derivations/equation';
import { isOtherValue, isValueOf } from '../../derivations/variants';
import { nameIn } from '../../evaluate/sketch/names';
import { isJoinedToLast, isRecalled } from '../../paragraphs/recalling';
import { isContrasted } from '../../paragraphs/topics';
import { repairIn } from './disagreement';
import type { Case, Doubt } from './doubt';

type BreakCase = Case<'premises'>;

function ofSomePremise(test: (premise: Premise) => boolean): (at: BreakCase) => boolean {
  return ({ found }) => premisesOf(found.failed.argument).some(test);
}

const isCiting = ofSomePremise(({ tie }) => tie === 'cited');
const restsOnBound = ofSomePremise(({ equation }) => isBound(equation));

function isAnnounced({ found: { followed, failed } }: BreakCase): boolean {
  return isPromised(followed, failed.argument);
}

function isDefinedOnPurpose({
  found: {
    followed: { claim, around },
  },
}: BreakCase): boolean {
  return (
    Boolean(claim?.defines && around.inForce.ownDefinition?.isDeliberate) &&
    !(around.cues.derives && around.cues.isDisplay)
  );
}

/** Two labels on one letter name two things. A star or a label on a bare letter names a value of it. */
function areSisters({ left, right }: Equation): boolean {
  const [first, second] = [left, right].map((side) => nameIn(side)?.stem ?? '') as [string, string];
  return isOtherValue(first, second) || !(isValueOf(first, second, true) || isValueOf(second, first, true));
}

export const doubtsOfBreaks: readonly Doubt<'premises'>[] = [
  ...[1, 2, 3].map((count): Doubt<'premises'> => [
    `among sets of ${count + 1} or more premises, some fit by chance`,
    ({ found }) => premisesOf(found.failed.argument).length > count,
  ]),
  ['the text does not cite its premises', (at) => !isCiting(at)],
  ['nothing promises that it follows', (at) => !isAnnounced(at)],
  ['a premise only shares a symbol with it', ofSomePremise(({ tie, equation }) => tie === 'far' && !!equation.formula)],
  ['one name would have to be taken for another', ofSomePremise(({ equation }) => equation.move === 'naming')],
  [
    'a name would have to be taken for its sister',
    ofSomePremise(({ equation }) => equation.move === 'naming' && areSisters(equation)),
  ],
  ['the way to it would be guessed', ofSomePremise(({ equation }) => !!equation.move && equation.move !== 'naming')],
  ['a premise is a value in one case', ofSomePremise(({ equation, tie }) => tie !== 'beside' && givesNumber(equation))],
  ['a premise would have to be solved', ofSomePremise(({ equation, pivot }) => !!pivot && pivot !== headOf(equation))],
  ['it may be one equation of a system', ofSomePremise(({ tie }) => tie === 'fellow')],
  [
    'it would have to be put into another equation',
    ({ found: { failed } }) => failed.argument.goal !== failed.argument.claim,
  ],
  ['it would follow only in a limit', ({ found }) => found.failed.argument.approach !== undefined],
  ['only an edit to a premise would mend it', ({ found }) => found.own.length === 0],
  ['the edit is to more than a sign or a number', (at) => !isOfNumbers(repairIn(at)!)],
  [
    'its premises leave a symbol unexplained',
    ({ found: { failed } }) => failed.lone.length + failed.stray.length + failed.unmatched.length > 0,
  ],
  ['it was evaluated only roughly', ({ found: { failed } }) => failed.isCoarse || failed.isUnfaithful],
  ['a weaker bound follows too', (at) => isBound(at.found.failed.argument.claim) || restsOnBound(at)],
  [
    'it is brought in by no more than an "and" or an "or"',
    ({ found, occurrence }) => codeOfBreak(found) !== 'does-not-follow' && isJoinedToLast(occurrence.placed),
  ],
  ['no word says that it is worked out', ({ found }) => !found.followed.around.cues.derives],
  [
    'it is more than the derivative of what was just defined',
    ({ found }) => !isStatedDerivative(found.failed.argument),
  ],
  ['it may define a name', ({ found }) => found.followed.claim?.defines === true],
  ['it is brought in as a definition', isDefinedOnPurpose, 'telling'],
  ['it may be a hypothesis', ({ found }) => /^(?:hypothesis|equation)$/.test(found.followed.claim?.kind ?? '')],
  ['it may be another version of its premise', ({ found }) => codeOfBreak(found) === 'near-miss'],
  [
    'the text sets it against the earlier version',
    ({ found, occurrence: { placed } }) =>
      codeOfBreak(found) !== 'does-not-follow' && isContrasted(placed) && !isRecalled(placed),
    'telling',
  ],
  ['it may give its left side a new value', ({ found }) => codeOfBreak(found) === 'conflict'],
  [
    'it is not the next row of a calculation',
    ({ occurrence, related }) => related.some((other) => other.occurrence.region !== occurrence.region),
  ],
];
