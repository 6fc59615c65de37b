import type { Node } from '../tree';
import type { Traits } from './traits';

/** What the text before some formulas says that bears on their values. */
export interface Facts {
  /** Equations, inequalities, laws such as `X \sim N(0, 1)`, limits and independence, as written. */
  readonly statements: readonly Node[];
  /** All that is known of each symbol, by the name that the table files it under. */
  readonly traits: ReadonlyMap<string, Traits>;
  /** Of space or of space-time: a number or a letter. */
  readonly dimension?: string;
  /** The text says which way round a derivative by a matrix is written, or that repeated indices are summed. */
  readonly fixesLayout?: boolean;
  readonly sumsIndices?: boolean;
  /** Equalities hold up to and including this power of a small variable. */
  readonly order?: { readonly power: number; readonly variable?: string };
  /** The variables that a constant term or factor does not depend on. */
  readonly variables?: readonly string[];
  /** A word that restricts these symbols in a way that cannot be computed with. */
  readonly unread?: string;
}

export const noFacts: Facts = { statements: [], traits: new Map() };
