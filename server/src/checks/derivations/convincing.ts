import { isSameTree, isWrittenAlike } from '../../claims/steps/sameTree';
import { isNumeral, isProcess, writtenSize } from '../../claims/steps/sides';
import { premisesOf, statedPremisesOf, type Argument, type Premise } from '../../derivations/argument';
import type { Attempt } from '../../derivations/attempts';
import { givesNumber, parametersIn, stemOfHead, type Equation } from '../../derivations/equation';
import type { Followed } from '../../derivations/followed';
import { keyOfPiece } from '../../evaluate/sketch/names';
import { findingLimits } from '../../settings/limits/findings';

import { isValueOf } from '../../derivations/variants';
import { habitsOf } from '../../evaluate/sketch/habits';
import { nameIn, stemsIn } from '../../evaluate/sketch/names';
import type { Formula } from '../../formula/formula';
import { isUsually, kindByFont } from '../../formula/letters/conventions';
import { plainLetter } from '../../formula/parts';
import { contains, ungrouped, type Node } from '../../formula/tree';
import { isRecalled } from '../../paragraphs/recalling';
import { isPlausible } from '../conflicts/evidence';
import { piecesOfFormula, type Piece } from '../copies/parts';
import { smallestFamily, versionsIn, type PlacedPiece } from '../copies/versions';
import type { Edit, Repair } from '../repairs/edits';
import type { Mending } from './mending';

// Whether it is more than an accident that one edit makes a claim follow. Among the many premises and edits that are
// tried, some pair fits most formulas that are small, or are in x and y alone.

function sizeOfBoth({ left, right }: Equation): number {
  return writtenSize(left) + writtenSize(right);
}

/** The symbols and operators that would agree: those of the claim or of its premises, whichever has fewer, and some of the rest. */
export function agreementOf(argument: Argument): number {
  const sizes = [
    sizeOfBoth(argument.claim),
    statedPremisesOf(argument).reduce((sum, { equation }) => sum + sizeOfBoth(equation), 0),
  ];
  return Math.min(...sizes) + Math.min(Math.max(...sizes), 30) / 3;
}

/** It goes on with a chain, or its words say that it is worked out or recalled, or they cite one of its premises. */
export function isPromised({ around, assertion }: Followed, argument: Argument): boolean {
  const isLaterLink = around.cues.isDisplay && around.inForce.occurrence.formula.tree.args.indexOf(assertion.right) > 1;
  return (
    isLaterLink ||
    isStatedDerivative(argument) ||
    around.cues.derives ||
    isRecalled(around.inForce.occurrence.placed) ||
    premisesOf(argument).some(({ tie }) => tie === 'cited')
  );
}

/** It is a law of some quantities, and no exercise in x and y. */
export function isOfLaws({ around }: Followed, argument: Argument): boolean {
  const stated = statedPremisesOf(argument).map(({ equation }) => equation);
  const isSolved = argument.goal !== argument.claim;
  const parameters = [...parametersIn([argument.claim])].filter(
    (stem) => isSolved || stem !== stemOfHead(argument.claim),
  );
  const isShared = parameters.some((stem) => stated.some((equation) => habitsOf(equation).stems.has(stem)));
  return (
    isShared &&
    parametersIn([argument.claim, ...stated]).size >=
      (around.inForce.scope
        ? 4
        : (around.cues.derives && around.cues.isDisplay && agreementOf(argument) >= leastAgreement.ofShort) ||
            premisesOf(argument).some(({ tie, equation }) => tie === 'cited' || equation.move === 'optimum')
          ? 2
          : 3)
  );
}

const leastAgreement = { any: 8, ofDerivative: 12, ofShort: 16, ofExample: 22 };

/** The claim and a premise are two of several formulas for one name that differ in their numbers and signs alone. */
function areOfFamily({ around }: Followed, argument: Argument): boolean {
  const { snapshot, occurrence } = around.inForce;
  const sideOf = (formula: Formula): Piece | undefined => piecesOfFormula(formula).findLast(({ isSide }) => isSide);
  const own = sideOf(occurrence.formula);
  const isSister = ({ equation }: Premise): boolean =>
    equation.formula !== occurrence.formula && sideOf(equation.formula!)?.outline === own!.outline;
  if (!own || !statedPremisesOf(argument).some(isSister)) return false;
  const versions = versionsIn(snapshot.occurrencesIn(occurrence.document)).byOutline.get(own.outline)!;
  const isOfName = ({ occurrence: { formula } }: PlacedPiece): boolean =>
    formula.tree.op === 'relation' && isSameTree(formula.tree.left, occurrence.formula.tree.left);
  const { lookAlikes } = findingLimits;
  return (
    versions.length > lookAlikes ||
    versions.filter((places) => places.slice(0, lookAlikes).some(isOfName)).length >= smallestFamily
  );
}

/** It gives the derivative of the one name that its premise, close by, has just defined. That needs no word to promise it. */
export function isStatedDerivative(argument: Argument): boolean {
  const { claim, goal, uses } = argument;
  const [use, another] = uses;
  const isOfUse =
    use &&
    !another &&
    use.pivot === use.equation.left &&
    nameIn(use.pivot) &&
    stemOfHead(use.equation) === stemOfHead(claim);
  return (
    Boolean(isOfUse) &&
    goal === claim &&
    claim.sign === '=' &&
    claim.left.op === 'derivative' &&
    use!.tie !== 'far' &&
    stemsIn(claim.right).every((stem) => stem !== stemOfHead(claim) && habitsOf(use!.equation).stems.has(stem)) &&
    agreementOf(argument) >= leastAgreement.ofDerivative
  );
}

/** An arrow leads from its one premise to it. */
export function isImplied({ around }: Followed, argument: Argument): boolean {
  const { formula, formulas } = around.inForce.occurrence;
  const [premise, another] = premisesOf(argument);
  const before = formulas[formulas.indexOf(formula) - 1];
  return formula.connective?.startsWith('\\') === true && !another && premise?.equation.formula === before;
}

/** Whether a slip could show in an attempt at all. */
export function isWorthMending(
  followed: Followed,
  { argument, unmatched, hasStrayNotation, isUnfaithful, stray, lone }: Attempt,
): boolean {
  const premises = statedPremisesOf(argument);
  // Differentiating `L = ...` for a constant L would assume what nobody said.
  const usesEveryHead = premises.every(
    ({ equation }) => !nameIn(equation.left) || !unmatched.includes(plainLetter(nameIn(equation.left)!.stem)),
  );
  // A slip under a function or a derivative leaves notation over, and so does any unrelated premise.
  const isClose = lone.length + stray.length + unmatched.length === 0 && isPromised(followed, argument);
  if (
    !usesEveryHead ||
    (!isUnfaithful && ((hasStrayNotation && !isClose) || stray.length > 4)) ||
    agreementOf(argument) < leastAgreement.any
  )
    return false;
  if (argument.goal !== argument.claim && argument.goal.sign !== '=' && argument.claim.sign === '=') return false;
  return isMeantToFollow(followed, argument) && !areOfFamily(followed, argument);
}

function isMeantToFollow(followed: Followed, argument: Argument): boolean {
  if (isOfLaws(followed, argument) || isStatedDerivative(argument) || isImplied(followed, argument)) return true;
  const isPutIn =
    argument.goal === argument.claim &&
    premisesOf(argument).every(
      ({ equation, pivot, tie }) =>
        equation.formula && pivot === equation.left && tie !== 'far' && !givesNumber(equation),
    );
  return (
    isPutIn &&
    argument.claim.sign === '=' &&
    isPromised(followed, argument) &&
    agreementOf(argument) >= leastAgreement.ofExample
  );
}

/** The edits that the fewest sound formulas are apart by. */
export function isOfNumbers({ edit }: Repair): boolean {
  return /^(?:signs?|constant|exponent)$/.test(edit.kind) || isNumeral('by' in edit ? edit.by : edit.node);
}

function valueOfNumeral(node: Node): number {
  const { op, name, args } = ungrouped(node);
  return op === 'neg'
    ? -valueOfNumeral(args[0]!)
    : op === 'div'
      ? valueOfNumeral(args[0]!) / valueOfNumeral(args[1]!)
      : Number(name);
}

/** The factors that calculations lose: a 2, a square or a cube of one, a factorial, a power of ten. */
const usualFactors = [1, 2, 3, 4, 6, 8, 9, 10, 16, 24, 3 / 2, 4 / 3, 9 / 4];

/** Some number closes almost any gap, so it must be one that a slip is likely to have been made for. */
function isLikelyNumber({ kind, node, by }: Extract<Edit, { by: Node }>): boolean {
  const value = Math.abs(valueOfNumeral(by));
  if (kind === 'term') return value === 1;
  if (kind === 'exponent') return value <= 4;
  // Another sign and another number are two slips.
  if (valueOfNumeral(by) < 0 && value !== 1) return false;
  const old = kind === 'constant' ? Math.abs(valueOfNumeral(node)) : 1;
  const isNeighbour = kind === 'constant' && Number.isInteger(value) && Math.abs(value - old) <= 2;
  return (
    value > 0 &&
    (isNeighbour ||
      usualFactors.some((factor) => [value / old, old / value].some((ratio) => Math.abs(ratio - factor) < 1e-9)))
  );
}

function isInBounds({ side, edit }: Repair): boolean {
  return contains(side, (node) => (isProcess(node) || node.op === 'index') && node.args.slice(1).includes(edit.node));
}

export function isConvincingMending(followed: Followed, argument: Argument, { equation, repair }: Mending): boolean {
  const { edit } = repair;
  // Where one side comes to nothing, adding the other side to it mends any equation.
  if (edit.kind === 'term' && [equation.left, equation.right].some((side) => keyOfPiece(side) === keyOfPiece(edit.by)))
    return false;
  if ((edit.kind === 'factor' || edit.kind === 'divisor') && mayBeAtOnePoint(equation, edit.by)) return false;
  if ('by' in edit && isNumeral(edit.by) && (!isLikelyNumber(edit) || isWrittenAlike(edit.node, edit.by))) return false;
  if (edit.kind === 'sign' && edit.node.op === 'symbol' && isUsually(edit.node.name, 'index') && isInBounds(repair))
    return false;
  if (!isOfLaws(followed, argument)) {
    if (edit.kind === 'constant') return ungrouped(edit.by).op === 'number';
    return /^signs?$/.test(edit.kind) || (isStatedDerivative(argument) && /^(?:factor|exponent)$/.test(edit.kind));
  }
  if (edit.kind !== 'letter')
    return edit.kind === 'entries' || edit.kind === 'mark' || (isPlausible(repair) && edit.node.name !== '0');
  // T_1 for T is the value in one case, and a_j for a_i another member.
  const [old, fresh] = [edit.node, edit.by].map((name) => nameIn(name)?.stem ?? name.name) as [string, string];
  const areKin =
    old === fresh ||
    isValueOf(old, fresh, true) ||
    isValueOf(fresh, old, true) ||
    [old, fresh].some((stem) => stem === plainLetter(old) && stem === plainLetter(fresh));
  return !areKin && !isUsually(old, 'index') && kindByFont(old) === kindByFont(fresh);
}

/** A formula with no `t` may be for one moment, such as that of a peak, at which a function of `t` is 1. */
function mayBeAtOnePoint(equation: Equation, factor: Node): boolean {
  const isAbsent = (stem: string): boolean =>
    isUsually(stem, 'independent variable') && !habitsOf(equation).stems.has(stem);
  return contains(factor, (node) => node.op === 'function' && stemsIn(node).some(isAbsent));
}
