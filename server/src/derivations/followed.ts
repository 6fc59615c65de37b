import type { Claim, PlacedFormula } from '../claims/claim';
import { isOfChain } from '../claims/link';
import { writtenSize } from '../claims/steps/sides';
import { isWorthChecking } from '../claims/steps/step';
import { habitsOf } from '../evaluate/sketch/habits';
import { signsOf } from '../formula/tree';
import { isPassing } from '../paragraphs/moves';
import { findingLimits } from '../settings/limits/findings';
import { assertionsOf, continuedAssertion, type Assertion } from './assertion';
import { derivationOf, type Derivation } from './derivation';
import { isDefiningSign, isRelation, parametersIn } from './equation';
import { Neighbourhood } from './neighbourhood';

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
  return here.shared(follow);
}

function follow(here: PlacedFormula): Followed[] {
  const { formula, region } = here.occurrence;
  if (
    !isRelation(formula) ||
    (!region.display && (writtenSize(formula.tree) < smallestInline || isPassing(here.occurrence.placed)))
  )
    return [];
  const continued = here.claims.flatMap(({ link }) => (link.isContinued ? continuedAssertion(link) : []));
  let around: Neighbourhood | undefined;
  return [...continued, ...assertionsOf(formula)].slice(0, findingLimits.searchedLinks).flatMap((assertion) => {
    const sign = signsOf(formula.tree)[formula.tree.args.indexOf(assertion.right) - 1]!;
    const claim = here.claims.find(({ link }) => link.right === assertion.right);
    // Running text is full of small values and conditions, and arithmetic needs no premise.
    if (
      region.display
        ? assertion.equations.every((each) => habitsOf(each).stems.size === 0)
        : parametersIn(assertion.equations).size < 2 && writtenSize(formula.tree) < 2 * smallestInline
    )
      return [];
    if (claim && isOfChain(claim.link) && claim.step.outcome === 'verified') return [];
    if (isDefiningSign(sign) || (claim && isWorthChecking(claim.link) && claim.plainStep.outcome === 'verified'))
      return [];
    around ??= new Neighbourhood(here.inForce);

    return { assertion, claim, around, derivation: derivationOf(around, assertion) };
  });
}
