// The entries that a formula is held against. They are chosen by their profiles, so that few are parsed.

import type { StandardForm } from '../library/forms';
import type { Library, ListedEntry } from '../library/library';
import { recognitionLimits } from '../settings/limits/recognition';
import { turnOf, type Pairing } from './bestMatch';
import { mostSupportByRoles, type Clues } from './clues';
import { profiledEntriesOf } from './patterns/listed';
import { patternsOf } from './patterns/pattern';
import { distanceOf, promiseOf, type Profile } from './patterns/profile';
import type { Pieces, ReadPiece } from './pieces';

const farthestAlike = 2;

interface Ranked {
  readonly entry: ListedEntry;
  /** Among the entry's patterns. */
  readonly position: number;
  readonly piece: ReadPiece;
  readonly rank: number;
}

function firstOf(ranked: Ranked[], count: number, library: Library): Pairing[] {
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .flatMap(({ entry, position, piece }) => {
      const pattern = library.formsOf(entry).flatMap(patternsOf)[position];
      return pattern ? [[pattern, piece] as const] : [];
    });
}

/** The patterns that a formula, as it stands, is likeliest to have `least` for. `isWanted` takes an entry's name. */
export function likeliestPairings(
  pieces: Pieces,
  library: Library,
  clues: Clues,
  least: number,
  isWanted: (name: string) => boolean = () => true,
): Pairing[] {
  const ranked: Ranked[] = [];
  const byRoles = mostSupportByRoles(clues);
  for (const { entry, profiles, most } of profiledEntriesOf(library)) {
    const naming = clues.named.get(entry.name) ?? 0;
    if (most + naming + byRoles < least || !isWanted(entry.name)) continue;
    for (const [position, profile] of profiles.entries()) {
      for (const piece of pieces.about(profile.subject)) {
        const promise = promiseOf(profile, piece) + naming;
        if (promise + byRoles >= least) ranked.push({ entry, position, piece, rank: turnOf(profile, piece, promise) });
      }
    }
  }
  return firstOf(ranked, recognitionLimits.likeliest, library);
}

/** Without the model: the forms with nearly the functions of a whole side or equation, and as many symbols. */
export function alikeInStructure(pieces: Pieces, library: Library): StandardForm[] {
  const ranked: Ranked[] = [];
  const subjects = pieces.likelySubjects;
  for (const { entry, profiles } of profiledEntriesOf(library)) {
    for (const [position, profile] of profiles.entries()) {
      for (const piece of subjects.includes(profile.subject) ? pieces.about(profile.subject) : []) {
        const rank =
          piece.isPart || piece.sign !== profile.sign ? Infinity : distanceOf(profile, piece) - profile.weight / 8;
        if (rank < farthestAlike) ranked.push({ entry, position, piece, rank });
      }
    }
  }
  return firstOf(ranked, recognitionLimits.retrieved, library).map(([{ form }]) => form);
}

/** No number stands for a symbol in a quoted formula. A slip may lose one, and units a few constants. */
function hasEnoughSymbols({ tally: [symbols, repeats] }: ReadPiece, { tally }: Profile): boolean {
  return symbols - repeats >= 0.6 * (tally[0] - tally[1]) - 0.25;
}

/** The few patterns that a piece of a formula is likeliest to be but for one slip. `leastFor` takes an entry's name. */
export function nearestPatterns(
  pieces: Pieces,
  library: Library,
  { named }: Clues,
  leastFor: (name: string) => number,
): Pairing[] {
  const near: Ranked[] = [];
  const subjects = pieces.likelySubjects;
  for (const { entry, profiles, most } of profiledEntriesOf(library)) {
    const naming = named.get(entry.name) ?? 0;
    const needed = entry.varies ? Infinity : leastFor(entry.name) - naming;
    for (let position = 0; most >= needed && position < profiles.length; position++) {
      const profile = profiles[position]!;
      if (!subjects.includes(profile.subject)) continue;
      for (const piece of pieces.about(profile.subject)) {
        const promise =
          piece.holds !== 'otherwise' && hasEnoughSymbols(piece, profile) ? promiseOf(profile, piece, true) : -Infinity;
        const distance = promise >= needed ? distanceOf(profile, piece) : Infinity;
        if (distance <= 2.25 + profile.weight / 12 + naming / 4)
          near.push({
            entry,
            position,
            piece,
            rank: distance - (promise - profile.weight + naming) / 3 - profile.weight / 12,
          });
      }
    }
  }
  return firstOf(near, recognitionLimits.nearest, library);
}
