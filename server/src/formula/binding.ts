import { contains, isOp, ungrouped, type Node } from './tree';

/**
 * The variable that a node binds in its body, which is its first operand. An indefinite integral and a derivative
 * bind nothing: they are functions of their variable.
 */
export function boundVariable(node: Node): string | undefined {
  const binds =
    node.op === 'series' || node.op === 'limit' || node.op === 'at' || (node.op === 'integral' && !isIndefinite(node));
  return binds && node.variable.op === 'symbol' ? node.variable.name : undefined;
}

/** Whether a binder's operand is in the scope of its variable: the body and the variable are, the bounds are not. */
export function isInScope(position: number): boolean {
  return position < 2;
}

/** In type theory the scope of `\prod_{x : A}` runs on over relations. In `\sum_{j : j < i}` the colon is "such that". */
export function isTyping(under: Node): boolean {
  const last = ungrouped(under.op === 'list' ? (under.args.at(-1) ?? under) : under);
  if (!isOp(last, 'operator', ':')) return false;
  const [variable, type] = last.args as [Node, Node];
  return (
    variable.op === 'symbol' &&
    !contains(
      type,
      (node) => node.op === 'symbol' && (node.name === variable.name || node.name.endsWith(`_{${variable.name}}`)),
    )
  );
}

export function isIndefinite(node: Node): boolean {
  return node.op === 'integral' && node.lower.op === 'blank' && node.upper.op === 'blank';
}
