import { hasProperty } from '../../formula/letters/traits';
import type { Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { Budget, CannotEvaluate } from '../budget';
import type { EvaluationOptions } from '../options';
import { subterms, Variable, type Domain, type Term } from '../term';
import { opaque } from './inventions';
import { meanings } from './meanings';
import { SymbolsInUse } from './symbolsInUse';
import { termsOf, type Value } from './values';

/** Translating a node takes about as long as this many operations on numbers. */
const workOfNode = 20;
const usualDimension = 3;
/** det(2A) is 8 det(A) in three dimensions only. */
export const secondDimension = 4;

/** Under an average or another linear operator, the symbols that vary take other values in each copy. */
export interface Copy {
  readonly label: string;
  readonly varies: (name: string) => boolean;
}

/** Turns trees into terms. Trees that are to be compared go through one translation, and so share their variables. */
export class Translation {
  readonly symbols: SymbolsInUse;
  budget: Budget;
  /** The rows of a vector or matrix symbol. */
  readonly dimension: number;
  /** The symbols and unknown values that a counterexample lists. */
  readonly shown: { readonly node: Node; readonly value: Value }[] = [];
  /** How many values have been made up. */
  inventions = 0;
  /** Everything made up is really arbitrary, so that a disagreement refutes. */
  isArbitrary = true;
  /** A symbol was taken for a function only because a derivative or an integral would otherwise be idle. */
  hasPresumptions = false;
  /** A determinant or a trace was taken, so an identity may hold in one dimension only. */
  dependsOnDimension = false;
  hasAntiderivatives = false;
  /** A ± is read as ∓, and the reverse. */
  swapsSigns = false;
  /** If this is set, each unknown function is a small polynomial, which is noted here by name. */
  examples: Map<string, string> | undefined;
  readonly #free = new Map<string, Variable>();
  readonly #bound: Variable[] = [];
  readonly #copies: Copy[] = [];
  readonly #implying: string[] = [];
  /** The operands translated so far for the nodes in hand, which an opaque node must not translate twice. */
  readonly #operands: Node[] = [];
  readonly #operandValues: Value[] = [];
  /** The coefficients of each made-up function. */
  readonly coefficients = new Map<string, readonly Variable[]>();

  constructor(
    trees: readonly Node[],
    readonly options: EvaluationOptions,
    dimension = usualDimension,
  ) {
    this.budget = new Budget(evaluationLimits.translation, options.budget, workOfNode);
    this.symbols = new SymbolsInUse(trees, options);
    this.dimension = this.symbols.writtenDimension ?? dimension;
  }

  get variables(): Variable[] {
    return [...this.#free.values()];
  }

  get isConclusive(): boolean {
    return this.isArbitrary && !this.hasPresumptions;
  }

  get needsSecondDimension(): boolean {
    return this.dependsOnDimension && this.symbols.writtenDimension === undefined && this.dimension === usualDimension;
  }

  /** The variables that an equation can be solved for, in an order that its form does not affect. */
  get unknowns(): Variable[] {
    // A function is solved for through its constant part.
    return this.variables
      .filter(({ domain, part }) => domain === 'real' && /^(\d (indices|primes))?(\/\d+)?$/.test(part))
      .sort((a, b) => a.seed - b.seed);
  }

  get depth(): number {
    return this.#bound.length;
  }

  /** Makes ready for one more tree with the same variables, whatever became of the last. */
  restart(): void {
    this.budget = new Budget(evaluationLimits.translation);
    this.shown.length = this.#bound.length = this.#copies.length = this.#implying.length = 0;
    this.#forgetOperands(0);
  }

  valueOf(node: Node): Value {
    this.budget.spend(1);
    const known = this.#operands.length;
    const value = meanings[node.op]?.(this, node) ?? opaque(this, node, this.#termsOfOperands(node, known));
    this.#forgetOperands(known);
    this.#operands.push(node);
    this.#operandValues.push(value);
    return value;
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
    const result = translate();
    stack.pop();
    this.#forgetOperands(known);
    return result;
  }

  inCopy<Result>(copy: Copy, translate: () => Result): Result {
    return this.#within(this.#copies, copy, translate);
  }

  /** What tells a symbol's value in the current copies from its values in others. */
  copyOf(name: string): string {
    let label = '';
    for (const copy of this.#copies) if (copy.varies(name)) label += copy.label;
    return label;
  }

  /** Translates the arguments that a symbol is an unwritten function of. */
  implying<Result>(name: string, translate: () => Result): Result {
    if (this.#implying.includes(name)) throw new CannotEvaluate(`${name} would be a function of itself`);
    return this.#within(this.#implying, name, translate);
  }

  variable(name: string, part = '', domain: Domain = 'real'): Variable {
    const key = part === '' ? name : `${name} ${part}`;
    let variable = this.#free.get(key);
    if (!variable) {
      this.#free.set(key, (variable = new Variable(name, part)));
      const traits = part === '' ? this.symbols.traits.get(name) : undefined;
      const isWhole = hasProperty(traits, 'integer') || this.options.integers?.includes(name);
      variable.domain = domain === 'real' && isWhole ? 'integer' : domain;
      variable.isPositive = hasProperty(traits, 'positive') || (this.options.positive?.includes(name) ?? false);
    }
    return variable;
  }

  boundVariable(name: string): Variable | undefined {
    return this.#bound.findLast((variable) => variable.name === name);
  }

  /** Translates a body in which a name stands for a new variable. */
  binding(name: string, body: Node): [body: Value, variable: Variable] {
    const variable = new Variable(name, 'bound');
    return [this.#within(this.#bound, variable, () => this.valueOf(body)), variable];
  }

  /** Gives whole values to the variables of a term. */
  restrict(term: Term, domain: 'count' | 'integer'): void {
    for (const variable of subterms([term]))
      if (variable instanceof Variable && (variable.domain === 'real' || variable.domain === 'integer'))
        variable.domain = domain;
  }

  show<Shown extends Value | undefined>(node: Node, value: Shown): Shown {
    if (value && this.#bound.length === 0 && this.#copies.length === 0) this.shown.push({ node, value });
    return value;
  }
}
