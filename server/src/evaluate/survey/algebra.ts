import { filled, multiplied, numeral, symbolNode } from '../../formula/build';
import { kindOfName } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { hasProperty } from '../../formula/letters/traits';
import { factorsOf, filedName, letterOf, plainLetter } from '../../formula/parts';
import { printLatex } from '../../formula/print';
import { contains, makeNode, type Node } from '../../formula/tree';
import { isKronecker } from './members';
import { namesIn, type Premises } from './premises';
import type { SymbolsInUse } from './symbolsInUse';

/** Operators whose commutator is a number: `[a, a^\dagger] = 1`, `\{c, c^\dagger\} = 1` or `[x, p] = i\hbar`. */
export interface Mode {
  readonly kind: 'boson' | 'fermion' | 'canonical';
  /** The names of its operators. Those of a family have a mode for each member. */
  readonly names: readonly string[];
  readonly commutator: Node;
}

/** How many levels of an oscillator are kept: by itself, under an exponential, and beside another. */
const levels = { one: 9, exponential: 15, several: 6 };

/** The operators that obey stated or usual commutation relations. No random matrix does, so they are given matrices that do. */
export class Algebra {
  readonly modes: Mode[] = [];
  /** The letter of an angular momentum, and the c of `[J_x, J_y] = c J_z`. */
  spin: { readonly letter: string; readonly scale: Node } | undefined;
  hasPauli = false;
  hasDirac = false;
  /** The relations that are left to be solved for. */
  others: readonly Node[] = [];
  readonly guesses: string[] = [];
  /** The levels of each mode. A family has two members. */
  readonly levels: readonly number[];
  /** Of every matrix, where some have a size of their own. */
  readonly size: number | undefined;

  constructor(
    private readonly symbols: SymbolsInUse,
    premises: Premises,
  ) {
    if (
      symbols.guessesKinds ||
      premises.brackets.length + symbols.traits.size > 0 ||
      symbols.indexed.has('\\gamma') ||
      symbols.hasComplex
    )
      this.#survey(premises);
    this.levels = this.modes.length > 0 ? this.#levels() : [];
    this.size = this.#size();
  }

  #survey(premises: Premises): void {
    const { symbols } = this;
    const open = premises.brackets.filter((bracket) => !this.#adopt(bracket));
    // Different modes commute as they are made.
    this.others = open.filter(
      ({ left, right }) =>
        right.name !== '0' || !namesIn(left).every((name) => this.modeOf(name) || isUsually(name, 'index')),
    );
    this.hasPauli ||= [...symbols.traits].some(
      ([name, traits]) => hasProperty(traits, 'pauli') && plainLetter(name) !== '\\gamma',
    );
    if (!symbols.options.isLiteral) this.#guess();
  }

  modeOf(name: string): Mode | undefined {
    return this.modes.find(({ names }) => names.includes(name));
  }

  #levels(): number[] {
    const each = this.modes.flatMap((mode) => (mode.names[0]!.endsWith('_') ? [mode, mode] : mode));
    const isExponential = this.symbols.has(
      (node) => (node.name === 'exp' || (node.op === 'pow' && node.base.name === 'e')) && this.symbols.holdsArray(node),
    );
    return each.map(({ kind }) =>
      kind === 'fermion' ? 2 : each.length > 1 ? levels.several : isExponential ? levels.exponential : levels.one,
    );
  }

  #size(): number | undefined {
    if (this.modes.length > 0) return this.levels.reduce((a, b) => a * b);
    if (this.spin) return 5;
    const hasQubits =
      this.symbols.seen.has('\\ket') &&
      this.symbols.has(({ name, operand }) => name === '\\ket' && operand.op !== 'symbol' && operand.args.length === 0);
    return this.hasDirac ? 4 : this.hasPauli || hasQubits ? 2 : undefined;
  }

  #adopt({ left: { name, first, second }, right }: Node): boolean {
    // What commutes with both of its operands acts as a number does.
    const inner = [first, second].find((operand) => operand.name === 'commutator');
    if (inner && right.name === '0' && inner.args.every(({ op }) => op === 'symbol')) {
      if (!this.modeOf(inner.first.name))
        this.modes.push({
          kind: 'canonical',
          names: inner.args.map(filedName),
          commutator: symbolNode(printLatex(makeNode('list', '[ ]', inner.args))),
        });
      return true;
    }
    if (letterOf(first).op !== 'symbol') return false;
    const [own, isCommutator] = [filedName(first), name === 'commutator'];
    if (this.modeOf(own) && right.name !== '0') return true;
    const scale = contains(right, (node) => node.op === 'index' && isKronecker(node))
      ? withoutFactor(right, (factor) => factor.op === 'index' || factor.name === 'contraction')
      : right;
    if (plainLetter(own) === '\\gamma' && !isCommutator) return (this.hasDirac = true);
    if (second.name === 'adjoint' && filedName(second.operand) === own && scale.name === '1')
      return this.modes.push({ kind: isCommutator ? 'boson' : 'fermion', names: [own], commutator: scale }) > 0;
    if (!isCommutator || letterOf(second).op !== 'symbol' || right.name === '0') return false;
    const letter = plainLetter(own);
    const isComponent = (node: Node): boolean =>
      plainLetter(filedName(node)) === letter && filedName(node).includes('_');
    if (isComponent(first) && isComponent(second) && /_(?:\{[xyz123]\})?$/.test(own) && contains(right, isComponent)) {
      const product = right.name === 'contraction' ? right.body : right.op === 'series' ? right.body : right;
      this.spin = {
        letter,
        scale: withoutFactor(product, (factor) => contains(factor, (part) => isComponent(part) || part.op === 'index')),
      };
      return true;
    }
    if (this.symbols.holdsArray(withoutFactor(scale, ({ name: each }) => isUsually(each, 'identity')))) return false;
    return (
      this.modes.push({
        kind: 'canonical',
        names: [own, filedName(second)],
        commutator: withoutFactor(scale, ({ name: each }) => isUsually(each, 'identity')),
      }) > 0
    );
  }

  #guess(): void {
    const { symbols } = this;
    const operators = [...symbols.bare].filter((name) => symbols.kindOf(symbolNode(name)) !== 'scalar');
    const isDaggered = (name: string): boolean =>
      symbols.has((node) => node.name === 'adjoint' && node.operand.name === name);
    for (const name of operators.filter(
      (each) => isUsually(each, 'ladder') && plainLetter(each) !== 'c' && !this.modeOf(each) && isDaggered(each),
    )) {
      this.modes.push({ kind: 'boson', names: [name], commutator: numeral(1) });
      this.guesses.push(`[${name}, ${name}^\\dagger] = 1`);
    }
    const [x, p] = (symbols.bare.has('\\hbar') ? ['x', 'p'] : []).map((letter) =>
      [...symbols.bare].find((name) => isUsually(name, 'canonical') && name.replace(/\\\w+\{|\}/g, '') === letter),
    );
    if (x && p && !this.modeOf(x) && operators.includes(p)) {
      this.modes.push({ kind: 'canonical', names: [x, p], commutator: filled('\\mathrm{i}\\hbar') });
      this.guesses.push(`[${x}, ${p}] = i\\hbar`);
    }
    const isSpin = (node: Node): boolean =>
      (node.op === 'symbol' && isUsually(node.name, 'pauli') && operators.includes(node.name)) ||
      (node.name === 'dot' && node.args.some(isPauliVector));
    if (!this.hasPauli && !this.spin && (operators.length > 0 || symbols.seen.has('dot')) && symbols.has(isSpin)) {
      this.hasPauli = true;
      this.guesses.push('\\sigma stands for the Pauli matrices');
    }
    if (
      !this.hasDirac &&
      symbols.indexed.has('\\gamma') &&
      symbols.has(
        ({ op, name, args, base }) => op === 'index' && name !== '' && args.length === 2 && base.name === '\\gamma',
      )
    ) {
      this.hasDirac = true;
      this.guesses.push('\\gamma stands for the Dirac matrices');
    }
  }
}

export function isPauliVector({ op, name }: Node): boolean {
  return op === 'symbol' && plainLetter(name) === '\\sigma' && kindOfName(name) === 'vector';
}

function withoutFactor(product: Node, isLeftOut: (factor: Node) => boolean): Node {
  return multiplied(...factorsOf(product).filter((factor) => !isLeftOut(factor)));
}
