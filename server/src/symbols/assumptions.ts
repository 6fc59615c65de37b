import { LRUCache } from 'lru-cache';
import { treeHash } from '../formula/hash';
import type { Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { query } from '../query/query';
import { definitionLimits } from '../settings/limits/definitions';

/** Inequalities and memberships, as evaluation takes them. Equal sets of them are one array. */
export type Assumptions = readonly Node[];

export const noAssumptions: Assumptions = [];

const factsOf = query((condition: Node) => {
  const aspect = condition.right.name.startsWith('\\mathbb') ? 'kind' : 'range';
  return { hash: treeHash(condition), topic: [aspect, ...freeVariables(condition).sort()].join(' ') };
});

const byHashes = new LRUCache<string, Assumptions>({ max: 1000 });

/** What holds after some lists of conditions, oldest first. Each replaces what earlier ones said on the same topic. */
export function assumedAfter(before: Assumptions, stated: readonly (readonly Node[])[]): Assumptions {
  let inForce = before;
  for (const conditions of stated) {
    const topics = conditions.map((condition) => factsOf(condition).topic);
    const kept = inForce.filter((condition) => !topics.includes(factsOf(condition).topic));
    if (conditions.length > 0) inForce = [...kept, ...conditions].slice(-definitionLimits.assumptions);
  }
  if (inForce === before) return before;
  const key = inForce.map((condition) => factsOf(condition).hash).join();
  if (!byHashes.has(key)) byHashes.set(key, inForce);
  return byHashes.get(key)!;
}
