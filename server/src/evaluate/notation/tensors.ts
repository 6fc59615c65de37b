import { multiplied, named, numeral, symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { mentions } from '../../formula/parts';
import { isOp, makeNode, mapOperands, ungrouped, withArgs, type Node } from '../../formula/tree';
import { freeVariables, rename } from '../../formula/variables';
import {
  indexedIn,
  indexMark,
  isSum,
  isTensorIndex,
  letterOfIndex,
  lettersOf,
  type Indexed,
  type Slot,
} from './indexed';
import { Notation } from './notation';

// After reading, a component is an `index` whose name has a "^" or a "_" for each index. A derivative by a coordinate is
// the function "partial" or "covariant" with such a mark: [body, index]. A sum that is implied is "contraction": [body, index].

/** Index notation, with the summation convention. */
export class Tensors {
  /** Whether the heights of indices count, and whether they are those of space-time. */
  readonly hasHeights: boolean;
  readonly isGreek: boolean;
  readonly #free = new Map<Node, readonly string[]>();

  constructor(
    private readonly notation: Notation,
    readonly letters: ReadonlySet<string>,
    all: readonly Indexed[],
  ) {
    this.hasHeights = all.some(({ slots }) => slots.some(({ isUp }) => isUp));
    this.isGreek = [...letters].some((letter) => isUsually(letter, 'Greek index'));
  }

  /** A component or a derivative, already read. */
  read(node: Node): Node | undefined {
    const isIndex = (letter: string): boolean => this.letters.has(letter);
    if (isSum(node)) return this.#explicitSum(node);
    const plainer = this.#square(node) ?? this.#distributed(node);
    if (plainer) return plainer;
    // A tensor before brackets is a factor, unless they hold a point.
    const isFactor =
      node.op === 'call' &&
      node.args.length === 2 &&
      node.argument.op !== 'symbol' &&
      indexedIn(node.callee, isIndex)?.base.op === 'symbol';
    if (isFactor) return this.notation.read(multiplied(...node.args));
    if (
      node.op === 'call' &&
      node.args.slice(1).every(({ op }) => op === 'symbol') &&
      indexedIn(node.callee, isIndex)?.base.op === 'symbol'
    )
      return this.read(node.callee);
    const coordinate = node.op === 'derivative' ? this.#byCoordinates(node) : undefined;
    const indexed = coordinate ? undefined : indexedIn(node, isIndex);
    if (!indexed || !lettersOf(indexed).every(isIndex) || (!indexed.body && indexed.base.op === 'constant'))
      return coordinate;
    // A digit alone below a letter is a label, as in v_0, unless the letter has indices elsewhere.
    if (lettersOf(indexed).length === 0 && !this.notation.nodes.some((other) => this.#isSibling(other, indexed)))
      return undefined;
    const heights = indexed.slots.map(({ isUp }) => (isUp ? '^' : '_')).join('');
    const indices = indexed.slots.map(({ index }) => this.#marked(index));
    const name = (indexed.base.name === '\\nabla' ? 'covariant' : 'partial') + heights;
    return this.contracted(
      indexed.body
        ? named(name, this.notation.read(indexed.body), ...indices)
        : makeNode('index', heights, [indexed.base, ...indices], node),
    );
  }

  /** `(p + 2q)_\mu` is `p_\mu + 2q_\mu`. */
  #distributed(node: Node): Node | undefined {
    const sum = node.args.length > 0 ? ungrouped(node.base) : node;
    const standIn =
      sum.op === 'add' &&
      node.op !== 'call' &&
      indexedIn(withArgs(node, node.args.with(0, symbolNode('v'))), (letter) => this.letters.has(letter));
    if (
      !standIn ||
      standIn.body ||
      standIn.slots.length !== 1 ||
      !lettersOf(standIn).every((letter) => this.letters.has(letter))
    )
      return undefined;
    const visit = (part: Node): Node => {
      if (part.op === 'symbol') return withArgs(node, node.args.with(0, part));
      const last =
        part.op === 'mul'
          ? part.args.reduce((a, b) => (b.op === 'symbol' && (a.op !== 'symbol' || b.start > a.start) ? b : a))
          : part.first;
      return mapOperands(part, (arg) => (part.op === 'add' || arg === last ? visit(arg) : arg));
    };
    return this.notation.read(visit(sum));
  }

  /** Beside `k_\mu`, `k^2` is `k_\mu k^\mu`. */
  #square({ op, base, exponent }: Node): Node | undefined {
    if (
      op !== 'pow' ||
      base.op !== 'symbol' ||
      !/^[246]$/.test(exponent.name) ||
      this.letters.has(base.name) ||
      base.name === 'r'
    )
      return undefined;
    if (!this.notation.nodes.some((other) => this.#isSibling(other, { base, slots: [{ index: base, isUp: false }] })))
      return undefined;
    const index = symbolNode(`${indexMark}square`);
    const [lower, upper] = ['_', this.hasHeights ? '^' : '_'].map((height) =>
      makeNode('index', height, [base, index]),
    ) as [Node, Node];
    this.notation.guess(`${base.name}^2 is the square of the vector ${base.name}`);
    return makeNode('pow', '', [
      named('contraction', multiplied(lower, upper), index),
      numeral(Number(exponent.name) / 2),
    ]);
  }

  #isSibling(node: Node, { base, slots }: Indexed): boolean {
    const other = indexedIn(node, (letter) => this.letters.has(letter));
    return other?.base.name === base.name && other.slots.length === slots.length && lettersOf(other).length > 0;
  }

  #marked(index: Node): Node {
    if (index.op === 'symbol') return symbolNode(indexMark + index.name);
    if (!this.isGreek) return index;
    this.notation.doubt ??= 'it depends on the signature of the metric';
    return numeral(Number(index.name) + 1);
  }

  /** `\frac{\partial u_i}{\partial x_j}` is `\partial_j u_i`. */
  #byCoordinates({ args: [body, ...rest] }: Node): Node | undefined {
    let result = this.notation.read(body!);
    for (let i = 0; i < rest.length; i += 2) {
      const by = indexedIn(rest[i]!, (letter) => this.letters.has(letter));
      if (by?.base.name !== 'x' || by.slots.length !== 1 || !/^[12]$/.test(rest[i + 1]!.name)) return undefined;
      const [{ index, isUp }] = by.slots as [Slot];
      for (let done = 0; done < Number(rest[i + 1]!.name); done++)
        result = named(this.hasHeights && !isUp ? 'partial^' : 'partial_', result, this.#marked(index));
      result = this.contracted(result);
    }
    return result;
  }

  #explicitSum(sum: Node): Node {
    const own = freeVariables(sum.under).filter((name) => this.letters.has(name));
    const isOwn = (node: Node): boolean =>
      isOp(node, 'function', 'contraction') && own.includes(letterOfIndex(node.second.name));
    const uncontracted = (node: Node): Node =>
      isOwn(node) ? uncontracted(node.body) : mapOperands(node, uncontracted);
    const marked = new Map(own.map((name) => [name, indexMark + name]));
    return withArgs(sum, [uncontracted(this.notation.read(sum.body)), rename(sum.under, marked), ...sum.args.slice(2)]);
  }

  /** Those of a node that has been read, once for each time that they stand in a product. */
  freeIn(node: Node): readonly string[] {
    let free = this.#free.get(node);
    if (!free) this.#free.set(node, (free = this.#findFree(node)));
    return free;
  }

  #findFree(node: Node): readonly string[] {
    const { op, name, args } = node;
    if (op === 'symbol') return isTensorIndex(name) ? [name] : [];
    if (name === 'contraction' || isSum(node))
      return this.freeIn(node.body).filter((index) => !mentions(node.under, index));
    const all: string[] = [];
    for (const arg of args) for (const index of this.freeIn(arg)) all.push(index);
    if (all.length === 0) return all;
    if (op === 'pow' && node.exponent.name === '2') return [...all, ...all];
    return op === 'add' || op === 'relation' || op === 'list' || op === 'row' || op === 'matrix'
      ? [...new Set(all)]
      : all;
  }

  /** With a sum over each index that stands twice in it. */
  contracted(node: Node): Node {
    const free = this.freeIn(node);
    if (free.length < 2) return node;
    const repeated = [...new Set(free.filter((index, at) => free.indexOf(index) < at))];
    return repeated.reduce((body, index) => named('contraction', body, symbolNode(index)), node);
  }
}
