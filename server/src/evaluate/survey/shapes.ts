import { isUsually } from '../../formula/letters/conventions';
import { filedName, labelledIn, letterOf } from '../../formula/parts';
import type { Node } from '../../formula/tree';
import type { SymbolsInUse } from './symbolsInUse';

/** A letter, a number, or a name of our own for a size that nobody has stated. */
export type Size = string;
type Shape = readonly [rows: Size, columns: Size];

/** Finds the sizes that nobody has stated from those that they have to fit, as a compiler infers types. */
export class Shapes {
  /** By the names of symbols. Each identity matrix goes by its node. */
  readonly known = new Map<string | Node, Shape>();
  readonly #parents = new Map<Size, Size>();

  constructor(private readonly symbols: SymbolsInUse) {}

  root(size: Size): Size {
    const parent = this.#parents.get(size);
    return parent === undefined ? size : this.root(parent);
  }

  /** Sizes that were stated stay as they are, and translation finds that they do not fit. */
  #unify(a: Size, b: Size): void {
    const [first, second] = [this.root(a), this.root(b)];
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
    const own = (isIdentity && (labelledIn(symbol)?.marks[0] ?? symbol.args[1])?.name) || `?${this.known.size}`;
    const isSquare = isIdentity || kind === 'operator';
    if (!this.known.has(key)) this.known.set(key, [own, kind === 'vector' ? '1' : isSquare ? own : `${own} columns`]);
    return this.known.get(key);
  }

  /** Undefined for a number, and where nothing can be said. */
  shapeOf(node: Node): Shape | undefined {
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
      for (const arg of op === 'call' ? node.args.slice(1) : []) this.shapeOf(arg);
      return this.#ofSymbol(node);
    }
    const shapes = node.args.map((arg) => this.shapeOf(arg));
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
    const cells = rows.flatMap((row, i) => row.args.map((cell, j) => ({ i, j, shape: this.shapeOf(cell) })));
    for (const a of cells)
      for (const b of a.shape ? cells : []) {
        if (b.shape && a.i === b.i) this.#unify(a.shape![0], b.shape[0]);
        if (b.shape && a.j === b.j) this.#unify(a.shape![1], b.shape[1]);
      }
  }
}
