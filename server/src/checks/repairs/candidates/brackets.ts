// A minus before a bracket that reached only the first of its terms.

import { contains, ungrouped, type Node } from '../../../formula/tree';
import type { Edit, Site } from '../edits';

/** Of the terms after the first of a bracket. */
const longestRun = 6;

/** Whether a sum stands under a minus, as in `-2(x - y)`, or beside a negative factor, as in `(-2)(x - y)`. */
export function hasNegatedSum(tree: Node): boolean {
  const isNegative = ({ op, args }: Node): boolean =>
    op === 'neg' || (op === 'mul' && args.some((factor) => ungrouped(factor).op === 'neg'));
  return contains(tree, (node) => isNegative(node) && contains(node, ({ op }) => op === 'add'));
}

function isUnderMinus({ above, position }: Site): boolean {
  const op = above?.node.op;
  return op === 'neg' || ((op === 'group' || op === 'mul' || (op === 'div' && position === 0)) && isUnderMinus(above!));
}

/**
 * Runs of terms of the sum at a site whose signs may all be wrong: those after the first if the sum is itself such a
 * bracket, and any if the other side has one that was opened here. A single term is a wrong sign.
 */
export function bracketEditsAt(site: Site, isOpened: boolean): Edit[] {
  const { node } = site;
  if (node.op !== 'add' || node.args.length < 3) return [];
  const later = [...node.args.keys()].slice(1);
  const runs = later.flatMap((_, i) =>
    later.slice(i + 1, i + longestRun).map((__, length) => later.slice(i, i + length + 2)),
  );
  const isBracketed = isUnderMinus(site);
  return (isBracketed ? [later] : isOpened ? runs : []).map((positions) => ({
    kind: 'signs',
    node,
    positions,
    isBracketed,
  }));
}
