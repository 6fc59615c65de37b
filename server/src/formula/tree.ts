import type { Span } from '../tex/token';
import type { Traits } from './letters/traits';

/**
 * The operators of a formula's tree. Each comment gives the node's `name` in quotes and its `args` in brackets, which
 * `Node` also has by name. An operand that was not written, such as an absent bound, is a `blank`.
 */
export type Op =
  /** Unsigned digits with an optional point, without separators: "12", "0.50". */
  | 'number'
  /** Clean LaTeX, with its font, accent and any subscript that is a mere label: "x", "\mathbf{A}", "v_{0}". */
  | 'symbol'
  /** Never renamed: "e", "\pi", "\infty", "\mathrm{i}", "\dots", "\mathbb{R}", "\nabla". A plain i is a symbol. */
  | 'constant'
  /** Words inside a formula. */
  | 'text'
  /** A unit of measure as a factor: "km/h". */
  | 'unit'
  /** Source that could not be parsed. */
  | 'fragment'
  | 'blank'
  /** Brackets that only group: [inner]. Standardizing removes them. */
  | 'group'
  /** A subscript that varies, as in a_{n+1}: [base, ...indices]. */
  | 'index'
  /** [...terms]; a - b is add(a, neg(b)). */
  | 'add'
  | 'neg'
  /** "\pm" or "\mp": [operand]; a ± b is add(a, plusMinus(b)). */
  | 'plusMinus'
  /** [...factors], in the written order among those that may not commute. */
  | 'mul'
  /** [numerator, denominator] */
  | 'div'
  /** [base, exponent]; \sin^2 x is pow(sin x, 2). */
  | 'pow'
  /** [radicand, degree]; the degree of a square root is the number 2. */
  | 'root'
  /**
   * A function of known meaning, by a plain name: [...arguments]. "sin", "arcsin", "arsinh", "exp", "ln",
   * "log" [x] or [x, base], "abs", "floor", "ceil", "sign", "factorial", "binom", "gamma", "erf", "max", "mod",
   * "percent", "degree", "re", "im", "conj", "transpose", "adjoint", "det", "tr", "norm" [x] or [x, p], "dot",
   * "cross", "inner", "grad", "divergence", "curl", "laplacian", "expectation", "variance", "probability", "bigO".
   */
  | 'function'
  /** A function of unknown meaning: [callee, ...arguments]. */
  | 'call'
  /** The number of primes: [base]; f''(x) is call(prime(f), x). */
  | 'prime'
  /** "d" or "\partial": [body, variable, order, ...more variables and orders]. Newton's dots differentiate by t. */
  | 'derivative'
  /** "d" or "\partial" outside an integral or derivative: [operand]. */
  | 'differential'
  /** "\int" or "\oint": [body, variable, lower, upper]. A multiple integral nests. */
  | 'integral'
  /** "\sum" or "\prod": [body, variable, lower, upper]. */
  | 'series'
  /** "", "+" or "-" for the side: [body, variable, target]. */
  | 'limit'
  /** An evaluation bar: [body, variable, lower, upper]. With one point, `lower` is blank. */
  | 'at'
  /** Any other operator with limits, such as "\bigcup", "\max" or "\sum" over a set: [body, under, over]. */
  | 'bigOperator'
  /** [...rows], whatever its brackets; a vmatrix is the function "det" of one. */
  | 'matrix'
  | 'row'
  /** [...rows], each [value, condition]; "otherwise" is a blank. */
  | 'cases'
  /** The signs between the sides, joined by blanks, as in "= = \le": [...sides]. */
  | 'relation'
  /** Any other operator, by its LaTeX, such as "\cup", "\circ", "\mid", "\land" or "\neg": [...operands]. */
  | 'operator'
  /** Its brackets, joined by a blank, as in "( )", "[ )" or "\{ \}"; empty for none: [...items]. */
  | 'list';

/** A set of operators, as bits. Rare ones share a bit, so that a mask stays a small integer. */
export type Mask = number;

const groupsOfOps: readonly (readonly Op[])[] = [
  ...(['number', 'symbol', 'constant', 'blank', 'group', 'index', 'add', 'neg', 'plusMinus'] as const).map((op) => [
    op,
  ]),
  ...(['mul', 'div', 'pow', 'root', 'function', 'call', 'prime', 'derivative', 'differential'] as const).map((op) => [
    op,
  ]),
  ...(['integral', 'series', 'limit', 'at', 'bigOperator', 'relation', 'operator', 'list'] as const).map((op) => [op]),
  ['text', 'unit', 'fragment'],
  ['matrix', 'row', 'cases'],
];
const bitOfOp = new Map(groupsOfOps.flatMap((ops, bit) => ops.map((op) => [op, 1 << bit] as const)));

/** These two stand for the nodes that have traits, and for those that were guessed. */
export const traitsMask: Mask = 1 << groupsOfOps.length;
export const guessMask: Mask = traitsMask << 1;

export function maskOf(...ops: readonly Op[]): Mask {
  return ops.reduce((mask, op) => mask | bitOfOp.get(op)!, 0);
}

/** A node never changes. Its span counts from the start of the region's source. */
export class Node implements Span {
  // They are only declared, so that the constructor writes each field once.
  declare readonly op: Op;
  declare readonly name: string;
  declare readonly args: readonly Node[];
  declare readonly start: number;
  declare readonly end: number;
  /**
   * On a `call` that may be a product, a `mul` that may be a call, as in a(b+c), the `add` of a mixed number, or an
   * "inner" product that may be a pair.
   */
  declare readonly guessed: true | undefined;
  /** On a letter: what the table of symbols says of it, where that bears on this formula. */
  declare readonly traits: Traits | undefined;
  /** The operators of this node and of all beneath it. */
  declare readonly mask: Mask;
  /** How many nodes those are. */
  declare readonly size: number;
  #notes = 0;
  // eslint-disable-next-line no-unused-private-class-members -- It is there to keep something alive.
  #whole: object | undefined;

  constructor(op: Op, name: string, args: readonly Node[], span: Span, guessed?: true, traits?: Traits) {
    this.op = op;
    this.name = name;
    this.args = args;
    this.start = span.start;
    this.end = span.end;
    this.guessed = guessed;
    this.traits = traits;
    let mask = bitOfOp.get(op)! | (traits ? traitsMask : 0) | (guessed ? guessMask : 0);
    let size = 1;
    for (let i = 0; i < args.length; i++) {
      mask |= args[i]!.mask;
      size += args[i]!.size;
    }
    this.mask = mask;
    this.size = size;
  }

  /** What has been worked out from the node so far, as the bits of `Note`. */
  get notes(): number {
    return this.#notes;
  }

  note(bits: number): void {
    this.#notes |= bits;
  }

  /** Makes something live for as long as this node or any beneath it does. */
  keepAlive(whole: object): void {
    this.#whole = whole;
    for (const arg of this.args) arg.keepAlive(whole);
  }

  /** The only operand, or the first. */
  get operand(): Node {
    return this.args[0]!;
  }

  /** Of the terms of a sum, the factors of a product, or the cells of a row. */
  get first(): Node {
    return this.args[0]!;
  }

  get second(): Node {
    return this.args[1]!;
  }

  /** Of a relation, or of anything else with two operands. */
  get left(): Node {
    return this.args[0]!;
  }

  get right(): Node {
    return this.args[1]!;
  }

  get numerator(): Node {
    return this.args[0]!;
  }

  get denominator(): Node {
    return this.args[1]!;
  }

  /** Of a `pow`, an `index` or a `prime`. */
  get base(): Node {
    return this.args[0]!;
  }

  get exponent(): Node {
    return this.args[1]!;
  }

  /** The first index of an `index`. */
  get subscript(): Node {
    return this.args[1]!;
  }

  get radicand(): Node {
    return this.args[0]!;
  }

  get degree(): Node {
    return this.args[1]!;
  }

  /** Of a row of `cases`. */
  get condition(): Node {
    return this.args[1]!;
  }

  get callee(): Node {
    return this.args[0]!;
  }

  /** The first argument of a `call`. */
  get argument(): Node {
    return this.args[1]!;
  }

  /** Of a `derivative`, an `integral`, a `series`, a `limit`, an `at` or a `bigOperator`. */
  get body(): Node {
    return this.args[0]!;
  }

  get variable(): Node {
    return this.args[1]!;
  }

  get lower(): Node {
    return this.args[2]!;
  }

  get upper(): Node {
    return this.args[3]!;
  }

  /** Of a `limit`. */
  get target(): Node {
    return this.args[2]!;
  }

  /** What is written beneath and above a `bigOperator`. */
  get under(): Node {
    return this.args[1]!;
  }

  get over(): Node {
    return this.args[2]!;
  }
}

/** The facts that are asked for so often that a node keeps them. */
export const Note = {
  /** Its kind of value, counted from 1. */
  kind: 0b111,
  hasCommutator: 1 << 3,
  hasNoCommutator: 1 << 4,
  /** Standardizing leaves it as it is: by itself, and where capitals are matrices. */
  isStandard: 1 << 5,
  isStandardAmongMatrices: 1 << 6,
  /** Its operands may all change places, unless capitals are matrices. */
  commutes: 1 << 7,
} as const;

/**
 * All plain spans share one layout in the engine. Had it seen only numbers there, one `Infinity` would make it box both
 * ends of every span, and of every node that is made from one. Having seen something else, it leaves integers as they are.
 */
const nowhere: Span = Object.assign({ start: null, end: null }, { start: 0, end: 0 });
const noArgs: readonly Node[] = [];

export function makeNode(op: Op, name: string, args: readonly Node[] = noArgs, span: Span = nowhere): Node {
  return new Node(op, name, compact(args), span);
}

/** An array that grew by pushing has room to spare, and trees are kept for as long as their project. */
function compact(args: readonly Node[]): readonly Node[] {
  return args.length === 0 ? noArgs : args.slice();
}

export function asGuess(node: Node): Node {
  return new Node(node.op, node.name, node.args, node, true, node.traits);
}

export function withArgs(node: Node, args: readonly Node[], span: Span = node): Node {
  return new Node(node.op, node.name, compact(args), span, node.guessed, node.traits);
}

export function withName(node: Node, name: string): Node {
  return new Node(node.op, name, node.args, node, node.guessed, node.traits);
}

export function withTraits(node: Node, traits: Traits | undefined): Node {
  return new Node(node.op, node.name, node.args, node, node.guessed, traits);
}

/** A node with each operand changed. It is the same node if none of them is. */
export function mapOperands(node: Node, change: (operand: Node) => Node): Node {
  const { args } = node;
  let changed: Node[] | undefined;
  for (let i = 0; i < args.length; i++) {
    const arg = change(args[i]!);
    if (arg !== args[i]) (changed ??= args.slice())[i] = arg;
  }
  return changed ? new Node(node.op, node.name, changed, node, node.guessed, node.traits) : node;
}

/** The signs of a `relation`; sign i stands between sides i and i + 1. */
export function signsOf(relation: Node): string[] {
  const { name } = relation;
  return name.includes(' ') ? name.split(' ') : [name];
}

/** Every node, parents first and level by level: the order of the model's rows. */
export function breadthFirst(tree: Node): Node[] {
  const nodes = [tree];
  for (let at = 0; at < nodes.length; at++) {
    const { args } = nodes[at]!;
    for (let i = 0; i < args.length; i++) nodes.push(args[i]!);
  }
  return nodes;
}

export function sizeOf(tree: Node): number {
  return tree.size;
}

export function contains(tree: Node, test: (node: Node) => boolean): boolean {
  if (test(tree)) return true;
  const { args } = tree;
  for (let i = 0; i < args.length; i++) if (contains(args[i]!, test)) return true;
  return false;
}

/** The same for a test that only nodes within a mask can pass. Subtrees without such a node are not entered. */
export function containsAmong(tree: Node, mask: Mask, test: (node: Node) => boolean): boolean {
  if ((tree.mask & mask) === 0) return false;
  if (test(tree)) return true;
  const { args } = tree;
  for (let i = 0; i < args.length; i++) if (containsAmong(args[i]!, mask, test)) return true;
  return false;
}

export function containsOp(tree: Node, op: Op): boolean {
  const bit = bitOfOp.get(op)!;
  return (tree.mask & bit) !== 0 && containsAmong(tree, bit, (node) => node.op === op);
}

export function isOp(node: Node | undefined, op: Op, name: string): boolean {
  return node?.op === op && node.name === name;
}

/** The node inside any brackets that only group. */
export function ungrouped(node: Node): Node {
  return node.op === 'group' ? ungrouped(node.operand) : node;
}

/** The terms of a sum or the factors of a product, those of sums or products in brackets included. */
export function flattened(node: Node, op: 'add' | 'mul', operands: Node[] = []): Node[] {
  const inner = ungrouped(node);
  if (inner.op === op) for (const operand of inner.args) flattened(operand, op, operands);
  else operands.push(inner);
  return operands;
}

/** A term without the minus before it. */
export function unsigned(node: Node): Node {
  return node.op === 'neg' ? node.operand : node;
}

const inequalitySigns = new Set(['<', '>', '\\le', '\\ge', '\\ne']);

export function isInequality(node: Node): boolean {
  return node.op === 'relation' && signsOf(node).every((sign) => inequalitySigns.has(sign));
}
