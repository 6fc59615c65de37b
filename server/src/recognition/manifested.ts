// What `npm run manifest` has worked out of the shipped entries. The bundles read each list from a file, when it is
// first asked for.

import outlines from './outlines.json';
import profiles from './patterns/profiles.json';

/** By the name of the entry. */
export function shippedProfiles(): Readonly<Record<string, string>> {
  return profiles;
}

/** By the name of the entry. */
export function shippedOutlines(): Readonly<Record<string, string>> {
  return outlines;
}
