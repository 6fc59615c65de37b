import type { PlacedFormula } from '../claims/claim';
import type { Node } from '../formula/tree';
import type { Opinion } from './judge';

/**
 * - `verified`: evaluation shows it to be an identity.
 * - `definition`: it gives a name its meaning, so there is nothing to check.
 * - `wrong`: it is reported as a wrong step.
 * - `unchecked`: it could not be evaluated, or it is no identity and does not look meant as one.
 */
export type StepState = 'verified' | 'definition' | 'wrong' | 'unchecked';

/** What an author is told of one `=`. */
export interface StepReport {
  readonly left: Node;
  readonly right: Node;
  readonly state: StepState;
  /** Why it is `unchecked`, or on what it rests if `verified` ("using the definition of u"), in an author's words. */
  readonly reason?: string;
}

/** Each `=` of a formula, before the judge has spoken. */
export function stepReportsOf({ steps }: PlacedFormula): StepReport[] {
  return steps.map(({ link, step: { outcome, reason }, defines }) => {
    // A side that stands in another display has no place in this one.
    const [left, { right }] = [link.isContinued ? link.formula.tree.left : link.left, link];
    if (outcome === 'verified') return { left, right, state: outcome, reason };
    return defines ? { left, right, state: 'definition' } : { left, right, state: 'unchecked', reason };
  });
}

/** The same once the judge has spoken of one of its links. */
export function withOpinion(steps: readonly StepReport[], { link, outcome }: Opinion): StepReport[] {
  return steps.map((step) => {
    const { left, right, state } = step;
    if (right !== link?.right) return step;
    if (typeof outcome !== 'string') return { left, right, state: 'wrong' };
    return state === 'verified' ? step : { left, right, state, reason: outcome };
  });
}
