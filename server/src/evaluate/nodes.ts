import { containsAmong, type Mask, type Node } from '../formula/tree';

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

/** Whether a node of some trees passes a test that only nodes within a mask can pass. */
export function someAmong(trees: readonly Node[], mask: Mask, test: (node: Node) => boolean): boolean {
  for (let i = 0; i < trees.length; i++) if (containsAmong(trees[i]!, mask, test)) return true;
  return false;
}
