import { evaluationLimits } from '../settings/limits/evaluation';
import { Budget } from './budget';
import { DoubleEvaluator } from './doubleEvaluator';
import { Evaluator } from './evaluator';
import type { Sign } from './numbers/arithmetic';
import { decimals } from './numbers/decimals';
import type { EvaluationOptions } from './options';
import type { Point } from './points';
import type { Term } from './term';

/** How some terms stand at a point: all zero, or one surely not. */
export type Standing = 'zero' | 'nonzero' | 'blurred' | 'undefined';

export function standingOf<N>(evaluator: Evaluator<N>, terms: readonly Term[]): Standing {
  let standing: Standing = 'zero';
  for (const term of terms) {
    const sign = evaluator.numbers.signOf(evaluator.valueOf(term));
    if (sign === 'undefined') return sign;
    if (sign === 'blurred') standing = standing === 'zero' ? sign : standing;
    else if (sign !== 0) standing = 'nonzero';
  }
  return standing;
}

/** Evaluates at points under one budget, in doubles or, when they cannot decide, with more digits. */
export class Sampler {
  readonly isThorough: boolean;
  readonly budget: Budget;
  readonly doubles: DoubleEvaluator;
  #reference: Point | undefined;

  /** It gets `allowance` times the usual work. */
  constructor(
    { thorough = false, budget }: EvaluationOptions,
    quickWork: number = evaluationLimits.work,
    allowance = 1,
  ) {
    this.isThorough = thorough;
    this.budget = new Budget(allowance * (thorough ? evaluationLimits.thoroughWork : quickWork), budget, 1 / allowance);
    this.doubles = new DoubleEvaluator(this.budget, thorough);
  }

  referTo(point: Point): void {
    this.#reference = this.doubles.reference = point;
  }

  /** An evaluator at a point. Level 0 is doubles, and each further one has more digits. */
  at(point: Point, level = 0): Evaluator<unknown> {
    if (level === 0) return this.doubles.moveTo(point);
    const evaluator = new Evaluator(decimals(evaluationLimits.digits[level - 1]!), this.budget);
    evaluator.reference = this.#reference;
    return evaluator.moveTo(point);
  }

  /** The standing at the first level from `from` on that decides it. */
  decide(terms: readonly Term[], point: Point, from = 0): { standing: Standing; level: number } {
    const lastLevel = this.isThorough ? evaluationLimits.digits.length : 1;
    for (let level = from; ; level++) {
      const standing = standingOf(this.at(point, level), terms);
      if (standing !== 'blurred' || level >= lastLevel) return { standing, level };
    }
  }

  signAt(term: Term, point: Point, level = 0): Sign {
    const evaluator = this.at(point, level);
    return evaluator.numbers.signOf(evaluator.valueOf(term));
  }
}
