// The entries that a formula is held against. They are chosen by their profiles, so that few are unpacked.

import type { StandardForm } from '../library/forms';
import type { Library } from '../library/library';
import { groupBy } from '../query/lists';
import { query } from '../query/query';
import { recognitionLimits } from '../settings/limits/recognition';
import { turnOf, type Pairing } from './bestMatch';
import { mostSupportByRoles, type Clues } from './clues';
import { patternOf, profiledEntriesOf, type Listed } from './patterns/listed';
import { costOfPart, distanceOf, distanceOfHeads, promiseOf } from './patterns/profile';
import type { Pieces, ReadPiece } from './pieces';
import { Ranking } from './ranking';
import { subjects, type Subject } from './shapes/readings';
import type { Sign } from './shapes/statement';

const farthestAlike = 2;
const rounding = 1e-9;

/** Profiles that have the same heads. */
interface Shelf {
  readonly heads: number;
  /** The greatest weight among them. */
  readonly heaviest: number;
  readonly profiles: readonly Listed[];
}

/** Looks up those of some profiles that have a subject and a sign. */
export function shelved(profiles: readonly Listed[]): (subject: Subject, sign: Sign | undefined) => readonly Shelf[] {
  const shelvesOf = (own: readonly Listed[]): Shelf[] =>
    [...groupBy(own, ({ heads }) => heads)].map(([heads, profiles]) => ({
      heads,
      heaviest: Math.max(...profiles.map(({ weight }) => weight)),
      profiles,
    }));
  const bySign = (own: readonly Listed[]): Map<Sign | undefined, Shelf[]> =>
    new Map([...groupBy(own, ({ sign }) => sign)].map(([sign, each]) => [sign, shelvesOf(each)]));
  const filed = new Map(
    [...groupBy(profiles, ({ subject }) => subject)].map(([subject, own]) => [subject, bySign(own)]),
  );
  return (subject, sign) => filed.get(subject)?.get(sign) ?? [];
}

export const shelvesIn = query((library: Library) =>
  shelved([...profiledEntriesOf(library).values()].flatMap(({ profiles }) => profiles)),
);

/** The patterns that a formula, as it stands, is likeliest to have `least` for, but for those of one entry. */
export function likeliestPairings(
  pieces: Pieces,
  library: Library,
  clues: Clues,
  least: number,
  except?: string,
): Pairing[] {
  const ranking = new Ranking(recognitionLimits.likeliest);
  const needed = least - mostSupportByRoles(clues);
  const consider = (listed: Listed, piece: ReadPiece, naming: number): void => {
    const promise = promiseOf(listed, piece) + naming;
    if (promise >= needed && listed.entry.name !== except) ranking.add(listed, piece, turnOf(listed, piece, promise));
  };
  clues.named.forEach((naming, name) => {
    for (const listed of profiledEntriesOf(library).get(name)!.profiles)
      for (const piece of pieces.about(listed.subject)) consider(listed, piece, naming);
  });
  for (const subject of subjects) {
    for (const piece of pieces.about(subject)) {
      const cost = piece.isPart ? costOfPart : 0;
      for (const { heads, profiles } of shelvesIn(library)(subject, piece.sign)) {
        if ((heads & ~piece.heads) !== 0) continue;
        for (const listed of profiles) {
          const most = listed.most - cost + rounding;
          if (most >= needed && turnOf(listed, piece, most) <= ranking.worst && !clues.named.has(listed.entry.name))
            consider(listed, piece, 0);
        }
      }
    }
  }
  return ranking.first().map(({ listed, piece }) => [patternOf(listed, library), piece]);
}

/** Without the model: the forms with nearly the functions of a whole side or equation, and as many symbols. */
export function alikeInStructure(pieces: Pieces, library: Library): StandardForm[] {
  const ranking = new Ranking(recognitionLimits.retrieved);
  for (const subject of pieces.likelySubjects) {
    for (const piece of pieces.about(subject)) {
      for (const { heads, heaviest, profiles } of piece.isPart ? [] : shelvesIn(library)(subject, piece.sign)) {
        if (distanceOfHeads(heads, piece) - heaviest / 8 > Math.min(farthestAlike, ranking.worst)) continue;
        for (const listed of profiles) {
          const rank = distanceOf(listed, piece) - listed.weight / 8;
          if (rank < farthestAlike) ranking.add(listed, piece, rank);
        }
      }
    }
  }
  return ranking.first().map(({ listed }) => library.formsOf(listed.entry)[listed.form]!);
}
