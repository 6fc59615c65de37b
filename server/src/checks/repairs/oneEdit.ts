import { treeHash } from '../../formula/hash';
import { standardize } from '../../formula/standardize';
import { breadthFirst, sizeOf, type Node } from '../../formula/tree';
import { findingLimits } from '../../settings/limits/findings';
import { holdsValue, isOptional } from './candidates/algebra';
import { applied, sitesIn, type Edit, type Repair, type Site } from './edits';

/** The one sign, number or letter that turns a side into another, up to order in sums and products. */
export function oneEditBetween(side: Node, other: Node): Repair | undefined {
  if (sizeOf(side) > findingLimits.repairedSize) return undefined;
  const [mine, theirs] = [standardize(side), standardize(other)];
  const [stray, missing] = [leavesOnlyIn(mine, theirs), leavesOnlyIn(theirs, mine)];
  if (stray.length > 1 || missing.length > 1) return undefined;
  const target = treeHash(theirs);
  for (const site of sitesIn(side).filter(holdsValue)) {
    for (const edit of editsAt(site, stray[0], missing[0])) {
      const repaired = applied(edit, site);
      if (treeHash(standardize(repaired)) === target) return { side, edit, repaired };
    }
  }
  return undefined;
}

function leavesOnlyIn(tree: Node, other: Node): Node[] {
  const leavesOf = (root: Node): Node[] => breadthFirst(root).filter(({ args }) => args.length === 0);
  const unmatched = leavesOf(other).map(({ name }) => name);
  return leavesOf(tree).filter(({ name }) => {
    const at = unmatched.indexOf(name);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

function editsAt(site: Site, stray: Node | undefined, by: Node | undefined): Edit[] {
  const { node } = site;
  if (!stray) {
    if (!by) return [{ kind: 'sign', node }];
    return by.op === 'number' ? (['exponent', 'factor'] as const).map((kind) => ({ kind, node, by })) : [];
  }
  if (node.op !== stray.op || standardize(node).name !== stray.name) return [];
  if (by) return by.op === node.op ? [{ kind: node.op === 'number' ? 'constant' : 'letter', node, by }] : [];
  return node.op === 'number' && isOptional(site) ? [{ kind: 'removal', node }] : [];
}
