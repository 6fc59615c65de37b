import { holdsCommutator, mayBeOperator } from '../../formula/commutator';
import { kindOf, kindOfName, type ValueKind } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { isOrdered, type Traits } from '../../formula/letters/traits';
import { setOf } from '../../formula/notation/table';
import { contains, isOp, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import type { EvaluationOptions } from '../options';
import { Dependence } from './dependence';

const takesVectors = setOf('norm dot inner cross transpose adjoint divergence curl');
const takesFields = setOf('dot cross divergence curl');
const keepsKind = setOf('group neg div call index derivative differential integral series');
const takesMatrices = setOf('transpose adjoint det tr');
const takesComplex = setOf('re im conj arg');
const averages = setOf('expectation variance covariance');
const spaceDimension = 3;

export function isCapital(name: string): boolean {
  return isUsually(name, 'capital');
}

/** The symbol under any indices and primes. */
export function letterOf(node: Node): Node {
  return node.op === 'index' || node.op === 'prime' ? letterOf(node.base) : node;
}

/** `\mathbb{E}_p[X]`, or `E[X]` with a capital inside. */
export function isExpectationCall({ args: [callee, operand, extra] }: Node): boolean {
  const { name } = letterOf(callee!);
  if (!operand || extra) return false;
  return name.startsWith('\\mathbb{E}') || (isOp(callee, 'symbol', 'E') && freeVariables(operand).some(isCapital));
}

/** What the symbols of some formulas are: by the table, else by their use in these formulas, else by convention. */
export class SymbolsInUse {
  /** What the table says, by letter. */
  readonly traits = new Map<string, Traits>();
  readonly dependence = new Dependence(this.traits);
  /** Symbols that stand as plain values, as the base of an index, and as the name of a function. */
  readonly bare = new Set<string>();
  readonly indexed = new Set<string>();
  readonly called = new Set<string>();
  readonly complex = new Set<string>();
  readonly random = new Set<string>();
  /** Letters, such as the p of p(x | y), that give a probability. */
  readonly probabilities = new Set<string>();
  /** The size of the matrices and tuples that are written out, to which a matrix symbol must fit. */
  writtenDimension: number | undefined;
  hasRoundPair = false;
  /** A limit, a sum or an integral. */
  hasProcess = false;
  readonly #plainVectors = new Set<string>();
  /** Bold capitals that are fields or forces. */
  readonly #capitalVectors = new Set<string>();
  #capitalsAreMatrices = false;
  #hasCommutator = false;
  #guessesCalls = false;
  #hasBoldCapital = false;
  #hasKnownKinds = false;

  constructor(trees: readonly Node[], options: EvaluationOptions) {
    for (const tree of trees) this.#visit(tree);
    // Beside an inverse, I is the identity, unless a quotient shows that it is a current.
    const has = (test: (node: Node) => boolean): boolean => trees.some((tree) => contains(tree, test));
    this.#capitalsAreMatrices ||= this.bare.has('I') && has(isInvertedCapital) && !has(({ op }) => op === 'div');
    this.dependence.settle(this.bare, this.called, options.presumesFunctions ?? true);
  }

  /** Whether a vector or a matrix has a letter that does not show it, so that others like it may have been missed. */
  get guessesKinds(): boolean {
    const isInferred = this.#plainVectors.size + this.#capitalVectors.size > 0;
    return this.#capitalsAreMatrices || this.#hasCommutator || this.#hasKnownKinds || isInferred;
  }

  /** Whether the letters themselves, or another formula's use of them, could change what is computed. */
  get isBoundToNames(): boolean {
    const hasMembers = this.indexed.size > 0 && [...this.bare].some((name) => name.includes('_'));
    const isGuessed = this.guessesKinds || this.#guessesCalls || this.complex.size + this.random.size > 0;
    return isGuessed || hasMembers || this.probabilities.size > 0 || this.dependence.isBoundToNames;
  }

  kindOf(symbol: Node): ValueKind {
    const written = kindOf(symbol);
    if (written !== 'scalar') return this.#capitalVectors.has(symbol.name) ? 'vector' : written;
    if (symbol.traits?.kind === 'number') return 'scalar';
    if (this.#capitalsAreMatrices && isCapital(symbol.name)) return 'matrix';
    if (this.#hasKnownKinds && symbol.name === 'I') return 'matrix';
    if (this.#plainVectors.has(symbol.name)) return 'vector';
    return this.#hasCommutator && mayBeOperator(symbol) ? 'operator' : 'scalar';
  }

  #visit(node: Node): void {
    const { op, args } = node;
    if (node.traits) this.#noteTraits(node);
    if (op === 'symbol') this.#noteSymbol(node);
    if (args.length === 0) return;
    this.dependence.note(node);
    this.hasProcess ||= op === 'limit' || op === 'series' || op === 'integral';
    this.#hasCommutator ||= holdsCommutator(node);
    if (op === 'function') this.#noteFunction(node);
    else if (op === 'call') this.#noteCall(node);
    else if (isStarredComplex(node)) this.complex.add(node.operand.name);
    else if (op === 'index') this.indexed.add(node.base.name);
    else if (op === 'matrix') this.writtenDimension ??= Math.max(args.length, node.first.args.length);
    else if (op === 'list') this.#noteList(node);
    else if (op === 'mul') this.#noteProduct(args);
    else if (isOp(node, 'operator', '\\vec')) this.writtenDimension ??= spaceDimension;
    const isNamed = (op === 'call' || op === 'index') && letterOf(node.operand).op === 'symbol';
    if (isNamed) this.#visitIndices(node.operand);
    for (let i = isNamed ? 1 : 0; i < args.length; i++) this.#visit(args[i]!);
    if (op === 'add' || op === 'relation') this.#noteTerms(args);
  }

  /** After a transposed small letter, as in x^T A y, come matrices and then a vector. */
  #noteProduct(factors: readonly Node[]): void {
    this.#capitalsAreMatrices ||= isSimilarity(factors);
    const row = factors.findIndex(({ name, operand }) => name === 'transpose' && /^[a-z]$/.test(operand.name));
    for (const { op, name } of row < 0 ? [] : factors.slice(row + 1)) {
      if (op !== 'symbol') return;
      if (!isCapital(name)) return void (/^[a-z]$/.test(name) && this.#plainVectors.add(name));
      this.#capitalsAreMatrices = true;
    }
  }

  #noteList({ name, args }: Node): void {
    this.hasRoundPair ||= name === '( )' && args.length === 2;
    if (name !== '' && args.every((item) => kindOf(item) === 'scalar')) this.writtenDimension ??= args.length;
  }

  #noteTraits({ name, traits }: Node): void {
    this.traits.set(name, traits!);
    this.#hasKnownKinds ||= isOrdered(traits!.kind);
  }

  #visitIndices(name: Node): void {
    if (name.traits) this.#noteTraits(name);
    if (name.op === 'index') this.indexed.add(name.base.name);
    name.args.forEach((arg, i) => (i === 0 ? this.#visitIndices(arg) : this.#visit(arg)));
  }

  #noteSymbol(symbol: Node): void {
    const { name } = symbol;
    this.bare.add(name);
    if (name.length === 1) return;
    this.#hasBoldCapital ||= kindOf(symbol) === 'matrix';
    const conjugated = conjugatedLetter(name);
    if (conjugated) this.complex.add(conjugated);
  }

  #noteCall(call: Node): void {
    const [callee, ...operands] = call.args as [Node, ...Node[]];
    this.called.add(letterOf(callee).name);
    this.#guessesCalls ||= call.guessed === true && !isUsually(callee.name, 'field');
    if (isExpectationCall(call)) this.#noteRandom(operands);
    const isOnEvents = (operand: Node): boolean =>
      operand.op === 'operator' || operand.op === 'relation' || (callee.name === 'P' && isCapital(operand.name));
    if (callee.op === 'symbol' && isUsually(callee.name, 'probability') && operands.some(isOnEvents))
      this.probabilities.add(callee.name);
  }

  #noteFunction({ name, args, operand }: Node): void {
    if (averages.has(name)) this.#noteRandom(args);
    if (takesFields.has(name)) args.forEach((arg) => this.#noteField(arg));
    if (takesComplex.has(name)) this.#noteComplex(operand);
    if (name === 'adjoint') this.#noteAdjoint(operand);
    if (name === 'cross' || name === 'curl') this.writtenDimension ??= spaceDimension;
    if (takesMatrices.has(name) && args.some((arg) => kindOf(arg) === 'scalar' && freeVariables(arg).some(isCapital)))
      this.#capitalsAreMatrices = true;
    if (takesVectors.has(name)) (name === 'norm' ? args.slice(0, 1) : args).forEach((arg) => this.#noteVector(arg));
  }

  /** What is added or equated to a vector is one. */
  #noteTerms(terms: readonly Node[]): void {
    if (!this.#hasBoldCapital || !terms.some((term) => kindOf(term) === 'vector')) return;
    terms.forEach((term) => this.#noteField(term));
  }

  #noteField(node: Node): void {
    const { op, args } = node;
    if (kindOf(node) !== 'matrix') return;
    if (op === 'symbol' && !node.traits) this.#capitalVectors.add(node.name);
    else if (keepsKind.has(op)) this.#noteField(node.operand);
    else if (op === 'add' || (op === 'mul' && args.filter((arg) => kindOf(arg) !== 'scalar').length === 1))
      args.forEach((arg) => this.#noteField(arg));
  }

  #noteAdjoint(operand: Node): void {
    const names = freeVariables(operand);
    for (const name of names)
      if (names.length === 1 || isCapital(name) || kindOfName(name) !== 'scalar') this.complex.add(name);
  }

  /** Capitals and their like are random, and other letters are constants. Without those, all but a, b and c are random. */
  #noteRandom(operands: readonly Node[]): void {
    const names = operands.flatMap(freeVariables);
    const others = names.filter((name) => !isUsually(name, 'scalar'));
    const isRandom = (name: string): boolean => isCapital(name) || isUsually(name, 'random');
    const random = names.some(isCapital) ? names.filter(isRandom) : others.length > 0 ? others : names;
    for (const name of random) this.random.add(name);
  }

  /** In Re(a + ib) the letters are real; in Re(a) the letter cannot be. */
  #noteComplex(operand: Node): void {
    const isUnit = (node: Node): boolean => isUsually(node.name, 'imaginary unit');
    const showsUnit = contains(operand, isUnit);
    for (const name of freeVariables(operand)) if (!showsUnit || isUsually(name, 'complex')) this.complex.add(name);
  }

  #noteVector(operand: Node): void {
    const node = ungrouped(operand);
    const [first] = node.args;
    if (node.op === 'symbol' && kindOf(node) === 'scalar') this.#plainVectors.add(node.name);
    else if (node.op === 'add') node.args.forEach((term) => this.#noteVector(term));
    else if (node.op === 'neg' || node.op === 'div' || node.op === 'index' || node.op === 'call')
      this.#noteVector(first!);
    else if (node.op === 'mul' && kindOf(node) === 'scalar') this.#noteVector(node.args.findLast(isNoGreek) ?? first!);
  }
}

function isInvertedCapital({ op, exponent, base }: Node): boolean {
  return op === 'pow' && exponent.op === 'neg' && isCapital(base.name);
}

/** P D P^{-1} would be D if its letters were numbers, and nobody would write it. */
function isSimilarity(factors: readonly Node[]): boolean {
  const isInverse = (factor: Node): boolean =>
    isInvertedCapital(factor) && factors.some(({ name }) => name === factor.base.name);
  return factors.length > 2 && factors.some(isInverse);
}

/** In a product such as \lambda x, the Greek letter is the scalar. */
function isNoGreek(factor: Node): boolean {
  return !factor.name.startsWith('\\');
}

/** z^* is a conjugate. A star on another letter more often marks an optimum or a sample point. */
export function isStarredComplex(node: Node): boolean {
  return isOp(node, 'operator', '^{*}') && node.operand.op === 'symbol' && isUsually(node.operand.name, 'conjugated');
}

/** The z of `\bar{z}`. A bar on another letter is more often a mean. */
export function conjugatedLetter(name: string): string | undefined {
  const match = name.startsWith('\\bar') && /^\\bar\{([zw])\}(_.*)?$/.exec(name);
  return match ? match[1]! + (match[2] ?? '') : undefined;
}
