import { makeNode, unsigned, withArgs, withName, type Node } from '../../formula/tree';
import { ofMatrices, ofNumbers, type Algebra } from './algebra';
import { readBinder, readDerivative } from './calculus';
import { meanOf, readCall, readFunction } from './functions';
import { readPower, readProduct } from './products';
import { isExtreme, type Reading, type Subject } from './readings';
import { applied, mentions, minusOne, nameShape, numberShape, unwritten, type Shape } from './shape';
import { linksOf } from './statement';
import { readSymbol } from './symbols';
import type { Usage } from './usage';

export function algebraOf(subject: Subject): Algebra {
  return subject === 'matrices' ? ofMatrices : ofNumbers;
}

function isRemainder(term: Node): boolean {
  const { name, args } = term.op === 'plusMinus' ? term.operand : unsigned(term);
  return name === 'bigO' || name === '\\dots' || args[0]?.name === 'o' || args[0]?.name === '\\mathcal{O}';
}

/** The terms of an expansion that are written out. */
function withoutRemainder(terms: readonly Node[]): readonly Node[] {
  let length = terms.length;
  while (length > 0 && isRemainder(terms[length - 1]!)) length--;
  return length < terms.length ? terms.slice(0, length) : terms;
}

/** With the terms after a maximum or a minimum inside it. */
function withWideExtreme(terms: readonly Node[]): readonly Node[] {
  const at = terms.slice(0, -1).findIndex(isExtreme);
  if (at < 0) return terms;
  const [extreme, ...later] = terms.slice(at) as [Node, ...Node[]];
  return [
    ...terms.slice(0, at),
    withArgs(extreme, extreme.args.with(0, makeNode('add', '', [extreme.body, ...later]))),
  ];
}

/** The `k(t)` of `\delta k(t)`, whose first two letters the parser takes for one name. */
function withoutDelta(node: Node): Node | undefined {
  if (node.op === 'symbol')
    return node.name.startsWith('\\delta ') ? withName(node, node.name.slice('\\delta '.length)) : undefined;
  const head = /^(?:call|index)$/.test(node.op) ? withoutDelta(node.first) : undefined;
  return head && withArgs(node, node.args.with(0, head));
}

/** Turns trees into shapes under one reading. */
export class Reader {
  readonly algebra: Algebra;
  /** The first node that each shape was read from, by its key. */
  readonly written = new Map<number, Node>();
  readonly #known = new Map<Node, Shape>();

  constructor(
    readonly reading: Reading,
    readonly usage: Usage,
  ) {
    this.algebra = algebraOf(reading.subject);
  }

  read = (node: Node): Shape => {
    let shape = this.#known.get(node);
    if (!shape) {
      this.#known.set(node, (shape = this.#shapeOf(node)));
      if (!this.written.has(shape.key)) this.written.set(shape.key, node);
    }
    return shape;
  };

  #shapeOf(node: Node): Shape {
    const { algebra, read } = this;
    const { op, name, args } = node;
    const factor = this.reading.deltasMultiply && withoutDelta(node);
    if (factor) return algebra.product([nameShape('\\delta'), read(factor)]);
    switch (op) {
      case 'number':
        return numberShape(Number(name));
      case 'blank':
        return unwritten;
      case 'group':
        return read(node.operand);
      case 'add':
        return algebra.sum(withoutRemainder(this.reading.extremesReachOn ? withWideExtreme(args) : args).map(read));
      case 'neg':
        return algebra.scaled(read(node.operand), -1);
      case 'plusMinus':
        return algebra.product([nameShape('\\pm'), read(node.operand)]);
      case 'mul':
        return readProduct(this, node);
      case 'div':
        return algebra.quotient(read(node.numerator), read(node.denominator));
      case 'root':
        return algebra.power(read(node.radicand), algebra.power(read(node.degree), minusOne));
      case 'pow':
        return readSymbol(this, node) ?? readPower(this, node);
      case 'function':
        return readFunction(this, node);
      case 'call':
        return readCall(this, node);
      case 'derivative':
        return readDerivative(this, node);
      case 'differential':
        return applied('differential', read(node.operand));
      case 'integral':
      case 'series':
      case 'limit':
      case 'bigOperator':
        return name === '\\sum' && this.reading.sumsAreImplied
          ? read(node.body)
          : this.#withSharedIndex(readBinder(this, node));
      case 'at':
        // The point at which a derivative is taken only decorates it.
        return node.lower.op === 'blank'
          ? read(node.body)
          : applied(op, read(node.body), read(node.lower), read(node.upper));
      case 'cases':
        return applied(op, ...args.map(({ first, second }) => applied('row', read(first), this.#condition(second))));
      case 'list':
        if (args.length === 1 && /^(?:\[ \]|\\\{ \\\})$/.test(name)) return read(node.operand);
        if (args.length === 1 && name === '\\langle \\rangle') return meanOf(this, node.operand);
        return applied(`list${name}`, ...args.map(read));
      default:
        if (name === '\\odot' && this.reading.dotsMultiply) return algebra.product(args.map(read));
        return readSymbol(this, node) ?? (args.length > 0 ? applied(name || op, ...args.map(read)) : nameShape(name));
    }
  }

  #withSharedIndex(binder: Shape): Shape {
    if (!this.reading.sumsShareIndex) return binder;
    const [shared, own] = [nameShape(this.usage.counters[0] ?? ''), binder.args[1]];
    const mayShare = own && this.usage.counters.includes(own.name);
    if (!mayShare || mentions(binder, shared)) return binder;
    return this.algebra.mapped(binder, ({ key }) => (key === own.key ? shared : undefined));
  }

  /** Which case has the boundary is each author's choice. */
  #condition(node: Node): Shape {
    const [link, more] = linksOf(node, 3);
    return link?.sign === '<' && !more ? applied('<', this.read(link.left), this.read(link.right)) : this.read(node);
  }
}
