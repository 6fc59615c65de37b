// The few patterns that a formula is likeliest to be but for one slip. No entry is parsed to find them.

import type { Library } from '../../library/library';
import { query } from '../../query/query';
import type { Clues } from '../../recognition/clues';
import { easilyLost } from '../../recognition/patterns/heads';
import { profiledEntriesOf, type Listed } from '../../recognition/patterns/listed';
import { distanceOf, mostPromiseOf, promiseOf } from '../../recognition/patterns/profile';
import type { Pieces, ReadPiece } from '../../recognition/pieces';
import { firstOf, shelved, type Ranked } from '../../recognition/shortlist';
import { recognitionLimits } from '../../settings/limits/recognition';
import { leastFor, leastUnnamed } from './evidence';

/** Those that need no word from the text. */
const largeIn = query((library: Library) => {
  const large = [...profiledEntriesOf(library).values()].filter(
    ({ entry, most }) => most >= leastUnnamed && !entry.varies,
  );
  return shelved(large.flatMap(({ profiles }) => profiles.filter((each) => mostPromiseOf(each) >= leastUnnamed)));
});

/** No number stands for a symbol in a quoted formula. A slip may lose one, and units a few constants. */
function hasEnoughSymbols({ tally: own }: ReadPiece, { tally }: Listed): boolean {
  return own.symbols - own.repeats >= 0.6 * (tally.symbols - tally.repeats) - 0.25;
}

export function nearestPatterns(pieces: Pieces, library: Library, { named }: Clues): Ranked[] {
  const near: Ranked[] = [];
  const consider = (listed: Listed, piece: ReadPiece, naming: number): void => {
    if (listed.sign !== piece.sign || piece.holds === 'otherwise' || !hasEnoughSymbols(piece, listed)) return;
    const distance = distanceOf(listed, piece);
    if (distance > 2.25 + listed.weight / 12 + naming / 4) return;
    const promise = promiseOf(listed, piece, true);
    if (promise >= leastFor(naming) - naming)
      near.push({ listed, piece, rank: distance - (promise - listed.weight + naming) / 3 - listed.weight / 12 });
  };
  const subjects = pieces.likelySubjects;
  named.forEach((naming, name) => {
    const profiled = profiledEntriesOf(library).get(name)!;
    if (profiled.entry.varies || profiled.most < leastFor(naming) - naming) return;
    for (const listed of profiled.profiles)
      if (subjects.includes(listed.subject))
        for (const piece of pieces.about(listed.subject)) consider(listed, piece, naming);
  });
  for (const subject of subjects) {
    for (const piece of pieces.about(subject)) {
      for (const { heads, profiles } of largeIn(library)(subject, piece.sign)) {
        if (heads & ~piece.heads & ~easilyLost) continue;
        for (const listed of profiles) if (!named.has(listed.entry.name)) consider(listed, piece, 0);
      }
    }
  }
  return firstOf(near, recognitionLimits.nearest);
}
