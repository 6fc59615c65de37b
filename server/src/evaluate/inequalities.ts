import type { Node } from '../formula/tree';
import { evaluationLimits } from '../settings/limits/evaluation';
import { attempt } from './budget';
import { describePoint, friendlyPoints, printValue } from './counterexample';
import { real } from './numbers/complex';
import type { EvaluationOptions } from './options';
import type { Counterexample } from './outcome';
import { saltOf } from './pair';
import { regions, samplePoint, type Point } from './points';
import { Sampler } from './sampler';
import { sub, where } from './term';
import { assumed } from './translate/conditions';
import { Translation } from './translate/translation';
import { realTermOf } from './translate/values';

const { ordinary, small, large, negative, mixed, wide } = regions;
const plan = [ordinary, small, large, mixed, negative, wide, mixed, wide];
/** A formula in several variables may fail in a small part of its range, so many points are tried. */
const rounds = 6;

/** How one side stands to another at the points that were tried. */
export interface Comparison {
  /** The signs of the first side less the second: everywhere, and where all variables are positive. */
  readonly signs: ReadonlySet<number>;
  readonly whenPositive: ReadonlySet<number>;
  /** The points at which both have a value. */
  readonly points: number;
  readonly isConclusive: boolean;
  /** A point at which the difference has this sign. */
  counterexample(sign: number): Counterexample | undefined;
}

function compared(a: Node, b: Node, options: EvaluationOptions, usesExamples = false): Comparison | undefined {
  const translation = new Translation([a, b], options);
  if (usesExamples) translation.examples = new Map();
  const [first, second] = translation.trees.map((tree) => realTermOf(translation.valueOf(tree)));
  if (!first || !second || translation.hasAntiderivatives) return undefined;
  const gap = where(sub(first, second), assumed(translation));
  const { variables } = translation;
  const sampler = new Sampler(options, undefined, evaluationLimits.largeWork);
  const salt = saltOf(translation);
  const drawnPoints = Array.from({ length: rounds * plan.length }, (_, i) =>
    samplePoint(salt + i, plan[i % plan.length]!),
  );
  // Most inequalities become equalities where their variables are equal.
  const level: Point = (variable) => (variable.allows(2) ? 2 : drawnPoints[0]!(variable));
  const signed = [...drawnPoints, level]
    .map((point) => ({ point, sign: sampler.signAt(gap, point) }))
    .filter(({ sign }) => typeof sign === 'number');
  const signsAt = (some: typeof signed): Set<number> => new Set(some.map(({ sign }) => sign as number));
  return {
    signs: signsAt(signed),
    whenPositive: signsAt(signed.filter(({ point }) => variables.every((variable) => point(variable) > 0))),
    points: signed.length,
    isConclusive: translation.isConclusive,
    counterexample(sign) {
      const found = signed.find((each) => each.sign === sign)?.point;
      if (!found) return undefined;
      const simpler =
        translation.coefficients.size > 0 &&
        !usesExamples &&
        attempt(
          () => compared(a, b, options, true)?.counterexample(sign),
          () => undefined,
        );
      if (simpler) return simpler;
      sampler.budget.renew(Infinity);
      const evaluator = sampler.at(
        [...friendlyPoints(variables, found)].find((point) => sampler.signAt(gap, point) === sign) ?? found,
      );
      return {
        at: describePoint(translation, evaluator),
        a: printValue(evaluator, real(first)),
        b: printValue(evaluator, real(second)),
      };
    },
  };
}

/** Undefined unless both are real numbers that can be computed. */
export function compareSizes(a: Node, b: Node, options: EvaluationOptions): Comparison | undefined {
  return attempt(
    () => compared(a, b, options),
    () => undefined,
  );
}

/** The sign of left less right at which an inequality is false. */
export function violatingSign(sign: string): number {
  return sign === '<' || sign === '\\le' ? 1 : -1;
}
