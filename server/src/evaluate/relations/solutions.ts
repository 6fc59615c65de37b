import type { Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { isProcess } from '../agreement';
import { locate, zerosBeside, zerosCloselyOf, zerosOf, type Curve } from '../analysis/zeros';
import { attempt, CannotEvaluate } from '../budget';
import { describePoint, friendlyPoints } from '../counterexample';
import { doubles, type Estimate } from '../numbers/doubles';
import type { EvaluationOptions } from '../options';
import type { Explanation } from '../outcome';
import { saltOf } from '../pair';
import { moved, regions, samplePoint, simplestAround, type Point } from '../points';
import { Sampler } from '../sampler';
import { div, number, subterms, where, type Term, type Variable } from '../term';
import { assumed, branchOn } from '../translate/conditions';
import { Translation } from '../translate/translation';

type Truth = 'true' | 'false' | 'undefined' | 'blurred';

/** A point at which one statement holds and the other does not. */
export interface Witness {
  readonly point: Point;
  readonly truths: readonly Truth[];
}

/** What a search that met no witness saw. */
export type Concord = 'one solution' | 'same solutions' | 'no solutions' | 'unclear';

const { ordinary, negative, mixed, small, large, wide, vast } = regions;
const plan = [ordinary, negative, mixed, wide, small, large, mixed, vast, mixed, wide];
/** How many lines are followed along each variable, and how many along one that has many solutions. */
const lines = { quick: { all: 4, ofMany: 1 }, thorough: { all: plan.length, ofMany: 2 } };
const mostUnknowns = 12;
const wholeValues = [1, 2, 3, 4, 5, 6, 0, -1, -2];
/** A statement that is defined this near to a point, on both sides, only has a pole there. */
const nearby = 1e-3;
const shortNumber = 5;

/** Follows two statements along each variable in turn, through the places where their truth can change. */
export class Solutions {
  readonly translation: Translation;
  readonly #sampler: Sampler;
  readonly #truths: readonly Term[];
  readonly #assumed: Term;
  /** The comparisons in the statements, each with the terms that it depends on. */
  readonly #tests: ReadonlyMap<Term, ReadonlySet<Term>>;
  readonly #isCostly: boolean;
  #isUnclear = false;

  constructor(a: Node, b: Node, options: EvaluationOptions) {
    const translation = (this.translation = new Translation([a, b], options));
    this.#truths = [a, b].map((statement) => {
      const branch = branchOn(translation, translation.notation.readWhole(statement));
      if (!branch || translation.hasAntiderivatives) throw new CannotEvaluate('it is no comparison of real numbers');
      return branch(number(1), number(-1));
    });
    this.#assumed = assumed(translation);
    this.#sampler = new Sampler(options, evaluationLimits.solvingWork);
    const terms = [...subterms(this.#truths)];
    const tests = terms.filter(({ op }) => op === 'choose').map(({ operand }) => operand);
    this.#tests = new Map(tests.map((test) => [test, subterms([test])]));
    this.#isCostly = terms.some(isProcess);
  }

  get #unknowns(): Variable[] {
    const whole = this.translation.variables.filter(({ domain }) => domain === 'count' || domain === 'integer');
    return [...this.translation.unknowns, ...whole].slice(0, mostUnknowns);
  }

  search(): Witness | Concord {
    const salt = saltOf(this.translation);
    const { all, ofMany } = lines[this.#sampler.isThorough ? 'thorough' : 'quick'];
    const count = this.translation.variables.length <= 1 ? 1 : all;
    const bases = plan.slice(0, count).map((region, i) => samplePoint(salt + i, region));
    const counts = new Map<Variable, number[]>(this.#unknowns.map((variable) => [variable, []]));
    this.#isUnclear = false;
    for (const base of bases) {
      const truths = this.#truthsAt(base);
      if (truths.includes('true') && truths.includes('false')) return { point: base, truths };
      for (const [variable, found] of counts) {
        // A variable with many solutions is costly to follow, and can prove nothing.
        if (found.length >= ofMany && found.some((solutions) => solutions > 2)) continue;
        const result = this.#along(base, variable, false);
        if (typeof result !== 'number') return result;
        found.push(result);
      }
    }
    for (const [variable, found] of counts) {
      const singles = found.filter((solutions) => solutions === 1).length;
      if (variable.domain !== 'real' || found.some((solutions) => solutions > 1) || singles < Math.min(2, count))
        continue;
      const result = this.#along(bases[found.indexOf(1)]!, variable, true);
      if (typeof result !== 'number') return result;
      if (result === 1) return this.#onAxis(bases[0]!, variable) ?? 'one solution';
    }
    if ([...counts.values()].some((found) => found.some(Boolean))) return 'same solutions';
    return this.#isUnclear ? 'unclear' : 'no solutions';
  }

  /** It leaves every variable positive, so it comes last. */
  explain(found: Witness): Explanation {
    const { translation } = this;
    const { budget } = this.#sampler;
    budget.renew();
    const { point, truths } = attempt(
      () => this.#friendly(found),
      () => found,
    );
    budget.renew(Infinity);
    const counterexample = { at: describePoint(translation, this.#sampler.at(point)), a: truths[0]!, b: truths[1]! };
    if (translation.variables.every((variable) => point(variable) > 0)) return { counterexample };
    for (const variable of translation.variables) variable.isPositive = true;
    budget.renew();
    const concord = attempt<Witness | Concord>(
      () => this.search(),
      (): Concord => 'unclear',
    );
    return { counterexample, agreeWhenPositive: concord === 'one solution' || concord === 'same solutions' };
  }

  #friendly(found: Witness): Witness {
    let first: Witness | undefined;
    for (const base of [...friendlyPoints(this.translation.variables, found.point)].slice(0, 2)) {
      for (const variable of this.#unknowns) {
        const witness = this.#along(base, variable, false);
        if (typeof witness === 'number') continue;
        if (String(witness.point(variable)).length <= shortNumber) return witness;
        first ??= witness;
      }
    }
    return first ?? found;
  }

  /** A factor such as y² + z² vanishes only where all the other variables do. */
  #onAxis(base: Point, variable: Variable): Witness | undefined {
    const point: Point = (other) => (other !== variable && other.part === '' && other.allows(0) ? 0 : base(other));
    const truths = this.#truthsAt(point);
    return truths.includes('true') && truths.includes('false') ? { point, truths } : undefined;
  }

  /** A witness on the line through a point, or else the number of places on it where both statements hold. */
  #along(base: Point, variable: Variable, isClose: boolean): Witness | number {
    const zeros = variable.domain === 'real' ? this.#zeros(base, variable, isClose) : [];
    const others = variable.domain === 'real' ? simplestAround(zeros.map(({ value }) => value)) : wholeValues;
    const solutions: Estimate[] = [];
    for (const x of [...others.map(doubles.ofDouble), ...zeros].filter(({ value }) => variable.allows(value))) {
      const truths = this.#truthsAt(base, variable, x);
      if (truths.includes('blurred')) this.#isUnclear = true;
      if (!truths.includes('true') || truths.includes('blurred')) continue;
      if (truths.includes('false') || (truths.includes('undefined') && this.#isUndefinedAround(base, variable, x)))
        return { point: moved(base, variable, x.value), truths };
      const isNew = solutions.every(({ value, error }) => Math.abs(value - x.value) > 4 * (error + x.error));
      if (isNew && !truths.includes('undefined')) solutions.push(x);
    }
    return solutions.length;
  }

  #zeros(base: Point, variable: Variable, isClose: boolean): Estimate[] {
    const tests = [...this.#tests].filter(([, terms]) => terms.has(variable)).map(([test]) => test);
    const evaluator = this.#sampler.doubles.moveTo(base);
    const zerosIn = (test: Term, scan: (curve: Curve) => number[]): Estimate[] => {
      const curve = evaluator.curve(test, variable);
      const zeros = scan(curve).sort((a, b) => Math.abs(a) - Math.abs(b));
      return zeros.map((zero) => locate(curve, zero));
    };
    const zeros = tests.flatMap((test) => zerosIn(test, isClose ? zerosCloselyOf : zerosOf));
    if (!isClose || tests.length !== 2) return zeros;
    // Dividing by a zero that both share uncovers those that lie behind it.
    const scan = (curve: Curve): number[] => [...zerosOf(curve), ...zerosBeside(curve, zeros[0]?.value ?? 0)];
    return [...zeros, ...[div(tests[0]!, tests[1]!), div(tests[1]!, tests[0]!)].flatMap((test) => zerosIn(test, scan))];
  }

  #truthsAt(base: Point, variable?: Variable, x?: Estimate): Truth[] {
    const evaluator = this.#sampler.doubles.moveTo(base);
    return this.#truths.map((truth) => {
      const term = where(truth, this.#assumed);
      const sign = doubles.signOf(variable && x ? evaluator.valueWith(variable, x, term) : evaluator.valueOf(term));
      return typeof sign === 'string' ? sign : sign === 1 ? 'true' : 'false';
    });
  }

  /** A sum or an integral also has no value where it only converges too slowly. */
  #isUndefinedAround(base: Point, variable: Variable, { value }: Estimate): boolean {
    const step = nearby * (Math.abs(value) || 1);
    const isUndefinedAt = (x: number): boolean =>
      this.#truthsAt(base, variable, doubles.ofDouble(x)).includes('undefined');
    return !this.#isCostly && variable.domain === 'real' && isUndefinedAt(value - step) && isUndefinedAt(value + step);
  }
}
