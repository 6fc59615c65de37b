import { multiplied, named, numeral, symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { factorsOf, labelledIn, marksIn, mentions } from '../../formula/parts';
import { contains, isOp, makeNode, mapOperands, ungrouped, withArgs, type Node } from '../../formula/tree';
import { freeVariables, rename } from '../../formula/variables';
import { Notation } from './notation';

// After reading, a component is an `index` whose name has a "^" or a "_" for each index. A derivative by a coordinate is
// the function "partial" or "covariant" with such a mark: [body, index]. A sum that is implied is "contraction": [body, index].

interface Slot {
  readonly index: Node;
  readonly isUp: boolean;
}

/** A letter with its indices, or a derivative with its index. */
interface Indexed {
  readonly base: Node;
  readonly slots: readonly Slot[];
  readonly body?: Node;
}

const indexMark = '#';

/** The indices of tensors are set apart from other letters, since an i may be both in one formula. */
export function isTensorIndex(name: string): boolean {
  return name[0] === indexMark;
}

export function letterOfIndex(name: string): string {
  return isTensorIndex(name) ? name.slice(1) : name;
}

function slotsOf(indices: readonly Node[] | undefined, isUp: boolean): Slot[] | undefined {
  const areIndices = indices?.every(({ op, name }) =>
    op === 'number' ? name.length === 1 : op === 'symbol' && isUsually(name, 'any index'),
  );
  return areIndices ? indices!.map((index) => ({ index, isUp })) : undefined;
}

function lowerIn(node: Node): Indexed | undefined {
  const labelled = labelledIn(node);
  const base = labelled?.letter ?? (node.op === 'index' ? node.base : node);
  const slots = base === node ? [] : slotsOf(labelled?.marks ?? node.args.slice(1), false);
  // The parser files the upper index of a Kronecker delta after the lower.
  const isMixed =
    base.name === '\\delta' &&
    node.op === 'index' &&
    node.args.length === 3 &&
    node.end > node.args[2]!.start &&
    node.args[2]!.start !== node.subscript.end;
  if (!slots || (base.op !== 'symbol' && !/^\\(?:partial|nabla)$/.test(base.name))) return undefined;
  return { base, slots: isMixed ? [slots[0]!, { ...slots[1]!, isUp: true }] : slots };
}

/** `isIndex` tells whether a lone letter above another is an index, and no exponent. */
function indexedIn(node: Node, isIndex: (letter: string) => boolean): Indexed | undefined {
  const { op, name, args } = node;
  const derivative = (sign: string, index: Node, isUp: boolean, body: Node): Indexed | undefined => {
    const slots = slotsOf([index], isUp);
    return slots && { base: makeNode('constant', sign), slots, body };
  };
  if (op === 'derivative')
    return name === '\\partial' &&
      args.length === 3 &&
      node.variable.start <= node.body.start &&
      isIndex(node.variable.name)
      ? derivative(name, node.variable, false, node.body)
      : undefined;
  if (isOp(node, 'operator', '\\partial^'))
    return node.left.op === 'symbol' ? derivative('\\partial', node.left, true, node.right) : undefined;
  if (op === 'call') {
    const sign = args.length === 2 ? indexedIn(node.callee, isIndex) : undefined;
    return sign?.base.op === 'constant' && sign.slots.length === 1 && isIndex(sign.slots[0]!.index.name)
      ? { ...sign, body: node.argument }
      : undefined;
  }
  const isRaised = op === 'pow' || (op === 'operator' && name.startsWith('^'));
  const lower = lowerIn(isRaised ? node.base : node);
  if (!lower || !isRaised) return lower?.slots.length ? lower : undefined;
  const isWrittenOut = op === 'pow' || name === '^()';
  const marks = isWrittenOut ? factorsOf(node.second).sort((a, b) => a.start - b.start) : marksIn(name.slice(2, -1));
  const upper =
    isWrittenOut && !marks!.every((mark) => mark.op === 'symbol' && isIndex(mark.name))
      ? undefined
      : slotsOf(marks, true);
  if (!upper) return undefined;
  const isUpperLast = lower.slots.length > 0 && node.end > node.base.end && lower.base.name !== '\\Gamma';
  return { base: lower.base, slots: isUpperLast ? [...lower.slots, ...upper] : [...upper, ...lower.slots] };
}

function lettersOf({ slots }: Indexed): string[] {
  return slots.flatMap(({ index }) => (index.op === 'symbol' ? index.name : []));
}

const isSum = (node: Node): boolean => (node.op === 'series' || node.op === 'bigOperator') && node.name === '\\sum';

/** Index notation, with the summation convention. */
export class Tensors {
  /** Whether the heights of indices count, and whether they are those of space-time. */
  readonly hasHeights: boolean;
  readonly isGreek: boolean;
  readonly #free = new Map<Node, readonly string[]>();

  constructor(
    private readonly notation: Notation,
    private readonly letters: ReadonlySet<string>,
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
    const all = args.flatMap((arg) => this.freeIn(arg));
    if (op === 'pow' && node.exponent.name === '2') return [...all, ...all];
    return op === 'add' || op === 'relation' || op === 'list' || op === 'row' || op === 'matrix'
      ? [...new Set(all)]
      : all;
  }

  /** With a sum over each index that stands twice in it. */
  contracted(node: Node): Node {
    const free = this.freeIn(node);
    const repeated = [...new Set(free.filter((index, at) => free.indexOf(index) < at))];
    return repeated.reduce((body, index) => named('contraction', body, symbolNode(index)), node);
  }
}

/** Whether every term has the same free indices, and none has an index three times. */
function isWellFormed(trees: readonly Node[], tensors: Tensors): boolean {
  const letters = (node: Node): string => [...new Set(tensors.freeIn(node))].sort().join();
  const fit = (terms: readonly Node[]): boolean =>
    new Set(terms.filter(({ name }) => name !== '0').map(letters)).size <= 1;
  const isOverused = (node: Node): boolean =>
    node.name === 'contraction' && tensors.freeIn(node.body).filter((index) => index === node.second.name).length > 2;
  return (
    fit(trees.flatMap((tree) => (tree.op === 'relation' ? tree.args : tree))) &&
    !trees.some((tree) => contains(tree, (node) => isOverused(node) || (node.op === 'add' && !fit(node.args))))
  );
}

function mayBeIndexed({ op, name }: Node): boolean {
  return (
    op === 'index' ||
    (op === 'operator' && (name.startsWith('^{\\') || name === '\\partial^')) ||
    (op === 'symbol' && /_\{(?:\\[a-z]|[a-z]{2})/.test(name))
  );
}

/** Undefined unless the formulas are in index notation. */
export function tensorsIn(trees: readonly Node[], notation: Notation): Tensors | undefined {
  const { facts, options } = notation;
  if (options.isLiteral || !(facts.sumsIndices || notation.has(mayBeIndexed))) return undefined;
  const { nodes } = notation;
  const onLetter = (node: Node): Node =>
    (node.op === 'index' || node.name.startsWith('^{')) && ungrouped(node.base).op === 'add'
      ? withArgs(node, node.args.with(0, symbolNode('v')))
      : node;
  const lowered = new Set(nodes.flatMap((node) => lettersOf(lowerIn(onLetter(node)) ?? { base: node, slots: [] })));
  // Beside ∂^α, the α of ∂_α is no variable.
  for (const { op, variable } of nodes)
    if (
      op === 'derivative' &&
      nodes.some((other) => isOp(other, 'operator', '\\partial^') && other.left.name === variable.name)
    )
      lowered.add(variable.name);
  const all = nodes.flatMap(
    (node) =>
      indexedIn(
        onLetter(node),
        (letter) =>
          lowered.has(letter) ||
          isUsually(letter, 'tensor index') ||
          (isUsually(letter, 'Greek index') && /_\{\\(?:mu|nu)/.test(node.base?.name ?? '')),
      ) ?? [],
  );
  // A letter that is also a value, as the n of a_n x^n + n is, is no index of a tensor.
  const values = new Set(
    nodes
      .flatMap((node) => (/^(?:add|neg|div|mul)$/.test(node.op) && !isScript(node, nodes) ? node.args : []))
      .map(({ name }) => name),
  );
  const isValue = (letter: string): boolean => values.has(letter) && letter !== 'i' && isUsually(letter, 'index');
  const isStated = (each: Indexed): boolean => {
    const [{ name }, count] = [each.base, lettersOf(each).length];
    return (
      (each.body !== undefined && name === '\\partial') ||
      (name === 'R' && count === 4) ||
      (count >= 2 &&
        (isUsually(name, 'metric') ||
          (isUsually(name, 'special tensor') && name !== '\\delta' && each.slots.length > 2))) ||
      each.slots.some(({ index, isUp }) => isUp && isUsually(index.name, 'tensor index'))
    );
  };
  const isSure = facts.sumsIndices || all.some(isStated);
  const isLikely =
    all.some(
      (each) =>
        lettersOf(each).length >= 2 || nodes.some(({ op, variable }) => op === 'derivative' && variable.op === 'index'),
    ) && !nodes.some(isSum);
  const letters = new Set(all.flatMap(lettersOf));
  if (!(isSure || isLikely) || [...letters].some((letter) => isValue(letter) && (!isSure || nodes.some(isSum))))
    return undefined;
  if (!isSure) {
    const trial = new Notation(trees, { ...options, facts: { ...facts, sumsIndices: true }, grounds: undefined });
    const read = trees.map((tree) => trial.read(tree));
    const isContracted = read.some((tree) => contains(tree, ({ name }) => name === 'contraction'));
    if (!trial.tensors || !isContracted || !isWellFormed(read, trial.tensors)) return undefined;
  }
  if (!facts.sumsIndices) notation.guess('repeated indices are summed');
  return new Tensors(notation, letters, all);
}

/** The `ij` of `T^{ij}`. */
function isScript(product: Node, nodes: readonly Node[]): boolean {
  return (
    product.op === 'mul' &&
    nodes.some(({ op, exponent, base }) => op === 'pow' && exponent === product && base.op === 'symbol')
  );
}
