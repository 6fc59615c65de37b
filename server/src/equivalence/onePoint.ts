import { attempt } from '../evaluate/budget';
import { toStatedOrder } from '../evaluate/expansions';
import type { EvaluationOptions } from '../evaluate/options';
import { Pair } from '../evaluate/pair';
import { isIndefinite } from '../formula/binding';
import { kindOf } from '../formula/kinds';
import type { Facts } from '../formula/letters/facts';
import { withTraitsOf } from '../formula/letters/marks';
import { hasResearchNotation } from '../formula/letters/research';
import { setOf } from '../formula/notation/table';
import { contains, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { otherInterpretations } from './interpretations';

/** The model's own samples only imitate these. */
const imitated = setOf('call prime differential series integral');

function isBeyondSamples(tree: Node): boolean {
  const isPoorlySampled = (node: Node): boolean => imitated.has(node.op) && !isIndefinite(node);
  return hasResearchNotation(tree) || contains(tree, (node) => isPoorlySampled(node) || kindOf(node) !== 'scalar');
}

function mayBeRenamed(a: Node, b: Node): boolean {
  const [inA, inB] = [freeVariables(a), freeVariables(b)];
  return inA.length === inB.length && inA.some((name) => !inB.includes(name));
}

/**
 * Whether two expressions agree at one point, with a value of its own kind for each matrix, field and random variable.
 * The model's own samples take them all for numbers, so it is given this too.
 * Undefined for plain algebra and statements, and where other letters may be the reason for a difference.
 */
export function agreeAtAPoint(first: Node, second: Node, facts?: Facts): boolean | undefined {
  const trees = [first, second];
  const isTold = Boolean(facts?.statements.length || facts?.order);
  if (trees.some(({ op }) => op === 'relation') || !(isTold || trees.some(isBeyondSamples))) return undefined;
  const [a, b] = toStatedOrder(withTraitsOf(second, first), withTraitsOf(first, second), facts);
  const inReading = (options: EvaluationOptions): boolean | undefined =>
    attempt(
      () => new Pair([a, b], { facts, ...options }).agreeAtFirstPoint(),
      () => undefined,
    );
  const agree = inReading({});
  if (agree || otherInterpretations([a, b], { facts }).some(({ options }) => inReading(options))) return true;
  return !isTold && mayBeRenamed(a, b) ? undefined : agree;
}
