import { treeHash } from '../formula/hash';
import { contains, isOp, makeNode, ungrouped, withArgs, type Node } from '../formula/tree';
import { freeVariables, rename } from '../formula/variables';

type Sides = readonly [Node, Node];

const [zero, one] = [makeNode('number', '0'), makeNode('number', '1')];
const infinity = makeNode('constant', '\\infty');

function isIndefinite({ op, upper }: Node): boolean {
  return op === 'integral' && upper.op === 'blank';
}

/** One limit, sum or definite integral, over one range, of two bodies. */
function bodies(a: Node, b: Node): Sides[] {
  const isRanged = a.op === 'limit' || a.op === 'series' || (a.op === 'integral' && !isIndefinite(a));
  if (!isRanged || a.op !== b.op || a.name !== b.name) return [];
  const [bodyOfA, variable, ...range] = a.args as [Node, Node, ...Node[]];
  const [bodyOfB, other, ...otherRange] = b.args as [Node, Node, ...Node[]];
  if (variable.op !== 'symbol' || other.op !== 'symbol') return [];
  if (range.some((end, i) => treeHash(end) !== treeHash(otherRange[i]!))) return [];
  // Indefinite integrals agree only up to a constant.
  if (contains(bodyOfA, isIndefinite) || contains(bodyOfB, isIndefinite)) return [];
  if (variable.name === other.name) return [[bodyOfA, bodyOfB]];
  if (freeVariables(bodyOfB).includes(variable.name)) return [];
  return [[bodyOfA, rename(bodyOfB, new Map([[other.name, variable.name]]))]];
}

/** A limit is infinite if its body's reciprocal comes to 0 from that side. A logarithm gets there too slowly. */
function reciprocals(limit: Node, value: Node): Sides[] {
  const isNegative = value.op === 'neg';
  if (limit.op !== 'limit' || !isOp(isNegative ? value.operand : value, 'constant', '\\infty')) return [];
  const { body } = limit;
  const limitOf = (other: Node): Node => withArgs(limit, limit.args.with(0, other));
  if (isOp(body, 'function', 'ln')) return [[limitOf(body.operand), isNegative ? zero : infinity]];
  const both = makeNode('list', '( )', [makeNode('div', '', [one, body]), makeNode('function', 'sign', [body])]);
  return [[limitOf(both), makeNode('list', '( )', [zero, isNegative ? makeNode('neg', '', [one]) : one])]];
}

/** Simpler pairs, the equality of any of which shows that of this one. Their inequality shows nothing. */
export function sufficientPairs(first: Node, second: Node): Sides[] {
  const [a, b] = [ungrouped(first), ungrouped(second)];
  if (a.op !== b.op && a.op !== 'limit' && b.op !== 'limit') return [];
  return [...bodies(a, b), ...reciprocals(a, b), ...reciprocals(b, a)];
}
