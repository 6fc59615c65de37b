import type { Counterexample } from '../evaluate/outcome';

export type Verdict = 'equivalent' | 'renamed' | 'different' | 'unknown';
export type Evidence = 'standard-form' | 'numeric' | 'model' | 'syntax' | 'none';

export interface Judgement {
  readonly verdict: Verdict;
  readonly evidence: Evidence;
  /** From names in the first formula to names in the second; only those that change. */
  readonly renaming?: Readonly<Record<string, string>>;
  readonly counterexample?: Counterexample;
  readonly assumptions?: readonly string[];
  /** What nothing says but the verdict rests on, as clauses that can follow "if". */
  readonly guesses?: readonly string[];
  /** Why it is `unknown`, in an author's words. */
  readonly reason?: string;
}

export const sameTree: Judgement = { verdict: 'equivalent', evidence: 'standard-form' };

export function isMatch({ verdict }: Judgement): boolean {
  return verdict === 'equivalent' || verdict === 'renamed';
}
