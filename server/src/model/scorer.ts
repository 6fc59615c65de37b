import type { Node } from '../formula/tree';

/** Which node of one tree the model takes for which of the other. Nodes count in breadth-first order. */
export interface NodeMatch {
  readonly a: number;
  readonly b: number;
  readonly weight: number;
}

export interface Alignment {
  readonly score: number;
  readonly matches: readonly NodeMatch[];
}

/** Two trees, and what `agreeAtAPoint` says of them, if it was asked. */
export type Question = readonly [a: Node, b: Node, agreeAtAPoint?: boolean];

/** FSCMGNN, over standardized trees. An answer is `null` for a tree that the model cannot take. */
export interface Scorer {
  /** The lowest score that is worded as "likely". */
  readonly likelyThreshold: number;
  /** Unit vectors; the inner product of two is their similarity. */
  embed(trees: readonly Node[]): Promise<(Float32Array | null)[]>;
  /** The same, but near for a formula and one that quotes it, with expressions in place of letters or with a slip. */
  outline(trees: readonly Node[]): Promise<(Float32Array | null)[]>;
  /** The probability of equivalence, up to renaming; the same in both orders. */
  score(pairs: readonly Question[]): Promise<(number | null)[]>;
  align(a: Node, b: Node): Promise<Alignment | null>;
  /** Lets the work in hand end, then frees the runtime. */
  close(): Promise<void>;
}
