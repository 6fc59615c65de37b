import { isUsually } from '../../formula/letters/conventions';
import { familyOf, hasProperty, type Traits } from '../../formula/letters/traits';
import { printLatex } from '../../formula/print';
import type { Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { Budget, CannotEvaluate } from '../budget';
import { Differentiation } from '../differentiate';
import { isRemainder } from '../expansions';
import type { Notation } from '../notation/notation';
import { real } from '../numbers/complex';
import type { EvaluationOptions } from '../options';
import { uncomputed } from '../outcome';
import { seedOf } from '../random';
import type { Algebra } from '../survey/algebra';
import type { Premises } from '../survey/premises';
import { plainValue } from '../survey/ranges';
import { Sizes, type Trial } from '../survey/sizes';
import { Survey } from '../survey/survey';
import type { SymbolsInUse } from '../survey/symbolsInUse';
import { termCount, variablesIn, Variable, type Domain, type Term } from '../term';
import { Distribution } from './chance/distribution';
import { opaque, operandTerms } from './inventions';
import { meanings } from './meanings';
import { Subtrees } from './subtrees';
import { Surroundings, type Copy, type Held } from './surroundings';
import { realTermOf, type Value } from './values';

/** Translating a node takes about as long as this many operations on numbers. */
const workOfNode = 20;
/** Or as making this many terms. */
const termsOfNode = 4;

interface VariablesOfName {
  readonly seed: number;
  readonly byPart: Map<string, Variable>;
}

/** Turns trees into terms. Trees that are to be compared go through one translation, and so share their variables. */
export class Translation {
  readonly survey: Survey;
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
  /** Such a derivative is written the other way. */
  swapsLayout = false;
  /** If this is set, each unknown function is a small polynomial, which is noted here by name. */
  examples: Map<string, string> | undefined;
  /** The coefficients of each made-up function, and the terms that such functions were given. */
  readonly coefficients = new Map<string, readonly Variable[]>();
  readonly functionArguments: Term[] = [];
  /** In the order in which they were made. */
  readonly variables: Variable[] = [];
  /** Nodes that were translated since the last restart, and not just looked up. */
  work = 0;

  #charged = termCount.made;
  #swapsSigns = false;
  #differentiations: Map<Term, Differentiation> | undefined;
  #keptInventions = 0;
  #subtrees = this.#noSubtrees();
  readonly #free = new Map<string, VariablesOfName>();
  readonly #around = new Surroundings();
  readonly #implying: string[] = [];
  readonly #kept = new Map<string, unknown>();

  constructor(
    formulas: readonly Node[] | Survey,
    readonly options: EvaluationOptions,
    trial: Trial = 'first',
  ) {
    const work = options.thorough ? evaluationLimits.thoroughTranslation : evaluationLimits.translation;
    this.budget = new Budget(work, options.budget, options.thorough ? workOfNode / 4 : workOfNode);
    const survey = (this.survey = formulas instanceof Survey ? formulas : new Survey(formulas, options));
    this.notation = survey.notation;
    this.premises = survey.premises;
    this.trees = survey.trees;
    this.symbols = survey.symbols;
    this.algebra = survey.algebra;
    this.sizes = new Sizes(survey, trial);
    this.chance = new Distribution(this, survey.randomness);
    this.#noteGrounds();
  }

  #noteGrounds(): void {
    const { notation, premises, symbols, algebra, options } = this;
    const unread = options.facts?.unread;
    if (notation.doubt) this.distrust(notation.doubt);
    if (unread) this.distrust(`it may turn on what the text means by "${unread}"`);
    if (symbols.dependence.doubt) this.distrust(symbols.dependence.doubt);
    if (premises.unused) this.distrust(`it may turn on ${printLatex(premises.unused)}`);
    for (const clause of [...notation.guesses, ...algebra.guesses, ...symbols.dependence.guesses]) this.guess(clause);
    for (const statement of premises.written.values())
      if (statement.name === '=') options.grounds?.premises.add(statement);
    if (symbols.orderGuesses.size === 0 || !options.grounds) return;
    options.grounds.guessesOrder = true;
    if (algebra.size === undefined) this.guess(`${[...symbols.orderGuesses].sort().join(' and ')} need not commute`);
  }

  /** An identity matrix has the size that fits where it stands, each remainder its own factor, and a gradient its layout. */
  #noSubtrees(): Subtrees {
    return new Subtrees((node) =>
      node.op === 'symbol'
        ? isUsually(node.name, 'identity')
        : node.op === 'function' && (isRemainder(node) || (node.name === 'grad' && this.symbols.seen.has('dot'))),
    );
  }

  get swapsSigns(): boolean {
    return this.#swapsSigns;
  }

  /** From now on a ± is read as ∓. */
  swapSigns(): void {
    this.#swapsSigns = true;
    this.#subtrees = this.#noSubtrees();
  }

  get isStructured(): boolean {
    return this.survey.isStructured;
  }

  get isConclusive(): boolean {
    return this.doubt === undefined && !this.hasPresumptions;
  }

  /** Something was made up that is not arbitrary, so a disagreement refutes nothing. */
  distrust(reason = uncomputed): void {
    this.doubt ??= reason;
    if (!this.options.thorough) this.budget.lowerTo(evaluationLimits.doubtedTranslation);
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

  /** The binders around the node in hand. No value may depend on this, but through `askDepth`. */
  get depth(): number {
    return this.#around.binders;
  }

  askDepth(): number {
    return this.#around.askDepth();
  }

  /** Makes ready for one more tree with the same variables, whatever became of the last. */
  restart(): void {
    this.#charged = termCount.made;
    this.budget = new Budget(evaluationLimits.translation);
    this.shown.length = this.work = 0;
    this.#differentiations = undefined;
  }

  /** Of a tree as it was written. */
  valueOfWritten(tree: Node): Value {
    return this.valueOf(this.notation.readWhole(tree));
  }

  /** Of a tree that `notation` has read. What is written alike becomes the same terms, unless something around it tells them apart. */
  valueOf(node: Node): Value {
    if (node.op === 'group') return this.valueOf(node.operand);
    this.budget.spend(1);
    const around = this.#around;
    const { chance } = this;
    const subtree = this.#subtrees.of(node);
    const hidden = around.copies > 0 ? 2 : around.binders > 0 ? 1 : 0;
    const known = subtree.valueIn(around.innermost, hidden);
    if (known) {
      around.asked |= subtree.asked;
      this.inventions += known.inventions;
      if (known.draws) chance.drawAgain(known.draws);
      return known.value;
    }
    const { asked } = around;
    const inventions = this.#recurringInventions;
    const drawn = chance.drawCount;
    around.asked = 0;
    this.work++;
    const value = meanings[node.op]?.(this, node) ?? opaque(this, node, operandTerms(this, node.args));
    this.charge();
    subtree.asked |= around.asked;
    around.asked |= asked;
    subtree.latest = {
      value,
      frame: around.innermost,
      hidden,
      inventions: Math.sign(this.#recurringInventions - inventions),
      draws: chance.drawsSince(drawn),
      earlier: subtree.latest,
    };
    return value;
  }

  /** Those that translating the same nodes again would count again. */
  get #recurringInventions(): number {
    return this.inventions - this.#keptInventions;
  }

  /** Takes the terms that were made since the last time from the budget. */
  charge(): void {
    const made = termCount.made - this.#charged;
    this.#charged += made;
    this.budget.spend(made / termsOfNode);
  }

  inCopy<Result>(copy: Copy, translate: () => Result): Result {
    return this.#around.inCopy(copy, translate);
  }

  /** What tells a symbol's value in the current copies from its values in others. */
  copyOf(name: string): string {
    return this.#around.copyOf(name);
  }

  /** Translates what a symbol stands for, or the arguments that it is an unwritten function of. */
  implying<Result>(name: string, translate: () => Result): Result {
    if (this.#implying.includes(name)) throw new CannotEvaluate(`${name} would be a function of itself`);
    this.#implying.push(name);
    try {
      return translate();
    } finally {
      this.#implying.pop();
    }
  }

  by(variable: Term): Differentiation {
    const known = (this.#differentiations ??= new Map<Term, Differentiation>());
    return known.get(variable) ?? known.set(variable, new Differentiation(variable, this.budget)).get(variable)!;
  }

  /** Something that is made once for the whole translation, as the metric is. */
  kept<Made>(name: string, make: () => Made): Made {
    let made = this.#kept.get(name) as Made;
    if (made !== undefined || this.#kept.has(name)) return made;
    const recurring = this.#recurringInventions;
    this.#kept.set(name, (made = make()));
    this.#keptInventions = this.inventions - recurring;
    return made;
  }

  variable(name: string, part = '', domain: Domain = 'real'): Variable {
    let ofName = this.#free.get(name);
    if (!ofName) this.#free.set(name, (ofName = { seed: seedOf(name), byPart: new Map() }));
    let variable = ofName.byPart.get(part);
    if (!variable) {
      const isMember = part[0] === '[' && /^\[\d+\]$/.test(part);
      const traits = part === '' || isMember ? this.symbols.traits.get(isMember ? familyOf(name, 1) : name) : undefined;
      variable = this.newVariable(name, part, seedOf(part, ofName.seed), domain, traits);
      ofName.byPart.set(part, variable);
    }
    return variable;
  }

  /** One that its caller keeps, and that is never asked for by name. */
  newVariable(name: string, part: string, seed: number, domain: Domain, traits?: Traits): Variable {
    const variable = new Variable(name, part, seed);
    const isWhole = hasProperty(traits, 'integer') || this.options.integers?.includes(name);
    variable.domain = domain === 'real' && isWhole ? 'integer' : domain;
    variable.isPositive = hasProperty(traits, 'positive') || (this.options.positive?.includes(name) ?? false);
    this.variables.push(variable);
    return variable;
  }

  /** What a name stands for here, if something around it has given it a value. */
  heldValue(name: string): Value | undefined {
    return this.#around.heldValue(name);
  }

  holding<Result>(held: Held, translate: () => Result): Result {
    return held.length > 0 ? this.#around.holding(held, translate) : translate();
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
    for (const variable of variablesIn([term]))
      if (variable.domain === 'real' || variable.domain === 'integer') variable.domain = domain;
  }

  /** Under a binder a node has many values. A name in words stands for one wherever it was made. */
  show<Shown extends Value | undefined>(name: Node | string, value: Shown): Shown {
    if (value && this.#around.copies === 0 && (typeof name === 'string' || this.#around.binders === 0))
      this.shown.push({ name, value });
    return value;
  }
}
