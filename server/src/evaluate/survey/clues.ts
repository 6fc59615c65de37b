import { mayBeOperator } from '../../formula/commutator';
import { kindOf, kindOfName } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { hasProperty, isOrdered } from '../../formula/letters/traits';
import { setOf } from '../../formula/notation/table';
import { filedName, letterOf, plainLetter } from '../../formula/parts';
import { printLatex } from '../../formula/print';
import { factorsThatShowOrder } from '../../formula/shownOrder';
import { breadthFirst, contains, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { namesIn } from './premises';
import type { SymbolsInUse } from './symbolsInUse';

const takesVectors = setOf('norm dot inner cross transpose adjoint divergence curl softmax');
const takesFields = setOf('dot cross divergence curl advection');
const keepsKind = setOf('group neg div call index derivative differential integral series');
const keepsNumbers = setOf('add neg group mul pow');
const takesMatrices = setOf('transpose adjoint det tr vec adjugate commutator anticommutator');
export const takesComplex = setOf('re im conj arg star');
export const spaceDimension = 3;

/** What the way that letters are used shows them to be, where neither their font nor the table does. */
export class Clues {
  readonly complex = new Set<string>();
  readonly plainVectors = new Set<string>();
  /** Bold capitals that are fields or forces. */
  readonly capitalVectors = new Set<string>();
  readonly operators = new Set<string>();
  /** Capitals that stand where only a number can. */
  readonly numbers = new Set<string>();
  capitalsAreMatrices = false;
  hasCommutator = false;
  hasBoldCapital = false;

  constructor(private readonly symbols: SymbolsInUse) {}

  noteCommutator(sum: Node): void {
    if (this.symbols.options.commutes) return;
    this.hasCommutator = true;
    for (const symbol of breadthFirst(sum).filter(mayBeOperator))
      if (!isOrdered(this.symbols.traitsOf(symbol)?.kind)) this.symbols.orderGuesses.add(symbol.name);
  }

  noteNumber(node: Node): void {
    if (letterOf(node).op === 'symbol') this.numbers.add(filedName(node));
    else if (keepsNumbers.has(node.op) && !node.args.some(({ name }) => name === 'transpose'))
      node.args.forEach((arg) => this.noteNumber(arg));
  }

  guessOrder(factors: readonly Node[]): void {
    if (factors.length === 0 || this.symbols.options.commutes) return;
    for (const factor of factors) {
      if (this.symbols.traitsOf(factor)?.kind === 'number') continue;
      this.operators.add(filedName(factor));
      if (!isOrdered(this.symbols.traitsOf(factor)?.kind)) this.symbols.orderGuesses.add(printLatex(factor));
    }
  }

  noteProduct(factors: readonly Node[]): void {
    this.capitalsAreMatrices ||= isSimilarity(factors);
    if (factors.some(({ name }) => name === '\\bra' || name === '\\ket')) this.#noteBesideState(factors);
    this.guessOrder(factorsThatShowOrder(factors));
    // After a transposed small letter, as in x^T A y, come matrices and then a vector.
    const row = factors.findIndex(isRow);
    if (row < 0) return;
    for (const factor of factors.slice(row + 1)) {
      const letter = letterOf(factor.op === 'pow' ? factor.base : factor);
      if (letter.op !== 'symbol' || (isLadder(factor) && this.symbols.seen.has('adjoint'))) return;
      if (!isCapital(letter.name))
        return void (kindOf(factor) === 'scalar' && factor.op !== 'pow' && this.plainVectors.add(filedName(factor)));
      this.capitalsAreMatrices = true;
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
        this.operators.add(filedName(node));
    } else if (node.op === 'add') node.args.forEach((term) => this.#noteOperator(term, false));
    else if (node.op === 'mul') node.args.forEach((factor) => this.#noteOperator(factor, false));
    else if (/^(?:neg|pow|div)$/.test(node.op) || node.name === 'adjoint') this.#noteOperator(node.operand, isWhole);
  }

  noteFunction({ name, args, operand }: Node): void {
    if (takesFields.has(name)) (name === 'advection' ? args.slice(1) : args).forEach((arg) => this.#noteField(arg));
    if (name === 'laplacian' || name === 'advection') this.#noteField(operand);
    if (takesComplex.has(name)) this.#noteComplex(operand, name === 'star' || name === 'conj');
    if (name === 'cross' || name === 'curl') this.symbols.writtenDimension ??= spaceDimension;
    if (name.endsWith('commutator')) args.forEach((arg) => this.#noteOperator(arg));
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
      this.capitalsAreMatrices = true;
    if (name === 'norm' && /F/.test(args[1]?.name ?? '')) this.capitalsAreMatrices = true;
    else if (takesVectors.has(name) && !(name === 'adjoint' && contains(operand, isLadder)))
      (name === 'norm' ? args.slice(0, 1) : args).forEach((arg) => this.#noteVector(arg));
    if (name === 'advection' || name === 'volume integral') this.#noteVector(args[1]!);
    if (name === 'volume integral' && args[2]!.op === 'number') this.symbols.writtenDimension ??= Number(args[2]!.name);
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
    return this.symbols.has(
      ({ op, name, args }) => op === 'derivative' || name === 'z' || (op === 'call' && args.length > 2),
    );
  }

  /** What is added or equated to a vector is one. */
  noteTerms(terms: readonly Node[]): void {
    if (!this.hasBoldCapital || !terms.some((term) => (term.op === 'add' ? term.args.some(isVector) : isVector(term))))
      return;
    terms.forEach((term) => this.#noteField(term));
  }

  #noteField(node: Node): void {
    const { op, args } = node;
    if (kindOf(node) !== 'matrix') return;
    if (letterOf(node).op === 'symbol' && !letterOf(node).traits?.shape) this.capitalVectors.add(filedName(node));
    else if (keepsKind.has(op) || node.name === 'laplacian') this.#noteField(node.operand);
    else if (op === 'add' || (op === 'mul' && args.filter((arg) => kindOf(arg) !== 'scalar').length === 1))
      args.forEach((arg) => this.#noteField(arg));
  }

  #noteAdjoint(operand: Node): void {
    const names = namesIn(operand);
    for (const name of names)
      if (names.length === 1 || isCapital(name) || kindOfName(name) !== 'scalar') this.complex.add(name);
  }

  /** In Re(a + ib) the letters are real; in Re(a) the letter cannot be. */
  #noteComplex(operand: Node, isMarked: boolean): void {
    const inner = ungrouped(operand);
    if (letterOf(inner.op === 'call' ? inner.callee : inner).op === 'symbol') {
      if (inner.name !== 'i' && (inner.op !== 'call' || isMarked || !contains(inner, isUnit)))
        this.complex.add(filedName(inner));
      return;
    }
    const showsUnit =
      contains(operand, isUnit) ||
      namesIn(operand).some((name) => hasProperty(this.symbols.traits.get(name), 'complex'));
    const bound = breadthFirst(operand).flatMap((node) =>
      node.op === 'index'
        ? node.args.slice(1).flatMap(namesIn)
        : node.op === 'call'
          ? node.args.slice(1).flatMap(namesIn)
          : [],
    );
    // Beside x, z is a coordinate.
    const looksComplex = (name: string): boolean => isUsually(name, 'complex') && !namesIn(operand).includes('x');
    for (const name of namesIn(operand))
      if ((!showsUnit || looksComplex(name)) && !bound.includes(name) && !isUsually(name, 'count'))
        this.complex.add(name);
  }

  #noteVector(operand: Node): void {
    const node = ungrouped(operand);
    const [first] = node.args;
    if (letterOf(node).op === 'symbol') {
      if (kindOf(node) === 'scalar') this.plainVectors.add(filedName(node));
    } else if (node.op === 'add') node.args.forEach((term) => this.#noteVector(term));
    else if (/^(?:neg|div|call|derivative|series)$/.test(node.op)) this.#noteVector(first!);
    else if (
      node.op === 'mul' &&
      kindOf(node) === 'scalar' &&
      !node.args.some((factor) => isOrdered(this.symbols.traitsOf(factor)?.kind))
    ) {
      const last = node.args.findLast(isNoGreek) ?? first!;
      this.#noteVector(last);
      this.capitalsAreMatrices ||=
        !isCapital(last.name) && !this.symbols.seen.has('cross') && node.args.some(({ name }) => isCapital(name));
    }
  }
}

export function isCapital(name: string): boolean {
  return isUsually(name, 'capital');
}

function isVector(node: Node): boolean {
  return kindOf(node) === 'vector';
}

function isUnit({ op, name }: Node): boolean {
  return op !== 'index' && isUsually(name, 'imaginary unit');
}

function isLadder(node: Node): boolean {
  return letterOf(node).op === 'symbol' && isUsually(letterOf(node).name, 'ladder');
}

function isRow(factor: Node): boolean {
  if (factor.name !== 'transpose' && factor.name !== 'adjoint') return false;
  return !isCapital(plainLetter(filedName(ungrouped(factor.operand)))) && !isLadder(factor.operand);
}

export function isInvertedCapital(node: Node): boolean {
  return node.op === 'pow' && node.exponent.op === 'neg' && isCapital(node.base.name);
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
