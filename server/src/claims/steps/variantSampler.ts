import { leadingCoefficients } from '../../evaluate/analysis/coefficients';
import { attempt, Budget } from '../../evaluate/budget';
import { DoubleEvaluator } from '../../evaluate/doubleEvaluator';
import { doubles } from '../../evaluate/numbers/doubles';
import type { EvaluationOptions } from '../../evaluate/options';
import { regions, samplePoint, type Point } from '../../evaluate/points';
import { termCount, where, zero, type Term, type Variable } from '../../evaluate/term';
import { assumed } from '../../evaluate/translate/conditions';
import {
  alignedComponents,
  assignmentsFor,
  componentsOf,
  stacked,
  type Assignment,
} from '../../evaluate/translate/counting';
import { withoutAntiderivatives } from '../../evaluate/translate/indefinite';
import { Translation } from '../../evaluate/translate/translation';
import { entriesOf, type Value } from '../../evaluate/translate/values';
import { makeNode, type Node } from '../../formula/tree';
import { findingLimits } from '../../settings/limits/findings';

const { ordinary, small, large, negative, mixed, wide } = regions;
const plan = [ordinary, small, large, negative, mixed, small, large, mixed, ordinary, negative, wide, wide];
/** Translating a node takes about as long as this many operations on numbers. */
const translationWork = 4;

/** It stands in a candidate for a number that has yet to be found. */
export const unknownNumber = makeNode('symbol', '\\square');

/** A candidate and the fixed side at one point: every real part of each, NaN where there is no value. */
export interface SideValues {
  readonly candidate: readonly number[];
  readonly fixed: readonly number[];
}

/** `tried` is a value for `unknown`. */
export type Measure = (point: Point, tried?: number) => SideValues;

const nothing: SideValues = { candidate: [NaN], fixed: [NaN] };

export function gapsOf({ candidate, fixed }: SideValues): number[] {
  return candidate.map((value, i) => value - fixed[i]!);
}

export function isDefined(values: SideValues): boolean {
  return gapsOf(values).every(Number.isFinite);
}

export function areLevel(values: SideValues, tolerance = 1e-8): boolean {
  return gapsOf(values).every((gap, i) => Math.abs(gap) <= tolerance * (Math.abs(values.fixed[i]!) || 1e-3));
}

/** Very many terms at once cost more each, since they outlive a collection of garbage. */
function workOfTerms(count: number): number {
  return count + 5 * Math.max(0, count - 3000);
}

function partsOf(value: Value): Term[] {
  const parts: Term[] = [];
  for (const { re, im } of entriesOf(value)) parts.push(re, im);
  return parts;
}

/** Measures many variants of one side against the other side, roughly and under one budget. */
export class VariantSampler {
  readonly #translation: Translation;
  readonly #budget = new Budget(findingLimits.searchWork);
  readonly #evaluator = new DoubleEvaluator(this.#budget);
  #assignments: readonly Assignment[] = [];

  readonly #fixed: readonly Value[] | undefined;
  readonly #fixedAt = new Map<Point, number[]>();
  readonly #original: Measure;
  #point: Point | undefined;
  #isSpent = false;

  /** `original` is the side that is varied. It settles what the symbols are. */
  constructor(fixed: Node, original: Node, options: EvaluationOptions) {
    this.#translation = new Translation([fixed, original], options);
    if (this.#translation.isStructured) this.#budget.renew(findingLimits.largeSearchWork);
    this.#fixed = attempt(
      () => {
        this.#assignments = assignmentsFor(this.#translation, this.#translation.trees);
        return this.#componentsOf(fixed);
      },
      () => undefined,
    );
    this.#original = this.measure(original);
  }

  get isSpent(): boolean {
    return this.#isSpent;
  }

  /** Points of either sign and of several sizes that meet the assumptions, with the values of the two sides at each. */
  *points(): Generator<[Point, SideValues]> {
    const allowed = attempt(
      () => where(zero, assumed(this.#translation)),
      () => zero,
    );
    for (const [salt, region] of plan.entries()) {
      const point = settled(samplePoint(salt, region));
      if (this.#numbers([allowed], point)[0] === 0) yield [point, this.#original(point)];
      if (this.#translation.variables.length === 0) return;
    }
  }

  measure(candidate: Node): Measure {
    const sides = this.#translate(candidate);
    if (!sides) return () => nothing;
    const [fixed, edited] = sides.map(partsOf) as [Term[], Term[]];
    if (fixed.length !== edited.length) return () => nothing;
    const fixedAt = sides[0] === this.#fixed![0] ? this.#fixedAt : new Map<Point, number[]>();
    return (point, tried) => {
      if (!fixedAt.has(point)) fixedAt.set(point, this.#numbers(fixed, point));
      return { candidate: this.#numbers(edited, point, tried), fixed: fixedAt.get(point)! };
    };
  }

  /** Of an expansion, they are the coefficients below its remainder. */
  #componentsOf(side: Node): Value[] {
    const translation = this.#translation;
    return componentsOf(translation, translation.notation.readWhole(side), this.#assignments).map((value) =>
      leadingCoefficients(translation, value),
    );
  }

  #translate(candidate: Node): readonly Value[] | undefined {
    const [translation, fixed] = [this.#translation, this.#fixed];
    if (!fixed || this.#isSpent) return undefined;
    translation.restart();
    const made = termCount.made;
    const sides = attempt(
      () =>
        withoutAntiderivatives(
          translation,
          stacked(alignedComponents(translation, fixed, this.#componentsOf(candidate))),
        ),
      () => undefined,
    );
    const terms = translation.isStructured ? termCount.made - made : 0;
    this.#spend(() => this.#budget.spend(translationWork * translation.work + workOfTerms(terms)));
    return sides;
  }

  #numbers(terms: readonly Term[], point: Point, tried?: number): number[] {
    // Terms keep their values for as long as the evaluator stays at a point.
    if (point !== this.#point) this.#evaluator.moveTo((this.#point = point));
    return this.#spend(() => terms.map((term) => this.#numberOf(term, tried))) ?? terms.map(() => NaN);
  }

  #numberOf(term: Term, tried: number | undefined): number {
    if (term === zero) return 0;
    const value =
      tried === undefined
        ? this.#evaluator.valueOf(term)
        : this.#evaluator.valueWith(this.#translation.variable(unknownNumber.name), doubles.ofDouble(tried), term);
    return doubles.signOf(value) === 0 ? 0 : doubles.toNumber(value);
  }

  #spend<Result>(work: () => Result): Result | undefined {
    return this.#isSpent ? undefined : attempt<Result | undefined>(work, () => void (this.#isSpent = true));
  }
}

/** A later variant may narrow a variable to whole numbers; the point must not move with it. */
function settled(point: Point): Point {
  const values = new Map<Variable, number>();
  return (variable) => {
    if (!values.has(variable)) values.set(variable, point(variable));
    return values.get(variable)!;
  };
}
