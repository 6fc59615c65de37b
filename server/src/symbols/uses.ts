import type { Formula } from '../formula/formula';
import { kindOf } from '../formula/kinds';
import { isOrdered, type Kind } from '../formula/letters/traits';
import { trigonometric } from '../formula/notation/functions';
import { inequalities } from '../formula/notation/operators';
import { placeholder } from '../formula/notation/symbols';
import { setOf } from '../formula/notation/table';
import { contains, isOp, maskOf, signsOf, ungrouped, unsigned, type Node } from '../formula/tree';
import { variablesAmong } from '../paragraphs/formulaDeclarations';
import { isSubject, squareOf, subjectIn, type Subject } from '../paragraphs/subjects';
import type { Syntax } from '../paragraphs/syntax';
import { perText } from '../query/perText';
import { query } from '../query/query';

/** How one region uses one symbol. */
export interface Use {
  readonly name: string;
  readonly variant: string | undefined;
  /** Where it first stands. */
  readonly first: Node;
  count: number;
  /** The kinds that its places call for: what is transposed is no number, and a denominator is one. */
  shows: readonly Kind[];
  /** The letters that it is called with, or differentiated by. */
  variesWith: readonly string[];
  /** The parser could not tell whether the brackets after it hold an argument or a factor. */
  hasBrackets: boolean;
}

/** Expressions that are equated or added, and so of one kind. */
export interface Alike {
  readonly parts: readonly Node[];
  /** For those that are a symbol, its position among the region's. */
  readonly positions: readonly number[];
}

/** All that the table of symbols learns from a region's syntax, and needs to tell what bears on it. */
export interface Uses {
  readonly symbols: readonly Use[];
  readonly alike: readonly Alike[];
  /** The variables of its total derivatives, and those of its partial derivatives and integrals. */
  readonly byTotal: readonly string[];
  readonly byOther: readonly string[];
  readonly hasPrimes: boolean;
  /** It is more than a symbol or a number. */
  readonly hasOperations: boolean;
  /** Its value may turn on whether a variable is positive or whole. */
  readonly hasBranches: boolean;
}

const none: readonly never[] = [];
const functions = maskOf('function');
const ofNumbers = setOf('factorial binom gamma floor ceil erf ln log');
const arithmetic = setOf('add neg mul div pow root group');
const setSigns = setOf(String.raw`\cup \cap \setminus \subset \subseteq \supset \supseteq`);

export const usesIn = query(({ formulas }: Syntax): Uses => usesAmong(formulas));

export function usesAmong(formulas: readonly Formula[]): Uses {
  const survey = new Survey();
  for (const { tree, conditions } of formulas) {
    survey.visit(tree);
    for (const condition of conditions) survey.visit(condition);
  }
  const { symbols, alike, byTotal, byOther, hasPrimes, hasOperations, hasBranches } = survey;
  return {
    symbols: kept(symbols),
    alike: alike.length > 0 ? alike.map((parts) => ({ parts, positions: positionsOf(parts, symbols) })) : none,
    byTotal: kept(byTotal),
    byOther: kept(byOther),
    hasPrimes,
    hasOperations,
    hasBranches,
  };
}

function kept<Item>(items: readonly Item[]): readonly Item[] {
  return items.length > 0 ? items.slice() : none;
}

export function positionOf(name: string | undefined, symbols: readonly Use[]): number {
  for (let at = 0; at < symbols.length; at++) if (symbols[at]!.name === name) return at;
  return -1;
}

function positionsOf(parts: readonly Node[], symbols: readonly Use[]): number[] {
  return parts.map((part) => positionOf(subjectIn(part)?.name, symbols)).filter((at) => at >= 0);
}

const isCapitalLetter = perText((name) => /^(?:\\(?:math[a-z]+|boldsymbol|hat|tilde|bar|vec)\{)*\\?[A-Z]/.test(name));
const hasLetter = perText((name) => /\p{L}/u.test(name));

function isWord(name: string): boolean {
  return name.length > 7 && /^\\(?:text|mathrm)\{[A-Za-z]+\}$/.test(name);
}

/** A symbol, a number or a power of one. */
function isSimple(node: Node): boolean {
  return node.op === 'pow' ? isSimple(node.base) : node.args.length === 0 || isSubject(node);
}

/** Without brackets, a divergence may have been meant to take in the factors after it too. */
function mayReachOn({ op, name }: Node): boolean {
  return op === 'function' && (name === 'divergence' || name === 'curl');
}

/** Sums, products and quotients of symbols and numbers, whose kind follows from those of the symbols. */
function isAlgebraic(node: Node): boolean {
  const { op, name, args } = node;
  if (isSubject(node)) return op !== 'call' || args.length === 1;
  if (op === 'mul' && args.some((factor, at) => at < args.length - 1 && mayReachOn(factor))) return false;
  if (op === 'matrix' || op === 'number') return true;
  if (op === 'function')
    return name !== 'bigO' && name !== 'grad' && (kindOf(node) === 'scalar' || args.every(isAlgebraic));
  return arithmetic.has(op) && args.every(isAlgebraic);
}

/**
 * What a place asks of the symbol in it. A "transposed" one is a matrix if it is a capital, and else a vector.  A
 * divergence that is "followed" by more factors asks nothing.
 */
type Demand = Kind | 'transposed' | 'followed' | undefined;

class Survey {
  readonly symbols: Use[] = [];
  readonly alike: Node[][] = [];
  readonly byTotal: string[] = [];
  readonly byOther: string[] = [];
  hasPrimes = false;
  hasOperations = false;
  hasBranches = false;

  visit(node: Node, demand?: Demand): void {
    const subject = subjectIn(node);
    if (subject) return this.#note(node, subject, demand);
    if (node.args.length === 0) return;
    this.hasOperations ||= node.op !== 'list' && node.op !== 'relation';
    const squared =
      node.op === 'pow' && isOp(node.exponent, 'number', '2') && node.base.op === 'symbol' && subjectIn(node.base);
    if (squared)
      return this.#note(
        node.base,
        { ...squared, variant: squareOf(squared.name) },
        demand === 'number' ? demand : undefined,
      );
    this.#noteOperator(node);
    for (let at = 0; at < node.args.length; at++) {
      const arg = node.args[at]!;
      if (arg.op !== 'number') this.visit(arg, this.#demandOn(node, at, demand));
    }
    if (node.op === 'mul') this.#noteBrackets(node.args);
    if (node.op === 'derivative') this.#noteDerivative(node);
  }

  #useOf(node: Node): Use | undefined {
    const subject = subjectIn(ungrouped(node));
    return subject && this.#find(subject.variant ?? subject.name);
  }

  #find(key: string): Use | undefined {
    for (const use of this.symbols) if ((use.variant ?? use.name) === key) return use;
    return undefined;
  }

  #note(node: Node, { name, variant, letter, written, args }: Subject, demand: Demand): void {
    const indexed = written.op === 'index' || written.args.length === 0 ? written : written.base;
    // A capital below a letter is a label or the last of a range.
    for (const index of indexed.op === 'index' ? indexed.args.slice(1) : none)
      if (!isWord(index.name)) this.visit(index, isCapitalLetter(index.name) ? undefined : 'index');
    for (const arg of args) this.visit(arg);
    this.hasPrimes ||= written.op === 'prime';
    // A sign may stand as an operand, and the time under Newton's dot is not written.
    if (letter.end === letter.start || !hasLetter(name) || letter.name === placeholder) return;
    let use = this.#find(variant ?? name);
    if (!use)
      this.symbols.push(
        (use = { name, variant, first: written, count: 0, shows: none, variesWith: none, hasBrackets: false }),
      );
    use.count++;
    const kind =
      demand === 'followed'
        ? undefined
        : demand !== 'transposed'
          ? demand
          : isCapitalLetter(name)
            ? 'matrix'
            : 'vector';
    const isCalled = args.length > 0 && (!node.guessed || args.every(isSimple));
    // What is asked of a function's value says nothing against its being a function.
    const shown = !isCalled || isOrdered(kind) ? kind : args.some(isSimple) ? 'function' : undefined;
    // A small letter under an expectation or beside a union is as often a constant or a member.
    const needsCapital = shown === 'random' || shown === 'set';
    if (shown && (!needsCapital || isCapitalLetter(name))) use.shows = use.shows.concat(shown);
    if (isCalled && written.op !== 'prime') this.#varies(use, variablesAmong(args));
    use.hasBrackets ||= node.guessed === true;
  }

  #varies(use: Use, variables: readonly string[]): void {
    if (variables.some((each) => !use.variesWith.includes(each)))
      use.variesWith = [...new Set([...use.variesWith, ...variables])];
  }

  #noteOperator(node: Node): void {
    const { op, name, args } = node;
    const isEquation = op === 'relation' && /^:?=(?: =)*$/.test(name);
    if ((isEquation || op === 'add') && args.some((arg) => isSubject(unsigned(arg)))) {
      const parts = args.filter(isAlgebraic).map(unsigned);
      if (parts.length > 1 && parts.some(isSubject)) this.alike.push(parts);
    }
    if (op === 'integral' && node.variable.op === 'symbol') this.byOther.push(node.variable.name);
    this.hasPrimes ||= op === 'prime';
    const isAngle = op === 'function' && trigonometric.has(name) && contains(node, (part) => part.name === '\\pi');
    const isSigned = op === 'pow' && ungrouped(node.base).op === 'neg';
    this.hasBranches ||=
      op === 'root' || isAngle || isSigned || (op === 'function' && /^(?:abs|sign|floor|ceil)$/.test(name));
  }

  #noteBrackets(factors: readonly Node[]): void {
    for (let i = 1; i < factors.length; i++) {
      const factor = factors[i]!;
      const use = (factor.op === 'pow' ? factor.base : factor).op === 'group' && this.#useOf(factors[i - 1]!);
      if (use) use.hasBrackets = true;
    }
  }

  #noteDerivative({ name, args, body }: Node): void {
    const variables = args.flatMap((arg, i) => (i % 2 === 1 && arg.op === 'symbol' ? arg.name : []));
    (name === 'd' ? this.byTotal : this.byOther).push(...variables);
    const use = name === 'd' && this.#useOf(body);
    if (use)
      this.#varies(
        use,
        variables.filter((variable) => variable !== use.name),
      );
  }

  #demandOn(node: Node, position: number, demand: Demand): Demand {
    const { name, args } = node;
    switch (node.op) {
      case 'group':
      case 'neg':
        return demand;
      case 'add':
        return demand ?? (args.some(({ op }) => op === 'number') ? 'number' : undefined);
      case 'mul':
        return demand || node.mask & functions ? demandOnFactor(args, position, demand) : undefined;
      case 'div':
        return position === 1 ? 'number' : demand === 'number' ? demand : undefined;
      case 'pow':
        if (position === 0) return demand === 'number' && node.exponent.op === 'number' ? demand : undefined;
        // A matrix may stand in the exponent of e.
        return node.base.name === 'e' || isWord(node.exponent.name) ? undefined : 'number';
      case 'root':
        return 'number';
      case 'function':
        return demand === 'followed' ? undefined : demandOfFunction(node);
      case 'series':
        return ([undefined, 'index', 'number', 'number'] as const)[position];
      case 'integral':
        return position > 0 && node.upper.op !== 'blank' ? 'number' : position === 2 ? 'set' : undefined;
      case 'derivative':
        return position === 1 && name === 'd' ? 'number' : undefined;
      case 'relation':
        return demandOnSide(node, position);
      case 'operator':
        return setSigns.has(name) ? 'set' : name === '\\times' && demand === 'number' ? demand : undefined;
      default:
        return undefined;
    }
  }
}

function isTransposed(node: Node | undefined): boolean {
  return isOp(node, 'function', 'transpose');
}

function demandOnFactor(factors: readonly Node[], position: number, demand: Demand): Demand {
  const isCapital = isCapitalLetter(subjectIn(factors[position]!)?.name ?? '');
  // After a transposed symbol, as in x^T A y, come matrices and then a vector.
  const row = factors.findLastIndex((factor, at) => at < position && !isCapitalLetter(subjectIn(factor)?.name ?? ''));
  if (isTransposed(factors[row]) && (isCapital || position === factors.length - 1)) return 'transposed';
  if (mayReachOn(factors[position]!) && position < factors.length - 1) return 'followed';
  if (demand === 'transposed' || demand === 'matrix')
    return isCapital && factors.every(isSimple) ? 'matrix' : undefined;
  return (demand === 'number' || demand === 'index') && factors.every(isSimple) ? 'number' : undefined;
}

function demandOfFunction({ name, operand, args, end }: Node): Demand {
  // A plain T over a Greek letter is as often a power or a label.
  if (name === 'transpose')
    return end - operand.end > 4 || !/^\\[a-z]+(?:_|$)/.test(operand.name) ? 'transposed' : undefined;
  if (name === 'det' || name === 'tr') return 'matrix';
  if (name === 'adjoint') return isCapitalLetter(subjectIn(operand)?.name ?? '') ? 'operator' : undefined;
  // Some authors set a dot between matrices.
  if (name === 'dot' && args.some((arg) => isTransposed(arg) || isOp(arg, 'function', 'dot'))) return 'transposed';
  if (/^(?:dot|cross|divergence|curl)$/.test(name)) return 'vector';
  if (name === 'norm')
    return args.length === 1 && !contains(operand, ({ name }) => isCapitalLetter(name)) ? 'vector' : undefined;
  if (name === 'grad' || name === 'laplacian') return 'function';
  if (/^(?:expectation|variance|covariance)$/.test(name)) return 'random';
  return trigonometric.has(name) || ofNumbers.has(name) ? 'number' : undefined;
}

function ordersNumbers(sign: string): boolean {
  return inequalities.has(sign) && sign !== '\\ne';
}

function demandOnSide(relation: Node, position: number): Demand {
  const signs = signsOf(relation);
  const before = position > 0 ? signs[position - 1]! : '';
  const after = position < signs.length ? signs[position]! : '';
  if (before === '\\in' || setSigns.has(before) || setSigns.has(after)) return 'set';
  if (ordersNumbers(before) || ordersNumbers(after)) return 'number';
  const other = after === '=' || after === ':=' || after === '\\approx' ? relation.args[position + 1]! : undefined;
  if (other?.op === 'list' && other.name === '\\{ \\}') return 'set';
  // A zero may be that of any kind.
  return other?.op === 'number' && other.name !== '0' ? 'number' : undefined;
}
