import type { Node } from '../formula/tree';

/** The nodes of each tree in turn, level by level. */
export function nodesOf(trees: readonly Node[]): Node[] {
  const nodes: Node[] = [];
  for (const tree of trees)
    for (let at = nodes.push(tree) - 1; at < nodes.length; at++) {
      const { args } = nodes[at]!;
      for (let i = 0; i < args.length; i++) nodes.push(args[i]!);
    }
  return nodes;
}
