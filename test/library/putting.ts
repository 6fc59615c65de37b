import { boundVariable, isInScope } from '../../server/src/formula/binding';
import { differentiatedBy, takenAt } from '../../server/src/formula/build';
import { treeHash } from '../../server/src/formula/hash';
import { withoutTraits } from '../../server/src/formula/letters/marks';
import { printLatex } from '../../server/src/formula/print';
import { isOp, makeNode, mapOperands, withArgs, type Node } from '../../server/src/formula/tree';
import { substitute } from '../../server/src/formula/variables';

/** `target := value`. The target is a symbol, a call or a member with letters for parameters, or any other piece. */
export interface Put {
  readonly target: Node;
  readonly value: Node;
}

export const grouped = (node: Node) => makeNode('group', '', [node]);
const hasUpperIndex = (node: Node) => node.op === 'operator' && node.name.startsWith('^');

/** An upper index is read as one only where it is contracted, so in a target that stands alone it is a power. */
export function isSame(node: Node, target: Node): boolean {
  if (hasUpperIndex(node) && target.op === 'pow') return printLatex(node) === printLatex(target);
  return node.op === target.op && treeHash(withoutTraits(node)) === treeHash(withoutTraits(target));
}

function parametersOf({ op, args }: Node) {
  const parameters = args.slice(1);
  return (op === 'call' || op === 'index') && parameters.every((each) => each.op === 'symbol') ? parameters : undefined;
}

/** What a put makes of a node, if it is about it. `inner` carries out all the puts in the node's arguments. */
function replaced(node: Node, { target, value }: Put, inner: (node: Node) => Node): Node | undefined {
  const parameters = parametersOf(target);
  if (!parameters) return isSame(node, target) ? value : undefined;
  const isFunction = target.op === 'call';
  if (isFunction && isSame(node, target.callee)) return value;
  if (node.op !== target.op || node.args.length !== target.args.length) return undefined;
  const args = () => node.args.slice(1).map(inner);
  if (isSame(node.first, target.first))
    return substitute(value, new Map(args().map((arg, i) => [parameters[i]!.name, arg])));
  if (!isFunction || node.callee.op !== 'prime' || !isSame(node.callee.base, target.callee)) return undefined;
  return takenAt(
    differentiatedBy(grouped(value), parameters[0]!, Number(node.callee.name)),
    parameters[0]!,
    args()[0]!,
  );
}

/** Carries out all the puts at once. A letter in a value means what it does where the value lands, even a bound one. */
export function withPuts(node: Node, puts: readonly Put[]): Node {
  const inner = (part: Node) => withPuts(part, puts);
  for (const put of puts) {
    const value = replaced(node, put, inner);
    if (value) return value.args.length > 0 ? grouped(value) : value;
  }
  const about = (name: string | undefined) => puts.find(({ target }) => isOp(target, 'symbol', name ?? ''));
  const without = (put: Put | undefined) => puts.filter((other) => other !== put);
  const point = node.op === 'derivative' ? about(node.variable.name) : undefined;
  if (point) return takenAt(withPuts(node, without(point)), node.variable, point.value);
  const bound = about(boundVariable(node));
  if (!bound) return mapOperands(node, inner);
  return withArgs(
    node,
    node.args.map((arg, i) => withPuts(arg, isInScope(i) ? without(bound) : puts)),
  );
}
