import { setOf } from '../../formula/notation/table';
import { printLatex } from '../../formula/print';
import { isOp, type Node } from '../../formula/tree';
import { subjectIn, type Subject } from '../../paragraphs/subjects';
import { isEquation } from '../indices/slip';
import { lineOf } from '../letters/line';
import {
  anyShape,
  isNamed,
  isScalar,
  isVector,
  isWide,
  joined,
  many,
  scalar,
  shapeFrom,
  someVector,
  transposed,
  type Shape,
  type Size,
} from './shape';

// The shape of each part of a formula, and the places where two shapes cannot fit.

/** Two parts that are multiplied, added or equated, or that stand in one row or column of blocks. */
export interface Clash {
  readonly how: 'multiplied' | 'added' | 'equated' | 'stacked';
  readonly parts: readonly [Part, Part];
  /** The two sizes that differ. */
  readonly sizes: readonly [string, string];
}

export interface Part {
  readonly node: Node;
  readonly shape: Shape;
}

/** What the file says of a formula's symbols. */
export interface Known {
  shapeOf(subject: Subject): Shape;
  /** Whether two sizes surely differ. */
  differ(a: string, b: string): boolean;
  /** Whether a prime is a transpose. */
  readonly primesTranspose: boolean;
}

/** What is tried as a repair. */
export type Reshaping =
  | { readonly is: 'transposing'; readonly nodes: readonly Node[] }
  | { readonly is: 'exchanging'; readonly nodes: readonly [Node, Node] }
  | { readonly is: 'emboldening'; readonly nodes: readonly [Node] }
  | { readonly is: 'crossing'; readonly nodes: readonly [Node] };

const givesNumber = setOf('det tr norm');
const keepsShape = setOf('conj re im expectation');

/** Stresses and the constants of a material are tensors, in the font of a vector. A dot leaves one of their indices. */
function mayBeTensor(node: Node): boolean {
  return /\{(?:[IPTS]|\\(?:Pi|sigma|tau|(?:var)?epsilon|kappa|chi|alpha))\}/.test(printLatex(node));
}

export class Sizing {
  readonly clashes: Clash[] = [];
  /** The symbols that stand alone beside something of known shape, which they then have. */
  readonly learnt: { readonly subject: Subject; readonly shape: Shape }[] = [];
  /** The products in which two sizes met and agreed, and the symbols of known shape. */
  readonly products: Node[] = [];
  readonly sized: Node[] = [];

  constructor(
    private readonly known: Known,
    private readonly edit?: Reshaping,
  ) {}

  shapeOf(node: Node): Shape {
    const { edit } = this;
    const shape = this.#own(node);
    if (!edit?.nodes.includes(node)) return shape;
    return edit.is === 'transposing' ? transposed(shape) : edit.is === 'emboldening' ? someVector : shape;
  }

  /** The operand, if a node transposes it. */
  transposedIn(node: Node): Node | undefined {
    const isMarked =
      node.op === 'function'
        ? node.name === 'transpose' || node.name === 'adjoint'
        : node.op === 'pow'
          ? node.exponent.name === 'H'
          : this.known.primesTranspose && isOp(node, 'prime', '1');
    return isMarked ? node.operand : undefined;
  }

  #own(node: Node): Shape {
    const { op, name, args } = node;
    const turned = this.transposedIn(node);
    if (turned) return transposed(this.shapeOf(turned));
    if (op === 'call' && node.guessed && args.length === 2 && this.#holdsFactor(node)) return this.#product(node, args);
    const subject = subjectIn(node);
    if (subject) {
      const shapes = subject.args.map((arg) => this.shapeOf(arg));
      const shape = this.known.shapeOf(subject);
      if (isScalar(shape) && !shapes.every(isScalar)) return anyShape;
      if (isWide(shape)) this.sized.push(node);
      return shape;
    }
    switch (op) {
      case 'number':
        return name === '0' ? anyShape : scalar;
      case 'constant':
        return name === '\\mathrm{i}' ? scalar : anyShape;
      case 'index': {
        const ofZeros = node.base.name === '0' && args.length === 2 ? shapeFrom(printLatex(node.subscript)) : undefined;
        return ofZeros && ofZeros.columns !== '1' ? ofZeros : this.#unknown(node);
      }
      case 'group':
        // `[a_{ij}]` is the matrix of those entries or blocks.
        return node.operand.op === 'index' ? this.#unknown(node) : this.shapeOf(node.operand);
      case 'neg':
      case 'plusMinus':
      case 'series':
        return this.shapeOf(node.operand);
      case 'add':
        return this.#alike('added', args);
      case 'relation':
        return isEquation(node) ? this.#alike('equated', args) : this.#unknown(node);
      case 'mul':
        return this.#product(node, args);
      case 'div':
        return isScalar(this.shapeOf(node.denominator))
          ? this.shapeOf(node.numerator)
          : this.#unknown(node.numerator, [node.numerator]);
      case 'pow':
        return this.#power(node);
      case 'root':
        return isScalar(this.shapeOf(node.radicand)) ? scalar : anyShape;
      case 'derivative':
        // By a number, such as the time, it keeps its shape.
        return name === 'd' && args.length === 3 && node.variable.name === 't'
          ? this.shapeOf(node.body)
          : this.#unknown(node);
      case 'function':
        return this.#function(node);
      case 'matrix':
        return this.#grid(node);
      default:
        return this.#unknown(node);
    }
  }

  #holdsFactor({ callee, argument }: Node): boolean {
    const subject = subjectIn(callee);
    const shape = subject ? this.known.shapeOf(subject) : anyShape;
    return !subjectIn(argument) && argument.args.length > 0 && isWide(shape) && !isVector(shape);
  }

  #unknown(node: Node, parts = node.args): Shape {
    for (const part of parts) this.shapeOf(part);
    return anyShape;
  }

  #power({ base, exponent }: Node): Shape {
    const shape = isOp(base, 'constant', 'e') ? scalar : this.shapeOf(base);
    const inner = this.shapeOf(exponent);
    // A letter above a letter may be the index of a component.
    if (isScalar(shape))
      return isScalar(inner) && !(exponent.op === 'symbol' && base.op !== 'constant') ? scalar : anyShape;
    if (isOp(exponent, 'neg', '') && /^(?:T|\\top)$/.test(exponent.operand.name)) return transposed(shape);
    // A letter above a vector or a matrix numbers it.
    if (exponent.op !== 'number' && exponent.op !== 'neg' && exponent.op !== 'div')
      return subjectIn(base) || (isNamed(shape.rows) && shape.rows === shape.columns) ? shape : anyShape;
    return isVector(shape) || this.#differ(shape.rows, shape.columns) ? anyShape : shape;
  }

  #function(node: Node): Shape {
    const { name, args } = node;
    const isCrossed = this.edit?.is === 'crossing' && this.edit.nodes[0] === node;
    if (name === 'dot' && !isCrossed && args.some((arg) => this.#isMatrixLike(arg))) return this.#product(node, args);
    const shapes = args.map((arg) => this.shapeOf(arg));
    if (name === 'dot' || name === 'cross') {
      if (!shapes.every(isVector) || (name === 'dot' && args.some(mayBeTensor))) return anyShape;
      return (name === 'dot') !== isCrossed ? scalar : someVector;
    }
    if (name === 'curl' || name === 'divergence') {
      if (!isVector(shapes[0]!) || (name === 'divergence' && mayBeTensor(node.operand))) return anyShape;
      return (name === 'divergence') !== isCrossed ? scalar : someVector;
    }
    if (keepsShape.has(name)) return shapes[0]!;
    return givesNumber.has(name) || (!/^(?:grad|bigO|inner)$/.test(name) && shapes.every(isScalar)) ? scalar : anyShape;
  }

  /** Some authors set a dot between matrices. */
  #isMatrixLike(node: Node): boolean {
    const { rows, columns } = new Sizing(this.known, this.edit).shapeOf(node);
    return (isNamed(columns) && rows !== undefined) || this.transposedIn(node) !== undefined;
  }

  #differ(a: Size, b: Size): boolean {
    if (a === undefined || b === undefined || a === b) return false;
    return a === '1' || b === '1' || (a !== many && b !== many && this.known.differ(a, b));
  }

  /** A factor of unknown shape may be a number or a matrix, so nothing is asked of those on its two sides. */
  #product(node: Node, written: readonly Node[]): Shape {
    const { edit } = this;
    const order =
      edit?.is === 'exchanging'
        ? written.map((each) => (edit.nodes.includes(each) ? edit.nodes.find((other) => other !== each)! : each))
        : written;
    /** What is multiplied out so far. A row vector may start a product of its own, which ends as a number. */
    const open: Part[] = [];
    const factors = order.map((factor) => ({ node: factor, shape: this.shapeOf(factor) }));
    // Brackets right after a column vector hold its argument.
    const isArgument = ({ node }: Part, at: number): boolean =>
      node.op === 'group' && subjectIn(order[at - 1] ?? node) !== undefined && isVector(factors[at - 1]!.shape);
    if (factors.some(isArgument)) return anyShape;
    for (let part of factors) {
      const factor = part.node;
      for (let last = open.at(-1); last && !isScalar(part.shape); last = open.at(-1)) {
        const [inner, next] = [last.shape.columns, part.shape.rows];
        if (this.#differ(inner, next)) {
          if (next === '1') break;
          this.clashes.push({ how: 'multiplied', parts: [last, part], sizes: [inner!, next!] });
          return anyShape;
        }
        if (next === '1' && order.indexOf(factor) < order.length - 1 && last.shape.columns !== '1') break;
        if (isNamed(inner) && inner === next) this.products.push(node);
        open.pop();
        part = { node: factor, shape: this.#times(last.shape, part.shape) };
      }
      if (!isScalar(part.shape)) open.push(part);
    }
    const [first, second] = open;
    if (!second) return first?.shape ?? scalar;
    const sizes = [first!.shape.columns, second.shape.rows] as const;
    if (this.#differ(...sizes) && second.shape.columns !== undefined)
      this.clashes.push({ how: 'multiplied', parts: [first!, second], sizes: [sizes[0]!, sizes[1]!] });
    return anyShape;
  }

  /** Where one factor may be a number, only a size that would stay either way is known. */
  #times(a: Shape, b: Shape): Shape {
    if (a.columns !== undefined && b.rows !== undefined) return { rows: a.rows, columns: b.columns };
    return {
      rows: a.rows === '1' || !isWide(a) ? undefined : a.rows,
      columns: b.columns === '1' || !isWide(b) ? undefined : b.columns,
    };
  }

  #alike(how: Clash['how'], nodes: readonly Node[]): Shape {
    // A number beside a vector is the value of each entry.
    const parts = nodes
      .map((node) => ({ node, shape: this.shapeOf(node) }))
      .filter(({ node }) => how === 'equated' || lineOf(node).mentions.length > 0);
    let known: Part | undefined;
    for (const part of parts) {
      const { shape } = part;
      const pairs = known
        ? ([
            [known.shape.rows, shape.rows],
            [known.shape.columns, shape.columns],
          ] as const)
        : [];
      // A row is added to each row of a matrix.
      const isBroadcast = how === 'added' && known && isNamed(shape.columns) && shape.columns === known.shape.columns;
      const sizes =
        isBroadcast && (shape.rows === '1' || known!.shape.rows === '1')
          ? undefined
          : pairs.find(([a, b]) => this.#differ(a, b));
      if (sizes) {
        this.clashes.push({ how, parts: [known!, part], sizes: [sizes[0]!, sizes[1]!] });
        return anyShape;
      }
      known =
        known && (isWide(known.shape) || isScalar(known.shape))
          ? { node: known.node, shape: joined(known.shape, shape) }
          : part;
    }
    const isOpenRow =
      how === 'added' &&
      known?.shape.rows === '1' &&
      isNamed(known.shape.columns) &&
      parts.some(({ shape }) => shape.rows !== '1');
    const shape = isOpenRow ? { rows: undefined, columns: known!.shape.columns } : (known?.shape ?? scalar);
    for (const { node } of isWide(shape) ? parts : []) {
      const subject = subjectIn(
        node.op === 'neg' ? node.operand : node.op === 'pow' && node.exponent.op !== 'number' ? node.base : node,
      );
      // A function that acts on each entry has no shape of its own.
      if (subject?.args.every(({ op }) => op === 'symbol') && !this.transposedIn(node))
        this.learnt.push({ subject, shape });
    }
    return shape;
  }

  /** The blocks of a row are equally high, and those of a column equally wide. */
  #grid({ args: rows }: Node): Shape {
    const grid = rows.map((row) => row.args.map((node) => ({ node, shape: this.shapeOf(node) })));
    const columns = grid[0]?.map((_, at) => grid.flatMap((row) => row[at] ?? [])) ?? [];
    const lines = [
      ...grid.map((line) => [line, 'rows'] as const),
      ...(grid.every((row) => row.length === columns.length) ? columns.map((line) => [line, 'columns'] as const) : []),
    ];
    for (const [line, side] of lines) {
      const [first, ...rest] = line.filter(({ shape }) => isNamed(shape.rows) && isNamed(shape.columns));
      const other = rest.find(({ shape }) => this.#differ(first!.shape[side], shape[side]));
      if (other)
        this.clashes.push({ how: 'stacked', parts: [first!, other], sizes: [first!.shape[side]!, other.shape[side]!] });
    }
    const cells = grid.flat();
    const isEntry = ({ node, shape }: Part): boolean =>
      isScalar(shape) || isOp(node, 'number', '0') || node.name.endsWith('dots');
    if (!cells.every(isEntry) || cells.every(({ shape }) => !isScalar(shape)) || cells.length < 2) return anyShape;
    const hasDots = cells.some(({ node }) => node.name.endsWith('dots'));
    const size = (count: number): Size => (count > 1 && hasDots ? many : String(count));
    return { rows: size(grid.length), columns: size(Math.max(...grid.map((row) => row.length))) };
  }
}
