// Parsing the shipped library takes as long as checking a paper. So `npm run manifest` lists the profiles of its
// entries, and their statements. A check unpacks only those that a formula may be.

import type { Library, ListedEntry } from '../../library/library';
import { query } from '../../query/query';
import { shippedProfiles } from '../manifested';
import { subjects } from '../shapes/readings';
import { signs } from '../shapes/statement';
import { packedBuild } from './build';
import { packedStatements } from './packed';
import { patternsFrom, patternsOf, readStatements, type Pattern } from './pattern';
import { mostPromiseOf, type Profile } from './profile';

/** The profile of a pattern that may not have been read yet. */
export interface Listed extends Profile {
  readonly packedBuild: string;
  readonly entry: ListedEntry;
  /** Its form's position in the entry, and its own among the patterns of that form. */
  readonly form: number;
  readonly position: number;
  /** It rises through the library. */
  readonly order: number;
  /** The highest promise that it can have. */
  readonly most: number;
}

export function patternOf({ entry, form, position }: Listed, library: Library): Pattern {
  return patternsOf(library.formsOf(entry)[form]!)[position]!;
}

function textOf({ subject, sign, weight, heads, length, tally, letters, build }: Pattern): string {
  const counts = [tally.symbols, tally.repeats, tally.signs, tally.powers, tally.operators];
  return [
    subjects.indexOf(subject),
    sign ? signs.indexOf(sign) : signs.length,
    weight,
    heads,
    length,
    ...counts,
    packedBuild(build),
    ...letters,
  ].join(' ');
}

/** The highest promise that the entry can have, and then the profiles of each form. */
function lineOf(library: Library, entry: ListedEntry): string {
  const patterns = library.formsOf(entry).map((form) => patternsFrom(readStatements(form)));
  const most = Math.max(0, ...patterns.flat().map(mostPromiseOf));
  return [Math.ceil(10 * most) / 10, ...patterns.map((ofForm) => ofForm.map(textOf).join('\t'))].join('\n');
}

/** What profiles.json is to hold. */
export function listOfProfiles(library: Library): Record<string, string> {
  return Object.fromEntries(library.entries.map((entry) => [entry.name, lineOf(library, entry)]));
}

/** What statements.json is to hold. */
export function listOfStatements(library: Library): Record<string, string[]> {
  return Object.fromEntries(
    library.entries.map((entry) => [entry.name, library.formsOf(entry).map(readStatements).map(packedStatements)]),
  );
}

function listedFrom(text: string, entry: ListedEntry, form: number, position: number, order: number): Listed {
  const items = text.split(' ');
  const letters = items.slice(11);
  const at = (index: number): number => Number(items[index]);
  return {
    subject: subjects[at(0)]!,
    sign: signs[at(1)],
    weight: at(2),
    heads: at(3),
    length: at(4),
    tally: { symbols: at(5), repeats: at(6), signs: at(7), powers: at(8), operators: at(9) },
    letters,
    packedBuild: items[10]!,
    entry,
    form,
    position,
    order,
    most: mostPromiseOf({ weight: at(2), letters }),
  };
}

/** An entry with its profiles, which are decoded when they are first asked for. */
export class Profiled {
  /** No profile has a higher promise. */
  readonly most: number;
  #profiles: Listed[] | undefined;

  constructor(
    readonly entry: ListedEntry,
    readonly index: number,
    private readonly line: string,
  ) {
    this.most = parseFloat(line);
  }

  get profiles(): readonly Listed[] {
    if (this.#profiles) return this.#profiles;
    const profiles: Listed[] = [];
    this.line
      .split('\n')
      .slice(1)
      .forEach((ofForm, form) => {
        if (ofForm === '') return;
        ofForm.split('\t').forEach((text, position) => {
          // Each entry has the orders from its index up to the next.
          profiles.push(listedFrom(text, this.entry, form, position, this.index + 1 - 1 / (profiles.length + 1)));
        });
      });
    return (this.#profiles = profiles);
  }
}

/** By the name of the entry, in the order of the library. */
export const profiledEntriesOf = query((library: Library): ReadonlyMap<string, Profiled> => {
  const shipped = shippedProfiles();
  const profiled = new Map<string, Profiled>();
  library.entries.forEach((entry, index) => {
    const line = (library.isOwn(entry) ? undefined : shipped[entry.name]) ?? lineOf(library, entry);
    profiled.set(entry.name, new Profiled(entry, index, line));
  });
  return profiled;
});
