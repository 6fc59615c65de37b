import { degreeOf } from '../../formula/parts';
import { contains, makeNode, ungrouped, withArgs, type Node } from '../../formula/tree';
import { freeVariables, substitute } from '../../formula/variables';
import { variablesOf } from './sides';

const one = makeNode('number', '1');

/** The free variables that are left once derivatives are worked out, as far as the degrees of their terms show. */
export function lastingVariables(tree: Node): string[] {
  return freeVariables(withoutLowerTerms(tree));
}

/** The result has the variables of the tree's value, but not that value. */
function withoutLowerTerms(node: Node): Node {
  if (node.args.length === 0) return node;
  const args = node.args.map(withoutLowerTerms);
  const [body, variable, order] = args.map(ungrouped) as [Node, Node, Node];
  if (node.op !== 'derivative' || args.length > 3 || order.op !== 'number') return withArgs(node, args);
  // An idle derivative shows that some letter in it is a function.
  if (degreeOf(body, variable.name) === 0) return withArgs(node, args);
  const terms = (body.op === 'add' ? body.args : [body]).flatMap((term) => {
    const left = degreeOf(term, variable.name) - Number(order.name);
    return left < 0 ? [] : left > 0 ? term : substitute(term, new Map([[variable.name, one]]));
  });
  return makeNode('add', '', terms);
}

export function isWithin(inner: ReadonlySet<string>, outer: ReadonlySet<string>): boolean {
  for (const name of inner) if (!outer.has(name)) return false;
  return true;
}

/** A derivative loses the letters of its lower terms, so the other side need not have them. */
export function haveMatchingVariables(a: Node, b: Node): boolean {
  const [inA, inB] = [variablesOf(a), variablesOf(b)];
  if (inA.size === inB.size) return isWithin(inA, inB);
  const [larger, inLarger, inSmaller] = inA.size > inB.size ? [a, inA, inB] : [b, inB, inA];
  if (!isWithin(inSmaller, inLarger) || !contains(larger, ({ op }) => op === 'derivative')) return false;
  return isWithin(new Set(lastingVariables(larger)), inSmaller);
}
