// The few patterns that a formula is likeliest to be but for one slip. No entry is parsed to find them.

import type { Library } from '../../library/library';
import { query } from '../../query/query';
import type { Clues } from '../../recognition/clues';
import { easilyLost } from '../../recognition/patterns/heads';
import { profiledEntriesOf, type Listed } from '../../recognition/patterns/listed';
import { distanceOf, promiseOf } from '../../recognition/patterns/profile';
import type { Pieces, ReadPiece } from '../../recognition/pieces';
import { Ranking, type Ranked } from '../../recognition/ranking';
import { shelved } from '../../recognition/shortlist';
import { recognitionLimits } from '../../settings/limits/recognition';
import { leastFor, leastUnnamed } from './evidence';

/** Those that need no word from the text. */
const largeIn = query((library: Library) => {
  const large = [...profiledEntriesOf(library).values()].filter(
    ({ entry, most }) => most >= leastUnnamed && !entry.varies,
  );
  return shelved(large.flatMap(({ profiles }) => profiles.filter((each) => each.most >= leastUnnamed)));
});

/** No number stands for a symbol in a quoted formula. A slip may lose one, and units a few constants. */
function hasEnoughSymbols({ tally: own }: ReadPiece, { tally }: Listed): boolean {
  return own.symbols - own.repeats >= 0.6 * (tally.symbols - tally.repeats) - 0.25;
}

function isWithinReach(listed: Listed, piece: ReadPiece, naming: number): boolean {
  return (
    listed.sign === piece.sign &&
    (listed.heads & ~piece.heads & ~easilyLost) === 0 &&
    piece.holds !== 'otherwise' &&
    hasEnoughSymbols(piece, listed) &&
    distanceOf(listed, piece) <= 2.25 + listed.weight / 12 + naming / 4
  );
}

export function nearestPatterns(pieces: Pieces, library: Library, { named }: Clues): Ranked[] {
  const near = new Ranking(recognitionLimits.nearest);
  const consider = (listed: Listed, piece: ReadPiece, naming: number): void => {
    const distance = distanceOf(listed, piece);
    const promise = promiseOf(listed, piece, 'one');
    if (promise >= leastFor(naming) - naming)
      near.add(listed, piece, distance - (promise - listed.weight + naming) / 3 - listed.weight / 12);
  };
  const subjects = pieces.likelySubjects;
  named.forEach((naming, name) => {
    const profiled = profiledEntriesOf(library).get(name)!;
    if (profiled.entry.varies || profiled.most < leastFor(naming) - naming) return;
    for (const listed of profiled.profiles)
      if (listed.most >= leastFor(naming) - naming && subjects.includes(listed.subject))
        for (const piece of pieces.about(listed.subject))
          if (isWithinReach(listed, piece, naming)) consider(listed, piece, naming);
  });
  for (const subject of subjects) {
    for (const piece of pieces.about(subject)) {
      if (piece.holds === 'otherwise') continue;
      for (const { heads, profiles } of largeIn(library)(subject, piece.sign)) {
        if (heads & ~piece.heads & ~easilyLost) continue;
        for (const listed of profiles)
          if (isWithinReach(listed, piece, 0) && !named.has(listed.entry.name)) consider(listed, piece, 0);
      }
    }
  }
  return near.first();
}
