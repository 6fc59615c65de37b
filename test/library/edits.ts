import { added, multiplied, negative, numeral } from '../../server/src/formula/build';
import { makeNode, withArgs, type Node } from '../../server/src/formula/tree';

const doubled = (node: Node) => multiplied(numeral(2), makeNode('group', '', [node]));

function editsAt(node: Node): Node[] {
  const changed = (i: number, arg: Node) => withArgs(node, node.args.with(i, arg));
  if (node.op === 'neg') return [node.operand];
  if (node.op === 'number') return [numeral(Number(node.name) + 1)];
  if (node.op === 'add')
    return node.args.flatMap((term, i) => (i && term.op !== 'neg' ? changed(i, negative(term)) : []));
  if (node.op === 'pow' && node.exponent.op === 'symbol') return [changed(1, added(node.exponent, numeral(1)))];
  return [];
}

function editsIn(node: Node): Node[] {
  // An index, a bound, and the order of a derivative or a root are neither signs, exponents nor factors.
  const open = /^(?:index|series|integral|limit|at|derivative|root|bigOperator)$/.test(node.op)
    ? [node.first]
    : node.args;
  const inside = open.flatMap((arg, i) => editsIn(arg).map((edited) => withArgs(node, node.args.with(i, edited))));
  return [...editsAt(node), ...inside];
}

/** A formula with a factor of two too many, and with each of its signs, exponents and numbers changed in turn. */
export function editsOf(tree: Node): Node[] {
  if (tree.op !== 'relation') return [doubled(tree), ...editsIn(tree)];
  const sides = tree.args.map((side, i) => withArgs(tree, tree.args.with(i, doubled(side))));
  return [...sides.reverse(), ...editsIn(tree)];
}
