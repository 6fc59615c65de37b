import type { Node } from '../formula/tree';

/**
 * - `verified`: evaluation shows it to be an identity.
 * - `definition`: it gives a name its meaning, so there is nothing to check.
 * - `wrong`: it is reported as a wrong step.
 * - `unchecked`: it could not be evaluated, or it is no identity and does not look meant as one.
 */
export type StepState = 'verified' | 'definition' | 'wrong' | 'unchecked';

/** One `=` between two sides of a formula as written. */
export interface Step {
  readonly left: Node;
  readonly right: Node;
  readonly state: StepState;
  /** Why it is `unchecked`, or on what it rests if `verified` ("using the definition of u"), in an author's words. */
  readonly reason?: string;
}
