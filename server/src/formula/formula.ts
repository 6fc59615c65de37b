import type { Span } from '../tex/token';
import type { Node } from './tree';

export type Status = 'understood' | 'partial' | 'failed';

/** One statement as a reader sees it: a chain over several rows is one, two columns of an `align` are two. */
export interface Formula extends Span {
  /** In the author's order, with brackets and digits as written. */
  readonly tree: Node;
  readonly standardized: Node;
  readonly status: Status;
  /** Why it is not `understood`. */
  readonly problem?: string;
  /** Side conditions and remarks set beside it: "for all x", "if n > 0", a modulus, "by symmetry". */
  readonly conditions: readonly Node[];
  /** The arrow or word that leads to it from the statement before: `\implies`, `\iff`, `and`, `or`, `where`. */
  readonly connective?: string;
  /** From `\label` or `\tag`. */
  readonly label?: string;
  /** A macro in it could not be expanded in full. It may say anything, so nothing is reported about it. */
  readonly isUnexpanded?: true;
  /** The rows that it was read from, if its region as a whole is past a limit. */
  readonly part?: Span;
}

export const noMathematics = 'there is no mathematics here';

/** Whether there was something to read, but a limit or a failure kept it from being read. */
export function isRefused({ status, problem }: Formula): boolean {
  return status === 'failed' && problem !== noMathematics;
}
