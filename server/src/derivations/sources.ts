import type { Formula } from '../formula/formula';
import type { Node } from '../formula/tree';
import type { Equation } from './equation';
import { profileOf, type Profile } from './profile';

/**
 * How a premise is tied to a claim.
 * - `cited`: the claim's sentence refers to it.
 * - `beside`: it stands in that sentence, or earlier in the same display.
 * - `near`: it is among the last few displays, or stands between them.
 * - `fellow`: it comes later in the same display, as the other half of a solution does.
 * - `far`: it shares a symbol.
 */
export type Tie = 'cited' | 'beside' | 'near' | 'fellow' | 'far';

export interface Candidate {
  readonly equation: Equation;
  readonly profile: Profile;
  readonly tie: Tie;
  /** The less it is, the sooner a reader would think of it. */
  readonly cost: number;
}

/** What the sentence of a claim says of the way to it. */
export interface Cues {
  readonly isDisplay: boolean;
  readonly derives: boolean;
  readonly optimum: boolean;
  readonly rest: boolean;
  /** It speaks of the equation of motion of a Lagrangian. */
  readonly varies: boolean;
  /** "Replacing $a$ by $b$". */
  readonly replaced?: readonly [old: Node, fresh: Node];
  /** The stems that are said to be small or large, or to tend to zero or infinity. */
  readonly small: readonly string[];
  readonly large: readonly string[];
}

/** Where premises come from. */
export interface Sources {
  /** Those that are cited, or stand close by. The cheapest come first. */
  readonly close: readonly Candidate[];
  readonly cues: Cues;
  /** The others that have a stem. */
  about(stem: string): readonly Candidate[];
}

export function candidateOf(equation: Equation, tie: Tie, cost: number): Candidate {
  return { equation, profile: profileOf(equation), tie, cost };
}

export function without(formula: Formula, sources: Sources): Sources {
  const others = (candidates: readonly Candidate[]): Candidate[] =>
    candidates.filter(({ equation }) => equation.formula !== formula);
  return { close: others(sources.close), cues: sources.cues, about: (stem) => others(sources.about(stem)) };
}
