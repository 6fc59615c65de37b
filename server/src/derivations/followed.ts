import type { Claim, PlacedFormula } from '../claims/claim';
import { isOfChain } from '../claims/link';
import { writtenSize } from '../claims/steps/sides';
import { isWorthChecking } from '../claims/steps/step';
import { habitsOf } from '../evaluate/sketch/habits';
import { signsOf } from '../formula/tree';
import { finishAtOnce, type Steps } from '../query/pace';
import { findingLimits } from '../settings/limits/findings';
import { assertionsOf, continuedAssertion, type Assertion } from './assertion';
import { derivationOf, type Derivation } from './derivation';
import { isDefiningSign, isRelation, parametersIn } from './equation';
import { isSaidInPassing, Neighbourhood } from './neighbourhood';

/** An assertion at its place, with what it follows from. */
export interface Followed {
  readonly assertion: Assertion;
  /** Absent for an approximation or a lone inequality. */
  readonly claim: Claim | undefined;
  readonly derivation: Derivation;
  readonly around: Neighbourhood;
}

/** Symbols and operators that an equation in running text has at least to be followed. */
const smallestInline = 7;

/** Those of a formula that are neither identities nor marked as definitions. */
export function followedAt(here: PlacedFormula): readonly Followed[] {
  return here.occurrence.formula.tree.op === 'relation' ? finishAtOnce(followedInSteps(here)) : [];
}

export function followedInSteps(here: PlacedFormula): Steps<readonly Followed[]> {
  return here.shared(follow);
}

function* follow(here: PlacedFormula): Steps<Followed[]> {
  const { formula, region } = here.occurrence;
  if (!isRelation(formula)) return [];
  const size = region.display ? Infinity : writtenSize(formula.tree);
  if (size < smallestInline) return [];
  // Running text is full of small values and conditions, and arithmetic needs no premise.
  const saysEnough = ({ equations }: Assertion): boolean =>
    region.display
      ? equations.some((each) => habitsOf(each).stems.size > 0)
      : size >= 2 * smallestInline || parametersIn(equations).size >= 2;
  const [first] = here.claims;
  const own = assertionsOf(formula);
  const assertions = (first?.link.isContinued ? [continuedAssertion(first.link), ...own] : own)
    .slice(0, findingLimits.searchedLinks)
    .filter(saysEnough);
  if (assertions.length === 0 || isSaidInPassing(here.occurrence)) return [];
  const signs = signsOf(formula.tree);
  const followed: Followed[] = [];
  let around: Neighbourhood | undefined;
  for (const assertion of assertions) {
    if (isDefiningSign(signs[formula.tree.args.indexOf(assertion.right) - 1]!)) continue;
    yield;
    const claim = here.claims.find(({ link }) => link.right === assertion.right);
    if (claim && isOfChain(claim.link) && claim.step.outcome === 'verified') continue;
    if (claim && isWorthChecking(claim.link) && claim.plainStep.outcome === 'verified') continue;
    yield;
    around ??= new Neighbourhood(here.inForce);
    followed.push({ assertion, claim, around, derivation: derivationOf(around, assertion) });
  }
  return followed;
}
