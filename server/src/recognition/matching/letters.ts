// An entry's usual letters speak for a match.

import type { Pattern } from '../patterns/pattern';
import { worthOfLetter } from '../patterns/profile';
import { hasUsualLetter } from '../patterns/slots';
import { isSymbol, letterIn, stemOf, type Shape } from '../shapes/shape';
import type { Match } from './match';
import type { Values } from './search';

/** What the letters of a match say for it, how many symbols it has, and whether each has the entry's letter. */
export function lettersOf({ pattern, values }: Match): { worth: number; count: number; areUsual: boolean } {
  const own = pattern.slots.flatMap(({ letter, symbol }, at) =>
    symbol && values[at] ? hasLetter(values[at], letter) : [],
  );
  return { worth: worthOfLetters(pattern, values), count: own.length, areUsual: !own.includes(false) };
}

export function hasLetter(value: Shape, letter: string): boolean {
  return isSymbol(value) && letterIn(stemOf(value).name) === letter;
}

export function worthOfLetters({ slots }: Pattern, values: Values): number {
  return slots.reduce((total, slot, at) => {
    const value = values[at];
    return total + (hasUsualLetter(slot) && value && hasLetter(value, slot.letter) ? worthOfLetter(slot.letter) : 0);
  }, 0);
}
