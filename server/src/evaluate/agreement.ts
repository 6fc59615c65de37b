import { zerosOf } from './analysis/zeros';
import { bordersOf, type Border } from './borders';
import { safetyFactor } from './numbers/arithmetic';
import { moved, pointsAround, regions, samplePoint, type Point, type Region } from './points';
import { standingOf, type Sampler, type Standing } from './sampler';
import { infinity, listSubterms, Variable, type Term } from './term';
import { restless } from './translate/inventions';

export interface Disagreement {
  readonly kind: 'unequal';
  readonly point: Point;
  /** The precision that shows it. */
  readonly level: number;
}

export type Agreement =
  { readonly kind: 'equal' } | Disagreement | { readonly kind: 'unknown'; readonly reason: string };

const { ordinary, small, large, negative, mixed, powers, wide, vast } = regions;
/** A smooth formula that agrees at a few random points agrees everywhere. The later ones are for the others. */
const plan: readonly Region[] = [
  negative,
  small,
  large,
  mixed,
  powers,
  ordinary,
  mixed,
  wide,
  powers,
  vast,
  mixed,
  wide,
];
const pointsWanted = { costly: 2, smooth: 3, whole: 6, cornered: plan.length };
/** Fewer points of agreement than this show nothing. */
const fewestPoints = 2;
/** How many borders, and how many variables across each, are followed. */
const bordersFollowed = { quick: 4, thorough: 12 };
const costlyDraws = 7;
const mostEscalations = 6;
/** A function of an argument below each of these takes one more level of precision. */
const tinyArguments = [1e-6, 1e-16];
const largestTried = 1000;

/** A point on a jump can refute, but does not count towards agreement. */
type Visit = (point: Point, counts: boolean) => void;

export function isProcess({ op, upper }: Term): boolean {
  return op === 'integral' || op === 'limit' || ((op === 'sum' || op === 'product') && upper === infinity);
}

export function freeVariablesOf(terms: Iterable<Term>): Variable[] {
  return [...terms].filter((term): term is Variable => term instanceof Variable && term.part !== 'bound');
}

/** Looks for a point at which some differences are not all zero. */
class Search {
  readonly #terms: readonly Term[];
  readonly #variables: Variable[];
  readonly #borders: Border[];
  readonly #isCostly: boolean;
  readonly #blurred: Point[] = [];
  #agreements = 0;
  #base: Point | undefined;
  #found: Agreement | undefined;

  constructor(
    private readonly sampler: Sampler,
    private readonly differences: readonly Term[],
    private readonly salt: number,
  ) {
    const terms = (this.#terms = listSubterms(differences));
    this.#variables = freeVariablesOf(terms);
    this.#borders = bordersOf(terms);
    this.#isCostly = terms.some(isProcess);
  }

  run(first: Point, standing: Standing): Agreement {
    this.#note(first, standing);
    const isClosed = this.#variables.length === 0;
    const needed = isClosed ? 1 : fewestPoints;
    const hasCorners = !isClosed && !this.#isCostly && this.#borders.some((border) => border.kind !== 'edge');
    if (!isClosed) this.#sample(hasCorners);
    if (this.sampler.isThorough && this.#base && !this.#found) this.#confirm(this.#base, isClosed);
    const isShort = (): boolean => this.#agreements + this.#blurred.length < needed;
    const hasJumps = this.#borders.some(({ kind }) => kind === 'jump');
    if (hasJumps || this.#terms.some(({ op }) => op === 'gcd')) this.#tryWrittenNumbers();
    if (!isClosed && !this.#found && (hasCorners || hasJumps || isShort())) this.#crossBorders();
    if (!this.#isCostly) this.#escalate(hasCorners && this.sampler.isThorough ? Infinity : needed);
    if (this.#found) return this.#found;
    if (this.#agreements >= needed) return { kind: 'equal' };
    if (this.#blurred.length > 0)
      return { kind: 'unknown', reason: 'the values are too large or too close to tell apart' };
    const reason = this.#isCostly
      ? 'a sum, an integral or a limit does not clearly converge'
      : 'no range of values was found for which both are defined';
    return { kind: 'unknown', reason };
  }

  #try(point: Point, counts = true): void {
    if (this.#found) return;
    const standingAt = (level: number): Standing => standingOf(this.sampler.at(point, level), this.differences);
    const standing = standingAt(0);
    // On a jump, rounding may have picked the wrong branch.
    if (counts || standing !== 'nonzero' || standingAt(1) !== 'zero') this.#note(point, standing, counts);
  }

  #note(point: Point, standing: Standing, counts = true): void {
    if (standing === 'nonzero') this.#found = { kind: 'unequal', point, level: 0 };
    if (standing === 'undefined' || !counts) return;
    this.#base ??= point;
    if (standing === 'zero') this.#agreements++;
    else this.#blurred.push(point);
  }

  /** Plain numbers, and functions of tiny multiples, can be equal to fifteen digits by design. Random values cannot. */
  #confirm(point: Point, isClosed: boolean): void {
    if (this.#borders.some(({ kind }) => kind !== 'edge') && this.#variables.some(({ part }) => part.includes('/')))
      this.#try(restless(point), false);
    if (this.#agreements === 0 || this.#isCostly || this.#found) return;
    const evaluator = this.sampler.doubles.moveTo(point);
    const sizes = this.#terms
      .filter(({ op }) => op === 'apply')
      .map(({ operand }) => evaluator.valueOf(operand))
      .map(({ value, error }) => (Math.abs(value) > safetyFactor * error ? Math.abs(value) : 1));
    // A cube must still show beside its base.
    const level = tinyArguments.filter((tiny) => sizes.some((size) => size < tiny)).length || Number(isClosed);
    if (level > 0 && standingOf(this.sampler.at(point, level), this.differences) === 'nonzero')
      this.#found = { kind: 'unequal', point, level };
  }

  #sample(hasCorners: boolean): void {
    const isWhole = this.#variables.some(({ domain }) => domain !== 'real' && domain !== 'fraction');
    const kind = this.#isCostly ? 'costly' : hasCorners ? 'cornered' : isWhole ? 'whole' : 'smooth';
    const effort = this.sampler.isThorough ? 2 : 1;
    const wanted = effort * pointsWanted[kind];
    for (let draw = 0; draw < 3 * plan.length && this.#agreements < wanted && !this.#found; draw++) {
      const hasSome = this.#agreements + this.#blurred.length > fewestPoints;
      if (draw >= effort * (this.#isCostly ? costlyDraws : plan.length) && (hasSome || this.#isCostly)) break;
      this.#try(samplePoint(this.salt + draw, plan[draw % plan.length]!));
    }
  }

  /**
   * Visits each stretch between the borders along each variable, and the jumps themselves. A case may ask something of
   * several variables at once, so a point that passes other tests than all before it is a new start, as is the origin.
   */
  #crossBorders(): void {
    const most = bordersFollowed[this.sampler.isThorough ? 'thorough' : 'quick'];
    const borders = this.#borders
      .filter(({ kind }) => kind === 'jump' || !this.#isCostly || this.#agreements < fewestPoints)
      .map((border) => ({ ...border, terms: listSubterms([border.term]) }))
      .filter(({ terms }) => !terms.some((term) => isProcess(term) || term.op === 'sum'));
    const variables = this.#variables.filter(({ part }) => part === '').slice(0, most);
    const tests = variables.length > 1 ? borders.filter(({ kind }) => kind === 'jump') : [];
    const outcomesAt = (point: Point): string => tests.map(({ term }) => this.sampler.signAt(term, point)).join();
    const base = this.#base ?? samplePoint(this.salt, ordinary);
    const starts = new Map([[outcomesAt(base), base]]);
    const visit = (point: Point, counts: boolean): void => {
      this.#try(point, counts);
      if (tests.length > 0 && starts.size < most) starts.set(outcomesAt(point), starts.get(outcomesAt(point)) ?? point);
    };
    if (tests.length > 0) visit((variable) => (variable.part === '' && variable.allows(0) ? 0 : base(variable)), false);
    for (const start of starts.values())
      for (const variable of variables) {
        const across = borders.filter(({ terms }) => terms.includes(variable)).slice(0, most);
        if (!this.#found) this.#walk(start, variable, across, most, visit);
      }
  }

  #walk(start: Point, variable: Variable, borders: readonly Border[], most: number, visit: Visit): void {
    const places: number[] = [];
    for (const { term, kind } of borders) {
      const zeros = term === variable ? [0] : zerosOf(this.sampler.doubles.moveTo(start).curve(term, variable));
      const nearest = zeros.sort((a, b) => Math.abs(a) - Math.abs(b)).slice(0, most);
      places.push(...nearest);
      if (kind === 'jump') for (const x of nearest) if (variable.allows(x)) visit(moved(start, variable, x), false);
    }
    for (const x of pointsAround(places, variable)) visit(moved(start, variable, x), true);
  }

  /** Whole numbers are drawn small, but gcd(n, 101) or a sum of ⌊k/30⌋ does nothing before the number that it names. */
  #tryWrittenNumbers(): void {
    const base = this.#base;
    const whole = this.#variables.filter(({ domain }) => domain === 'count' || domain === 'integer');
    if (!base || whole.length === 0) return;
    const written = new Set(this.#terms.filter(({ op }) => op === 'number').map(({ name }) => Number(name)));
    for (const x of [...written].filter((each) => each > 2 && each <= largestTried).slice(0, bordersFollowed.quick))
      for (const variable of whole) if (variable.allows(x)) this.#try(moved(base, variable, x), false);
  }

  #escalate(needed: number): void {
    let failures = 0;
    for (const point of this.#blurred.slice(0, mostEscalations)) {
      if (this.#found || this.#agreements >= needed || failures >= fewestPoints) return;
      const isExtra = this.#agreements >= fewestPoints;
      const { standing, level } = isExtra
        ? { standing: standingOf(this.sampler.at(point, 1), this.differences), level: 1 }
        : this.sampler.decide(this.differences, point, 1);
      if (standing === 'nonzero') this.#found = { kind: 'unequal', point, level };
      else if (standing === 'zero') this.#agreements++;
      else failures++;
    }
  }
}

/** Whether the differences vanish wherever they are all defined. */
export function agreementOf(sampler: Sampler, differences: readonly Term[], salt: number): Agreement {
  // Most wrong candidates fall at the first point, before any survey of their terms.
  const point = samplePoint(salt - 1, regions.ordinary);
  const standing = standingOf(sampler.at(point), differences);
  if (standing === 'nonzero') return { kind: 'unequal', point, level: 0 };
  return new Search(sampler, differences, salt).run(point, standing);
}
