import { treeHash } from './hash';
import { breadthFirst, type Node } from './tree';

/** Whether standardized trees multiply two factors in both orders. Factors that commute are sorted, so these do not. */
export function turnsOnOrder(standardized: readonly Node[]): boolean {
  const seen = new Set<string>();
  for (const { op, args } of standardized.flatMap(breadthFirst)) {
    const factors = op === 'mul' ? args.map(treeHash) : [];
    for (const [i, left] of factors.entries()) {
      for (const right of factors.slice(i + 1)) {
        if (left !== right && seen.has(`${right} ${left}`)) return true;
        seen.add(`${left} ${right}`);
      }
    }
  }
  return false;
}
