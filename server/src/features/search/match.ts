import type { Judgement } from '../../equivalence/judgement';
import type { Node } from '../../formula/tree';
import type { Span } from '../../tex/token';
import type { Definition } from '../../workspace/definitions/definition';
import type { Occurrence } from '../../workspace/occurrence';

/**
 * - `same`: confirmed to be the query, in any form or letters.
 * - `inside`: the query is a part of this formula.
 * - `likely`: only the model vouches for it.
 * - `similar`: it looks alike, or fits the words asked for, and nothing more is claimed.
 */
export type MatchKind = 'same' | 'inside' | 'likely' | 'similar';

export interface Match {
  readonly occurrence: Occurrence;
  /** What matched, in the region's source. */
  readonly span: Span;
  /** The same, standardized. */
  readonly tree: Node;
  readonly kind: MatchKind;
  /** A renaming goes from the query's names to the match's. */
  readonly judgement: Judgement;
  /** Those that were substituted to confirm it. */
  readonly definitions?: readonly Definition[];
  /** FSCMGNN's probability of equivalence; `null` where it was not asked. */
  readonly score: number | null;
  /** How alike it looks, from 0 to 1. */
  readonly closeness: number;
}

/** Lower is better. */
export function tierOf({ kind, judgement }: Match): number {
  if (kind === 'same') return judgement.verdict === 'equivalent' ? 0 : 1;
  return { inside: 2, likely: 3, similar: 4 }[kind];
}
