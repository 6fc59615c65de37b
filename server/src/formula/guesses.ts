import { guessMask, makeNode, withArgs, type Node } from './tree';

function isGuessedCall(node: Node | undefined): boolean {
  // Nobody multiplies by a 0 in brackets.
  return node?.op === 'call' && node.guessed === true && node.argument.name !== '0';
}

/** The power in `a(x)^2` belongs to the bracket alone once the call is a product. */
function asProduct(call: Node, power?: Node): Node {
  const [callee, argument] = call.args.map(reread) as [Node, Node];
  const bracket = makeNode('group', '', [argument], { start: callee.end, end: call.end });
  const factor = power
    ? withArgs(power, [bracket, reread(power.exponent)], { start: bracket.start, end: power.end })
    : bracket;
  return makeNode('mul', '', [callee, factor], power ?? call);
}

function asCall(callee: Node, factor: Node): Node | undefined {
  if (callee.op !== 'symbol' && callee.op !== 'index') return undefined;
  const bracket = factor.op === 'pow' ? factor.base : factor;
  if (bracket.op !== 'group') return undefined;
  const call = makeNode('call', '', [callee, bracket.operand], { start: callee.start, end: bracket.end });
  return factor === bracket ? call : withArgs(factor, [call, factor.exponent], { start: call.start, end: factor.end });
}

function withCalls(product: Node): Node {
  const factors: Node[] = [];
  for (const factor of product.args.map(reread)) {
    const call = factors.length > 0 && asCall(factors.at(-1)!, factor);
    if (call) factors[factors.length - 1] = call;
    else factors.push(factor);
  }
  return factors.length === 1 ? factors[0]! : makeNode('mul', '', factors, product);
}

function reread(node: Node): Node {
  if (node.op === 'pow' && isGuessedCall(node.base)) return asProduct(node.base, node);
  if (node.guessed && node.op === 'add') return makeNode('mul', '', node.args, node);
  if (node.guessed && node.op === 'function') return makeNode('list', '\\langle \\rangle', node.args.map(reread), node);
  if (isGuessedCall(node)) return asProduct(node);
  if (node.guessed && node.op === 'mul') return withCalls(node);
  return node.args.length > 0 ? withArgs(node, node.args.map(reread)) : node;
}

/** A tree as written, with every guess made the other way; undefined if nothing was guessed. */
export function withOtherGuesses(tree: Node): Node | undefined {
  return tree.mask & guessMask ? reread(tree) : undefined;
}
