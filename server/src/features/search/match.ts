import type { Definition } from '../../definitions/definition';
import type { Judgement } from '../../equivalence/judgement';
import type { Node } from '../../formula/tree';
import type { Role } from '../../indexing/parts';
import type { Span } from '../../tex/token';
import type { Occurrence } from '../../workspace/occurrence';
import type { Statement } from '../compare';

/**
 * - `same`: confirmed to be the query, in any form or letters.
 * - `inside`: the query is a part of this formula.
 * - `likely`: only the model vouches for it.
 * - `similar`: it looks alike, or fits the words asked for, and nothing more is claimed.
 */
export type MatchKind = 'same' | 'inside' | 'likely' | 'similar';

/** A statement, and which part of its formula it is. */
export interface Stated extends Statement {
  readonly role: Role;
}

export interface Match {
  readonly occurrence: Occurrence;
  /** What matched, in the region's source. */
  readonly span: Span;
  /** The same, standardized. */
  readonly tree: Node;
  readonly kind: MatchKind;
  /** A renaming goes from the query's names to the match's. */
  readonly judgement: Judgement;
  /** What the query and the formula both state, and so what the verdict is on. Absent for a look-alike. */
  readonly compared?: readonly [asked: Stated, found: Stated];
  /** Two chains that have a step in common, but not their result. They are no more than similar. */
  readonly sharesStep?: boolean;
  /** Those that were substituted to confirm it. */
  readonly definitions?: readonly Definition[];
  /** FSCMGNN's probability of equivalence; `null` where it was not asked. */
  readonly score: number | null;
  /** How alike it looks, from 0 to 1. */
  readonly closeness: number;
}

export const noVerdict: Judgement = { verdict: 'unknown', evidence: 'none' };

/** Lower is better. */
export function tierOf({ kind, judgement }: Match): number {
  if (kind === 'same') return judgement.verdict === 'equivalent' ? 0 : 1;
  return { inside: 2, likely: 3, similar: 4 }[kind];
}

export function isInChain({ role }: Pick<Stated, 'role'>): boolean {
  return role === 'result' || role === 'step';
}

/** Which parts of the two formulas a match is about, if it is not the whole of both. */
export function partsInWords({ compared, sharesStep }: Match): string | undefined {
  if (sharesStep) return 'shares a step, but not the result';
  if (!compared) return undefined;
  const [asked, found] = compared;
  if (isInChain(asked) && isInChain(found)) return 'in a part of both chains';
  if (isInChain(asked)) return asked.role === 'result' ? 'for the chain’s result' : 'for one step';
  return isInChain(found) ? 'in a longer chain' : undefined;
}
