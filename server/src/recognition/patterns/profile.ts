import type { ReadPiece } from '../pieces';
import { termsOf } from '../shapes/algebra';
import type { Subject } from '../shapes/readings';
import type { Sign } from '../shapes/statement';
import { countOf, easilyLost } from './heads';
import { distanceBetween, type Tally } from './tally';

/** As much of a pattern as says whether a formula is worth matching against it. */
export interface Profile {
  readonly subject: Subject;
  /** Undefined for an expression. */
  readonly sign: Sign | undefined;
  /** How unlikely it is that a formula has its shape by chance. */
  readonly weight: number;
  readonly heads: number;
  readonly tally: Tally;
  /** For a series that is written out, how many terms it has; else 0. */
  readonly length: number;
  /** Those of the symbols that the entry lists. */
  readonly letters: readonly string[];
}

/** Any example has these letters. */
const commonLetters = 'abcfgijkntuxyzAB';

/** What it says for an entry that a formula has its usual letter. */
export function worthOfLetter(letter: string): number {
  return letter.length === 1 && commonLetters.includes(letter) ? 0.4 : letter === '\\hbar' ? 2.25 : 1.1;
}

/** A side has many parts, and so one is often like an entry by chance. */
export const costOfPart = 4.5;

/** The most that a piece could say for a pattern, or -Infinity if it lacks what the pattern has. `mayLack` is of heads. */
export function promiseOf(profile: Profile, piece: ReadPiece, mayLack: 'none' | 'one' | 'any' = 'none'): number {
  const { sign, heads, tally, length, weight, letters } = profile;
  const lacking = mayLack === 'any' ? 0 : heads & ~piece.heads;
  if (sign !== piece.sign || (lacking !== 0 && (mayLack === 'none' || lacking & ~easilyLost || countOf(lacking) > 1)))
    return -Infinity;
  if (tally.symbols > 1.5 * piece.tally.symbols + 3 || piece.tally.symbols > 4 * tally.symbols + 12) return -Infinity;
  if (length > 0 && !piece.sides.some((side) => termsOf(side).length === length)) return -Infinity;
  let promise = weight - (piece.isPart ? costOfPart : 0);
  for (let i = 0; i < letters.length; i++) if (piece.letters.has(letters[i]!)) promise += worthOfLetter(letters[i]!);
  return promise;
}

export function distanceOfHeads(heads: number, piece: ReadPiece): number {
  return countOf(heads & ~piece.heads) + 0.75 * countOf(piece.sureHeads & ~heads);
}

/** How unlike the two look. */
export function distanceOf(profile: Profile, piece: ReadPiece): number {
  return (
    distanceBetween(profile.tally, piece.tally) +
    countOf(profile.heads & ~piece.heads) +
    0.75 * countOf(piece.sureHeads & ~profile.heads)
  );
}

export function mostPromiseOf({ weight, letters }: Pick<Profile, 'weight' | 'letters'>): number {
  return letters.reduce((total, letter) => total + worthOfLetter(letter), weight);
}
