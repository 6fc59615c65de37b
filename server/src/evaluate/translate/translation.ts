import { familyOf, hasProperty } from '../../formula/letters/traits';
import { printLatex } from '../../formula/print';
import type { Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { Budget, CannotEvaluate } from '../budget';
import { Notation } from '../notation/notation';
import { real } from '../numbers/complex';
import type { EvaluationOptions } from '../options';
import { uncomputed } from '../outcome';
import { Algebra } from '../survey/algebra';
import { Premises } from '../survey/premises';
import { Randomness } from '../survey/randomness';
import { plainValue } from '../survey/ranges';
import { Sizes, type Trial } from '../survey/sizes';
import { SymbolsInUse } from '../survey/symbolsInUse';
import { subterms, termCount, Variable, type Domain, type Term } from '../term';
import { Distribution } from './chance/distribution';
import { opaque } from './inventions';
import { meanings } from './meanings';
import { realTermOf, termsOf, type Value } from './values';

/** Translating a node takes about as long as this many operations on numbers. */
const workOfNode = 20;
/** Or as making this many terms. */
const termsOfNode = 4;

/** Under an average or another linear operator, the symbols that vary take other values in each copy. */
export interface Copy {
  readonly label: string;
  readonly varies: (name: string) => boolean;
  /** A copy hides those around it that are of the same measure. */
  readonly measure?: string;
}

type Held = readonly (readonly [name: string, value: Value])[];

/** Turns trees into terms. Trees that are to be compared go through one translation, and so share their variables. */
export class Translation {
  readonly notation: Notation;
  readonly premises: Premises;
  readonly symbols: SymbolsInUse;
  readonly algebra: Algebra;
  readonly sizes: Sizes;
  readonly chance: Distribution;
  /** The formulas, as `notation` has read them. */
  readonly trees: readonly Node[];
  budget: Budget;
  /** The symbols and unknown values that a counterexample lists. */
  readonly shown: { readonly name: Node | string; readonly value: Value }[] = [];
  /** How many values have been made up. */
  inventions = 0;
  /** Why a disagreement would refute nothing. Without a reason, everything made up is really arbitrary. */
  doubt: string | undefined;
  /** A symbol was taken for a function only because a derivative or an integral would otherwise be idle. */
  hasPresumptions = false;
  hasAntiderivatives = false;
  /** A series was cut short, so values are right to a few digits fewer than doubles have, and only near zero. */
  isApproximate = false;
  /** A derivative by a vector or a matrix was taken, which some write transposed. */
  hasLayout = false;
  /** The variables whose values are being worked out, so that a partial derivative can hold them fixed. */
  readonly fixing = new Set<string>();
  /** A ± is read as ∓, and such a derivative is written the other way. */
  swapsSigns = false;
  swapsLayout = false;
  /** If this is set, each unknown function is a small polynomial, which is noted here by name. */
  examples: Map<string, string> | undefined;
  /** The coefficients of each made-up function, and the terms that such functions were given. */
  readonly coefficients = new Map<string, readonly Variable[]>();
  readonly functionArguments: Term[] = [];
  #charged = termCount.made;
  #isStructured: boolean | undefined;
  readonly #free = new Map<string, Variable>();
  readonly #held: Held[] = [];
  readonly #copies: Copy[] = [];
  readonly #implying: string[] = [];
  readonly #kept = new Map<string, unknown>();
  /** The operands translated so far for the nodes in hand, which an opaque node must not translate twice. */
  readonly #operands: Node[] = [];
  readonly #operandValues: Value[] = [];

  constructor(
    written: readonly Node[],
    readonly options: EvaluationOptions,
    trial: Trial = 'first',
  ) {
    const work = options.thorough ? evaluationLimits.thoroughTranslation : evaluationLimits.translation;
    this.budget = new Budget(work, options.budget, options.thorough ? workOfNode / 4 : workOfNode);
    const notation = (this.notation = new Notation(written, options));
    const premises = (this.premises = new Premises(notation));
    this.trees = written.map((tree) => notation.readWhole(tree));
    const symbols = (this.symbols = new SymbolsInUse([...this.trees, ...premises.written.keys()], options, premises));
    this.algebra = new Algebra(symbols, premises);
    const isGreek = notation.tensors?.isGreek && !options.facts?.dimension;
    const ofTensors = isGreek ? 4 : notation.tensors && !options.facts?.dimension ? 3 : undefined;
    this.sizes = new Sizes(symbols, premises, trial, this.algebra, ofTensors);
    this.chance = new Distribution(this, new Randomness(symbols, premises));
    this.#noteGrounds();
  }

  #noteGrounds(): void {
    const { notation, premises, symbols, algebra, options } = this;
    const unread = options.facts?.unread;
    this.doubt = notation.doubt ?? (unread && `it may turn on what the text means by "${unread}"`);
    if (symbols.dependence.doubt) this.distrust(symbols.dependence.doubt);
    if (premises.unused) this.distrust(`it may turn on ${printLatex(premises.unused)}`);
    for (const clause of [...notation.guesses, ...algebra.guesses, ...symbols.dependence.guesses]) this.guess(clause);
    for (const statement of premises.written.values())
      if (statement.name === '=') options.grounds?.premises.add(statement);
    if (symbols.orderGuesses.size === 0 || !options.grounds) return;
    options.grounds.guessesOrder = true;
    if (algebra.size === undefined) this.guess(`${[...symbols.orderGuesses].sort().join(' and ')} need not commute`);
  }

  get variables(): Variable[] {
    return [...this.#free.values()];
  }

  /** It has arrays, fields or distributions, and so many more operations than a formula in numbers. */
  get isStructured(): boolean {
    const { symbols, sizes, chance } = this;
    return (this.#isStructured ??=
      sizes.isCounted ||
      symbols.dependence.isSpatial ||
      !chance.randomness.isEmpty ||
      symbols.seen.has('\\ket') ||
      this.trees.some((tree) => symbols.holdsArray(tree)));
  }

  get isConclusive(): boolean {
    return this.doubt === undefined && !this.hasPresumptions;
  }

  /** Something was made up that is not arbitrary, so a disagreement refutes nothing. */
  distrust(reason = uncomputed): void {
    this.doubt ??= reason;
  }

  /** Whether a usual meaning may be taken. If so, the verdict will say that it was. */
  guess(clause: string): boolean {
    if (!this.options.isLiteral) this.options.grounds?.guesses.add(clause);
    return !this.options.isLiteral;
  }

  /** The variables that an equation can be solved for, in an order that its form does not affect. */
  get unknowns(): Variable[] {
    // A function is solved for through its constant part.
    return this.variables
      .filter(({ domain, part }) => domain === 'real' && /^(\d (indices|primes))?(\/\d+)?$/.test(part))
      .sort((a, b) => a.seed - b.seed);
  }

  get depth(): number {
    return this.#held.length;
  }

  /** Inside a binder, a copy or an implied function, the same node may have another value. */
  get isOutermost(): boolean {
    return this.#held.length + this.#copies.length + this.#implying.length === 0;
  }

  /** Makes ready for one more tree with the same variables, whatever became of the last. */
  restart(): void {
    this.#charged = termCount.made;
    this.budget = new Budget(evaluationLimits.translation);
    this.shown.length = this.#held.length = this.#copies.length = this.#implying.length = 0;
    this.#forgetOperands(0);
  }

  /** Of a tree as it was written. */
  valueOfWritten(tree: Node): Value {
    return this.valueOf(this.notation.readWhole(tree));
  }

  /** Of a tree that `notation` has read. */
  valueOf(node: Node): Value {
    this.budget.spend(1);
    const known = this.#operands.length;
    const value = meanings[node.op]?.(this, node) ?? opaque(this, node, this.#termsOfOperands(node, known));
    this.charge();
    this.#forgetOperands(known);
    this.#operands.push(node);
    this.#operandValues.push(value);
    return value;
  }

  /** Takes the terms that were made since the last time from the budget. */
  charge(): void {
    const made = termCount.made - this.#charged;
    this.#charged += made;
    this.budget.spend(made / termsOfNode);
  }

  #termsOfOperands({ args }: Node, from: number): Term[] {
    return args.flatMap((arg) => {
      const place = this.#operands.indexOf(arg, from);
      return arg.op === 'blank' ? [] : termsOf(place < 0 ? this.valueOf(arg) : this.#operandValues[place]!);
    });
  }

  #forgetOperands(kept: number): void {
    while (this.#operands.length > kept) {
      this.#operands.pop();
      this.#operandValues.pop();
    }
  }

  /** Translates something while one more entry is on a stack. */
  #within<Entry, Result>(stack: Entry[], entry: Entry, translate: () => Result): Result {
    const known = this.#operands.length;
    stack.push(entry);
    try {
      return translate();
    } finally {
      stack.pop();
      this.#forgetOperands(known);
    }
  }

  inCopy<Result>(copy: Copy, translate: () => Result): Result {
    return this.#within(this.#copies, copy, translate);
  }

  /** What tells a symbol's value in the current copies from its values in others. */
  copyOf(name: string): string {
    if (this.#copies.length === 0) return '';
    const isHidden = ({ measure }: Copy, at: number): boolean =>
      this.#copies.some((other, i) => i > at && measure !== undefined && other.measure === measure);
    return this.#copies
      .flatMap((copy, at) => (copy.varies(name) && !isHidden(copy, at) ? copy.label : []))
      .sort()
      .join('');
  }

  /** Translates what a symbol stands for, or the arguments that it is an unwritten function of. */
  implying<Result>(name: string, translate: () => Result): Result {
    if (this.#implying.includes(name)) throw new CannotEvaluate(`${name} would be a function of itself`);
    return this.#within(this.#implying, name, translate);
  }

  /** Something that is made once for the whole translation, as the metric is. */
  kept<Made>(name: string, make: () => Made): Made {
    if (!this.#kept.has(name)) this.#kept.set(name, make());
    return this.#kept.get(name) as Made;
  }

  variable(name: string, part = '', domain: Domain = 'real'): Variable {
    const key = part === '' ? name : `${name} ${part}`;
    let variable = this.#free.get(key);
    if (!variable) {
      this.#free.set(key, (variable = new Variable(name, part)));
      const traits =
        part === ''
          ? this.symbols.traits.get(name)
          : /^\[\d+\]$/.test(part)
            ? this.symbols.traits.get(familyOf(name, 1))
            : undefined;
      const isWhole = hasProperty(traits, 'integer') || this.options.integers?.includes(name);
      variable.domain = domain === 'real' && isWhole ? 'integer' : domain;
      variable.isPositive = hasProperty(traits, 'positive') || (this.options.positive?.includes(name) ?? false);
    }
    return variable;
  }

  /** What a name stands for here, if something around it has given it a value. */
  heldValue(name: string): Value | undefined {
    for (let i = this.#held.length - 1; i >= 0; i--)
      for (const [each, value] of this.#held[i]!) if (each === name) return value;
    return undefined;
  }

  holding<Result>(held: Held, translate: () => Result): Result {
    return held.length > 0 ? this.#within(this.#held, held, translate) : translate();
  }

  /** Translates a body in which a name stands for a new variable. */
  binding(name: string, body: Node): [body: Value, variable: Variable] {
    const variable = new Variable(name, 'bound');
    return [this.holding([[name, real(variable)]], () => this.valueOf(body)), variable];
  }

  /** The whole numbers that letters stand for here: indices that are run through, and sizes. */
  readonly wholes = {
    get: (name: string): number | undefined => {
      const held = this.heldValue(name) ?? this.chance.countOf(name);
      if (!held) return this.sizes.numberOf(name);
      const term = realTermOf(held);
      return term?.op === 'number'
        ? Number(term.name)
        : term?.op === 'neg' && term.operand.op === 'number'
          ? -Number(term.operand.name)
          : undefined;
    },
  };

  wholeOf(node: Node): number | undefined {
    const value = plainValue(node, this.wholes, this.premises);
    return Number.isInteger(value) ? value : undefined;
  }

  /** Gives whole values to the variables of a term. */
  restrict(term: Term, domain: 'count' | 'integer'): void {
    for (const variable of subterms([term]))
      if (variable instanceof Variable && (variable.domain === 'real' || variable.domain === 'integer'))
        variable.domain = domain;
  }

  /** Under a binder a node has many values. A name in words stands for one wherever it was made. */
  show<Shown extends Value | undefined>(name: Node | string, value: Shown): Shown {
    if (value && this.#copies.length === 0 && (typeof name === 'string' || this.#held.length === 0))
      this.shown.push({ name, value });
    return value;
  }
}
