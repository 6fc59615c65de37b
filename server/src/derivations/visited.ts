import { keyOfPiece, nameIn } from '../evaluate/sketch/names';
import type { Argument, Premise } from './argument';
import { profileOf, type Profile } from './profile';

/** The sets of premises that one search has met. */
export class Visited {
  readonly #keys = new Set<string>();
  readonly #ids = new Map<object | string, number>();
  /** Those whose last premise was never put in. */
  readonly #idle: Argument[] = [];

  /** Notes a set, and says whether it is met for the first time. */
  add({ goal, uses }: Argument, ofGoal: Profile, premises: readonly Profile[]): boolean {
    const heedsPivots = ofGoal.hasBinder || premises.some(({ hasBinder }) => hasBinder);
    const keys = uses.map(({ equation, pivot }) => {
      if (heedsPivots) return `${this.#idOf(equation)} ${pivot ? this.#idOf(pivot) : ''}`;
      const { left, right, move } = equation;
      return String(this.#idOf(move === 'naming' ? [keyOfPiece(left), keyOfPiece(right)].sort().join() : equation));
    });
    const { size } = this.#keys;
    return this.#keys.add(`${this.#idOf(goal)},${keys.sort().join()}`).size > size;
  }

  #idOf(thing: object | string): number {
    return this.#ids.get(thing) ?? this.#ids.set(thing, this.#ids.size + 1).size;
  }

  noteIdle(argument: Argument): void {
    this.#idle.push(argument);
  }

  /** A premise for `f(0)` or `x_{n+1}` that found no use beside some others finds none beside more that lack its name. */
  wouldBeIdle(argument: Argument): boolean {
    return this.#idle.some((idle) => isIdleAgain(argument, idle));
  }
}

function isIdleAgain({ goal, uses }: Argument, idle: Argument): boolean {
  const [last, old] = [uses.at(-1), idle.uses.at(-1)!];
  if (last?.equation !== old.equation || last.pivot !== old.pivot || goal !== idle.goal) return false;
  const stem = nameIn(old.pivot!)?.stem;
  const changesNothing = (use: Premise): boolean => {
    if (use === last || idle.uses.includes(use)) return true;
    // A value for an index or an argument may make the two meet.
    const given = use.pivot ? (nameIn(use.pivot)?.stem ?? '') : '';
    const movesPlace = profileOf(goal).hasAsArgument(given) || profileOf(old.equation).hasAsArgument(given);
    return !movesPlace && !profileOf(use.equation).has(stem!);
  };
  return stem !== undefined && uses.every(changesNothing);
}
