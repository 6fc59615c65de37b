import { treeHash } from '../../formula/hash';
import type { Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { definitionLimits } from '../../settings/limits/definitions';
import type { AssumptionComment } from './assumptionComments';

/** Inequalities and memberships, as evaluation takes them. */
export type Assumptions = readonly Node[];

export const noAssumptions: Assumptions = [];

interface Assumption {
  readonly condition: Node;
  readonly hash: string;
  /** Its variables, and whether it gives their kind of number or their range. */
  readonly topic: string;
}

const assumptionsOfComment = new WeakMap<AssumptionComment, readonly Assumption[]>();

function assumptionsIn(comment: AssumptionComment): readonly Assumption[] {
  let assumptions = assumptionsOfComment.get(comment);
  if (!assumptions) {
    assumptions = comment.conditions.map((condition) => {
      const aspect = condition.args[1]!.name.startsWith('\\mathbb') ? 'kind' : 'range';
      return { condition, hash: treeHash(condition), topic: [aspect, ...freeVariables(condition).sort()].join(' ') };
    });
    assumptionsOfComment.set(comment, assumptions);
  }
  return assumptions;
}

/** One array for each set of assumptions, so that editing a file leaves the caches that they key intact. */
const interned = new Map<string, Assumptions>();
const internedSets = 1000;

/** What some comments, oldest first, assume together. A comment replaces what earlier ones said on the same topic. */
export function combinedAssumptions(comments: readonly AssumptionComment[]): Assumptions {
  let inForce: Assumption[] = [];
  for (const stated of comments.map(assumptionsIn)) {
    const kept = inForce.filter(({ topic }) => !stated.some((assumption) => assumption.topic === topic));
    inForce = [...kept, ...stated].slice(-definitionLimits.assumptions);
  }
  if (inForce.length === 0) return noAssumptions;
  const key = inForce.map(({ hash }) => hash).join();
  if (!interned.has(key)) {
    if (interned.size >= internedSets) interned.clear();
    interned.set(
      key,
      inForce.map(({ condition }) => condition),
    );
  }
  return interned.get(key)!;
}
