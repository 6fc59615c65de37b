import { sizeKept } from '../../checks/conflicts/evidence';
import { codeOfBreak } from '../../checks/derivations/breaks';
import { agreementOf, isOfNumbers, isPromised, isStatedDerivative } from '../../checks/derivations/convincing';
import type { Mending } from '../../checks/derivations/mending';
import { areNames } from '../../claims/kinds';
import { isSameTree } from '../../claims/steps/sameTree';
import { isName, isNumeral, writtenSize } from '../../claims/steps/sides';
import { moveOf, premisesOf, statedPremisesOf, type Premise } from '../../derivations/argument';
import {
  headOf,
  isBound,
  isExampleLetter,
  isHead,
  parametersIn,
  stemOfHead,
  type Equation,
} from '../../derivations/equation';
import { ledgerOf } from '../../derivations/ledger';
import { placesOf } from '../../derivations/wording';
import { habitsOf } from '../../evaluate/sketch/habits';
import { keyOfPiece, nameIn, stemsIn } from '../../evaluate/sketch/names';
import { isUndefinedCommand } from '../../formula/commuting';
import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { contains } from '../../formula/tree';
import { leadOf } from '../../paragraphs/leads';
import { isAssumed, isSaidEquivalent, speaksOfScaling } from '../../paragraphs/moves';
import { isRecalled } from '../../paragraphs/recalling';
import { isContrasted } from '../../paragraphs/topics';
import { scopesOf } from '../../symbols/scopes';
import { isAlternative } from '../../workspace/conditions';
import type { Occurrence } from '../../workspace/occurrence';
import { offsetOf } from '../../workspace/occurrence';
import type { Case, Doubt } from './doubt';
import { isSpecialCase, setsValue } from './ofConflicts';
import { areSideBySide, isExample, isListed } from './ofLookAlikes';
import { isOtherRoot } from './otherIntent';
import { isIdleUnder, needsNoRepair } from './properties';

type BreakCase = Case<'premises'>;

function firstMending({ found: { own, others } }: BreakCase): Mending {
  return (own[0] ?? others[0])!;
}

function premisesAt({ found: { failed, followed } }: BreakCase): Occurrence[] {
  return placesOf(failed.argument, followed.around);
}

function isCopy({ found }: BreakCase): boolean {
  return codeOfBreak(found) === 'near-miss';
}

function isAnnounced({ found: { followed, failed } }: BreakCase): boolean {
  return isPromised(followed, failed.argument);
}

/** The symbols and operators that agree after the edit. */
function sizeAgreeing(at: BreakCase): number {
  const { repair } = firstMending(at);
  return agreementOf(at.found.failed.argument) - (writtenSize(repair.side) - sizeKept(repair));
}

/** So many symbols and operators do not agree by accident, whatever the words say. */
const largeAgreement = 16;

function isTooSmall(at: BreakCase): boolean {
  const { found } = at;
  const isNamed = premisesOf(found.failed.argument).some(({ equation }) => equation.move === 'naming');
  // That it holds for numbers shows what was meant.
  if (found.followed.derivation.isAsNumbers && found.failed.isUnfaithful) return false;
  if (isCopy(at)) return sizeAgreeing(at) < (isQuotedName(at) ? 7 : 9);
  const needed =
    9 +
    (isAnnounced(at) ? 0 : 3) +
    (isOfNumbers(firstMending(at).repair) ? 0 : 3) +
    (found.own.length > 0 ? 0 : 3) +
    (isNamed ? 1 : 0);
  return sizeAgreeing(at) < needed;
}

function isSupposition(at: BreakCase): boolean {
  const {
    occurrence,
    found: {
      followed: { claim, around },
    },
  } = at;
  if (
    around.inForce.ownDefinition?.isDeliberate &&
    claim?.defines &&
    !(around.cues.derives && occurrence.region.display)
  )
    return codeOfBreak(at.found) === 'does-not-follow' || leadOf(occurrence.placed)?.word === 'let';
  if (
    claim?.kind === 'equation' &&
    claim.link.right.name === '0' &&
    !/^(?:signs?|constant)$/.test(firstMending(at).repair.edit.kind)
  )
    return true;
  const isOfCurves = premisesOf(at.found.failed.argument).every(({ equation }) =>
    isExampleLetter(stemOfHead(equation) ?? ''),
  );
  const isPosed =
    (around.inForce.scope !== undefined || isOfCurves) && (claim?.kind === 'hypothesis' || claim?.kind === 'equation');
  return isAlternative(occurrence) || isAssumed(occurrence.placed) || (isPosed && !isAnnounced(at));
}

/** With `a` for `r`, a formula in r is taken at one point. */
function takesValue(at: BreakCase): boolean {
  const { edit } = firstMending(at).repair;
  const { nearby } = at.found.failed.argument;
  return edit.kind === 'letter' && [edit.node, edit.by].some(({ name }) => nearby?.variables.has(name));
}

/** A name that stands for a whole expression may be swapped for it, and a formula is often written again in other letters. */
function isRelettered(at: BreakCase): boolean {
  const { edit } = firstMending(at).repair;
  if (edit.kind !== 'letter') return false;
  const { argument } = at.found.failed;
  if ([edit.node, edit.by].some((node) => nameIn(node)?.args.length !== 0)) return true;
  const isKnown = statedPremisesOf(argument).some(({ equation }) =>
    habitsOf(equation).stems.has(nameIn(edit.node)!.stem),
  );
  const isCited = isRecalled(at.occurrence.placed) || premisesOf(argument).some(({ tie }) => tie === 'cited');
  return at.found.failed.isCoarse
    ? !isCited
    : !isKnown && !isCited && !isQuotedName(at) && (at.occurrence.region.display || sizeAgreeing(at) < 18);
}

/** Its left side is a name with a mark or a label, such as a text gives to one result only. */
function isQuotedName({ occurrence, found }: BreakCase): boolean {
  return !occurrence.region.display && /[*^]|_\{(?![1-9])/.test(stemOfHead(found.failed.argument.claim) ?? '');
}

/** A factor or a term that is more than a number comes and goes with units, scales and the terms that are kept. */
function isRescaled(at: BreakCase): boolean {
  const mending = firstMending(at);
  const { kind } = mending.repair.edit;
  const { own, failed } = at.found;
  if (isOfNumbers(mending.repair) || !/^(?:factor|divisor|term|removal)$/.test(kind)) return false;
  const isNew = kind === 'removal' && failed.lone.length > 0;
  if (own.length === 0 || isNew || speaksOfScaling(at.occurrence.placed)) return true;
  if (isStatedDerivative(failed.argument)) return false;
  // A special case lacks a term, and running text names one without saying so.
  if (kind === 'term' && !at.occurrence.region.display && !isQuotedName(at)) return true;
  if (isQuoted(at) || premisesOf(failed.argument).some(({ tie }) => tie === 'cited'))
    return failed.isCoarse && kind !== 'factor';
  const { edit } = mending.repair;
  if (failed.isCoarse && !habitsOf(failed.argument.claim).hasMatrices) return true;
  const isOfParameter =
    'by' in edit && kind !== 'term' && stemsIn(edit.by).some((stem) => !isUsually(stem, 'example letter'));
  return !(isOfParameter && isAnnounced(at) && nameIn(failed.argument.claim.left));
}

/** Running text gives the result of a display again, perhaps solved for another of its symbols. */
function isQuoted(at: BreakCase): boolean {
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

/** A name that the file has given other formulas under other headings may mean anything here. */
function restsOnOldMeaning(at: BreakCase): boolean {
  const {
    followed: { around },
    failed,
  } = at.found;
  const { inForce } = around;
  return statedPremisesOf(failed.argument).some(({ equation, tie }) => {
    const [place, stem] = [around.placeOf(equation.formula!), stemOfHead(equation)];
    if (tie === 'cited' || stem === undefined || inForce.isNear(place)) return false;
    const all = at.snapshot.occurrencesIn(place.document);
    const sections = (ledgerOf(all).givers.get(stem) ?? []).map((position) =>
      scopesOf(place.document).sectionAt(offsetOf(all[position]!)),
    );
    return new Set(sections).size > 3;
  });
}

/** Numbers cannot tell an inverse from a transpose, and much that holds for them by accident fails for matrices. */
function isBeyondNumbers(at: BreakCase): boolean {
  const { failed, own } = at.found;
  const { edit, side } = firstMending(at).repair;
  if (failed.isUnfaithful) return edit.kind === 'letter' || !isAnnounced(at);
  const hasMatrices = [failed.argument.claim, ...premisesOf(failed.argument).map(({ equation }) => equation)].some(
    (each) => habitsOf(each).hasMatrices,
  );
  const isOfPower =
    edit.kind === 'exponent' ||
    contains(side, ({ op, exponent }) => op === 'pow' && contains(exponent, (node) => node === edit.node));
  if (failed.isCoarse && isOfPower && edit.kind === 'sign' && isNumeral(edit.node)) return true;
  // Numbers can be divided by one another, and so solve any equation for any of its factors.
  const isSolvedFor = ({ equation, pivot, tie }: Premise): boolean =>
    tie !== 'cited' && pivot !== headOf(equation) && habitsOf(equation).derivatives.length > 0;
  return (
    hasMatrices &&
    (own.length === 0 ||
      failed.argument.uses.some(isSolvedFor) ||
      !(isAnnounced(at) || (isOfNumbers(firstMending(at).repair) && sizeAgreeing(at) >= largeAgreement)) ||
      (isOfPower && kindOf(edit.node) !== 'scalar') ||
      (isOfPower && edit.kind === 'sign'))
  );
}

function isInPassing(at: BreakCase): boolean {
  const { occurrence, found } = at;
  if (occurrence.region.display) return false;
  return !isQuoted(at) && !(isAnnounced(at) && found.own.length > 0 && sizeAgreeing(at) >= 14);
}

/** A guess at the premises and a free choice of the edit are too much together. */
function isFarFetched(at: BreakCase): boolean {
  const { argument } = at.found.failed;
  const guesses = new Set(premisesOf(argument).flatMap(({ equation }) => equation.move ?? [])).size;
  const isLoose = !isOfNumbers(firstMending(at).repair);
  if (argument.goal !== argument.claim && !isAnnounced(at) && isLoose) return true;
  // One expression is worked out again under a new trial solution.
  const { equation: edited } = firstMending(at);
  if (edited !== argument.claim && !isHead(edited.left) && keyOfPiece(edited.left) === keyOfPiece(argument.claim.left))
    return true;
  return (firstMending(at).repair.edit.kind === 'letter' && guesses > 1) || (at.found.own.length === 0 && guesses > 0);
}

/** A new name for the value of an old one, as `x_P = \sqrt e` after `x = e`, may be another value. */
function isRenamedValue({
  found: {
    failed: { argument },
  },
}: BreakCase): boolean {
  const premises = premisesOf(argument).map(({ equation }) => equation);
  const named = premises.filter(({ move }) => move === 'naming').flatMap((equation) => [...habitsOf(equation).stems]);
  const stated = premises.filter(({ formula }) => formula);
  const isGiven = (equation: Equation): boolean =>
    !equation.move && headOf(equation)?.op === 'symbol' && named.includes(headOf(equation)!.name);
  return stated.length === 1 && isGiven(stated[0]!) && argument.goal === argument.claim && !argument.approach;
}

function reachesIntoProblem(at: BreakCase): boolean {
  const { inForce } = at.found.followed.around;
  const isFromOutside = ({ equation, tie }: Premise): boolean =>
    tie !== 'cited' && !inForce.isNear(at.found.followed.around.placeOf(equation.formula!));
  return (
    inForce.scope !== undefined &&
    (parametersIn([at.found.failed.argument.claim]).size < 4 || sizeAgreeing(at) < largeAgreement) &&
    statedPremisesOf(at.found.failed.argument).every(isFromOutside) &&
    !isRecalled(at.occurrence.placed)
  );
}

/** A weaker bound follows too, and an approximation may leave out a term or a factor near 1. */
function isLeeway(at: BreakCase): boolean {
  const { argument } = at.found.failed;
  const isRough = [argument.claim, ...premisesOf(argument).map(({ equation }) => equation)].some(
    ({ sign }) => sign === '≈',
  );
  if (isRough && at.found.own.length === 0 && premisesOf(argument).length > 1) return true;
  if (
    isRough &&
    !isCopy(at) &&
    /^(?:term|removal)$/.test(firstMending(at).repair.edit.kind) &&
    !isNumeral(firstMending(at).repair.edit.node) &&
    !argument.approach
  )
    return true;
  return (
    isBound(argument.claim) &&
    !premisesOf(argument).every(({ tie, equation }) => !isBound(equation) || tie === 'cited') &&
    !isSaidEquivalent(at.occurrence.placed) &&
    !at.occurrence.formula.connective?.startsWith('\\')
  );
}

function isOtherVersion(at: BreakCase): boolean {
  const { occurrence, found } = at;
  if (codeOfBreak(found) === 'does-not-follow' || isRecalled(occurrence.placed)) return false;
  const [earlier] = premisesAt(at) as [Occurrence];
  if (isCopy(at) && found.followed.around.inForce.scope && premisesOf(found.failed.argument)[0]!.tie !== 'cited')
    return true;
  const isApart = [earlier, occurrence].some(
    (each) => isSpecialCase(at.snapshot, each) || each.formula.conditions.length > 0 || isListed(each),
  );
  const mending = firstMending(at);
  // Running text quotes a result in any kind of sentence.
  const isInText = !occurrence.region.display && earlier.region.display;
  const givesValue = stemsIn(premisesOf(found.failed.argument)[0]!.equation.right).length === 0;
  return (
    givesValue ||
    (isInText ? setsValue(at.snapshot, occurrence) : isApart || isContrasted(occurrence.placed)) ||
    areSideBySide(earlier, occurrence) ||
    isOtherRoot(mending.repair) ||
    isExample(occurrence, mending.repair)
  );
}

/** A copy that differs twice in the same way is a variant that the text uses. */
function isUsedAgain(at: BreakCase): boolean {
  const {
    snapshot,
    occurrence: { document, formula },
  } = at;
  return (
    isCopy(at) &&
    snapshot
      .occurrencesIn(document)
      .some(
        (other) =>
          other.region.display &&
          other !== at.occurrence &&
          isSameTree(other.formula.standardized, formula.standardized),
      )
  );
}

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
  ['one of its names has had many meanings', restsOnOldMeaning],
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
