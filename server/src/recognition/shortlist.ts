// The entries that a check holds a formula against. They are chosen by their profiles, so that few are parsed.

import type { Library } from '../library/library';
import { recognitionLimits } from '../settings/limits/recognition';
import type { Clues } from './clues';
import { countOf } from './patterns/heads';
import { profiledEntriesOf } from './patterns/listed';
import { patternsOf, type Pattern } from './patterns/pattern';
import { promiseOf, type Profile } from './patterns/profile';
import { distanceBetween } from './patterns/tally';
import type { Pieces, ReadPiece } from './pieces';

/** The patterns of all entries that a formula, as it stands, could have some evidence for. */
export function possiblePatterns(pieces: Pieces, library: Library, { named }: Clues, least: number): Pattern[] {
  return profiledEntriesOf(library).flatMap(({ entry, profiles }) => {
    const needed = least - (named.get(entry.name) ?? 0);
    const isPossible = profiles.some((profile) =>
      pieces.about(profile.subject).some((piece) => promiseOf(profile, piece) >= needed),
    );
    return isPossible ? library.formsOf(entry).flatMap(patternsOf) : [];
  });
}

/** No number stands for a symbol in a quoted formula. A slip may lose one, and units a few constants. */
function hasEnoughSymbols({ tally: [symbols, repeats] }: ReadPiece, { tally }: Profile): boolean {
  return symbols - repeats >= 0.6 * (tally[0] - tally[1]) - 0.25;
}

function distanceOf(profile: Profile, piece: ReadPiece): number {
  return (
    distanceBetween(profile.tally, piece.tally) +
    countOf(profile.heads & ~piece.heads) +
    0.75 * countOf(piece.sureHeads & ~profile.heads)
  );
}

/** The few patterns that a piece of a formula is likeliest to be but for one slip. `leastFor` takes an entry's name. */
export function nearestPatterns(
  pieces: Pieces,
  library: Library,
  { named }: Clues,
  leastFor: (name: string) => number,
): (readonly [Pattern, ReadPiece])[] {
  const near = [];
  const subjects = pieces.likelySubjects;
  for (const { entry, profiles, most } of profiledEntriesOf(library)) {
    const naming = named.get(entry.name) ?? 0;
    const needed = leastFor(entry.name) - naming;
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
  return near
    .sort((a, b) => a.rank - b.rank)
    .slice(0, recognitionLimits.nearest)
    .flatMap(({ entry, position, piece }) => {
      const pattern = library.formsOf(entry).flatMap(patternsOf)[position];
      return pattern ? [[pattern, piece] as const] : [];
    });
}
