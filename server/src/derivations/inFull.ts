import { bothVanish } from '../claims/steps/agreement';
import { likeliestReading } from '../claims/steps/rereadings';
import { Budget } from '../evaluate/budget';
import { decideValues } from '../evaluate/compare';
import type { EvaluationOptions } from '../evaluate/options';
import type { Counterexample, Decision } from '../evaluate/outcome';
import type { Facts } from '../formula/letters/facts';
import { makeNode, type Node } from '../formula/tree';
import { derivationLimits } from '../settings/limits/derivations';
import type { Argument, Premise } from './argument';

/** An argument as two sides and the facts that hold beside them, for the evaluator that knows every kind of value. */
export interface InFull {
  readonly left: Node;
  readonly right: Node;
  options(): EvaluationOptions;
}

/** `given` says what the text makes of the symbols. Its statements are those that give commutators. */
export function inFull({ goal, uses }: Argument, given: Facts): InFull {
  const statementOf = ({ equation: { left, right }, pivot }: Premise): Node =>
    makeNode('relation', '=', pivot === right ? [right, left] : [left, right]);
  const facts = { ...given, statements: [...given.statements, ...uses.map(statementOf)] };
  const { left, right } = goal;
  return {
    left,
    right,
    options: () => likeliestReading(left, right, { facts, budget: new Budget(derivationLimits.fullWork) }).options,
  };
}

export function decideInFull({ left, right, options }: InFull): Decision['kind'] {
  const { kind } = decideValues(left, right, options());
  return kind === 'equal' && bothVanish(left, right, options()) ? 'unknown' : kind;
}

export function counterexampleInFull({ left, right, options }: InFull): Counterexample | undefined {
  const decision = decideValues(left, right, options());
  return decision.kind === 'unequal' ? decision.explain().counterexample : undefined;
}
