// Stand-ins give an operator its general laws and no others. So none can make up for one of another sort.

import { containsOp, type Node, type Op } from '../../formula/tree';

/** A sum over a set is also read as a series, and that as an integral is. */
const sortsOfOperator: readonly (readonly Op[])[] = [
  ['series', 'integral', 'bigOperator'],
  ['derivative'],
  ['limit'],
  ['at'],
  ['matrix'],
  ['cases'],
];

/** Equal for formulas that stand-ins can match, and far cheaper than a reading. */
export function lawsOf(tree: Node): number {
  let laws = Number(tree.op === 'relation');
  for (const ops of sortsOfOperator) laws = 2 * laws + Number(ops.some((op) => containsOp(tree, op)));
  return laws;
}
