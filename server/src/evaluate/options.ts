import type { Facts } from '../formula/letters/facts';
import type { Node } from '../formula/tree';
import type { Budget } from './budget';

/** What is known about the symbols, and how notation that has two readings is to be read. */
export interface EvaluationOptions {
  /** Inequalities, and memberships in an interval or a set of numbers. Any other statement is ignored. */
  readonly assumptions?: readonly Node[];
  /** What the text says of the symbols. Its equations hold at every point that is tried. */
  readonly facts?: Facts;
  /** Of two sides with remainders, the one whose remainder must cover the other's. By default the second. */
  readonly expansion?: Node;
  /** No usual meaning is tried, such as that repeated indices are summed. */
  readonly isLiteral?: boolean;
  /** Letters are numbers unless their font, their use or the table says otherwise. */
  readonly commutes?: boolean;
  /** Where evaluation notes what its answer rests on. */
  readonly grounds?: Grounds;
  readonly positive?: readonly string[];
  readonly integers?: readonly string[];
  /** The base of a `\log` that names none; e by default. */
  readonly logBase?: 2 | 10;
  readonly imaginaryUnit?: 'i' | 'j';
  /** Letters such as σ, Φ and B name the functions that they usually do. */
  readonly conventions?: boolean;
  /** Angles are in degrees even without the sign. */
  readonly degrees?: boolean;
  /** The sides may differ by anything that does not depend on this variable. */
  readonly upToConstant?: string;
  /** The sides may differ by a term or a factor that does not depend on these variables. */
  readonly upTo?: { readonly constant: 'term' | 'factor'; readonly variables: readonly string[] };
  /** Whether the y of d(y^2)/dx is a function of x, as it is by default. */
  readonly presumesFunctions?: boolean;

  /** More points, a larger budget, and high precision for plain numbers. */
  readonly thorough?: boolean;
  /** What all the comparisons of one verdict share. */
  readonly budget?: Budget;
}

/** What an answer rests on, in an author's words. */
export class Grounds {
  /** Clauses that can follow "if". */
  readonly guesses = new Set<string>();
  /** Some factors were taken not to commute, though nothing says so. */
  guessesOrder = false;
  /** The statements of the text that were used. */
  readonly premises = new Set<Node>();

  take(other: Grounds): void {
    for (const guess of other.guesses) this.guesses.add(guess);
    for (const premise of other.premises) this.premises.add(premise);
    this.guessesOrder ||= other.guessesOrder;
  }
}
