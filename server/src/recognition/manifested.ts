// What is worked out of the shipped entries ahead of time, by `npm run manifest` or by the build. The bundles read each
// list from a file, when it is first asked for.

import type { ListedEntry } from '../library/library';
import { shippedSubjects } from '../library/shipped';
import outlines from './outlines.json';
import profiles from './patterns/profiles.json';
import statements from './patterns/statements.json';
import { filedNames } from './words';

export function shippedNames(): readonly (readonly [word: string, names: string])[] {
  return filedNames(Object.values(shippedSubjects()).flat() as ListedEntry[]);
}

/** By the name of the entry. */
export function shippedProfiles(): Readonly<Record<string, string>> {
  return profiles;
}

/** By the name of the entry, one for each of its forms. */
export function shippedStatements(): Readonly<Record<string, readonly string[]>> {
  return statements;
}

/** By the name of the entry. */
export function shippedOutlines(): Readonly<Record<string, string>> {
  return outlines;
}
