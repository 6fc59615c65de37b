// Parsing the shipped library takes as long as checking a paper. So `npm run manifest` lists the profiles of its
// entries, and a check parses only those that a formula may be.

import type { Library, ListedEntry } from '../../library/library';
import { query } from '../../query/query';
import { shippedProfiles } from '../manifested';
import type { Subject } from '../shapes/readings';
import type { Sign } from '../shapes/statement';
import { patternsOf } from './pattern';
import { mostPromiseOf, type Profile } from './profile';
import type { Tally } from './tally';

function lineOf({ subject, sign, weight, heads, length, tally, letters }: Profile): string {
  return [subject, sign ?? '', weight, heads, length, ...tally, ...letters].join(' ');
}

function profileFrom(line: string): Profile {
  const [subject, sign, ...rest] = line.split(' ');
  const [weight, heads, length, ...tally] = rest.slice(0, 8).map(Number) as [number, number, number, ...Tally];
  return {
    subject: subject as Subject,
    sign: (sign || undefined) as Sign | undefined,
    weight,
    heads,
    length,
    tally,
    letters: rest.slice(8),
  };
}

function linesOf(library: Library, entry: ListedEntry): string {
  return library.formsOf(entry).flatMap(patternsOf).map(lineOf).join(';');
}

/** What profiles.json is to hold. */
export function listOfProfiles(library: Library): Record<string, string> {
  return Object.fromEntries(library.entries.map((entry) => [entry.name, linesOf(library, entry)]));
}

export interface Profiled {
  readonly entry: ListedEntry;
  /** In the order of its patterns. */
  readonly profiles: readonly Profile[];
  /** The highest promise that any of them can have. */
  readonly most: number;
}

export const profiledEntriesOf = query((library: Library): readonly Profiled[] =>
  library.entries.map((entry) => {
    const listed = library.isOwn(entry) ? undefined : shippedProfiles()[entry.name];
    const profiles = (listed ?? linesOf(library, entry)).split(';').filter(Boolean).map(profileFrom);
    return { entry, profiles, most: Math.max(...profiles.map(mostPromiseOf)) };
  }),
);
