import { filled, symbolNode } from '../../formula/build';
import type { ValueKind } from '../../formula/kinds';
import { hasProperty } from '../../formula/letters/traits';
import { filedName, mentions } from '../../formula/parts';
import type { Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { evaluationLimits } from '../../settings/limits/evaluation';
import type { Premises } from './premises';
import { holdsOf, plainValue, rangesOf } from './ranges';
import { Shapes, type Size } from './shapes';
import type { Survey } from './survey';
import type { SymbolsInUse } from './symbolsInUse';

/** The values that the letters of sizes take in each trial, in turn. No two letters have the same. */
const pools = { smallest: [2, 3, 4, 1, 5], first: [3, 4, 2, 5, 6], second: [4, 2, 3, 5, 6] } as const;
export type Trial = keyof typeof pools;

/** Gives numbers to the sizes of matrices, and to the bounds of the sums that are written out. */
export class Sizes {
  readonly isCounted: boolean;
  /** Whether the answer may be another in the next trial. */
  matter = false;
  readonly #numbers = new Map<string, number>();
  readonly #shapes: Shapes;
  readonly #usual: number;
  /** Whether nothing fixes the size that nobody has stated. */
  readonly isFree: boolean;
  readonly #ofOperators: number | undefined;

  private readonly symbols: SymbolsInUse;
  private readonly premises: Premises;

  constructor(
    { symbols, premises, algebra, dimension: given, isCounted }: Survey,
    readonly trial: Trial,
  ) {
    this.symbols = symbols;
    this.premises = premises;
    this.#shapes = new Shapes(symbols);
    const stated = Number(symbols.options.facts?.dimension) || undefined;
    this.#ofOperators = algebra.size;
    this.isFree = given === undefined && algebra.size === undefined;
    this.#usual = given ?? pools[trial][0];
    this.isCounted = isCounted;
    const sizes: string[] = [];
    symbols.traits.forEach(({ shape, kind }, name) => {
      if (!shape || kind === 'number') return;
      if (!symbols.bare.has(name) && !symbols.called.has(name) && !symbols.indexed.has(name.replace(/_+$/, ''))) return;
      const stated = shape.split(' \\times ');
      this.#shapes.known.set(name, [stated[0]!, stated[1] ?? '1']);
      sizes.push(...stated);
    });
    if (sizes.length > 0) for (const tree of symbols.trees) this.#shapes.shapeOf(tree);
    if (this.isCounted) sizes.push(...this.#bounds());
    if (sizes.length > 0)
      this.#number(sizes.flatMap((size) => (/^\d+$/.test(size) ? [] : freeVariables(filled(size)))));
    const dimension = symbols.options.facts?.dimension;
    if (dimension && !stated && !this.#numbers.has(dimension)) this.#numbers.set(dimension, this.#usual);
    this.#numberOpenSize();
    this.#numberOpenCount();
    this.matter ||= this.#numbers.size > 0 || (this.isCounted && this.isFree);
  }

  /** The rows of a vector or a matrix that has no stated size, and the range of an index. */
  get usual(): number {
    return this.#usual;
  }

  /** The rows of an operator or a ket. */
  get ofStates(): number {
    return this.#ofOperators ?? this.#usual;
  }

  /** A determinant or a trace was taken, so an identity may hold in one size only. */
  noteMeasure(): void {
    this.matter ||= this.isFree;
  }

  /** The number that a letter stands for in this trial. */
  numberOf(name: string): number | undefined {
    return this.#numbers.get(name);
  }

  get numbers(): ReadonlyMap<string, number> {
    return this.#numbers;
  }

  /** The n of `c^n \det A` or of `\int d^n x` is the size that nobody has stated. */
  #numberOpenSize(): void {
    const { symbols } = this;
    if (
      this.#numbers.size > 0 ||
      !['det', 'tr', 'volume integral', 'density of'].some((name) => symbols.seen.has(name))
    )
      return;
    const stated = symbols.nodes.find(({ name }) => name === 'volume integral')?.args[2];
    const isPowerOfMatrix = (name: string): boolean =>
      symbols.has(
        ({ op, base, exponent }) =>
          op === 'pow' && mentions(exponent, name) && base.op === 'symbol' && symbols.holdsArray(base),
      );
    const letters = [...symbols.bare].filter(
      (name) => /^[dnNDk]$/.test(name) && !isPowerOfMatrix(name) && symbols.kindOf(symbolNode(name)) === 'scalar',
    );
    const [letter, other] =
      stated?.op === 'symbol'
        ? [stated.name]
        : stated || symbols.options.isLiteral || !symbols.trees.some((tree) => symbols.holdsArray(tree))
          ? []
          : letters;
    if (!letter || other || symbols.seen.has('series')) return;
    this.#numbers.set(letter, this.#usual);
    if (!stated) symbols.options.grounds?.guesses.add(`${letter} is the size of the matrices`);
  }

  /** The n beside a sum that has no bounds is the number of its terms. */
  #numberOpenCount(): void {
    const { symbols } = this;
    if (!this.isCounted || this.#numbers.size > 0 || symbols.options.isLiteral) return;
    const letter = ['n', 'N'].find(
      (name) => symbols.bare.has(name) && symbols.trees.some((tree) => freeVariables(tree).includes(name)),
    );
    const isOpen = (node: Node): boolean =>
      node.name === '\\sum' && (rangesOf(node)?.ranges.some(({ upper }) => !upper) ?? false);
    const isIndex = ({ op, args }: Node): boolean =>
      op === 'index' && args.slice(1).some((index) => mentions(index, letter!));
    if (!letter || !symbols.has(isOpen) || symbols.has(isIndex)) return;
    this.#numbers.set(letter, this.#usual);
    symbols.options.grounds?.guesses.add(`its indices run from 1 to ${letter}`);
  }

  /** The rows and columns of a symbol. Each identity matrix has its own. */
  of(symbol: Node, kind: ValueKind): [rows: number, columns: number] {
    const shape = this.#shapes.known.get(symbol) ?? this.#shapes.known.get(filedName(symbol));
    if (this.#ofOperators && kind !== 'vector') return [this.#ofOperators, this.#ofOperators];
    if (!shape) return [this.#usual, kind === 'vector' ? 1 : this.#usual];
    return shape.map((size) => this.#valueOf(this.#shapes.root(size))) as [number, number];
  }

  #valueOf(size: Size): number {
    if (size[0] === '?') return this.#usual;
    const value = /^\d+$/.test(size) ? Number(size) : plainValue(filled(size), this.#numbers, this.premises);
    // What holds for one size of a matrix that the text makes large holds for a small one.
    return value !== undefined && value >= 1 && value <= evaluationLimits.matrixSize ? value : this.#usual;
  }

  /** The letters in the bounds of sums, less those that are indices themselves. */
  #bounds(): string[] {
    const { nodes, trees } = this.symbols;
    const ranges = nodes
      .filter(({ op, name }) => (op === 'series' || op === 'bigOperator') && (name === '\\sum' || name === '\\prod'))
      .flatMap((node) => rangesOf(node)?.ranges ?? []);
    const letters = ranges.flatMap(({ lower, upper }) =>
      [lower, upper].flatMap((bound) => (bound ? freeVariables(bound) : [])),
    );
    const bounds = [...new Set(letters)].filter(
      (name) =>
        trees.some((tree) => mentions(tree, name)) &&
        !ranges.some(({ index }) => index === name && !letters.every((each) => each === name)),
    );
    const isIndex = (name: string): boolean =>
      /^[ijkl]$/.test(name) &&
      nodes.some(({ op, args }) => op === 'index' && args.slice(1).some((index) => mentions(index, name)));
    return bounds.every(isIndex) ? bounds : bounds.filter((name) => !isIndex(name));
  }

  /** The first choice of different numbers that the text's inequalities allow. */
  #number(written: readonly string[]): void {
    const letters = [...new Set(written)]
      .filter((name) => !this.premises.definitions.has(name) && !hasProperty(this.symbols.traits.get(name), 'random'))
      .sort()
      .slice(0, pools.first.length);
    if (letters.length === 0) return;
    const pool = !this.isFree && letters.length === 1 ? [this.#usual, ...pools[this.trial]] : pools[this.trial];
    const choose = (at: number): boolean => {
      if (at === letters.length)
        return this.premises.inequalities.every((each) => holdsOf(each, this.#numbers, this.premises) !== false);
      const taken = letters.slice(0, at).map((name) => this.#numbers.get(name));
      return pool.some((value) => !taken.includes(value) && this.#numbers.set(letters[at]!, value) && choose(at + 1));
    };
    if (!choose(0)) letters.forEach((name, i) => this.#numbers.set(name, pool[i]!));
  }
}
