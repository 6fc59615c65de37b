import { kindOf } from '../../formula/kinds';
import { isOp, makeNode, ungrouped, unsigned, withArgs, withName, type Node } from '../../formula/tree';
import { baseOf, exponentOf, ofMatrices, ofNumbers, powersOf, raised, coefficientOf, type Algebra } from './algebra';
import { readBinder, readDerivative } from './calculus';
import { withOperatorsApplied } from './operators';
import { isExtreme, type Reading, type Subject } from './readings';
import {
  applied,
  bar,
  compound,
  euler,
  has,
  isApplied,
  isConstant,
  minusOne,
  nameShape,
  numberShape,
  one,
  stemOf,
  unwritten,
  type Shape,
} from './shape';
import { linksOf } from './statement';
import { readSymbol, withArguments } from './symbols';
import type { Usage } from './usage';

export function algebraOf(subject: Subject): Algebra {
  return subject === 'matrices' ? ofMatrices : ofNumbers;
}

const meanNames = /^\\math(?:bb|rm|sf)\{E\}/;
const synonyms: Readonly<Record<string, string>> = {
  ln: 'log',
  lg: 'log',
  norm: 'abs',
  det: 'abs',
  adjoint: 'transpose',
  inner: 'dot',
  conj: '^{*}',
};
const reciprocals: Readonly<Record<string, string>> = {
  sec: 'cos',
  csc: 'sin',
  cot: 'tan',
  sech: 'cosh',
  csch: 'sinh',
  coth: 'tanh',
};

/** The terms of an expansion that are written out. */
function withoutRemainder(terms: readonly Node[]): readonly Node[] {
  const isRemainder = (term: Node): boolean =>
    /^(?:bigO|\\dots)$/.test(term.name) || /^(?:o|\\mathcal\{O\})$/.test(term.callee?.name);
  return terms.slice(
    0,
    terms.findLastIndex((term) => !isRemainder(term.op === 'plusMinus' ? term.operand : unsigned(term))) + 1,
  );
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
  readonly written = new Map<string, Node>();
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
        return this.#product(node);
      case 'div':
        return algebra.quotient(read(node.numerator), read(node.denominator));
      case 'root':
        return algebra.power(read(node.radicand), algebra.power(read(node.degree), minusOne));
      case 'pow':
        return readSymbol(this, node) ?? this.#power(node);
      case 'function':
        return this.#function(node);
      case 'call':
        return this.#call(node);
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
        if (args.length === 1 && name === '\\langle \\rangle') return this.#mean(node.operand);
        return applied(`list${name}`, ...args.map(read));
      default:
        if (name === '\\odot' && this.reading.dotsMultiply) return algebra.product(args.map(read));
        return readSymbol(this, node) ?? (args.length > 0 ? applied(name || op, ...args.map(read)) : nameShape(name));
    }
  }

  #withSharedIndex(binder: Shape): Shape {
    const [shared, own] = [nameShape(this.usage.counters[0] ?? ''), binder.args[1]];
    const mayShare = this.reading.sumsShareIndex && own && this.usage.counters.includes(own.name);
    if (!mayShare || has(binder, ({ key }) => key === shared.key)) return binder;
    return this.algebra.mapped(binder, ({ key }) => (key === own.key ? shared : undefined));
  }

  /** Which case has the boundary is each author's choice. */
  #condition(node: Node): Shape {
    const [link, more] = linksOf(node, 3);
    return link?.sign === '<' && !more ? applied('<', this.read(link.left), this.read(link.right)) : this.read(node);
  }

  #mean(operand: Node): Shape {
    return applied('expectation', this.read(operand));
  }

  #product({ args }: Node): Shape {
    const factors: Shape[] = [];
    for (let i = 0; i < args.length; i++) {
      const [factor, next] = [args[i]!, args[i + 1]];
      const isCalled =
        this.reading.brackets === 'arguments' && next?.op === 'group' && /^(?:symbol|index)$/.test(factor.op);
      if (isCalled) factors.push(withArguments(this.read(factor), [this.read(args[++i]!)]));
      else if (isOp(factor, 'symbol', 'd') && next && /^(?:symbol|index)$/.test(next.op))
        factors.push(applied('differential', this.read(args[++i]!)));
      else if (next && factor.op !== 'call' && meanNames.test(factor.name) && isOp(next, 'list', '[ ]'))
        factors.push(this.#mean(args[++i]!));
      else factors.push(this.read(factor));
    }
    return this.algebra.product(this.#withInnerProducts(withOperatorsApplied(this.algebra, factors)));
  }

  /** Where there are no matrices, `x^T y` is `x \cdot y`. */
  #withInnerProducts(factors: Shape[]): Shape[] {
    const at = this.reading.subject === 'matrices' ? -1 : factors.findIndex((each) => isApplied(each, 'transpose'));
    if (at < 0 || at === factors.length - 1) return factors;
    return this.#withInnerProducts(
      factors.toSpliced(at, 2, this.algebra.apply('dot', [factors[at]!.args[0]!, factors[at + 1]!])),
    );
  }

  #power({ base, exponent }: Node): Shape {
    const { algebra, read } = this;
    // In `a(b + c)^2` the exponent is that of the bracket.
    if (
      this.reading.brackets === 'factors' &&
      base.op === 'call' &&
      base.args.length === 2 &&
      base.argument.op === 'add'
    )
      return algebra.product([read(base.callee), algebra.power(read(base.argument), read(exponent))]);
    if (this.reading.subject === 'matrices') {
      const mark = read(exponent).key;
      if (/^'[Ht]'$/.test(mark) && base.op !== 'constant' && !this.usage.indices.has(exponent.name))
        return this.transposed(read(base));
      if (exponent.op === 'neg' && /^(?:T|\\top)$/.test(exponent.operand.name))
        return algebra.power(this.transposed(read(base)), minusOne);
      // The inverse of a product is not the product of the inverses.
      if (mark === minusOne.key && powersOf(read(base)).length > 1)
        return compound('product', '', [raised(applied('group', read(base)), minusOne)]);
    }
    const isExponential = base.name === 'e' && !(this.reading.eIsLetter && exponent.op === 'number');
    return algebra.power(isExponential ? euler : read(base), read(exponent));
  }

  transposed(shape: Shape): Shape {
    const [power, more] = powersOf(shape);
    if (!power) return shape;
    if (more)
      return this.algebra.scaled(applied('transpose', this.algebra.of(1, powersOf(shape))), coefficientOf(shape));
    return this.algebra.of(coefficientOf(shape), [
      raised(this.algebra.apply('transpose', [baseOf(power)]), exponentOf(power)),
    ]);
  }

  #function({ name: written, args }: Node): Shape {
    const { algebra } = this;
    const name = Object.hasOwn(synonyms, written) ? synonyms[written]! : written;
    const [first, second] = args.map(this.read) as [Shape, Shape?];
    const factorial = (shape: Shape): Shape => algebra.apply('gamma', [algebra.sum([shape, one])]);
    if (Object.hasOwn(reciprocals, name)) return algebra.power(applied(reciprocals[name]!, first), minusOne);
    switch (name) {
      case 'exp':
        return algebra.power(euler, first);
      case 'log':
        return second && second.op !== 'number' && second.key !== euler.key
          ? applied('log to', first, second)
          : applied(name, first);
      case 'abs':
        // A norm that is marked with its space, as by L^2 or F, is that space's usual one.
        return second && second.key !== '2' && (second.op === 'number' || /^(?:\\infty|[a-z])$/.test(second.name))
          ? applied('norm', first, second)
          : applied(name, first);
      case 'factorial':
        return factorial(first);
      case 'binom':
        return algebra.quotient(
          factorial(first),
          algebra.product([factorial(second!), factorial(algebra.difference(first, second!))]),
        );
      case 'transpose':
        return this.transposed(first);
      case 'cross':
        return this.#ofVectors(name, args);
      case 'dot':
        if (this.reading.dotsMultiply) return algebra.product([first, second!]);
        return this.reading.subject === 'matrices'
          ? algebra.product([kindOf(args[0]!) === 'matrix' ? first : this.transposed(first), second!])
          : this.#ofVectors(name, args);
      case 'probability':
        return withArguments(nameShape('\\Pr'), this.#argumentsOf(args));
      default:
        return algebra.apply(name, args.map(this.read));
    }
  }

  /** In `i k \cdot r` the product of vectors is that of k and r, and the numbers beside them stand outside it. */
  #ofVectors(name: string, operands: readonly Node[]): Shape {
    const { algebra } = this;
    const outside: Shape[] = [];
    const vectors = operands.map((operand, side) => {
      const shape = this.read(operand);
      if (operand.op === 'group' || shape.op !== 'product') return shape;
      const plain = shape.args.filter((power) => exponentOf(power).key === one.key && !isConstant(baseOf(power)));
      const nearest = side === 0 ? plain.toReversed() : plain;
      const isVector = (power: Shape): boolean => kindOf(this.written.get(baseOf(power).key) ?? operand) === 'vector';
      const vector = nearest.find(isVector) ?? nearest[0];
      if (!vector) return shape;
      outside.push(
        algebra.of(
          shape.value,
          shape.args.filter((power) => power !== vector),
        ),
      );
      return baseOf(vector);
    });
    return algebra.product([...outside, algebra.apply(name, vectors)]);
  }

  #call(node: Node): Shape {
    const { callee } = node;
    if (callee.op === 'symbol' && this.usage.implied.has(callee.name)) return this.read(callee);
    const [argument, more] = node.args.slice(1) as [Node?, Node?];
    const stem = /^(?:index|pow|operator)$/.test(callee.op) ? callee.base : callee;
    if (argument && !more) {
      if (meanNames.test(stem.name)) return this.#mean(argument);
      if (/^\\(?:mathbb|mathrm)\{V(?:ar)?\}/.test(stem.name)) return applied('variance', this.read(argument));
      if (/^\\mathrm\{tr\}/i.test(stem.name)) return applied('tr', this.read(argument));
      if (stem.op === 'constant' && /^\\(?:partial|nabla)/.test(stem.name)) return readDerivative(this, node);
      const isSum = /^(?:add|neg)$/.test(ungrouped(argument).op);
      const mayBeFactor =
        this.reading.brackets === 'factors' || (callee.op === 'operator' && this.reading.subject === 'tensors');
      if (isSum && mayBeFactor) return this.algebra.product([this.read(callee), this.read(argument)]);
    }
    const own = this.read(callee);
    const isStepped = this.reading.stepsAreLabels && this.usage.steppedFunctions.has(stemOf(own).name);
    return withArguments(isStepped ? stemOf(own) : own, this.#argumentsOf(node.args.slice(1)));
  }

  #argumentsOf(args: readonly Node[]): Shape[] {
    return args.flatMap((arg) => {
      if (isOp(arg, 'operator', '\\mid') || isOp(arg, 'operator', '\\|'))
        return [...this.#argumentsOf([arg.left]), bar, ...this.#argumentsOf(arg.args.slice(1))];
      return isOp(arg, 'list', '') ? this.#argumentsOf(arg.args) : this.read(arg);
    });
  }
}
