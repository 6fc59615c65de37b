import { differentiatedBy, symbolNode } from '../../formula/build';
import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { setOf } from '../../formula/notation/table';
import { letterOf } from '../../formula/parts';
import { contains, containsAmong, isOp, maskOf, ungrouped, type Node } from '../../formula/tree';
import { query } from '../../query/query';
import { averageIn, spreadIn } from './averages';
import { nameIn, stemsIn, type Equality, type Name } from './names';

/** How one equation uses its names. */
export interface Habits {
  readonly stems: ReadonlySet<string>;
  /** The letters that a function is written with. */
  readonly parameters: ReadonlyMap<string, readonly Node[]>;
  /** Each derivative: the stems under it, and its variable. `isDirect` if it is that of one name. */
  readonly derivatives: readonly {
    readonly stems: readonly string[];
    readonly variable: Node;
    readonly isDirect: boolean;
  }[];
  /** Those that stand without arguments. */
  readonly bare: ReadonlySet<string>;
  /** Those that have one plain letter or number for an argument. */
  readonly called: ReadonlySet<string>;
  readonly primed: ReadonlySet<string>;
  readonly differentials: ReadonlySet<string>;
  readonly conjugated: ReadonlySet<string>;
  /** Those of which a mean or a variance is taken, and those that stand under none. */
  readonly averaged: ReadonlySet<string>;
  readonly unaveraged: ReadonlySet<string>;
  readonly hasAverage: boolean;
  readonly hasMatrices: boolean;
  /** Its factors may obey commutation relations, which no numbers do. */
  readonly hasOperators: boolean;
  readonly imaginaryUnit: string | undefined;
}

/** Space has one direction here, and the curl differentiates along another. */
export const directions = { straight: symbolNode('\\nabla'), turning: symbolNode('\\nabla\\times') };

const fieldDerivatives: Readonly<Record<string, readonly [Node, number]>> = {
  grad: [directions.straight, 1],
  divergence: [directions.straight, 1],
  laplacian: [directions.straight, 2],
  curl: [directions.turning, 1],
};

/** `\nabla_\mu L`, `\nabla^2 u` and the like as plain derivatives. */
export function asDerivative(node: Node): Node | undefined {
  if (node.op === 'derivative') return node.body.op === 'blank' ? undefined : node;
  const field = node.op === 'function' && node.args.length === 1 ? fieldDerivatives[node.name] : undefined;
  if (field) return differentiatedBy(node.operand, ...field);
  const isGradient =
    node.op === 'call' && node.args.length === 2 && node.callee.op === 'index' && node.callee.base.op === 'constant';
  return isGradient && /^\\(?:nabla|partial)$/.test(node.callee.base.name)
    ? differentiatedBy(node.argument, node.callee.subscript)
    : undefined;
}

const symbolMask = maskOf('symbol');

function mayBeUnit({ name }: Node): boolean {
  return name === 'i' || name === 'j';
}

function unitIn({ left, right }: Equality): string | undefined {
  if (!containsAmong(left, symbolMask, mayBeUnit) && !containsAmong(right, symbolMask, mayBeUnit)) return undefined;
  const has = (test: (node: Node) => boolean): boolean => contains(left, test) || contains(right, test);
  return ['i', 'j'].find((letter) => {
    const isLetter = (node: Node): boolean => isOp(node, 'symbol', letter);
    const isFactor = ({ op, args }: Node): boolean =>
      (op === 'mul' && args.some(isLetter)) || (op === 'div' && isLetter(args[0]!));
    const isPhase = ({ op, name, args }: Node): boolean =>
      (name === 'exp' || (op === 'pow' && args[0]!.name === 'e')) && contains(args.at(-1)!, isFactor);
    const counts = ({ op, args }: Node): boolean =>
      (op === 'index' || op === 'series' || op === 'derivative') &&
      args.slice(1).some((arg) => contains(arg, isLetter));
    if (letter === 'j')
      return (has(isPhase) || has((node) => isFactor(node) && stemsIn(node).includes('\\omega'))) && !has(counts);
    return has(isPhase) || (has(isFactor) && !has(counts));
  });
}

function isOperator(node: Node): boolean {
  return node.op === 'symbol' && kindOf(node) === 'operator';
}

/** `hasOperator` says whether a letter for one stands anywhere in the equation. */
function isOfOperators(node: Node, hasOperator: boolean): boolean {
  const { op, name, args } = node;
  if (op === 'mul') return hasOperator && args.filter((factor) => contains(factor, isOperator)).length > 1;
  if (op === 'pow') return hasOperator && node.base.op !== 'symbol' && contains(node, isOperator);
  return (
    name === '\\ket' ||
    name === '\\bra' ||
    (name === '[ ]' && op === 'list' && args.length === 2) ||
    (name === 'adjoint' && isUsually(letterOf(node.operand).name, 'ladder'))
  );
}

// Habits are kept for as long as their equation, and most of their sets stay empty. Those are all one object.
const noStems: ReadonlySet<string> = new Set();
const noParameters: Habits['parameters'] = new Map();
const noDerivatives: Habits['derivatives'] = [];

function including(stems: ReadonlySet<string>, stem: string): ReadonlySet<string> {
  return (stems === noStems ? new Set<string>() : (stems as Set<string>)).add(stem);
}

const ofMatrices = setOf('transpose adjoint tr det dot cross norm inner');
const ofComplexNumbers = setOf('conj adjoint re im');

class Observed implements Habits {
  stems = noStems;
  parameters = noParameters;
  derivatives = noDerivatives;
  bare = noStems;
  called = noStems;
  primed = noStems;
  differentials = noStems;
  conjugated = noStems;
  averaged = noStems;
  unaveraged = noStems;
  hasAverage = false;
  hasMatrices = false;
  readonly hasOperators: boolean;
  readonly imaginaryUnit: string | undefined;

  constructor(sides: Equality) {
    const { left, right } = sides;
    this.visit(left, false);
    this.visit(right, false);
    if (!this.hasAverage) this.unaveraged = this.stems;
    if (this.bare.size === this.stems.size) this.bare = this.stems;
    const hasOperator = contains(left, isOperator) || contains(right, isOperator);
    const showsOperators = (node: Node): boolean => isOfOperators(node, hasOperator);
    this.hasOperators = contains(left, showsOperators) || contains(right, showsOperators);
    this.imaginaryUnit = unitIn(sides);
  }

  private visit(node: Node, isAveraged: boolean): void {
    const { op, args } = node;
    if (args.length === 0 && op !== 'symbol') return;
    const average = averageIn(node);
    const operands = average ? [average.body] : spreadIn(node);
    if (operands) return this.noteAverage(operands);
    const name = nameIn(node);
    if (name) {
      this.noteName(name, isAveraged);
      this.visitAll(name.indices, isAveraged);
      return this.visitAll(name.args, isAveraged);
    }
    const derivative = asDerivative(node);
    if (derivative) this.noteDerivative(derivative);
    if (op === 'function' || op === 'differential') this.noteOperation(node);
    this.visitAll(args, isAveraged);
  }

  private visitAll(nodes: readonly Node[], isAveraged: boolean): void {
    for (let i = 0; i < nodes.length; i++) this.visit(nodes[i]!, isAveraged);
  }

  private noteAverage(operands: readonly Node[]): void {
    if (!this.hasAverage) this.unaveraged = new Set(this.stems);
    this.hasAverage = true;
    for (const operand of operands) {
      const direct = nameIn(operand.op === 'pow' ? operand.base : operand);
      if (direct) this.averaged = including(this.averaged, direct.stem);
      this.visit(operand, true);
    }
  }

  private noteName({ stem, letter, primes, args }: Name, isAveraged: boolean): void {
    this.stems = including(this.stems, stem);
    if (this.hasAverage && !isAveraged) this.unaveraged = including(this.unaveraged, stem);
    if (primes > 0) this.primed = including(this.primed, stem);
    else if (args.length === 0) this.bare = including(this.bare, stem);
    if (args.length === 1 && args[0]!.op !== 'add') this.called = including(this.called, stem);
    if (args.length > 0 && !this.parameters.has(stem) && args.every(({ op }) => op === 'symbol'))
      this.parameters = new Map(this.parameters).set(stem, args);
    this.hasMatrices ||= kindOf(letter) !== 'scalar';
    if (!letter.traits) return;
    for (const variable of letter.traits.dependsOn) this.noteVarying([stem], symbolNode(variable), true);
    if (letter.traits.kind === 'random') this.averaged = including(this.averaged, stem);
  }

  private noteDerivative({ body, args }: Node): void {
    const subject = nameIn(ungrouped(body));
    for (let at = 1; at < args.length; at += 2) {
      const arg = args[at]!;
      const variable = arg.name === 'ln' || arg.name === 'log' ? ungrouped(arg.operand) : arg;
      if (arg.op !== 'derivative')
        this.noteVarying(subject ? [subject.stem] : stemsIn(body), variable, subject?.args.length === 0);
    }
  }

  private noteVarying(stems: readonly string[], variable: Node, isDirect: boolean): void {
    this.derivatives = this.derivatives.concat([{ stems, variable, isDirect }]);
  }

  private noteOperation({ op, name, args }: Node): void {
    const stem = args.length === 1 ? nameIn(ungrouped(args[0]!))?.stem : undefined;
    if (stem && op === 'differential') this.differentials = including(this.differentials, stem);
    if (stem && ofComplexNumbers.has(name)) this.conjugated = including(this.conjugated, stem);
    this.hasMatrices ||= ofMatrices.has(name);
  }
}

export const habitsOf = query((sides: Equality): Habits => new Observed(sides));
