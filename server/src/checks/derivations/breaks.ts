import type { PlacedFormula } from '../../claims/claim';
import { isWrittenAlike } from '../../claims/steps/sameTree';
import { premisesOf, statedPremisesOf, withEquation } from '../../derivations/argument';
import { isWorthFullEvaluation } from '../../derivations/derivation';
import { areAlike, isHead, type Equation } from '../../derivations/equation';
import { followedAt, type Followed } from '../../derivations/followed';
import type { Attempt } from '../../derivations/search';
import { leanest } from '../../derivations/search';
import { isValueOf } from '../../derivations/variants';
import { Budget } from '../../evaluate/budget';
import { keyOfPiece, nameIn } from '../../evaluate/sketch/names';
import { isUsually, kindByFont } from '../../formula/letters/conventions';
import { plainLetter } from '../../formula/parts';
import { pairQuery, query } from '../../query/query';
import { derivationLimits } from '../../settings/limits/derivations';
import { isPlausible } from '../conflicts/evidence';
import { mendingsInFull, mendingsOf, type Mending } from './mending';

/** An assertion that does not follow from its premises, though it would after one small edit. */
export interface Break {
  readonly followed: Followed;
  readonly failed: Attempt;
  /** The edits to the claim itself, and those to a premise. The smallest come first, and one of the two has some. */
  readonly own: readonly Mending[];
  readonly others: readonly Mending[];
}

function isConvincingMending({ repair }: Mending): boolean {
  const { edit } = repair;
  // Between two sums of unrelated terms there is often some odd fraction.
  if (
    'by' in edit &&
    edit.by.op === 'div' &&
    edit.node.op !== 'div' &&
    edit.by.args.every(({ name }) => Number(name) > 3)
  )
    return false;
  if (edit.kind !== 'letter')
    return (
      edit.kind === 'entries' ||
      edit.kind === 'mark' ||
      (isPlausible(repair) && !('by' in edit && isWrittenAlike(edit.node, edit.by)) && edit.node.name !== '0')
    );
  // T_1 for T is the value in one case, and a_j for a_i another member.
  const [old, fresh] = [edit.node, edit.by].map((name) => nameIn(name)?.stem ?? name.name) as [string, string];
  const areKin =
    old === fresh ||
    isValueOf(old, fresh, true) ||
    isValueOf(fresh, old, true) ||
    [old, fresh].some((stem) => stem === plainLetter(old) && stem === plainLetter(fresh));
  return !areKin && !isUsually(old, 'index') && kindByFont(old) === kindByFont(fresh);
}

/** Differentiating `L = ...` for a constant L would assume what nobody said. */
function usesEveryHead({ argument, unmatched }: Attempt): boolean {
  return statedPremisesOf(argument).every(
    ({ equation }) => !nameIn(equation.left) || !unmatched.includes(plainLetter(nameIn(equation.left)!.stem)),
  );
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
  const { attempts, facts } = followed.derivation;
  const sketched = attempts.filter(
    (failed) => !failed.isUnfaithful && !failed.hasStrayNotation && failed.stray.length <= 4 && usesEveryHead(failed),
  );
  const ofPremises = (failed: Attempt): Mending[] =>
    premisesOf(failed.argument)
      .flatMap(({ equation }) => (isAsWritten(equation) ? mendingsOf(failed, equation) : []))
      .filter(isConvincingMending);
  for (const failed of sketched
    .filter(({ stray, argument }) => stray.length <= 2 || argument.approach)
    .slice(0, attempts[0]!.isCoarse ? 2 : undefined)) {
    const own = mendingsOf(failed, failed.argument.claim).filter(isConvincingMending);
    if (own.length > 0)
      return { followed, failed: leanUnder(failed, own[0]!), own, others: ofPremises(leanUnder(failed, own[0]!)) };
  }
  for (const failed of sketched
    .slice(0, 2)
    .filter(
      ({ unmatched, lone, argument }) =>
        unmatched.length + lone.length === 0 && argument.uses.every(({ pivot }) => pivot),
    )) {
    const others = ofPremises(failed);
    if (others.length > 0) return { followed, failed: leanUnder(failed, others[0]!), own: [], others };
  }
  const failed = facts && attempts.find(isWorthFullEvaluation);
  const mendings = failed ? mendingsInFull(failed, facts).filter(isConvincingMending) : [];
  const isOwn = failed?.argument.goal === failed?.argument.claim;
  return mendings.length > 0
    ? { followed, failed: failed!, own: isOwn ? mendings : [], others: isOwn ? [] : mendings }
    : undefined;
}

export const breaksAt = query((here: PlacedFormula): readonly Break[] =>
  followedAt(here).flatMap((followed) => {
    const found = followed.derivation.attempts.length > 0 ? breakOf(followed) : undefined;
    // What needs no premise once it is mended is a wrong step, or no slip at all.
    return found && statedPremisesOf(found.failed.argument).length > 0 && followed.claim?.step.outcome !== 'verified'
      ? found
      : [];
  }),
);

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
  return keyOfPiece(premise.left) === keyOfPiece(argument.claim.left) && isHead(premise.left)
    ? 'conflict'
    : 'does-not-follow';
}
