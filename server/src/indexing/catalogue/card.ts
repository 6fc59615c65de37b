import { seedOf } from '../../evaluate/random';
import { mix, treeHash } from '../../formula/hash';
import type { Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { perText } from '../../query/perText';
import type { Form } from '../../workspace/form';
import { Slabs } from './slabs';

const valueSlabs = new Slabs((length) => new Int32Array(length));
const edgeSlabs = new Slabs((length) => new Uint16Array(length));
const embeddingSlabs = new Slabs((length) => new Int8Array(length));

/** What a search knows of a standardized tree without opening it: numbers alone. */
export class Card {
  readonly size: number;
  readonly isRelation: boolean;
  readonly variableCount: number;
  /** Equal for the same tree in other letters. */
  readonly shape: number;
  /** Equal for relations of two sides that have one left side. */
  readonly subject: number | undefined;
  /** A bit for each letter, number and function in it. */
  readonly signature: number;
  readonly #values: Int32Array;
  readonly #valuesAt: number;
  readonly #valueCount: number;
  readonly #edges: Uint16Array;
  readonly #edgesAt: number;
  readonly #edgeCount: number;
  /** `null` if the model cannot take the tree. A byte for each number is enough to tell which are nearest. */
  #embedding: Int8Array | null | undefined;
  #embeddingAt = 0;
  #width = 0;
  #squaredLength = 0;

  constructor(
    /** What `hashOf` gave. */
    readonly hash: number,
    form: Form,
  ) {
    const { tree } = form;
    this.size = form.size;
    this.isRelation = form.isRelation;
    this.variableCount = form.variableCount;
    this.shape = keyOf(form.renamingHash);
    this.subject = form.isRelation && tree.args.length === 2 ? subjectKeyOf(tree) : undefined;
    this.signature = signatureOf(tree);
    const [values, edges] = [valueKeysOf(form), Uint16Array.from(collectEdges(tree, [])).sort()];
    this.#valuesAt = valueSlabs.add(values);
    this.#values = valueSlabs.slab;
    this.#valueCount = values.length;
    this.#edgesAt = edgeSlabs.add(edges);
    this.#edges = edgeSlabs.slab;
    this.#edgeCount = edges.length;
  }

  /** What `valueKeysOf` gave. */
  get values(): number[] {
    const values: number[] = [];
    for (let i = 0; i < this.#valueCount; i++) values.push(this.#values[this.#valuesAt + i]!);
    return values;
  }

  /** What it has in common with those of its shape or its values. */
  get keys(): number[] {
    return [this.shape, ...this.values];
  }

  get hasValues(): boolean {
    return this.#valueCount > 0;
  }

  /** Whether both have values, and none in common. Then they are not equivalent as named. */
  differsInValues(other: Card): boolean {
    const theirs = other.values;
    return this.hasValues && other.hasValues && !this.values.some((key) => theirs.includes(key));
  }

  /** Equal for relations, and for expressions, with as many variables. */
  get sort(): number {
    return mix(this.variableCount, Number(this.isRelation) + 1);
  }

  get awaitsEmbedding(): boolean {
    return this.#embedding === undefined;
  }

  get hasEmbedding(): boolean {
    return Boolean(this.#embedding);
  }

  setEmbedding(embedding: Float32Array | null | undefined): void {
    if (!embedding) return void (this.#embedding = embedding);
    let largest = 0;
    for (const each of embedding) largest = Math.max(largest, Math.abs(each));
    const bytes = new Int8Array(embedding.length);
    this.#squaredLength = 0;
    for (let i = 0; i < bytes.length; i++) {
      bytes[i] = Math.round((127 * embedding[i]!) / largest);
      this.#squaredLength += bytes[i]! * bytes[i]!;
    }
    this.#embeddingAt = embeddingSlabs.add(bytes);
    this.#embedding = embeddingSlabs.slab;
    this.#width = bytes.length;
  }

  /** Of the two embeddings, or 0 if the model has not embedded both. */
  cosineWith(other: Card): number {
    const own = this.#embedding;
    const theirs = other.#embedding;
    if (!own || !theirs) return 0;
    const end = this.#embeddingAt + this.#width;
    let product = 0;
    for (let i = this.#embeddingAt, j = other.#embeddingAt; i < end; i++, j++) product += own[i]! * theirs[j]!;
    return product > 0 ? product / Math.sqrt(this.#squaredLength * other.#squaredLength) : 0;
  }

  /** Whether the cosine may be that high. It stops as soon as the two have drifted too far apart, as nearly all do. */
  mayBeNear(other: Card, leastCosine: number): boolean {
    const own = this.#embedding;
    const theirs = other.#embedding;
    if (!own || !theirs) return false;
    const ratio = Math.sqrt(this.#squaredLength / other.#squaredLength);
    let room = 2 * (1 - leastCosine) * this.#squaredLength;
    for (let i = this.#width - 1; i >= 0 && room >= 0; i--) {
      const gap = own[this.#embeddingAt + i]! - ratio * theirs[other.#embeddingAt + i]!;
      room -= gap * gap;
    }
    return room >= 0;
  }

  /** The share of their operators that the two have in common, from 0 to 1. */
  overlapWith(other: Card): number {
    // Trees of very different sizes cannot share most of their edges.
    if (this.size > 3 * other.size || other.size > 3 * this.size) return 0;
    const own = this.#edges;
    const theirs = other.#edges;
    const ownEnd = this.#edgesAt + this.#edgeCount;
    const theirEnd = other.#edgesAt + other.#edgeCount;
    let shared = 0;
    for (let i = this.#edgesAt, j = other.#edgesAt; i < ownEnd && j < theirEnd;) {
      const difference = own[i]! - theirs[j]!;
      if (difference === 0) shared++;
      if (difference <= 0) i++;
      if (difference >= 0) j++;
    }
    return shared > 0 ? (2 * shared) / (this.#edgeCount + other.#edgeCount) : 0;
  }
}

function keyOf(text: string): number {
  return seedOf(text, 1) | 0;
}

const keyOfName = perText(keyOf);

/** As many bits of a form's hash as a number holds. */
export function hashOf({ hash }: Form): number {
  return seedOf(hash, 2) * 2 ** 21 + (seedOf(hash, 3) >>> 11);
}

export function valueKeysOf({ fingerprints }: Form): number[] {
  return fingerprints.map(keyOf);
}

export function subjectKeyOf(relation: Node): number {
  return ~keyOf(treeHash(relation.left));
}

function signatureOf({ op, name, args }: Node, counts: (letter: string) => boolean = () => true): number {
  const isNamed = op === 'symbol' ? counts(name) : op === 'number' || op === 'function';
  let bits = isNamed ? 1 << (keyOfName(name) & 31) : 0;
  for (const arg of args) bits |= signatureOf(arg, counts);
  return bits;
}

/** The bits that are in the signature of any tree that holds this one. Its bound variables may have other names there. */
export function signatureOfPart(tree: Node): number {
  const free = freeVariables(tree);
  return signatureOf(tree, (letter) => free.includes(letter));
}

/** A number for each pair of an operator and an operand. The names of variables do not count. */
function collectEdges(node: Node, edges: number[]): number[] {
  for (const arg of node.args) {
    edges.push(mix(labelOf(node), labelOf(arg)) & 0xffff);
    collectEdges(arg, edges);
  }
  return edges;
}

function labelOf({ op, name }: Node): number {
  return keyOfName(op === 'function' || op === 'operator' || (op === 'number' && name.length === 1) ? name : op);
}
