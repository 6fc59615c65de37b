import type { Counterexample } from '../evaluate/outcome';
import type { Pairing } from '../evaluate/pairingTest';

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

export function renamedBy(pairing: Pairing, evidence: Evidence): Judgement {
  const changes = pairing.filter(([from, to]) => from !== to).sort(([x], [y]) => (x < y ? -1 : 1));
  return { verdict: 'renamed', evidence, renaming: Object.fromEntries(changes) };
}

/** The same verdict with its two formulas exchanged. */
export function reversed(judgement: Judgement): Judgement {
  const { renaming, counterexample } = judgement;
  if (renaming) {
    const pairing = Object.entries(renaming).map(([from, to]) => [to, from] as const);
    return { ...judgement, ...renamedBy(pairing, judgement.evidence) };
  }
  if (!counterexample) return judgement;
  return { ...judgement, counterexample: { at: counterexample.at, a: counterexample.b, b: counterexample.a } };
}
