import { asGuess, makeNode, type Node, type Op } from '../../formula/tree';

/** Trees in a form that crosses between threads many times faster than their objects do. */
export interface PackedTrees {
  readonly words: readonly string[];
  /** For each node, children first: operator, name, 1 for a guess, start, end, the number of operands, and their positions. */
  readonly cells: Int32Array;
}

/** A node that several trees share is packed once, and so is shared again when it is unpacked. */
export class TreePacker {
  readonly #words = new Map<string, number>();
  readonly #positions = new Map<Node, number>();
  readonly #cells: number[] = [];

  /** Gives the position that the tree will have among the unpacked nodes. */
  add(node: Node): number {
    const known = this.#positions.get(node);
    if (known !== undefined) return known;
    const args = node.args.map((arg) => this.add(arg));
    const mark = Number(node.guessed ?? false);
    this.#cells.push(this.#numberOf(node.op), this.#numberOf(node.name), mark, node.start, node.end, args.length);
    for (const arg of args) this.#cells.push(arg);
    return this.#positions.set(node, this.#positions.size).size - 1;
  }

  finish(): PackedTrees {
    return { words: [...this.#words.keys()], cells: Int32Array.from(this.#cells) };
  }

  #numberOf(word: string): number {
    return this.#words.get(word) ?? this.#words.set(word, this.#words.size).size - 1;
  }
}

export function unpackTrees({ words, cells }: PackedTrees): Node[] {
  // As a property's key a word is interned, and then compares with the source's own literals by address.
  const interned = words.map((word) => Object.keys({ [word]: true })[0]!);
  const nodes: Node[] = [];
  for (let at = 0; at < cells.length;) {
    const op = interned[cells[at++]!] as Op;
    const name = interned[cells[at++]!]!;
    const mark = cells[at++];
    const span = { start: cells[at++]!, end: cells[at++]! };
    const args: Node[] = [];
    for (let left = cells[at++]!; left > 0; left--) args.push(nodes[cells[at++]!]!);
    const node = makeNode(op, name, args, span);
    nodes.push(mark ? asGuess(node) : node);
  }
  return nodes;
}
