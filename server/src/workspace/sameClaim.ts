import { areEqual } from '../evaluate/compare';
import { renamingHash, treeHash } from '../formula/hash';
import { contains, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import type { Form } from './form';

/**
 * Whether two forms, if evaluation finds them equivalent, are also one claim to a reader. Evaluation sees values
 * alone: to it, all limits that come to 2 are alike, and so are all identities whose sides come to sin x.
 */
export function mayBeSameClaim(a: Form, b: Form): boolean {
  if (a.renamingHash === b.renamingHash) return true;
  const [ofA, ofB] = [claimOf(a), claimOf(b)];
  return ofA.computations === ofB.computations && ofA.subject === ofB.subject;
}

interface Claim {
  /** The limits, sums and integrals that come to a plain number, and the limits of unknown functions. */
  readonly computations: string;
  /** What a form is about, if it is true or fixed whatever its variables are. */
  readonly subject: string | undefined;
}

const claims = new WeakMap<Form, Claim>();

function claimOf(form: Form): Claim {
  let claim = claims.get(form);
  if (!claim) {
    claim = { computations: computationsIn(form.tree).sort().join(), subject: subjectOf(form) };
    claims.set(form, claim);
  }
  return claim;
}

function computationsIn(node: Node): string[] {
  const isComputation = node.op === 'limit' || node.op === 'series' || node.op === 'integral' || node.op === 'at';
  if (isComputation && freeVariables(node).length === 0) return [treeHash(node)];
  // Evaluation takes an unknown function to be smooth. An author who writes its limit does not.
  if (node.op === 'limit' && contains(node, ({ op }) => op === 'call')) return [`limit${node.name}`];
  return node.args.flatMap(computationsIn);
}

function subjectOf({ tree, isRelation, variableCount, hash }: Form): string | undefined {
  if (!isRelation) return variableCount === 0 ? hash : undefined;
  const [first, last] = [tree.args[0]!, tree.args.at(-1)!];
  return variableCount === 0 || areEqual(first, last, {}) ? renamingHash(first) : undefined;
}
