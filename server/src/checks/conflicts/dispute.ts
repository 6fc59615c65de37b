import type { Counterexample } from '../../evaluate/outcome';
import type { Span } from '../../tex/token';
import type { Occurrence } from '../../workspace/occurrence';
import type { Repair } from '../repairs/edits';
import type { Disagreement } from '../suspicion';

/** How two expressions that were meant to agree fail to. It holds no place, so it can be remembered. */
export interface Dispute {
  /** `a` is the value of the earlier expression, `b` that of the later. */
  readonly counterexample: Counterexample;
  /** The edit that reconciles them. It may fall on either, or on a definition. */
  readonly repair: Repair;
  /** No variable is left in them. Any number is one edit from any other, so the repair alone shows little. */
  readonly isClosed: boolean;
  /** A function or sequence without a definition is left in them. */
  readonly hasUnknowns: boolean;
}

export interface Conflict {
  readonly occurrence: Occurrence;
  readonly span: Span;
  /** What it disagrees with, in words, and where that stands. */
  readonly rival: { readonly words: string; readonly occurrence: Occurrence; readonly span?: Span };
  readonly disagreement: Extract<Disagreement, { dispute: Dispute }>;
}
