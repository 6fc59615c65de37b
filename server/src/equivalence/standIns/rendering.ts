import { CannotEvaluate } from '../../evaluate/budget';
import { isUsually } from '../../formula/letters/conventions';
import { exponentIn } from '../../formula/parts';
import { contains, isOp, makeNode, unsigned, type Node, type Op } from '../../formula/tree';
import { binderIn } from './binders';
import { elementary, exp, one, over, power, real, scaled, times, unit } from './complex';
import { lettersInUse, nameIn, plainSpelling, type Name } from './names';
import { meaningOf } from './notation';
import { conjugate, opaque } from './operators';
import { Quantities, type Quantity } from './quantities';
import { sumOf, wave, weightOf, type Value } from './state';

/** The choices that the parser made by habit, and that it may have made otherwise in another author's letters. */
export interface Reading {
  /** A letter in a subscript is a label unless it is bound, even where the formula computes with it. So is a star. */
  readonly hasLabels: boolean;
  /** `A(x + y)` is a product, and a plain I is the identity. */
  readonly multiplies: boolean;
}

/** A term with a number beyond these would be lost beside the others. */
const [leastNumber, greatestNumber] = [1e-4, 1e5];

export const unsupported = (): CannotEvaluate => new CannotEvaluate('no stand-in has its laws');

/** What all the readings of a tree have in common. */
export interface Survey {
  readonly tree: Node;
  readonly lettersInUse: ReadonlySet<string>;
  /** A plain i stands only where a factor can. */
  readonly hasImaginaryUnit: boolean;
}

export function surveyOf(tree: Node): Survey {
  const isI = (node: Node): boolean => isOp(unsigned(node), 'symbol', 'i');
  const hasOtherI = ({ op, args }: Node): boolean =>
    op !== 'mul' && op !== 'neg' && op !== 'div' && op !== 'pow' && args.some(isI);
  return { tree, lettersInUse: lettersInUse(tree), hasImaginaryUnit: !contains(tree, hasOtherI) };
}

const arithmetic: ReadonlySet<Op> = new Set<Op>(['add', 'mul', 'neg', 'plusMinus', 'div', 'root', 'pow']);

function fixed(number: number): Value {
  const value = real(number);
  return () => value;
}

/** A formula's parts as functions of what stands in for its quantities. */
export class Rendering {
  readonly tree: Node;
  readonly quantities: Quantities;
  /** The quantity of each name that was read as one. */
  readonly quantityAt = new Map<Node, Quantity>();
  /** The calls that were read as products, with their factors. */
  readonly factorsAt = new Map<Node, readonly Node[]>();
  /** Operations for one value of the whole. */
  work = 0;
  #repeats = 1;
  #bound: readonly string[] = [];
  readonly #hasImaginaryUnit: boolean;

  constructor(
    { tree, lettersInUse, hasImaginaryUnit }: Survey,
    private readonly reading: Reading,
  ) {
    this.tree = tree;
    this.quantities = new Quantities(lettersInUse, reading.hasLabels);
    this.#hasImaginaryUnit = hasImaginaryUnit;
  }

  /** An operand that is evaluated several times over, with some variables bound. */
  within(node: Node, repeats: number, variables: readonly string[] = []): Value {
    const [outerRepeats, outerBound] = [this.#repeats, this.#bound];
    [this.#repeats, this.#bound] = [outerRepeats * repeats, [...outerBound, ...variables]];
    const value = this.valueOf(node);
    [this.#repeats, this.#bound] = [outerRepeats, outerBound];
    return value;
  }

  valueOf(node: Node): Value {
    this.work += this.#repeats;
    const spelling = plainSpelling(node);
    const depth = spelling ? this.#bound.lastIndexOf(spelling) : -1;
    if (depth >= 0) return ({ bound }) => bound[depth]!;
    const known =
      this.#known(node) ??
      (node.op === 'symbol' ? undefined : (this.#arithmetic(node) ?? binderIn(this, node) ?? meaningOf(this, node)));
    const name = known ? undefined : nameIn(node.op === 'constant' && node.name === 'e' ? asLetter(node) : node);
    if (known || name) return known ?? this.#named(node, name!);
    if (node.op === 'fragment' || /^\\(?:nabla|partial)$/.test(node.name)) throw unsupported();
    return opaque(node.op + node.name, this.valuesOf(node.args));
  }

  valuesOf(nodes: readonly Node[]): Value[] {
    return nodes.map((node) => this.valueOf(node));
  }

  #known({ op, name, traits }: Node): Value | undefined {
    if (op === 'number') {
      if (Number(name) !== 0 && !(Number(name) > leastNumber && Number(name) < greatestNumber)) throw unsupported();
      return fixed(Number(name));
    }
    if (op === 'constant' && name === '\\pi') return fixed(Math.PI);
    if (op === 'constant' && name === '\\infty') return fixed(Math.E);
    if (op === 'constant' ? name === '\\mathrm{i}' : op === 'symbol' && name === 'i' && this.#hasImaginaryUnit)
      return ({ isConjugated }) => (isConjugated ? scaled(unit, -1) : unit);
    if (op !== 'symbol' || (name !== 'I' && !name.includes('{'))) return undefined;
    if (/^\\(?:mathbf|boldsymbol|vec)\{0\}$/.test(name)) return fixed(0);
    const isShown = /^\\math(?:bf|bb\{1|rm)/.test(name) || (name === 'I' && this.reading.multiplies);
    return isUsually(name, 'identity') && isShown && traits?.kind !== 'number' ? fixed(1) : undefined;
  }

  #arithmetic(node: Node): Value | undefined {
    const { op, name, args } = node;
    const exponent = exponentIn(node);
    if (exponent && node.base.traits === undefined) return applied(exp, this.valueOf(exponent));
    const known = op === 'function' && args.length === 1 ? elementary.get(name) : undefined;
    if (known) return applied(known, this.valueOf(node.operand));
    if (!arithmetic.has(op) || nameIn(node)) return undefined;
    // What an ellipsis stands for depends on its neighbours.
    if (args.some((arg) => isOp(unsigned(arg), 'constant', '\\dots'))) throw unsupported();
    const values = this.valuesOf(args);
    const [a, b] = values as [Value, Value];
    if (op === 'add' && args.length === 2) this.#noteDifference(args);
    if (op === 'add') return (state) => sumOf(values, state);
    if (op === 'mul') return productOf(values);
    if (op === 'div') return (state) => over(a(state), b(state));
    if (op === 'pow') return (state) => power(a(state), b(state));
    if (op === 'root') return (state) => power(a(state), over(one, b(state)));
    const factor = op === 'neg' ? -1 : weightOf(op) * (name === '\\pm' ? 1 : -1);
    return (state) => scaled(a(state), factor);
  }

  #noteDifference(terms: readonly Node[]): void {
    const [first, second] = terms.map((term) => this.quantityAt.get(unsigned(term)));
    if (first && second && terms.some(({ op }) => op === 'neg')) first.isSubtracted = true;
  }

  #named(node: Node, name: Name): Value {
    if (this.reading.multiplies && mayBeProduct(node, name)) {
      this.factorsAt.set(node, node.args);
      return productOf(this.valuesOf(node.args));
    }
    if (name.above !== '^{*}' || this.reading.hasLabels) return this.#member(node, name);
    this.work++;
    return conjugate(this.#member(node, { ...name, above: '' }));
  }

  #member(node: Node, name: Name): Value {
    const { quantity, args } = this.quantities.read(name, this.#bound);
    const [{ position }, values] = [quantity, this.valuesOf(args)];
    this.quantityAt.set(node, quantity);
    return (state) => {
      const standIn = state.standIns[position]!;
      const { size, swing, seed, isOrdered } = standIn;
      const layout = isOrdered ? state.component + (state.isTransposed ? 2.3 : 0) : 0;
      const phase = (state.shift + layout + (state.isConjugated ? 3.1 : 0)) * (1 + seed);
      if (phase === 0 && values.length === 0) return standIn.plain;
      const isPlain = values.length === 0 || !(state.component || state.isConjugated || state.isTransposed);
      const plain = isPlain ? state : { ...state, component: 0, isConjugated: false, isTransposed: false };
      const at = values.map((value) => value(plain));
      return times(size, exp(scaled(swing, wave(seed, at, phase))));
    };
  }
}

function asLetter(constant: Node): Node {
  return makeNode('symbol', constant.name, undefined, constant);
}

function applied(known: (z: ReturnType<Value>) => ReturnType<Value>, operand: Value): Value {
  return (state) => known(operand(state));
}

function productOf(factors: readonly Value[]): Value {
  return (state) => {
    let product = factors[0]!(state);
    for (let i = 1; i < factors.length; i++) product = times(product, factors[i]!(state));
    return product;
  };
}

/** Brackets around one argument that is more than a name, or after a linear operator. */
function mayBeProduct(call: Node, { letter, args }: Name): boolean {
  if (call.op !== 'call' || args.length !== 1) return false;
  const { argument } = call;
  if (contains(argument, ({ op, name }) => op === 'relation' || name === '\\mid')) return false;
  const isCompound = argument.args.length > 0 && !nameIn(argument);
  return argument.op === 'add' || (isCompound && call.guessed === true) || letter.traits?.kind === 'operator';
}
