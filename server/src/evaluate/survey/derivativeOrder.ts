import { degreeOf } from '../../formula/parts';
import type { Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { fieldOperators } from './space';

/** How often a tree differentiates at most. A remainder counts for the terms before it. */
export function orderOf(node: Node): number {
  const below = Math.max(0, ...node.args.map(orderOf));
  if (node.op === 'derivative')
    return below + node.args.reduce((sum, arg, i) => sum + (i > 0 && i % 2 === 0 ? Number(arg.name) || 1 : 0), 0);
  if (node.op === 'prime') return below + Number(node.name);
  if (node.name === 'laplacian' || node.name === 'hessian by') return below + 2;
  if (node.name === 'bigO' || node.name === 'smallO')
    return Math.max(below, Math.min(4, degreeOf(node.operand, freeVariables(node)[0] ?? '')) - 1);
  return (
    below +
    Number(fieldOperators.has(node.name) || /^(?:gradient by|held)$/.test(node.name) || node.op === 'differential')
  );
}
