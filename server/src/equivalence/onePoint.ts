import { attempt } from '../evaluate/budget';
import { toStatedOrder } from '../evaluate/expansions';
import type { EvaluationOptions } from '../evaluate/options';
import { Pair } from '../evaluate/pair';
import { isIndefinite } from '../formula/binding';
import { treeHash } from '../formula/hash';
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

function unlessItFails(evaluate: () => boolean | undefined): boolean | undefined {
  return attempt(evaluate, () => undefined);
}

/**
 * Whether two expressions agree at one point, with a value of its own kind for each matrix, field and random variable.
 * The model's own samples take them all for numbers, so it is given this too.
 */
export class OnePoint {
  readonly #sides: readonly [Node, Node] | undefined;
  readonly #isTold: boolean;

  constructor(
    first: Node,
    second: Node,
    private readonly facts?: Facts,
  ) {
    const trees = [first, second];
    this.#isTold = Boolean(facts?.statements.length || facts?.order);
    if (trees.every(({ op }) => op !== 'relation') && (this.#isTold || trees.some(isBeyondSamples)))
      this.#sides = toStatedOrder(withTraitsOf(second, first), withTraitsOf(first, second), facts);
  }

  /** Plain algebra and statements get no point. */
  get isWanted(): boolean {
    return this.#sides !== undefined;
  }

  isAbout(a: Node, b: Node): boolean {
    const keyOf = (trees: readonly Node[]): string =>
      trees
        .map((tree) => treeHash(tree))
        .sort()
        .join(' ');
    return this.#sides !== undefined && keyOf(this.#sides) === keyOf([a, b]);
  }

  /**
   * Undefined where other letters may be the reason for a difference. A caller that has translated the pair as written
   * gives `asWritten`, which saves translating it again.
   */
  agrees(asWritten?: () => boolean | undefined): boolean | undefined {
    if (!this.#sides) return undefined;
    const [a, b] = this.#sides;
    const { facts } = this;
    const inReading = (options: EvaluationOptions) => () => new Pair(a, b, { facts, ...options }).agreeAtFirstPoint();
    const agree = unlessItFails(asWritten ?? inReading({}));
    if (agree || otherInterpretations([a, b], { facts }).some(({ options }) => unlessItFails(inReading(options))))
      return true;
    return !this.#isTold && mayBeRenamed(a, b) ? undefined : agree;
  }
}

export function agreeAtAPoint(first: Node, second: Node, facts?: Facts): boolean | undefined {
  return new OnePoint(first, second, facts).agrees();
}
