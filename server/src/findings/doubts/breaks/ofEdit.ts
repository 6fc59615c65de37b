import { isOfNumbers, isStatedDerivative } from '../../../checks/derivations/convincing';
import { isNumeral } from '../../../claims/steps/sides';
import { premisesOf, statedPremisesOf, type Premise } from '../../../derivations/argument';
import { givesNumber, headOf, isBound, isHead } from '../../../derivations/equation';
import { habitsOf } from '../../../evaluate/sketch/habits';
import { keyOfPiece, nameIn, stemsIn } from '../../../evaluate/sketch/names';
import { kindOf } from '../../../formula/kinds';
import { isUsually } from '../../../formula/letters/conventions';
import { contains, isOp, type Node } from '../../../formula/tree';
import { isSaidEquivalent, speaksOfScaling } from '../../../paragraphs/moves';
import { isRecalled } from '../../../paragraphs/recalling';
import {
  firstMending,
  isAnnounced,
  isCopy,
  isQuoted,
  isQuotedName,
  largeAgreement,
  sizeAgreeing,
  type BreakCase,
} from './measures';

// Why the edit that mends a break may show no slip.

export function isTooSmall(at: BreakCase): boolean {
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

/** With `a` for `r`, a formula in r is taken at one point. */
export function takesValue(at: BreakCase): boolean {
  const { edit } = firstMending(at).repair;
  const { nearby } = at.found.failed.argument;
  return edit.kind === 'letter' && [edit.node, edit.by].some(({ name }) => nearby?.variables.has(name));
}

/** A name that stands for a whole expression may be swapped for it, and a formula is often written again in other letters. */
export function isRelettered(at: BreakCase): boolean {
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

/** A factor or a term that is more than a number comes and goes with units, scales and the terms that are kept. */
export function isRescaled(at: BreakCase): boolean {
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

/** Numbers cannot tell an inverse from a transpose, and much that holds for them by accident fails for matrices. */
export function isBeyondNumbers(at: BreakCase): boolean {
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

/** A guess at the premises and a free choice of the edit are too much together. */
export function isFarFetched(at: BreakCase): boolean {
  const { argument } = at.found.failed;
  const guesses = new Set(premisesOf(argument).flatMap(({ equation }) => equation.move ?? [])).size;
  const isLoose = !isOfNumbers(firstMending(at).repair);
  if (argument.goal !== argument.claim && !isAnnounced(at) && isLoose) return true;
  // The numbers of an earlier special case make many letters alike.
  if (
    isLoose &&
    premisesOf(argument).some(({ equation, tie }) => givesNumber(equation) && (tie === 'near' || tie === 'far'))
  )
    return true;
  // One expression is worked out again under a new trial solution.
  const { equation: edited } = firstMending(at);
  if (edited !== argument.claim && !isHead(edited.left) && keyOfPiece(edited.left) === keyOfPiece(argument.claim.left))
    return true;
  return (
    (firstMending(at).repair.edit.kind === 'letter' && guesses > 1) ||
    (at.found.own.length === 0 && (guesses > 0 || argument.approach !== undefined))
  );
}

/** A weaker bound follows too, and an approximation may leave out a term or a factor near 1. */
export function isLeeway(at: BreakCase): boolean {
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

/** Nobody raises a letter to the power 0, so beside `e^0` the 2 of `e^2` counts the members of a basis. */
export function hasUpperIndices({
  found: {
    failed: { argument },
  },
}: BreakCase): boolean {
  const equations = [argument.claim, ...premisesOf(argument).map(({ equation }) => equation)];
  const stems = equations.flatMap((each) => [...habitsOf(each).stems]);
  const isZeroth = (node: Node): boolean =>
    node.op === 'pow' && node.base.op === 'symbol' && isOp(node.exponent, 'number', '0');
  return (
    stems.some((stem) => stems.includes(`${stem}^()`)) ||
    equations.some(({ left, right }) => contains(left, isZeroth) || contains(right, isZeroth))
  );
}
