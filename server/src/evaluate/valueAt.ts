import type { Node } from '../formula/tree';
import { evaluationLimits } from '../settings/limits/evaluation';
import { attempt, Budget } from './budget';
import { DoubleEvaluator } from './doubleEvaluator';
import { doubles } from './numbers/doubles';
import type { EvaluationOptions } from './options';
import type { Point } from './points';
import type { Term } from './term';
import { Translation } from './translate/translation';
import { realTermOf } from './translate/values';

export type Values = Readonly<Record<string, number>>;
/** Undefined where the formula is, or where a variable has no value. */
export type RealFormula = (at?: Values) => number | undefined;

const nothing = (): undefined => undefined;

/** A tree as a function of its variables; undefined unless it is a real number for which nothing must be made up. */
export function functionOf(tree: Node, options: EvaluationOptions = {}): RealFormula | undefined {
  const translation = new Translation([tree], options);
  const term = attempt(() => realTermOf(translation.valueOfWritten(tree)), nothing);
  if (!term || translation.inventions > 0 || translation.hasAntiderivatives) return undefined;
  return (at = {}) => realValueOf(term, ({ name }) => at[name] ?? NaN);
}

export function realValueOf(term: Term, point: Point): number | undefined {
  const evaluator = new DoubleEvaluator(new Budget(evaluationLimits.work)).moveTo(point);
  const value = attempt(() => evaluator.valueOf(term), nothing);
  const sign = value ? doubles.signOf(value) : 'undefined';
  if (typeof sign === 'string') return undefined;
  return sign === 0 ? 0 : value!.value;
}

export function valueAt(tree: Node, at: Values = {}, options: EvaluationOptions = {}): number | undefined {
  return functionOf(tree, options)?.(at);
}
