import { treeHash } from '../../formula/hash';
import { standardize } from '../../formula/standardize';
import { ungrouped, type Node } from '../../formula/tree';

/** The same up to order in sums and products. */
export function isSameTree(a: Node, b: Node): boolean {
  return treeHash(standardize(a)) === treeHash(standardize(b));
}

/** The same symbol for symbol, brackets that only group aside. */
export function isWrittenAlike(first: Node, second: Node): boolean {
  const [a, b] = [ungrouped(first), ungrouped(second)];
  if (a.op !== b.op || a.name !== b.name || a.args.length !== b.args.length) return false;
  return a.args.every((arg, i) => isWrittenAlike(arg, b.args[i]!));
}
