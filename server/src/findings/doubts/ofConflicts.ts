import type { Dispute } from '../../checks/conflicts/dispute';
import { convincingSize, sizeKept } from '../../checks/conflicts/evidence';
import { binds } from '../../checks/conflicts/reach';
import { smallestResult } from '../../checks/conflicts/twoResults';
import { holds, standingUnder, statedDerivative } from '../../claims/byDefinitions';
import { areNames } from '../../claims/kinds';
import { isOfChain } from '../../claims/link';
import { isSameTree } from '../../claims/steps/sameTree';
import { isName, isNumeral, writtenSize } from '../../claims/steps/sides';
import { replacing } from '../../definitions/definition';
import { inForceAt } from '../../definitions/inForce';
import { meaningOf } from '../../definitions/meaning';
import { isDisowned } from '../../derivations/neighbourhood';
import { isOp } from '../../formula/tree';
import { sentenceBefore } from '../../paragraphs/surroundings';
import { isContrasted } from '../../paragraphs/topics';
import { proseLimits } from '../../settings/limits/prose';
import { positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import type { Case, Doubt } from './doubt';
import { isOtherRoot, showsOtherIntent } from './otherIntent';
import { isInDoubt } from './otherMeanings';

/** So much of the formula is left alone by the edit that its success can be no accident. */
function isLarge({ isClosed, repair }: Dispute): boolean {
  return !isClosed && sizeKept(repair) >= convincingSize;
}

export const doubtsOfDefinitions: readonly Doubt<'definitions'>[] = [
  ['the edit is what an equation or a hypothesis would make', isOtherwiseMeant, 'telling'],
  [
    'it is small, and the definition is far away',
    (at) => !isLarge(at.dispute) && !at.used.every((each) => binds(each, inForceAt(at.snapshot, at.occurrence))),
    'telling',
  ],
  [
    'the text may have said anything of its unknown functions',
    ({ dispute }) => !isLarge(dispute) && dispute.hasUnknowns,
    'telling',
  ],
  ['it has the shape of an equation to be solved', (at) => !isLarge(at.dispute) && mayBeEquation(at), 'telling'],
  [
    'it is supposed, or to be solved',
    ({ claim }) => claim.kind === 'hypothesis' || claim.kind === 'equation',
    'telling',
  ],
  ['one of its names has another meaning close by', hasOtherMeaning, 'telling'],
  [
    'it only gives a letter a number',
    ({ claim: { link } }) => link.left.op === 'symbol' && isNumeral(link.right),
    'telling',
  ],
];

export const doubtsOfResults: readonly Doubt<'earlier result'>[] = [
  ['the two are meant to differ', isMeantToDiffer, 'telling'],
  ['the first is not the author’s own statement', ({ earlier }) => isDisowned(earlier), 'telling'],
  [
    'one of them is for a special case',
    ({ snapshot, earlier, occurrence }) => [earlier, occurrence].some((each) => isSpecialCase(snapshot, each)),
    'telling',
  ],
  ['a name that they use has changed its meaning', hasChangedName, 'telling'],
];

function isOtherwiseMeant({ claim: { link }, dispute: { repair } }: Case<'definitions'>): boolean {
  return showsOtherIntent(repair, repair.side === link.left ? link.right : link.left, link.formula.tree.args);
}

/** Symbols and operators that an edit must leave of a side that is not given as the value of a name. */
const smallestSubstitution = 4;

/** `f(x) = g(x)`, `x^2 - 3 = 0` and `2a = 340` pose a problem. `f(2) = 5` and `f'(x) = 2x` state a result. */
function mayBeEquation({ claim: { link }, dispute, used }: Case<'definitions'>): boolean {
  const { left, right } = link;
  if (dispute.isClosed) {
    if (statedDerivative(link) !== undefined && isOp(right, 'number', '0')) return true;
    const isAboutLetters = used.every(({ meaning }) => meaning.isNumber) && !isOfChain(link);
    const isMeasured = isOp(left, 'function', 'norm') || isOp(left, 'function', 'det');
    return isAboutLetters && !isMeasured
      ? isOp(right, 'number', '0') || writtenSize(left) < smallestSubstitution
      : areNames(link);
  }
  return areNames(link) || sizeKept(dispute.repair) < (isName(left) ? 1 : smallestSubstitution);
}

function hasOtherMeaning({ snapshot, occurrence, claim, setting, used }: Case<'definitions'>): boolean {
  const inForce = inForceAt(snapshot, occurrence);
  return used.some((definition) =>
    isInDoubt(definition, inForce, (other) =>
      holds(
        standingUnder(
          claim.link,
          replacing(setting, (each) => (each === definition ? other : each)),
        ),
      ),
    ),
  );
}

/** They are one formula as written but for the edit, which is a near-miss at most; or two roots, or two orientations. */
function isMeantToDiffer({ earlier, occurrence, dispute: { repair } }: Case<'earlier result'>): boolean {
  const { side, edit, repaired } = repair;
  const written = [earlier, occurrence].flatMap(({ formula }) => formula.tree.args);
  if (sizeKept(repair) < smallestResult - 2 || written.some((each) => isSameTree(each, repaired))) return true;
  return isOtherRoot(repair) || (edit.kind === 'sign' && edit.node === side && occurrence.formula.tree.args.length > 2);
}

function isSpecialCase(snapshot: Snapshot, occurrence: Occurrence): boolean {
  return isContrasted(occurrence.placed) || setsValue(snapshot, occurrence);
}

/** Its sentence gives a letter one value: "For Q = 1/2 this becomes". */
export function setsValue(snapshot: Snapshot, occurrence: Occurrence): boolean {
  const { placed, document } = occurrence;
  const [all, lead] = [snapshot.occurrencesIn(document), sentenceBefore(placed)];
  const at = positionAmong(all, occurrence);
  const givesValue = ({ formula, region }: Occurrence): boolean =>
    !region.display && lead.includes(region.source) && Boolean(meaningOf(formula)?.isNumber);
  const inParagraph = all
    .slice(Math.max(0, at - proseLimits.clauseRegions), at)
    .filter((other) => other.placed.within === placed.within);
  return inParagraph.some(givesValue);
}

function hasChangedName({ snapshot, earlier, occurrence, used }: Case<'earlier result'>): boolean {
  const [before, here] = [inForceAt(snapshot, earlier), inForceAt(snapshot, occurrence)];
  return used.some(
    (definition) =>
      (before.lookUp(definition.key) ?? definition) !== definition ||
      (definition.meaning.isNumber && isInDoubt(definition, here, () => false)),
  );
}
