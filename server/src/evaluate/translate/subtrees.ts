import type { Node } from '../../formula/tree';
import type { Draw } from './chance/distribution';
import { areAlike, type Frame } from './surroundings';
import type { Value } from './values';

/** A subtree's value in some surroundings, with what translating it did besides. */
export interface Translated {
  readonly value: Value;
  readonly frame: Frame | undefined;
  /** How much of it a counterexample was not told of: 0 for nothing. */
  readonly hidden: number;
  readonly inventions: number;
  readonly draws: readonly Draw[] | undefined;
  readonly earlier: Translated | undefined;
}

/** Only so many of a subtree's latest values are looked through. */
const mostValues = 64;

/** Stands for all the nodes that are written alike. */
export class Subtree {
  /** The bits of the names that translating it has asked its surroundings for. */
  asked = 0;
  latest: Translated | undefined = undefined;
  /** The latest subtree whose newest operand this is. Those before it are chained by `sibling`. */
  parent: Subtree | undefined = undefined;

  constructor(
    readonly serial: number,
    readonly node: Node,
    readonly operands: readonly Subtree[],
    readonly sibling: Subtree | undefined,
  ) {}

  valueIn(frame: Frame | undefined, hidden: number): Translated | undefined {
    for (let known = this.latest, tried = 0; known && tried < mostValues; known = known.earlier, tried++)
      if (known.hidden <= hidden && areAlike(known.frame, frame, this.asked)) return known;
    return undefined;
  }

  standsFor({ op, name, guessed, traits }: Node, operands: readonly Subtree[]): boolean {
    const { node } = this;
    if (node.op !== op || node.name !== name || node.guessed !== guessed || node.traits !== traits) return false;
    if (operands.length !== this.operands.length) return false;
    for (let i = 0; i < operands.length; i++) if (operands[i] !== this.operands[i]) return false;
    return true;
  }
}

const none: readonly Subtree[] = [];

/** The subtrees of one translation. Each is translated once for all the surroundings that it cannot tell apart. */
export class Subtrees {
  readonly #ofNodes = new Map<Node, Subtree>();
  readonly #leaves = new Map<string, Subtree>();
  #count = 0;

  /** `isUnique` picks the nodes whose value depends on where they stand. */
  constructor(private readonly isUnique: (node: Node) => boolean) {}

  of(node: Node): Subtree {
    const { args } = node;
    const known = args.length === 0 ? this.#leaves.get(node.name) : undefined;
    if (known?.standsFor(node, none)) return known;
    let subtree = this.#ofNodes.get(node);
    if (!subtree) this.#ofNodes.set(node, (subtree = this.#find(node)));
    return subtree;
  }

  #find(node: Node): Subtree {
    if (this.isUnique(node)) return new Subtree(this.#count++, node, none, undefined);
    const operands: Subtree[] = [];
    let newest: Subtree | undefined;
    for (let i = 0; i < node.args.length; i++) {
      const operand = this.of(node.args[i]!);
      operands.push(operand);
      if (!newest || operand.serial > newest.serial) newest = operand;
    }
    const first = newest ? newest.parent : this.#leaves.get(node.name);
    for (let other = first; other; other = other.sibling) if (other.standsFor(node, operands)) return other;
    const subtree = new Subtree(this.#count++, node, operands, first);
    if (newest) newest.parent = subtree;
    else this.#leaves.set(node.name, subtree);
    return subtree;
  }
}
