import { derivationInWords } from '../checks/wording/derivation';
import type { PlacedFormula } from '../claims/claim';
import { followedAt } from '../derivations/followed';
import type { Node } from '../formula/tree';
import type { Opinion } from './judge';

/**
 * - `verified`: evaluation shows it to be an identity.
 * - `derived`: it follows from other equations.
 * - `definition`: it gives a name its meaning, so there is nothing to check.
 * - `wrong`: it is reported as a wrong step, or as one that does not follow.
 * - `unchecked`: it could not be evaluated, or it is no identity and does not look meant as one.
 */
export type StepState = 'verified' | 'derived' | 'definition' | 'wrong' | 'unchecked';

/** What an author is told of one `=`. */
export interface StepReport {
  readonly left: Node;
  readonly right: Node;
  readonly state: StepState;
  /** Why it is `unchecked`, or on what it rests if `verified` or `derived` ("using the definition of u"), in an author's words. */
  readonly reason?: string;
}

/** Each `=` of a formula, before the judge has spoken. */
export function stepReportsOf(here: PlacedFormula): StepReport[] {
  return here.steps.map(({ link, step: { outcome, reason }, defines }) => {
    // A side that stands in another display has no place in this one.
    const [left, { right }] = [link.isContinued ? link.formula.tree.left : link.left, link];
    if (outcome === 'verified') return { left, right, state: outcome, reason };
    const followed = followedAt(here).find(({ assertion }) => assertion.right === right);
    if (followed?.derivation.argument) return { left, right, state: 'derived', reason: derivationInWords(followed) };
    return defines ? { left, right, state: 'definition' } : { left, right, state: 'unchecked', reason };
  });
}

/** The same once the judge has spoken of one of its links. */
export function withOpinion(steps: readonly StepReport[], { link, side, outcome }: Opinion): StepReport[] {
  return steps.map((step) => {
    const { left, right, state } = step;
    if (right !== (link?.right ?? side)) return step;
    if (typeof outcome !== 'string')
      return { left, right, state: 'wrong', ...(side && { reason: 'it does not follow from its premises' }) };
    return state === 'verified' || state === 'derived' || side ? step : { left, right, state, reason: outcome };
  });
}
