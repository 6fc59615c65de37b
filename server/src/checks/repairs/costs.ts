import { isNumeral } from '../../claims/steps/sides';
import { sizeOf, type Node } from '../../formula/tree';
import type { Edit } from './edits';
import { letterOf, marksOn } from './marks';

const costOfKind: Record<Edit['kind'], number> = {
  sign: 10,
  constant: 10,
  mark: 10,
  order: 12,
  index: 12,
  letter: 14,
  function: 14,
  exponent: 14,
  signs: 14,
  entries: 14,
  swap: 16,
  removal: 16,
  factor: 18,
  term: 19,
  divisor: 20,
};

/** No edit of these kinds costs less. */
export function leastCostOf(kind: 'constant' | 'index' | 'signs' | 'factor'): number {
  return costOfKind[kind] + 1;
}

/** Ranks edits by how much they change: their kind first, then the symbols that they bring in or take away. */
export function costOf(edit: Edit): number {
  const cost = costOfKind[edit.kind];
  switch (edit.kind) {
    case 'sign':
      return cost + (edit.node.op === 'add' ? 6 : Number(edit.node.op !== 'neg'));
    case 'signs':
      // A minus is more often lost where a bracket is opened than where one is made.
      return cost + (edit.isBracketed ? 2 : 1);
    case 'entries':
    case 'index':
      return cost + 1;
    case 'mark': {
      // A matrix that is written out is mended in its entries, where two are enough.
      const { op } = letterOf(marksOn(edit.node).base);
      return cost + (op === 'symbol' ? 0 : op === 'matrix' ? 6 : 2);
    }
    case 'order':
      // An exchange that turns the sign is typed rather than a new minus.
      return edit.turnsSign ? costOfKind.sign : cost;
    case 'removal':
      return edit.node.op === 'number' ? costOfKind.exponent : cost + sizeOf(edit.node);
    case 'swap':
    case 'function':
      return cost;
    default:
      return cost + costOfBringing(edit);
  }
}

function costOfBringing(edit: Extract<Edit, { by: Node }>): number {
  const { kind, node, by } = edit;
  const changesKind = (kind === 'constant' || kind === 'letter') && by.op !== node.op;
  return (
    (kind === 'factor' && isNumeral(by) ? Math.min(2, sizeOf(by)) : sizeOf(by)) +
    (changesKind ? 8 : 0) +
    // A factor before a sum brings brackets too.
    Number(kind === 'factor' && node.op === 'add') +
    (by.op === 'number' ? digitsChanged(edit) : 0)
  );
}

function digitsChanged({ node, by }: { node: Node; by: Node }): number {
  const old = node.op === 'number' ? node.name : '';
  const differing = [...by.name].filter((digit, i) => digit !== old[i]).length;
  return Math.max(differing, old.length - by.name.length) - 1;
}
