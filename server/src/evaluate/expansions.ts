import { added, endless, named, numeral, symbolNode } from '../formula/build';
import { isUsually } from '../formula/letters/conventions';
import type { Facts } from '../formula/letters/facts';
import { degreeOf, mentions } from '../formula/parts';
import { printLatex } from '../formula/print';
import { breadthFirst, contains, makeNode, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { differentiate } from './differentiate';
import { real, times } from './numbers/complex';
import type { Point } from './points';
import type { Sampler, Standing } from './sampler';
import { listSubterms, zero, type Term, type Variable } from './term';
import type { Translation } from './translate/translation';
import { isMatrix, realTermOf, termsOf, type Value } from './translate/values';

// An expansion is right if what its sides differ by stays within a multiple of its remainder, on the way to the limit.

/** The small variable is halved this often at most. */
const halvings = { first: 1, last: 14 };
/** A sum is run through up to its bound, so that grows only this far. */
const lastCounted = 9;

export const isRemainder = ({ op, name }: Node): boolean => op === 'function' && (name === 'bigO' || name === 'smallO');

/** `O(h^2)` is some unknown multiple of its argument. That multiple is zero wherever the sides are compared. */
export function remainderTerm(translation: Translation, node: Node): Value | undefined {
  const size = node.args.length === 1 && !translation.options.isLiteral ? translation.valueOf(node.operand) : undefined;
  if (!size || isMatrix(size) || !expansionIn(translation)) return undefined;
  return times(real(translation.variable('remainder', String(node.start), 'sign')), size);
}

/** The variables of an expansion, and where they tend. */
export interface Expansion {
  readonly variables: readonly string[];
  readonly target: Node;
  readonly isLittle: boolean;
}

function isBelowBar(tree: Node, name: string): boolean {
  return contains(
    tree,
    (node) =>
      (node.op === 'div' && mentions(node.denominator, name)) ||
      (node.op === 'pow' && node.exponent.op === 'neg' && mentions(node, name)) ||
      (node.op === 'pow' && node.exponent.op === 'div' && node.exponent.first.op === 'neg'),
  );
}

/** Powers that rise towards the remainder are those of something small, whatever its letter. */
function ascends(trees: readonly Node[], name: string): boolean {
  return trees.some((tree) =>
    contains(tree, ({ op, args }) => {
      const order = op === 'add' ? degreeOf(args.find(isRemainder)?.operand ?? numeral(1), name) : 0;
      return order > 1 && order < Infinity && args.every((term) => isRemainder(term) || degreeOf(term, name) < order);
    }),
  );
}

function findExpansion({ trees, premises, symbols }: Translation): Expansion | undefined {
  const remainders = trees.flatMap(breadthFirst).filter(isRemainder);
  if (remainders.length === 0) return undefined;
  // Nothing says which member of a family is small.
  if (remainders.some((remainder) => contains(remainder, ({ op }) => op === 'index' || op === 'call')))
    return undefined;
  const isLittle = remainders.some(({ name }) => name === 'smallO');
  const letters = [...new Set(remainders.flatMap(freeVariables))].filter(
    (name) => symbols.kindOf(symbolNode(name)) === 'scalar',
  );
  // Only a free variable can be sent to a limit.
  if (letters.some((name) => symbols.dependence.variablesOf(name) || premises.definitions.has(name))) return undefined;
  const stated = [...premises.targets.keys()].filter(
    (name) => letters.includes(name) || (letters.length === 0 && symbols.bare.has(name)),
  );
  if (stated.length > 0) return { variables: stated, target: premises.targets.get(stated[0]!)!, isLittle };
  const shifted = remainders
    .flatMap(breadthFirst)
    .find(({ op, args }) => op === 'add' && args.length === 2 && args.some(({ op: each }) => each === 'neg'));
  const moving = shifted?.args.find(({ op }) => op === 'symbol');
  if (moving)
    return { variables: [moving.name], target: shifted!.args.find(({ op }) => op === 'neg')!.operand, isLittle };
  const counts = (letters.length > 0 ? letters : [...symbols.bare]).filter((name) => /^[nN]$/.test(name));
  const above = letters.filter((name) => !remainders.some((remainder) => isBelowBar(remainder, name)));
  if (counts.length > 0 && !ascends(trees, counts[0]!) && above.every((name) => counts.includes(name)))
    return { variables: counts, target: endless, isLittle };
  if (letters.length === 0) return undefined;
  return above.length > 0
    ? { variables: above, target: numeral(0), isLittle }
    : { variables: letters, target: endless, isLittle };
}

export function expansionIn(translation: Translation): Expansion | undefined {
  const { symbols, options } = translation;
  return (symbols.seen.has('bigO') || symbols.seen.has('smallO')) && !options.isLiteral
    ? translation.kept('expansion', () => findExpansion(translation))
    : undefined;
}

/** Whether a ratio stays bounded, from its last three values on a way that halves the distance each time. */
function trendOf(ratios: readonly number[], isLittle: boolean): 'within' | 'beyond' | undefined {
  if (ratios.length < 3) return undefined;
  const [a, b, c] = ratios.slice(-3).map(Math.log2) as [number, number, number];
  const [before, last] = [b - a, c - b];
  if (isLittle)
    return last < -0.05 && last < 0.8 * before
      ? 'within'
      : last > -0.01 || (last > 0.65 * before && last < 0)
        ? 'beyond'
        : undefined;
  if (last < 0.01 || (last < 0.3 && last < 0.65 * before)) return 'within';
  return last > 0.05 && last > 0.8 * before ? 'beyond' : undefined;
}

/** Follows two sides towards the limit of their expansion. */
export class Approach {
  readonly #multiples: readonly Variable[];
  readonly #moving: readonly Variable[];
  readonly #target: Term | undefined;
  /** How much each remainder adds to each difference. */
  readonly #allowances: readonly Term[];
  /** What they must cover: the differences, and the remainders of the side before. */
  readonly #gaps: readonly Term[];

  constructor(
    translation: Translation,
    private readonly expansion: Expansion,
    private readonly sampler: Sampler,
    differences: readonly Term[],
    sides: readonly [Value, Value],
  ) {
    const { variables, target } = expansion;
    this.#multiples = translation.variables.filter(({ name }) => name === 'remainder');
    this.#moving = variables.map((name) => translation.variable(name));
    this.#target = contains(target, ({ name }) => name === '\\infty')
      ? undefined
      : realTermOf(translation.valueOf(target));
    const [brought, allowed] = sides.map((side) =>
      this.#multiples
        .flatMap((multiple) => termsOf(side).map((term) => differentiate(term, multiple, translation.budget)))
        .filter((term) => term !== zero),
    ) as [Term[], Term[]];
    this.#allowances = allowed.length > 0 ? allowed : brought;
    this.#gaps = [...differences, ...(allowed.length > 0 ? brought : [])];
    if (!translation.premises.targets.has(variables[0]!))
      translation.options.grounds?.guesses.add(`${variables.join(' and ')} \\to ${printLatex(target)}`);
  }

  /** A point a tenth from the limit, or at 10 on the way to infinity, which is easy to put in. */
  near(base: Point): Point {
    return this.#pointAt(base, Math.log2(10));
  }

  #pointAt(base: Point, step: number): Point {
    const place = this.#target ? this.sampler.doubles.moveTo(base).valueOf(this.#target).value : undefined;
    const sign = this.expansion.target.op === 'neg' ? -1 : 1;
    return (variable) => {
      if (this.#multiples.includes(variable)) return 0;
      const at = this.#moving.indexOf(variable);
      if (at < 0) return base(variable);
      const reach = Math.round(2 ** step) * (at + 1);
      return place === undefined ? sign * reach : place + 1 / reach;
    };
  }

  /** The largest of some values, with more digits if doubles lose it; undefined where it cannot be told from zero. */
  #sizeAt(point: Point, terms: readonly Term[], mayRefine: boolean): number | 'vanishes' | undefined {
    const estimates = terms.map((term) => this.sampler.doubles.moveTo(point).valueOf(term));
    const size = Math.max(...estimates.map(({ value }) => Math.abs(value)));
    const error = Math.max(...estimates.map((each) => each.error));
    if (size > 1e3 * error) return size;
    if (!mayRefine) return error < 1e-9 ? 'vanishes' : undefined;
    const precise = this.sampler.at(point, 1);
    const values = terms.map((term) => precise.valueOf(term));
    const signs = values.map((value) => precise.numbers.signOf(value));
    if (signs.every((sign) => sign === 0)) return 'vanishes';
    return signs.some((sign) => typeof sign === 'string')
      ? undefined
      : Math.max(...values.map((value) => Math.abs(precise.numbers.toNumber(value))));
  }

  /** `isExact` is false where the point was solved for, or a series cut short. */
  standingFrom(base: Point, isExact: boolean): { standing: Standing; point: Point } {
    const ratios: number[] = [];
    const hasSum = listSubterms(this.#gaps).some(({ op }) => op === 'sum' || op === 'product' || op === 'binomial');
    let [point, vanished] = [base, 0];
    for (
      let step = halvings.first - Number(!this.#target);
      step <= (hasSum && !this.#target ? lastCounted : halvings.last);
      step++
    ) {
      const next = this.#pointAt(base, step);
      const mayRefine = isExact && ratios.length < 6;
      const [gap, allowed] = [this.#gaps, this.#allowances].map((terms) =>
        terms.length > 0 ? this.#sizeAt(next, terms, mayRefine) : undefined,
      );
      if (gap === 'vanishes' && ratios.length === 0 && ++vanished > 1) return { standing: 'zero', point: next };
      if (typeof gap !== 'number' || typeof allowed !== 'number' || !Number.isFinite(gap / allowed)) {
        if (ratios.length > 0) break;
        continue;
      }
      ratios.push(gap / allowed);
      if (step <= 7 || ratios.length <= 3) point = next;
    }
    const trend = trendOf(ratios, this.expansion.isLittle);
    return {
      standing:
        trend === 'within' ? 'zero' : trend === 'beyond' ? 'nonzero' : ratios.length > 0 ? 'blurred' : 'undefined',
      point,
    };
  }
}

/** Where the text says that equalities hold to some order, the second side gets the remainder that it left out. */
export function toStatedOrder(a: Node, b: Node, facts: Facts | undefined): [Node, Node] {
  const order = facts?.order;
  if (!order || [a, b].some((side) => side.op === 'relation' || contains(side, isRemainder))) return [a, b];
  const letters = [...new Set([a, b].flatMap(freeVariables))];
  const variable =
    order.variable ?? (letters.length === 1 ? letters[0] : letters.find((name) => isUsually(name, 'step')));
  const isDefined = facts.statements.some(
    ({ name, left, right }) => name === '=' && left.name === variable && freeVariables(right).length > 0,
  );
  if (!variable || !letters.includes(variable) || (isDefined && !order.variable)) return [a, b];
  return [a, added(b, named('bigO', makeNode('pow', '', [symbolNode(variable), numeral(order.power + 1)])))];
}
