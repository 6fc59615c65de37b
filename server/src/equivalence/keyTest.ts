import { fingerprints } from '../evaluate/fingerprint';
import type { Node } from '../formula/tree';
import { query } from '../query/query';

/** A search holds one formula against many. */
const keysOf = query(fingerprints);

/**
 * Whether a tree may be equivalent to `other` as named, for a small part of the cost of finding out. One that has no
 * keys may be.
 */
export function keyTest(other: Node): (tree: Node) => boolean {
  return (tree) => {
    const wanted = keysOf(other);
    const keys = wanted.length > 0 ? keysOf(tree) : [];
    return keys.length === 0 || keys.some((key) => wanted.includes(key));
  };
}
