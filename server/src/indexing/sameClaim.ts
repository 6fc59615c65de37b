import { areEqual } from '../evaluate/compare';
import { boundVariable } from '../formula/binding';
import { renamingHash, treeHash } from '../formula/hash';
import { contains, makeNode, maskOf, type Node } from '../formula/tree';
import { freeVariables, rename } from '../formula/variables';
import { query } from '../query/query';
import type { Form } from '../workspace/form';

/**
 * Whether two forms, if evaluation finds them equivalent, are also one claim to a reader. Evaluation sees values
 * alone: to it, all limits that come to 2 are alike, and so are all identities whose sides come to sin x.
 */
export function mayBeSameClaim(a: Form, b: Form): boolean {
  if (a.renamingHash === b.renamingHash) return true;
  if (computationsOf(a) !== computationsOf(b)) return false;
  const [ofA, ofB] = [gistOf(a), gistOf(b)];
  return ofA?.subject === ofB?.subject || (ofA?.sides !== undefined && ofA.sides === ofB?.sides);
}

/**
 * The same for a search, which also gives a number in other forms, the number that an expression comes to, and a limit,
 * a sum or an integral whose body was rewritten.
 */
export function mayAnswer(query: Form, found: Form): boolean {
  if (query.renamingHash === found.renamingHash) return true;
  if (query.isRelation)
    return mayBeSameClaim(query, found) || (isClosed(query) && isClosed(found) && haveOneComputation(query, found));
  const [a, b] = [computationsOf(query), computationsOf(found)];
  if (a && b) return a === b || haveOneComputation(query, found);
  return !((a !== '' || isConstant(query)) && (b !== '' || isConstant(found)));
}

/** Whether a form is true, or has one value, whatever its variables are. */
export function isClosed(form: Form): boolean {
  return gistOf(form) !== undefined;
}

/** What a closed form is about, beyond its value, and its two sides in either order. */
interface Gist {
  readonly subject: string;
  readonly sides?: string;
}

const gistOf = query(subjectOfClosed);

/** The limits, sums and integrals that come to a plain number, and the limits of unknown functions. */
const computationsOf = query(({ tree }: Form): string => computationsIn(tree).map(keyOf).sort().join());

const computationMask = maskOf('limit', 'series', 'integral', 'at');

function computationsIn(node: Node): Node[] {
  if ((node.mask & computationMask) === 0) return [];
  const isComputation = node.op === 'limit' || node.op === 'series' || node.op === 'integral' || node.op === 'at';
  if (isComputation && freeVariables(node).length === 0) return [node];
  // Evaluation takes an unknown function to be smooth. An author who writes its limit does not.
  if (node.op === 'limit' && contains(node, ({ op }) => op === 'call')) return [node];
  return node.args.flatMap(computationsIn);
}

function keyOf(computation: Node): string {
  return freeVariables(computation).length === 0 ? treeHash(computation) : `limit${computation.name}`;
}

function subjectOfClosed({ tree, isRelation, variableCount, hash }: Form): Gist | undefined {
  if (!isRelation) return variableCount === 0 ? { subject: hash } : undefined;
  const [first, last] = [tree.left, tree.args.at(-1)!];
  if (variableCount > 0 && !areEqual(first, last, {})) return undefined;
  const isNumber = !contains(first, ({ op }) => !['number', 'neg', 'div'].includes(op));
  return { subject: renamingHash(isNumber ? last : first), sides: [first, last].map(renamingHash).sort().join() };
}

/** It has variables, and they all cancel. */
function isConstant({ tree, variableCount }: Form): boolean {
  const others = new Map(freeVariables(tree).map((name, i) => [name, `\\xi_{${i}}`]));
  return variableCount > 0 && areEqual(tree, rename(tree, others), {});
}

/** Each has one, over the same range, and one's body is a multiple of the other's. */
function haveOneComputation(first: Form, second: Form): boolean {
  const [[a, ...moreInA], [b, ...moreInB]] = [computationsIn(first.tree), computationsIn(second.tree)];
  if (!a || a.op !== b?.op || a.name !== b.name || moreInA.length + moreInB.length > 0) return false;
  const rangeOf = ({ args }: Node): string => args.slice(2).map(treeHash).join();
  const bodyAt = (node: Node, variable: string): Node =>
    rename(node.body, new Map([[boundVariable(node) ?? '', variable]]));
  const crossed = (x: string, y: string): Node => makeNode('mul', '', [bodyAt(a, x), bodyAt(b, y)]);
  return rangeOf(a) === rangeOf(b) && areEqual(crossed('p', 'q'), crossed('q', 'p'), {});
}
