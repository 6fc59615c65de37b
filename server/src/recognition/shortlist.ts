// The entries that a formula is held against. They are chosen by their profiles, so that few are parsed.

import type { StandardForm } from '../library/forms';
import type { Library } from '../library/library';
import { groupBy } from '../query/lists';
import { query } from '../query/query';
import { recognitionLimits } from '../settings/limits/recognition';
import { turnOf, type Pairing } from './bestMatch';
import { mostSupportByRoles, type Clues } from './clues';
import { patternOf, profiledEntriesOf, type Listed } from './patterns/listed';
import { distanceOf, promiseOf } from './patterns/profile';
import type { Pieces, ReadPiece } from './pieces';
import { subjects, type Subject } from './shapes/readings';
import type { Sign } from './shapes/statement';

const farthestAlike = 2;

export interface Ranked {
  readonly listed: Listed;
  readonly piece: ReadPiece;
  readonly rank: number;
}

export function firstOf<Item extends Ranked>(ranked: Item[], count: number): Item[] {
  return ranked.sort((a, b) => a.rank - b.rank || a.listed.order - b.listed.order).slice(0, count);
}

/** Profiles that have the same heads. */
interface Shelf {
  readonly heads: number;
  readonly profiles: readonly Listed[];
}

/** Looks up those of some profiles that have a subject and a sign. */
export function shelved(profiles: readonly Listed[]): (subject: Subject, sign: Sign | undefined) => readonly Shelf[] {
  const shelvesOf = (own: readonly Listed[]): Shelf[] =>
    [...groupBy(own, ({ heads }) => heads)].map(([heads, profiles]) => ({ heads, profiles }));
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
  for (const subject of subjects) {
    for (const piece of pieces.about(subject)) {
      for (const { heads, profiles } of shelvesIn(library)(subject, piece.sign)) {
        if ((heads & ~piece.heads) !== 0) continue;
        for (const listed of profiles) {
          const promise = promiseOf(listed, piece) + (clues.named.get(listed.entry.name) ?? 0);
          if (promise + byRoles >= least && isWanted(listed.entry.name))
            ranked.push({ listed, piece, rank: turnOf(listed, piece, promise) });
        }
      }
    }
  }
  return firstOf(ranked, recognitionLimits.likeliest).map(({ listed, piece }) => [patternOf(listed, library), piece]);
}

/** Without the model: the forms with nearly the functions of a whole side or equation, and as many symbols. */
export function alikeInStructure(pieces: Pieces, library: Library): StandardForm[] {
  const ranked: Ranked[] = [];
  for (const subject of pieces.likelySubjects) {
    for (const piece of pieces.about(subject)) {
      for (const { profiles } of piece.isPart ? [] : shelvesIn(library)(subject, piece.sign)) {
        for (const listed of profiles) {
          const rank = distanceOf(listed, piece) - listed.weight / 8;
          if (rank < farthestAlike) ranked.push({ listed, piece, rank });
        }
      }
    }
  }
  return firstOf(ranked, recognitionLimits.retrieved).map(({ listed }) => library.formOf(listed.entry, listed.form));
}
