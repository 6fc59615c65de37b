import type { Slot } from '../patterns/slots';
import type { Algebra } from '../shapes/algebra';
import type { Shape } from '../shapes/shape';

/** A part of an entry that has yet to be matched with a part of a formula. */
export interface Goal {
  readonly pattern: Shape;
  readonly target: Shape;
  /**
   * It is taken up last. One that waits for `values` is evaluated once its variables are known, a `range` may fail at
   * a cost, and the variable of a derivative that is `unwritten` may be any.
   */
  readonly waits?: 'values' | 'range' | 'unwritten';
}

/** One way to go on from a goal. */
export interface Step {
  readonly goals?: readonly Goal[];
  readonly binds?: readonly [variable: Shape, value: Shape];
  /** What it takes from the evidence. */
  readonly cost?: number;
  /** It passes over a disagreement. */
  readonly isSlip?: boolean;
}

export interface Setting {
  readonly algebra: Algebra;
  readonly slots: readonly Slot[];
  /** Whether a disagreement may still be passed over. */
  readonly maySlip: boolean;
}

export function goal(pattern: Shape, target: Shape, waits?: Goal['waits']): Goal {
  return { pattern, target, waits };
}

/** The ways to take `size` items out of some, as [taken, left], each in its order. */
export function* splits<Item>(items: readonly Item[], size: number): Generator<[Item[], Item[]]> {
  if (size === 0) return yield [[], [...items]];
  const chosen: number[] = [];
  while (chosen.length < size) chosen.push(chosen.length);
  for (let last = size <= items.length ? 0 : -1; last >= 0;) {
    const taken: Item[] = [];
    const left: Item[] = [];
    for (let at = 0; at < items.length; at++)
      (taken.length < size && chosen[taken.length] === at ? taken : left).push(items[at]!);
    yield [taken, left];
    last = size - 1;
    while (last >= 0 && chosen[last] === items.length - size + last) last--;
    for (let at = last, next = last < 0 ? 0 : chosen[last]! + 1; at >= 0 && at < size; at++) chosen[at] = next++;
  }
}
