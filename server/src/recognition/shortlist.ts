import type { Library } from '../library/library';
import { leastFor, matchesAmong, rankOf, type Supported, type Wanted } from './bestMatch';
import type { Clues } from './clues';
import { profiledEntriesOf } from './patterns/listed';
import { patternsOf, type Pattern } from './patterns/pattern';
import { promiseOf } from './patterns/profile';
import type { Pieces } from './pieces';

/** The patterns of the entries that a formula could have enough evidence for. Only those entries are parsed. */
function shortlist(pieces: Pieces, library: Library, clues: Clues, wanted: Wanted): Pattern[] {
  return profiledEntriesOf(library).flatMap(({ entry, profiles, most }) => {
    const needed = leastFor(entry.name, clues, wanted) - (clues.named.get(entry.name) ?? 0);
    const isPromising =
      most >= needed && profiles.some((profile) => pieces.about(profile.subject).some((piece) => promiseOf(profile, piece, wanted.allowsSlip) >= needed));
    return isPromising ? library.formsOf(entry).flatMap(patternsOf) : [];
  });
}

/** The best first, and none that falls more than `margin` short of it. */
export function matchesIn(library: Library, pieces: Pieces, clues: Clues, wanted: Wanted, margin = 0): Supported[] {
  const matches = [...matchesAmong(pieces, shortlist(pieces, library, clues, wanted), clues, wanted, margin)];
  matches.sort((a, b) => rankOf(b) - rankOf(a));
  return matches.filter((match) => rankOf(match) >= rankOf(matches[0]!) - margin);
}
