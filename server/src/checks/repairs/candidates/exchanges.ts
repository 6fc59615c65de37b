// Two things that have changed places.

import { isSameTree, isWrittenAlike } from '../../../claims/steps/sameTree';
import { isNumeral } from '../../../claims/steps/sides';
import { kindOf } from '../../../formula/kinds';
import { setOf } from '../../../formula/notation/table';
import { isOp, type Node } from '../../../formula/tree';
import { applied, type Edit, type Site } from '../edits';
import { mayBeOrdered } from './marks';

/** Of a matrix in which every two are tried. */
const mostEntries = 16;

const orderedProducts = setOf(String.raw`cross inner \otimes \wedge`);

/** Every two items that are at most some places apart, the first ones first. */
export function pairsOf<Item>(items: readonly Item[], reach = Infinity): [Item, Item][] {
  return items.flatMap((first, i) => items.slice(i + 1, i + 1 + reach).map((second): [Item, Item] => [first, second]));
}

/** A number stays in front of its product. */
function factorsOf(node: Node): Node[] {
  return node.op === 'mul' ? node.args.flatMap(factorsOf) : isNumeral(node) ? [] : [node];
}

/** A vector that moves past two factors would pair off with another one, which is more than a slip. */
function exchangeableIn(product: Node): [Node, Node][] {
  const factors = factorsOf(product);
  const isNear = ([first, second]: [Node, Node]): boolean =>
    factors[factors.indexOf(first) + 1] === second || (kindOf(first) !== 'vector' && kindOf(second) !== 'vector');
  return pairsOf(factors, 2).filter((pair) => pair.some(mayBeOrdered) && isNear(pair));
}

function withoutCoefficient(node: Node): Node {
  return node.op === 'mul' && node.args.length === 2 && isNumeral(node.first) ? node.second : node;
}

function isCommutator(node: Node): boolean {
  return isOp(node, 'list', '[ ]') && node.args.length === 2 && node.args.every(mayBeOrdered);
}

/** Two factors of the product at a site: neighbours, or the outer two of three. `other` is the other side. */
export function orderEditsAt(site: Site, other: Node): Edit[] {
  const { node } = site;
  const { op, name, args } = node;
  const turnsSign = isOp(node, 'function', 'cross') || isCommutator(node);
  const edits = (pairs: readonly [Node, Node][]): Edit[] =>
    pairs
      .filter((pair) => !isWrittenAlike(...pair))
      .map(([first, partner]) => ({ kind: 'order', node: first, partner, turnsSign }));
  if (op === 'mul' && site.above?.node.op !== 'mul') return edits(exchangeableIn(node));
  if (!turnsSign && !((op === 'function' || op === 'operator') && orderedProducts.has(name))) return [];
  // What a × b = b × a lacks is a minus.
  const isEmpty = (edit: Edit): boolean => turnsSign && isSameTree(applied(edit, site), other);
  return edits(pairsOf(args.map(withoutCoefficient), 1)).filter((edit) => !isEmpty(edit));
}

/** Two entries of the matrix or the tuple at a site. */
export function entryEditsAt({ node }: Site): Edit[] {
  const isTuple = node.op === 'list' && /^(?:\( \)|\[ \]|\\langle \\rangle)$/.test(node.name) && !isCommutator(node);
  const entries = node.op === 'matrix' ? node.args.flatMap((row) => row.args) : isTuple ? node.args : [];
  return pairsOf(entries.length > mostEntries ? [] : entries.filter(({ op }) => op !== 'blank'))
    .filter((pair) => !isWrittenAlike(...pair))
    .map(([first, partner]) => ({ kind: 'entries', node: first, partner }));
}
