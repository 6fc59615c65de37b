import { holdsCommutator, mayBeOperator } from '../../formula/commutator';
import { kindOf, kindOfName, type ValueKind } from '../../formula/kinds';
import { isUsually, kindByFont } from '../../formula/letters/conventions';
import { hasProperty, isOrdered, type Traits } from '../../formula/letters/traits';
import { filedName, letterOf } from '../../formula/parts';
import { invertedCapitals } from '../../formula/shownOrder';
import { contains, isOp, type Mask, type Node } from '../../formula/tree';
import { nodesOf, someAmong } from '../nodes';
import type { EvaluationOptions } from '../options';
import { Clues, isCapital, isInvertedCapital, spaceDimension, takesComplex } from './clues';
import { Dependence } from './dependence';
import type { Premises } from './premises';

const signsOfComplex = ['adjoint', '\\ket', '\\bra', 'commutator', ...takesComplex];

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
  readonly #clues = new Clues(this);
  #guessesCalls = false;
  #hasKnownKinds = false;
  #hasHattedOperator = false;
  #unit: string | undefined;
  #hasOperators: boolean | undefined;
  #hasComplex: boolean | undefined;
  #nodes: readonly Node[] | undefined;

  constructor(
    readonly trees: readonly Node[],
    readonly options: EvaluationOptions,
    premises: Premises,
  ) {
    this.traits = new Map(options.facts?.traits);
    this.dependence = new Dependence(this, premises);
    for (const tree of trees) this.#visit(tree);
    if (this.traits.size > 0)
      for (const name of this.bare) this.#hasKnownKinds ||= isOrdered(this.traits.get(name)?.kind);
    // Beside an inverse, I is the identity, unless a quotient shows that it is a current.
    this.#clues.capitalsAreMatrices ||= this.bare.has('I') && !this.seen.has('div') && this.has(isInvertedCapital);
    if (!this.#clues.capitalsAreMatrices && !this.seen.has('div') && this.seen.has('pow') && this.seen.has('neg'))
      this.#clues.guessOrder(this.nodes.filter(({ op }) => op === 'pow').flatMap(invertedCapitals));
    this.dependence.settle(options.presumesFunctions ?? true);
  }

  /** Of each tree in turn, level by level. */
  get nodes(): readonly Node[] {
    return (this.#nodes ??= nodesOf(this.trees));
  }

  has(test: (node: Node) => boolean): boolean {
    return this.nodes.some(test);
  }

  /** The same for a test that only nodes within a mask can pass. */
  hasAmong(mask: Mask, test: (node: Node) => boolean): boolean {
    return someAmong(this.trees, mask, test);
  }

  /** Whether a vector or a matrix has a letter that does not show it, so that others like it may have been missed. */
  get guessesKinds(): boolean {
    const isInferred = this.#clues.plainVectors.size + this.#clues.capitalVectors.size + this.#clues.operators.size > 0;
    return this.#clues.capitalsAreMatrices || this.#clues.hasCommutator || this.#hasKnownKinds || isInferred;
  }

  /** Whether the letters themselves, or another formula's use of them, could change what is computed. */
  get isBoundToNames(): boolean {
    const hasMembers = this.indexed.size > 0 && [...this.bare].some((name) => name.includes('_'));
    const isGuessed = this.guessesKinds || this.#guessesCalls || this.#clues.complex.size > 0;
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
    return (this.#hasOperators ??=
      this.#clues.operators.size > 0 || this.has((node) => node.op === 'symbol' && this.kindOf(node) === 'operator'));
  }

  get hasComplex(): boolean {
    return (this.#hasComplex ??= this.#clues.complex.size > 0 || signsOfComplex.some((name) => this.seen.has(name)));
  }

  traitsOf(symbol: Node): Traits | undefined {
    return this.traits.get(filedName(symbol)) ?? letterOf(symbol).traits;
  }

  /** Of a symbol, with any indices, primes or arguments. */
  kindOf(symbol: Node): ValueKind {
    const letter = letterOf(symbol.op === 'call' ? symbol.callee : symbol);
    if (letter.op !== 'symbol') return kindOf(symbol);
    const name = filedName(symbol);
    const traits = this.traits.get(name) ?? letterOf(symbol).traits;
    const written = kindOfName(letter.name, traits);
    // The components of a vector are numbers.
    if (written === 'vector' && symbol.op === 'index' && symbol.name !== '' && !kindByFont(letter.name))
      return 'scalar';
    if (written !== 'scalar') return this.#clues.capitalVectors.has(name) && !traits?.shape ? 'vector' : written;
    if (traits?.kind === 'number' || traits?.kind === 'index') return 'scalar';
    if (this.#clues.operators.has(name) && !(this.#hasHattedOperator && isCapital(name))) return 'operator';
    const areMatrices =
      this.#clues.capitalsAreMatrices || this.#clues.hasCommutator || this.#hasKnownKinds || this.#clues.hasBoldCapital;
    if (
      (areMatrices || name.length > 4 || this.#clues.operators.size > 0) &&
      isUsually(name.endsWith('_') ? name.slice(0, -1) : name, 'identity')
    )
      return 'matrix';
    if (this.#clues.plainVectors.has(name) && !(this.#clues.capitalsAreMatrices && isCapital(name))) return 'vector';
    if (!this.#clues.capitalsAreMatrices && !this.#clues.hasCommutator) return 'scalar';
    // A_{ij} is an entry.
    // Where operators have hats, what has none is a number.
    if (
      name.endsWith('__') ||
      this.#clues.numbers.has(name) ||
      (this.#hasHattedOperator && isCapital(name)) ||
      traits?.kind === 'random'
    )
      return 'scalar';
    if (this.#clues.capitalsAreMatrices && isCapital(name)) return 'matrix';
    return this.#clues.hasCommutator && mayBeOperator(letter) ? 'operator' : 'scalar';
  }

  /** Whether any symbol in a tree is other than a number. */
  holdsArray(tree: Node): boolean {
    if (letterOf(tree).op === 'symbol') return this.kindOf(tree) !== 'scalar';
    return tree.op === 'matrix' || tree.args.some((arg) => this.holdsArray(arg));
  }

  isComplex(symbol: Node): boolean {
    const traits = this.traitsOf(symbol);
    if (hasProperty(traits, 'real') || hasProperty(traits, 'positive') || hasProperty(traits, 'integer')) return false;
    if (hasProperty(traits, 'complex') || this.#clues.complex.has(filedName(symbol))) return true;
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
    if (holdsCommutator(node)) this.#clues.noteCommutator(node);
    if (op === 'function') this.#clues.noteFunction(node);
    else if (op === 'call') this.#noteCall(node);
    else if (op === 'index') this.indexed.add(node.base.name);
    else if (op === 'matrix') this.#noteMatrix(node);
    else if (op === 'list') this.#noteList(node);
    else if (op === 'mul') this.#clues.noteProduct(args);
    else if (op === 'div') this.#clues.noteNumber(node.denominator);
    else if (op === 'series') this.#clues.noteNumber(node.upper);
    else if (op === 'root' || (op === 'pow' && node.base.name !== 'e'))
      this.#clues.noteNumber(op === 'root' ? node.radicand : node.exponent);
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
    if (op === 'add' || op === 'relation') this.#clues.noteTerms(args);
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
    this.#clues.hasBoldCapital ||= kindOf(letter) === 'matrix';
    if (name.op === 'index') this.indexed.add(name.base.name);
    name.args.forEach((arg, i) => (i > 0 ? this.#visit(arg) : arg !== letter && this.#visitIndices(arg)));
  }

  #noteSymbol(symbol: Node): void {
    this.bare.add(symbol.name);
    if (symbol.name.length === 1) return;
    this.#clues.hasBoldCapital ||= kindOf(symbol) === 'matrix';
    this.#hasHattedOperator ||= kindByFont(symbol.name) === 'operator';
  }

  #noteCall(call: Node): void {
    const { callee } = call;
    this.called.add(letterOf(callee).name);
    this.#guessesCalls ||= call.guessed === true && !isUsually(callee.name, 'field');
  }
}
