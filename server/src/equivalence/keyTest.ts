import { fingerprints } from '../evaluate/fingerprint';
import type { Node } from '../formula/tree';

/**
 * Whether a tree may be equivalent to `other` as named, for a small part of the cost of finding out. One that has no
 * keys may be.
 */
export function keyTest(other: Node): (tree: Node) => boolean {
  let keysOfOther: readonly string[] | undefined;
  return (tree) => {
    const wanted = (keysOfOther ??= fingerprints(other));
    const keys = wanted.length > 0 ? fingerprints(tree) : [];
    return keys.length === 0 || keys.some((key) => wanted.includes(key));
  };
}
