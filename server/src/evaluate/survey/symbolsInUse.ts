import { holdsCommutator, mayBeOperator } from '../../formula/commutator';
import { kindOf, kindOfName, type ValueKind } from '../../formula/kinds';
import { isUsually, kindByFont } from '../../formula/letters/conventions';
import { hasProperty, isOrdered, type Traits } from '../../formula/letters/traits';
import { setOf } from '../../formula/notation/table';
import { filedName, letterOf, plainLetter } from '../../formula/parts';
import { printLatex } from '../../formula/print';
import { factorsThatShowOrder } from '../../formula/shownOrder';
import { breadthFirst, contains, isOp, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import type { EvaluationOptions } from '../options';
import { Dependence } from './dependence';
import { namesIn, type Premises } from './premises';

const takesVectors = setOf('norm dot inner cross transpose adjoint divergence curl softmax');
const takesFields = setOf('dot cross divergence curl advection');
const keepsKind = setOf('group neg div call index derivative differential integral series');
const takesMatrices = setOf('transpose adjoint det tr vec adjugate commutator anticommutator');
const takesComplex = setOf('re im conj arg star');
const spaceDimension = 3;

export function isCapital(name: string): boolean {
  return isUsually(name, 'capital');
}

/** What the symbols of some formulas are: by the table, else by their use in these formulas, else by convention. */
export class SymbolsInUse {
  /** What the table says, by the names that it files symbols under. */
  readonly traits: Map<string, Traits>;
  readonly dependence: Dependence;
  /** Symbols that stand as plain values, as the base of an index, and as the name of a function. */
  readonly bare = new Set<string>();
  readonly indexed = new Set<string>();
  readonly called = new Set<string>();
  /** The size of the matrices and tuples that are written out, to which a matrix symbol must fit. */
  writtenDimension: number | undefined;
  hasRoundPair = false;
  /** A limit, a sum or an integral. */
  hasProcess = false;
  /** The kinds of node and the names of functions and operators that occur. */
  readonly seen = new Set<string>();
  /** Why symbols that look like numbers are taken not to commute. */
  readonly orderGuesses = new Set<string>();
  readonly #complex = new Set<string>();
  readonly #plainVectors = new Set<string>();
  /** Bold capitals that are fields or forces. */
  readonly #capitalVectors = new Set<string>();
  readonly #operators = new Set<string>();
  /** Capitals that stand where only a number can. */
  readonly #numbers = new Set<string>();
  #capitalsAreMatrices = false;
  #hasCommutator = false;
  #guessesCalls = false;
  #hasBoldCapital = false;
  #hasKnownKinds = false;
  #hasHattedOperator = false;
  #unit: string | undefined;

  constructor(
    readonly trees: readonly Node[],
    readonly options: EvaluationOptions,
    premises: Premises,
  ) {
    this.traits = new Map(options.facts?.traits);
    this.dependence = new Dependence(this, premises);
    for (const tree of trees) this.#visit(tree);
    for (const name of [...this.bare]) this.#hasKnownKinds ||= isOrdered(this.traits.get(name)?.kind);
    // Beside an inverse, I is the identity, unless a quotient shows that it is a current.
    this.#capitalsAreMatrices ||= this.bare.has('I') && !this.seen.has('div') && this.has(isInvertedCapital);
    this.dependence.settle(options.presumesFunctions ?? true);
  }

  has(test: (node: Node) => boolean): boolean {
    return this.trees.some((tree) => contains(tree, test));
  }

  /** Whether a vector or a matrix has a letter that does not show it, so that others like it may have been missed. */
  get guessesKinds(): boolean {
    const isInferred = this.#plainVectors.size + this.#capitalVectors.size + this.#operators.size > 0;
    return this.#capitalsAreMatrices || this.#hasCommutator || this.#hasKnownKinds || isInferred;
  }

  /** Whether the letters themselves, or another formula's use of them, could change what is computed. */
  get isBoundToNames(): boolean {
    const hasMembers = this.indexed.size > 0 && [...this.bare].some((name) => name.includes('_'));
    const isGuessed = this.guessesKinds || this.#guessesCalls || this.#complex.size > 0;
    return isGuessed || hasMembers || this.dependence.isBoundToNames;
  }

  /** Under a conjugate or a modulus it matters whether a lone i is the imaginary unit, and among operators it always is. */
  get imaginaryUnit(): string | undefined {
    if (!this.bare.has('i')) return undefined;
    this.#unit ??=
      this.hasComplex ||
      this.hasOperators ||
      this.has(
        ({ name, operand }) =>
          (name === 'abs' || (name === '\\int' && this.seen.has('call'))) &&
          contains(operand, (part) => part.op === 'mul' && part.args.some((factor) => factor.name === 'i')),
      )
        ? 'i'
        : '';
    return this.#unit || undefined;
  }

  get hasOperators(): boolean {
    return this.#operators.size > 0 || this.has((node) => node.op === 'symbol' && this.kindOf(node) === 'operator');
  }

  get hasComplex(): boolean {
    return (
      this.#complex.size > 0 ||
      ['adjoint', '\\ket', '\\bra', 'commutator', ...takesComplex].some((name) => this.seen.has(name))
    );
  }

  traitsOf(symbol: Node): Traits | undefined {
    return this.traits.get(filedName(symbol)) ?? letterOf(symbol).traits;
  }

  /** Of a symbol, with any indices, primes or arguments. */
  kindOf(symbol: Node): ValueKind {
    const [letter, name] = [letterOf(symbol.op === 'call' ? symbol.callee : symbol), filedName(symbol)];
    if (letter.op !== 'symbol') return kindOf(symbol);
    const traits = this.traitsOf(symbol);
    const written = kindOfName(letter.name, traits);
    if (written !== 'scalar') return this.#capitalVectors.has(name) && !traits?.shape ? 'vector' : written;
    if (traits?.kind === 'number' || traits?.kind === 'index') return 'scalar';
    if (this.#operators.has(name) && !(this.#hasHattedOperator && isCapital(name))) return 'operator';
    const areMatrices = this.#capitalsAreMatrices || this.#hasCommutator || this.#hasKnownKinds || this.#hasBoldCapital;
    if (isUsually(name.replace(/_$/, ''), 'identity') && (areMatrices || name.length > 4 || this.#operators.size > 0))
      return 'matrix';
    if (this.#plainVectors.has(name) && !(this.#capitalsAreMatrices && isCapital(name))) return 'vector';
    // A_{ij} is an entry.
    // Where operators have hats, what has none is a number.
    if (
      name.endsWith('__') ||
      this.#numbers.has(name) ||
      (this.#hasHattedOperator && isCapital(name)) ||
      traits?.kind === 'random'
    )
      return 'scalar';
    if (this.#capitalsAreMatrices && isCapital(name)) return 'matrix';
    return this.#hasCommutator && mayBeOperator(letter) ? 'operator' : 'scalar';
  }

  /** Whether any symbol in a tree is other than a number. */
  holdsArray(tree: Node): boolean {
    if (letterOf(tree).op === 'symbol') return this.kindOf(tree) !== 'scalar';
    return tree.op === 'matrix' || tree.args.some((arg) => this.holdsArray(arg));
  }

  isComplex(symbol: Node): boolean {
    const traits = this.traitsOf(symbol);
    if (hasProperty(traits, 'real') || hasProperty(traits, 'positive') || hasProperty(traits, 'integer')) return false;
    if (hasProperty(traits, 'complex') || this.#complex.has(filedName(symbol))) return true;
    const kind = this.kindOf(symbol);
    return (
      kind === 'operator' ||
      (kind === 'matrix' &&
        (this.seen.has('adjoint') || hasProperty(traits, 'hermitian') || hasProperty(traits, 'unitary')))
    );
  }

  #visit(node: Node): void {
    const { op, args } = node;
    if (node.traits) this.#noteTraits(node, node.name);
    if (op === 'symbol') this.#noteSymbol(node);
    if (args.length === 0) return;
    this.dependence.note(node);
    this.seen.add(op === 'function' || op === 'operator' ? node.name : op);
    this.hasProcess ||= op === 'limit' || op === 'series' || op === 'integral';
    if (holdsCommutator(node)) this.#noteCommutator(node);
    if (op === 'function') this.#noteFunction(node);
    else if (op === 'call') this.#noteCall(node);
    else if (op === 'index') this.indexed.add(node.base.name);
    else if (op === 'matrix') this.#noteMatrix(node);
    else if (op === 'list') this.#noteList(node);
    else if (op === 'mul') this.#noteProduct(args);
    else if (op === 'div') this.#noteNumber(node.denominator);
    else if (op === 'series') this.#noteNumber(node.upper);
    else if (op === 'root' || (op === 'pow' && node.base.name !== 'e'))
      this.#noteNumber(op === 'root' ? node.radicand : node.exponent);
    else if (isOp(node, 'operator', '\\vec')) this.writtenDimension ??= spaceDimension;
    // The label of a ket is no value.
    if (
      (node.name === '\\ket' || node.name === '\\bra') &&
      node.operand.op === 'symbol' &&
      !isUsually(node.operand.name, 'index')
    )
      return;
    const isNamed = (op === 'call' || op === 'index') && letterOf(node.operand).op === 'symbol';
    if (isNamed) this.#visitIndices(op === 'index' ? node : node.callee);
    for (let i = isNamed ? 1 : 0; i < args.length && !(isNamed && op === 'index'); i++) this.#visit(args[i]!);
    if (op === 'add' || op === 'relation') this.#noteTerms(args);
  }

  #noteCommutator(sum: Node): void {
    if (this.options.commutes) return;
    this.#hasCommutator = true;
    for (const symbol of breadthFirst(sum).filter(mayBeOperator))
      if (!isOrdered(this.traitsOf(symbol)?.kind)) this.orderGuesses.add(symbol.name);
  }

  #noteNumber(node: Node): void {
    if (letterOf(node).op === 'symbol') this.#numbers.add(filedName(node));
    else if (/^(?:add|neg|group|mul|pow)$/.test(node.op) && !node.args.some(({ name }) => name === 'transpose'))
      node.args.forEach((arg) => this.#noteNumber(arg));
  }

  #noteProduct(factors: readonly Node[]): void {
    this.#capitalsAreMatrices ||= isSimilarity(factors);
    if (factors.some(({ name }) => name === '\\bra' || name === '\\ket')) this.#noteBesideState(factors);
    for (const factor of this.options.commutes ? [] : factorsThatShowOrder(factors)) {
      if (this.traitsOf(factor)?.kind === 'number') continue;
      this.#operators.add(filedName(factor));
      if (!isOrdered(this.traitsOf(factor)?.kind)) this.orderGuesses.add(printLatex(factor));
    }
    // After a transposed small letter, as in x^T A y, come matrices and then a vector.
    const row = factors.findIndex(
      ({ name, operand }) =>
        /^(?:transpose|adjoint)$/.test(name) &&
        !isCapital(plainLetter(filedName(ungrouped(operand)))) &&
        !isLadder(operand),
    );
    for (const factor of row < 0 ? [] : factors.slice(row + 1)) {
      const letter = letterOf(factor.op === 'pow' ? factor.base : factor);
      if (letter.op !== 'symbol' || (isLadder(factor) && this.seen.has('adjoint'))) return;
      if (!isCapital(letter.name))
        return void (kindOf(factor) === 'scalar' && factor.op !== 'pow' && this.#plainVectors.add(filedName(factor)));
      this.#capitalsAreMatrices = true;
    }
  }

  /** What stands between a bra and a ket acts on them, as does a letter with a hat before a ket. */
  #noteBesideState(factors: readonly Node[]): void {
    const [bra, ket] = [
      factors.findIndex(({ name }) => name === '\\bra'),
      factors.findLastIndex(({ name }) => name === '\\ket'),
    ];
    factors.forEach((factor, at) => {
      const isBetween = bra >= 0 && bra < at && at < ket;
      if (factor.name !== '\\bra' && factor.name !== '\\ket' && (isBetween || factor.name.startsWith('\\hat')))
        this.#noteOperator(factor);
    });
  }

  /** A letter that makes up an operand is an operator. Among the factors of one, only those that look it are. */
  #noteOperator(written: Node, isWhole = true): void {
    const node = ungrouped(written);
    const letter = letterOf(node);
    if (letter.op === 'symbol') {
      const looksIt = isCapital(letter.name) || /^\\(?:hat|rho|sigma)/.test(letter.name) || isLadder(node);
      if (
        (isWhole || looksIt) &&
        kindOf(node) === 'scalar' &&
        !isUsually(letter.name, 'identity') &&
        letter.name !== 'i'
      )
        this.#operators.add(filedName(node));
    } else if (node.op === 'add') node.args.forEach((term) => this.#noteOperator(term, false));
    else if (node.op === 'mul') node.args.forEach((factor) => this.#noteOperator(factor, false));
    else if (/^(?:neg|pow|div)$/.test(node.op) || node.name === 'adjoint') this.#noteOperator(node.operand, isWhole);
  }

  #noteMatrix({ args: rows, first }: Node): void {
    const isBlock = (cell: Node): boolean =>
      kindOf(cell) !== 'scalar' || contains(cell, (part) => isOrdered(this.traits.get(part.name)?.kind));
    if (!rows.some((row) => row.args.some(isBlock))) this.writtenDimension ??= Math.max(rows.length, first.args.length);
  }

  #noteList({ name, args }: Node): void {
    this.hasRoundPair ||= name === '( )' && args.length === 2;
    if (name !== '' && args.length > 1 && args.every((item) => kindOf(item) === 'scalar'))
      this.writtenDimension ??= args.length;
  }

  #noteTraits({ traits }: Node, name: string): void {
    const said = this.traits.get(name);
    // The text may describe a capital without saying that it is a matrix.
    const addsKind = said?.kind === 'unknown' && isOrdered(traits!.kind) && /^[A-Z]$/.test(name);
    if (!said || addsKind) this.traits.set(name, { ...(said ?? traits!), kind: traits!.kind });
    this.#hasKnownKinds ||= isOrdered(traits!.kind);
  }

  #visitIndices(name: Node): void {
    const letter = letterOf(name);
    if (letter.traits) this.#noteTraits(letter, filedName(name));
    this.#hasBoldCapital ||= kindOf(letter) === 'matrix';
    if (name.op === 'index') this.indexed.add(name.base.name);
    name.args.forEach((arg, i) => (i > 0 ? this.#visit(arg) : arg !== letter && this.#visitIndices(arg)));
  }

  #noteSymbol(symbol: Node): void {
    this.bare.add(symbol.name);
    if (symbol.name.length === 1) return;
    this.#hasBoldCapital ||= kindOf(symbol) === 'matrix';
    this.#hasHattedOperator ||= kindByFont(symbol.name) === 'operator';
  }

  #noteCall(call: Node): void {
    const { callee } = call;
    this.called.add(letterOf(callee).name);
    this.#guessesCalls ||= call.guessed === true && !isUsually(callee.name, 'field');
  }

  #noteFunction({ name, args, operand }: Node): void {
    if (takesFields.has(name)) (name === 'advection' ? args.slice(1) : args).forEach((arg) => this.#noteField(arg));
    if (name === 'laplacian' || name === 'advection') this.#noteField(operand);
    if (takesComplex.has(name)) this.#noteComplex(operand, name === 'star' || name === 'conj');
    if (name === 'cross' || name === 'curl') this.writtenDimension ??= spaceDimension;
    if (/commutator$/.test(name)) args.forEach((arg) => this.#noteOperator(arg));
    if (
      name === 'tr' ||
      (name === 'adjoint' &&
        (isLadder(operand) || operand.op !== 'symbol' || /^\\(?:rho|sigma|hat)/.test(operand.name)))
    )
      for (const part of breadthFirst(operand))
        if (/^\\(?:rho|hat)/.test(part.name) || (name === 'adjoint' && isLadder(part))) this.#noteOperator(part);
    if (name === 'adjoint') this.#noteAdjoint(operand);
    if (
      (takesMatrices.has(name) || name === 'partial trace') &&
      args.some((arg) => kindOf(arg) === 'scalar' && freeVariables(arg).some(isCapital))
    )
      this.#capitalsAreMatrices = true;
    if (name === 'norm' && /F/.test(args[1]?.name ?? '')) this.#capitalsAreMatrices = true;
    else if (takesVectors.has(name) && !(name === 'adjoint' && contains(operand, isLadder)))
      (name === 'norm' ? args.slice(0, 1) : args).forEach((arg) => this.#noteVector(arg));
    if (name === 'advection' || name === 'volume integral') this.#noteVector(args[1]!);
    if (name === 'volume integral' && args[2]!.op === 'number') this.writtenDimension ??= Number(args[2]!.name);
    if (name === 'diag' && !isCapital(operand.name)) this.#noteVector(operand);
    if (
      name === 'grad' &&
      operand.op === 'call' &&
      operand.args.length === 2 &&
      /^(?:[xwy]|\\theta)(?:_|$)/.test(filedName(operand.argument)) &&
      !this.#hasCoordinates()
    )
      this.#noteVector(operand.argument);
  }

  #hasCoordinates(): boolean {
    return this.has(({ op, name, args }) => op === 'derivative' || name === 'z' || (op === 'call' && args.length > 2));
  }

  /** What is added or equated to a vector is one. */
  #noteTerms(terms: readonly Node[]): void {
    if (!this.#hasBoldCapital || !terms.some((term) => kindOf(term) === 'vector')) return;
    terms.forEach((term) => this.#noteField(term));
  }

  #noteField(node: Node): void {
    const { op, args } = node;
    if (kindOf(node) !== 'matrix') return;
    if (letterOf(node).op === 'symbol' && !letterOf(node).traits?.shape) this.#capitalVectors.add(filedName(node));
    else if (keepsKind.has(op) || node.name === 'laplacian') this.#noteField(node.operand);
    else if (op === 'add' || (op === 'mul' && args.filter((arg) => kindOf(arg) !== 'scalar').length === 1))
      args.forEach((arg) => this.#noteField(arg));
  }

  #noteAdjoint(operand: Node): void {
    const names = namesIn(operand);
    for (const name of names)
      if (names.length === 1 || isCapital(name) || kindOfName(name) !== 'scalar') this.#complex.add(name);
  }

  /** In Re(a + ib) the letters are real; in Re(a) the letter cannot be. */
  #noteComplex(operand: Node, isMarked: boolean): void {
    const inner = ungrouped(operand);
    if (letterOf(inner.op === 'call' ? inner.callee : inner).op === 'symbol') {
      if (inner.name !== 'i' && (inner.op !== 'call' || isMarked || !contains(inner, isUnit)))
        this.#complex.add(filedName(inner));
      return;
    }
    const showsUnit =
      contains(operand, isUnit) || namesIn(operand).some((name) => hasProperty(this.traits.get(name), 'complex'));
    const bound = breadthFirst(operand).flatMap((node) =>
      node.op === 'index'
        ? node.args.slice(1).flatMap(namesIn)
        : node.op === 'call'
          ? node.args.slice(1).flatMap(namesIn)
          : [],
    );
    for (const name of namesIn(operand))
      if ((!showsUnit || isUsually(name, 'complex')) && !bound.includes(name) && !isUsually(name, 'count'))
        this.#complex.add(name);
  }

  #noteVector(operand: Node): void {
    const node = ungrouped(operand);
    const [first] = node.args;
    if (letterOf(node).op === 'symbol') {
      if (kindOf(node) === 'scalar') this.#plainVectors.add(filedName(node));
    } else if (node.op === 'add') node.args.forEach((term) => this.#noteVector(term));
    else if (/^(?:neg|div|call|derivative|series)$/.test(node.op)) this.#noteVector(first!);
    else if (
      node.op === 'mul' &&
      kindOf(node) === 'scalar' &&
      !node.args.some((factor) => isOrdered(this.traitsOf(factor)?.kind))
    ) {
      const last = node.args.findLast(isNoGreek) ?? first!;
      this.#noteVector(last);
      this.#capitalsAreMatrices ||=
        !isCapital(last.name) && !this.seen.has('cross') && node.args.some(({ name }) => isCapital(name));
    }
  }
}

function isUnit({ op, name }: Node): boolean {
  return op !== 'index' && isUsually(name, 'imaginary unit');
}

function isLadder(node: Node): boolean {
  return letterOf(node).op === 'symbol' && isUsually(letterOf(node).name, 'ladder');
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
