import type { PlacedFormula } from '../../claims/claim';
import { premisesOf, statedPremisesOf, withEquation } from '../../derivations/argument';
import type { Attempt } from '../../derivations/attempts';
import { isWorthFullEvaluation } from '../../derivations/derivation';
import { areAlike, isHead, type Equation } from '../../derivations/equation';
import { followedInSteps, type Followed } from '../../derivations/followed';

import { leanest } from '../../derivations/relevance';
import { Budget } from '../../evaluate/budget';
import { keyOfPiece, nameIn, type Name } from '../../evaluate/sketch/names';
import type { Node } from '../../formula/tree';
import { finishAtOnce, type Steps } from '../../query/pace';
import { pairQuery } from '../../query/query';
import { derivationLimits } from '../../settings/limits/derivations';
import { isConvincingMending, isOfLaws, isPromised, isWorthMending } from './convincing';
import { mendingsInFull, mendingsOf, type Mending } from './mending';

/** An assertion that does not follow from its premises, though it would after one small edit. */
export interface Break {
  readonly followed: Followed;
  readonly failed: Attempt;
  /** The edits to the claim itself, and those to a premise. The smallest come first, and one of the two has some. */
  readonly own: readonly Mending[];
  readonly others: readonly Mending[];
}

/** A recurrence at rest and the like are written nowhere, so they have no text to mend. */
function isAsWritten({ formula, move }: Equation): boolean {
  return formula !== undefined && move !== 'limit';
}

/** An attempt without the premises that it can do without, once it is mended. */
const leanUnder = pairQuery((failed: Attempt, mending: Mending): Attempt => {
  const { argument } = failed;
  const variant = withEquation(argument, mending.equation, mended(mending));
  const kept = leanest(variant, new Budget(derivationLimits.work)).uses;
  const uses = argument.uses.filter((use, at) => use.equation === mending.equation || kept.includes(variant.uses[at]!));
  return uses.length === argument.uses.length ? failed : { ...failed, argument: { ...argument, uses } };
});

function breakOf(followed: Followed): Break | undefined {
  const { facts } = followed.derivation;
  const attempts = followed.derivation.attempts.filter((failed) => isWorthMending(followed, failed));
  const convincing = ({ argument }: Attempt, mendings: readonly Mending[]): Mending[] =>
    mendings.filter((each) => isConvincingMending(followed, argument, each));
  const ofPremises = (failed: Attempt): Mending[] =>
    convincing(
      failed,
      premisesOf(failed.argument).flatMap(({ equation }) =>
        isAsWritten(equation) ? mendingsOf(failed, equation) : [],
      ),
    );
  const sketched = attempts.filter(({ isUnfaithful }) => !isUnfaithful).slice(0, attempts[0]?.isCoarse ? 2 : undefined);
  for (const failed of sketched.filter(({ stray, argument }) => stray.length <= 3 || argument.approach)) {
    const own = convincing(failed, mendingsOf(failed, failed.argument.claim));
    if (own.length > 0)
      return { followed, failed: leanUnder(failed, own[0]!), own, others: ofPremises(leanUnder(failed, own[0]!)) };
  }
  const isClosed = ({ unmatched, lone, argument }: Attempt): boolean =>
    unmatched.length + lone.length === 0 && argument.uses.every(({ pivot }) => pivot);
  for (const failed of sketched.slice(0, 2).filter((each) => isClosed(each) && isOfLaws(followed, each.argument))) {
    const others = ofPremises(failed);
    if (others.length > 0) return { followed, failed: leanUnder(failed, others[0]!), own: [], others };
  }
  const failed =
    facts &&
    attempts.find(
      (each) =>
        isWorthFullEvaluation(each) &&
        each.argument.goal === each.argument.claim &&
        isPromised(followed, each.argument),
    );
  const own = failed ? convincing(failed, mendingsInFull(failed, facts)) : [];
  return own.length > 0 ? { followed, failed: { ...failed!, isUnfaithful: true }, own, others: [] } : undefined;
}

export function breaksAt(here: PlacedFormula): readonly Break[] {
  return here.occurrence.formula.tree.op === 'relation' ? finishAtOnce(breaksInSteps(here)) : [];
}

export function breaksInSteps(here: PlacedFormula): Steps<readonly Break[]> {
  return here.shared(findBreaks);
}

function* findBreaks(here: PlacedFormula): Steps<Break[]> {
  const breaks: Break[] = [];
  for (const followed of yield* followedInSteps(here)) {
    yield;
    const found = followed.derivation.attempts.length > 0 ? breakOf(followed) : undefined;
    // What needs no premise once it is mended is a wrong step, or no slip at all.
    const isBreak =
      found &&
      statedPremisesOf(found.failed.argument).length > 0 &&
      isWorthMending(followed, found.failed) &&
      followed.claim?.step.outcome !== 'verified';
    if (isBreak) breaks.push(found);
  }
  return breaks;
}

/** The equation after a mending. */
export function mended({ equation, repair: { side, repaired } }: Mending): Equation {
  return side === equation.left ? { ...equation, left: repaired } : { ...equation, right: repaired };
}

/**
 * - `near-miss`: it is a copy of its one premise, but for the edit.
 * - `conflict`: it gives the same left side another value.
 */
export function codeOfBreak({
  failed: { argument },
  own,
  others,
}: Break): 'near-miss' | 'conflict' | 'does-not-follow' {
  const [premise, another] = premisesOf(argument).map(({ equation }) => equation);
  if (another || !premise) return 'does-not-follow';
  if (
    own.some((each) => areAlike(mended(each), premise)) ||
    others.some((each) => areAlike(mended(each), argument.claim))
  )
    return 'near-miss';
  return isHead(premise.left) && areAboutOneThing(premise.left, argument.claim.left) ? 'conflict' : 'does-not-follow';
}

/** The same left side, but for the letters of its arguments. */
function areAboutOneThing(first: Node, second: Node): boolean {
  const [a, b] = [nameIn(first), nameIn(second)];
  const isGeneral = ({ args, indices }: Name): boolean => [...args, ...indices].every(({ op }) => op === 'symbol');
  return a && b && isGeneral(a) && isGeneral(b)
    ? a.stem === b.stem && a.primes === b.primes && a.args.length === b.args.length
    : keyOfPiece(first) === keyOfPiece(second);
}
