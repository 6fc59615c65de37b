import { filled, symbolNode } from '../../formula/build';
import type { ValueKind } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { hasProperty } from '../../formula/letters/traits';
import { factorsOf, filedName, labelledIn, letterOf, mentions } from '../../formula/parts';
import { breadthFirst, contains, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { evaluationLimits } from '../../settings/limits/evaluation';
import type { Algebra } from './algebra';
import type { Premises } from './premises';
import { holdsOf, plainValue, rangesOf } from './ranges';
import type { SymbolsInUse } from './symbolsInUse';

/** The values that the letters of sizes take in each trial, in turn. No two letters have the same. */
const pools = { smallest: [2, 3, 4, 1, 5], first: [3, 4, 2, 5, 6], second: [4, 2, 3, 5, 6] } as const;
export type Trial = keyof typeof pools;

/** A letter, a number, or a name of our own for a size that nobody has stated. */
type Size = string;
type Shape = readonly [rows: Size, columns: Size];

/** Whether sums must be written out term by term, and free indices given each of their values. */
function needsCounting(symbols: SymbolsInUse, premises: Premises): boolean {
  const isMember = ({ op }: Node): boolean => op === 'index';
  if ([...premises.written.keys()].some((statement) => statement.name === '=' && contains(statement, isMember)))
    return true;
  if (
    !symbols.seen.has('index') &&
    !symbols.seen.has('bigOperator') &&
    !symbols.seen.has('series') &&
    !symbols.seen.has('\\ket')
  )
    return false;
  return symbols.has((node) => {
    const { op, name } = node;
    if (op === 'derivative' || name.endsWith(' by')) return isMember(node.variable);
    if (op === 'index') return name !== '' || isKronecker(node) || isEntry(node, symbols);
    if (op === 'bigOperator')
      return /^\\(?:sum|prod)$/.test(name) && rangesOf(node) !== undefined && node.under.name !== '\\ge';
    if (op === 'symbol') return name.startsWith('\\bar{') && symbols.indexed.has(name.slice('\\bar{'.length, -1));
    if (name === '\\ket' || name === '\\bra')
      return (
        node.operand.op !== 'number' &&
        freeVariables(node).some((each) => isUsually(each, 'index')) &&
        symbols.hasComplex
      );
    if (op === 'series')
      return node.upper.op === 'blank'
        ? contains(node.body, isMember)
        : node.upper.name === '\\infty'
          ? isOverSequence(node)
          : symbols.holdsArray(node.body);
    return (
      op === 'function' &&
      /^(?:expectation|variance|covariance)/.test(name) &&
      contains(node, (part) => part.op === 'series')
    );
  });
}

/** An endless sum of which an unknown member is a factor. If the sequence ends, so does the sum. */
export function isOverSequence({ op, name, upper, body, variable }: Node): boolean {
  if (op !== 'series' || name !== '\\sum' || upper.name !== '\\infty') return false;
  const isMember = (factor: Node): boolean =>
    factor.op === 'index' && factor.base.op === 'symbol' && mentions(factor, variable.name);
  return (
    factorsOf(body).some(isMember) &&
    factorsOf(body).length > 1 &&
    !contains(body, (part) => part.op === 'div' && contains(part.denominator, isMember))
  );
}

export function isKronecker({ base, args }: Node): boolean {
  return base.name === '\\delta' && args.length === 3;
}

/** The symbol for the whole vector or matrix of which a member is an entry, if that stands in the formulas too. */
export function wholeOf(member: Node, symbols: SymbolsInUse): Node | undefined {
  const { name } = member.base;
  if (member.base.op !== 'symbol' || hasProperty(symbols.traitsOf(member), 'random')) return undefined;
  const kind = member.args.length === 2 ? 'vector' : 'matrix';
  if (kind === 'vector' && symbols.kindOf(member) !== 'scalar') return undefined;
  const isStated = (each: string): boolean =>
    kind === 'matrix' && (symbols.traits.get(each)?.properties.length ?? 0) > 0;
  const names = [
    name,
    `\\mathbf{${name}}`,
    `\\vec{${name}}`,
    ...(kind === 'matrix' ? [name.toUpperCase(), `\\mathbf{${name.toUpperCase()}}`] : []),
  ];
  return names
    .map(symbolNode)
    .find(
      (whole) =>
        (symbols.bare.has(whole.name) || isStated(whole.name)) &&
        symbols.kindOf(whole).replace('operator', 'matrix') === kind,
    );
}

function isEntry(member: Node, symbols: SymbolsInUse): boolean {
  return member.base.op === 'symbol' ? wholeOf(member, symbols) !== undefined : symbols.holdsArray(member.base);
}

/** Gives numbers to the sizes of matrices, and to the bounds of the sums that are written out. */
export class Sizes {
  readonly isCounted: boolean;
  /** Whether the answer may be another in the next trial. */
  matter = false;
  readonly #numbers = new Map<string, number>();
  readonly #parents = new Map<Size, Size>();
  readonly #shapes = new Map<string | Node, Shape>();
  readonly #usual: number;
  /** Whether nothing fixes the size that nobody has stated. */
  readonly isFree: boolean;
  readonly #ofOperators: number | undefined;

  constructor(
    private readonly symbols: SymbolsInUse,
    private readonly premises: Premises,
    readonly trial: Trial,
    algebra: Algebra,
    ofTensors: number | undefined,
  ) {
    const stated = Number(symbols.options.facts?.dimension) || undefined;
    const given =
      ofTensors ??
      symbols.writtenDimension ??
      (symbols.dependence.axes.length || stated) ??
      (algebra.levels.length > 1 ? 2 : undefined);
    this.#ofOperators = algebra.size;
    this.isFree = given === undefined && algebra.size === undefined;
    this.#usual = given ?? pools[trial][0];
    this.isCounted = (!symbols.options.isLiteral || premises.written.size > 0) && needsCounting(symbols, premises);
    const shapes = [...symbols.traits].flatMap(([name, { shape, kind }]) =>
      shape &&
      (symbols.bare.has(name) || symbols.called.has(name) || symbols.indexed.has(name.replace(/_+$/, ''))) &&
      kind !== 'number'
        ? [[name, shape.split(' \\times ')] as const]
        : [],
    );
    for (const [name, [rows, columns = '1']] of shapes) this.#shapes.set(name, [rows!, columns]);
    if (shapes.length > 0) for (const tree of symbols.trees) this.#shapeOf(tree);
    this.#number(
      [...shapes.flatMap(([, sizes]) => sizes), ...(this.isCounted ? this.#bounds() : [])].flatMap((size) =>
        /^\d+$/.test(size) ? [] : freeVariables(filled(size)),
      ),
    );
    const dimension = symbols.options.facts?.dimension;
    if (dimension && !stated && !this.#numbers.has(dimension)) this.#numbers.set(dimension, this.#usual);
    this.#numberOpenSize();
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
    const stated = symbols.trees.flatMap(breadthFirst).find(({ name }) => name === 'volume integral')?.args[2];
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

  /** The rows and columns of a symbol. Each identity matrix has its own. */
  of(symbol: Node, kind: ValueKind): [rows: number, columns: number] {
    const shape = this.#shapes.get(symbol) ?? this.#shapes.get(filedName(symbol));
    if (this.#ofOperators && kind !== 'vector') return [this.#ofOperators, this.#ofOperators];
    if (!shape) return [this.#usual, kind === 'vector' ? 1 : this.#usual];
    return shape.map((size) => this.#valueOf(this.#root(size))) as [number, number];
  }

  #valueOf(size: Size): number {
    if (size[0] === '?') return this.#usual;
    const value = /^\d+$/.test(size) ? Number(size) : plainValue(filled(size), this.#numbers, this.premises);
    // What holds for one size of a matrix that the text makes large holds for a small one.
    return value !== undefined && value >= 1 && value <= evaluationLimits.matrixSize ? value : this.#usual;
  }

  /** The letters in the bounds of sums, less those that are indices themselves. */
  #bounds(): string[] {
    const nodes = this.symbols.trees.flatMap(breadthFirst);
    const free = new Set(this.symbols.trees.flatMap(freeVariables));
    const ranges = nodes.flatMap((node) =>
      (node.op === 'series' || node.op === 'bigOperator') && /^\\(?:sum|prod)$/.test(node.name)
        ? (rangesOf(node)?.ranges ?? [])
        : [],
    );
    const letters = ranges.flatMap(({ lower, upper }) =>
      [lower, upper].flatMap((bound) => (bound ? freeVariables(bound) : [])),
    );
    const bounds = [...new Set(letters)].filter(
      (name) =>
        free.has(name) && !ranges.some(({ index }) => index === name && !letters.every((each) => each === name)),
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

  #root(size: Size): Size {
    const parent = this.#parents.get(size);
    return parent === undefined ? size : this.#root(parent);
  }

  /** Sizes that were stated stay as they are, and translation finds that they do not fit. */
  #unify(a: Size, b: Size): void {
    const [first, second] = [this.#root(a), this.#root(b)];
    if (first === second) return;
    if (first[0] === '?') this.#parents.set(first, second);
    else if (second[0] === '?') this.#parents.set(second, first);
  }

  #alike(shapes: readonly (Shape | undefined)[]): Shape | undefined {
    const [first, ...rest] = shapes.filter((shape) => shape !== undefined);
    for (const other of rest) other.forEach((size, i) => this.#unify(size, first![i]!));
    return first;
  }

  #ofSymbol(symbol: Node): Shape | undefined {
    const kind = this.symbols.kindOf(symbol);
    if (kind === 'scalar') return undefined;
    const isIdentity = isUsually(letterOf(symbol).name, 'identity');
    const key = isIdentity ? symbol : filedName(symbol);
    const own = (isIdentity && (labelledIn(symbol)?.marks[0] ?? symbol.args[1])?.name) || `?${this.#shapes.size}`;
    const isSquare = isIdentity || kind === 'operator';
    if (!this.#shapes.has(key))
      this.#shapes.set(key, [own, kind === 'vector' ? '1' : isSquare ? own : `${own} columns`]);
    return this.#shapes.get(key);
  }

  /** Undefined for a number, and where nothing can be said. */
  #shapeOf(node: Node): Shape | undefined {
    const { op, name } = node;
    if (
      letterOf(op === 'call' ? node.callee : node).op === 'symbol' &&
      !(
        op === 'call' &&
        node.guessed &&
        this.symbols.bare.has(node.callee.name) &&
        this.symbols.holdsArray(node.argument)
      )
    ) {
      for (const arg of op === 'call' ? node.args.slice(1) : []) this.#shapeOf(arg);
      return this.#ofSymbol(node);
    }
    const shapes = node.args.map((arg) => this.#shapeOf(arg));
    const [first, second] = shapes;
    if (op === 'mul' || op === 'call') return shapes.reduce((a, b) => this.#product(a, b));
    if (op === 'add' || op === 'relation' || /^(?:\\odot|\\circ|dot|inner|commutator)$/.test(name)) {
      const shape = this.#alike(shapes);
      return name === 'dot' || name === 'inner' ? undefined : shape;
    }
    if (name === 'transpose' || name === 'adjoint') return first && [first[1], first[0]];
    if (op === 'pow' || /^(?:det|tr|exp)$/.test(name)) {
      const square = first ?? second;
      if (square && square[1] !== '1') this.#unify(...square);
      return square?.[1] === '1' || name === 'det' || name === 'tr' ? undefined : square;
    }
    if (name === 'gradient by' || (op === 'derivative' && !first)) return second;
    if (op === 'matrix') this.#blocks(node);
    return /^(?:group|neg|div|series|derivative|differential|integral)$/.test(op) || /^(?:expectation|conj)$/.test(name)
      ? first
      : undefined;
  }

  #product(a: Shape | undefined, b: Shape | undefined): Shape | undefined {
    if (!a || !b) return a ?? b;
    this.#unify(a[1], b[0]);
    return a[0] === '1' && b[1] === '1' ? undefined : [a[0], b[1]];
  }

  #blocks({ args: rows }: Node): void {
    const cells = rows.flatMap((row, i) => row.args.map((cell, j) => ({ i, j, shape: this.#shapeOf(cell) })));
    for (const a of cells)
      for (const b of a.shape ? cells : []) {
        if (b.shape && a.i === b.i) this.#unify(a.shape![0], b.shape[0]);
        if (b.shape && a.j === b.j) this.#unify(a.shape![1], b.shape[1]);
      }
  }
}
