import type { LooseEnds } from '../evaluate/sketch/looseEnds';
import type { Sketch } from '../evaluate/sketch/sketch';
import type { Argument, Premise } from './argument';
import type { Profile } from './profile';
import type { Candidate } from './sources';

/** An argument that has been evaluated, and does not hold as it is. */
export interface Tried {
  readonly argument: Argument;
  readonly goal: Profile;
  /** One for each of its uses. */
  readonly premises: readonly Profile[];
  readonly sketch: Pick<Sketch, 'usage' | 'pieces' | 'isCoarse'>;
  readonly ends: LooseEnds;
  readonly cost: number;
}

/** What may be added to an argument: one candidate, some premises as they are, or else every definition at once. */
export interface Addition {
  readonly cost: number;
  /** A guess at what the symbols that are then left over will cost. It may rise until it `isSettled`. */
  left: number;
  readonly premises: readonly Premise[] | undefined;
  readonly candidate: Candidate | undefined;
  /** The one that the candidate is to bear on. */
  readonly stem: string;
  isSettled: boolean;
}

/** A definition is put in without a thought. Solving an equation takes one. */
export const costs = { giverShare: 0.5, solving: 0.5, shared: 0.5, leftOver: 0.3, deadEnd: 1.5, atHand: 1.5 };

export function additionOf(cost: number, left: number, premises?: readonly Premise[]): Addition {
  return { cost, left, premises, candidate: undefined, stem: '', isSettled: true };
}

/** Whether it is every definition at once. Nothing more is added after that. */
export function isSweeping({ premises, candidate }: Addition): boolean {
  return !premises && !candidate;
}
