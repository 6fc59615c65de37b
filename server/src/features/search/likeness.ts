import type { Node } from '../../formula/tree';
import { query } from '../../query/query';
import type { Form } from '../../workspace/form';
import { similarity } from '../../workspace/model';

/** The cosine of two forms' embeddings, or 0 if the model has not embedded both. */
export function cosineOf({ embedding: a }: Form, { embedding: b }: Form): number {
  return a && b ? Math.max(0, similarity(a, b)) : 0;
}

/** The share of their operators that two forms have in common, from 0 to 1. */
export function overlapOf(a: Form, b: Form): number {
  // Trees of very different sizes cannot share most of their edges.
  return a.size > 3 * b.size || b.size > 3 * a.size ? 0 : overlap(edgesOf(a), edgesOf(b));
}

const edgeNumbers = new Map<string, number>();

/** A number for each pair of an operator and an operand, sorted. The names of variables do not count. */
const edgesOf = query(({ tree }: Form): readonly number[] => collectEdges(tree, []).sort((a, b) => a - b));

function collectEdges(node: Node, edges: number[]): number[] {
  for (const arg of node.args) {
    const edge = `${labelOf(node)} ${labelOf(arg)}`;
    if (!edgeNumbers.has(edge)) edgeNumbers.set(edge, edgeNumbers.size);
    edges.push(edgeNumbers.get(edge)!);
    collectEdges(arg, edges);
  }
  return edges;
}

function labelOf({ op, name }: Node): string {
  return op === 'function' || op === 'operator' || (op === 'number' && name.length === 1) ? name : op;
}

/** The share of two sorted lists that they have in common. */
function overlap(a: readonly number[], b: readonly number[]): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const difference = a[i]! - b[j]!;
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return shared > 0 ? (2 * shared) / (a.length + b.length) : 0;
}
