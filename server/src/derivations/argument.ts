import type { Tendency } from '../evaluate/sketch/approach';
import { habitsOf } from '../evaluate/sketch/habits';
import { nameIn, type Equality } from '../evaluate/sketch/names';
import type { Question, Taken } from '../evaluate/sketch/trial';
import type { Nearby } from '../evaluate/sketch/usage';
import { contains, type Node } from '../formula/tree';
import { areAlike, givesNumber, headOf, isRate, type Equation } from './equation';
import type { Tie } from './sources';

export interface Premise extends Taken<Equation> {
  readonly tie: Tie;
}

/**
 * A claim with some premises. Mostly the claim is the goal. A solution is put into its equation instead: then that is the
 * goal, and the claim is the first of the uses. It holds no place.
 */
export interface Argument extends Question<Equation> {
  readonly claim: Equation;
  readonly uses: readonly Premise[];
  /** How the goal is tied to the claim. */
  readonly tie: Tie;
  /** The sides agree only in this limit. */
  readonly approach?: Tendency;
}

/** Every argument has every field, so that the code which reads them meets one shape. */
export function argumentOf(
  claim: Equation,
  goal: Equation,
  uses: readonly Premise[],
  tie: Tie,
  nearby?: Nearby,
): Argument {
  return { claim, goal, uses, tie, nearby, worksOut: undefined, approach: undefined };
}

export function withUses(
  { claim, goal, tie, nearby, worksOut, approach }: Argument,
  uses: readonly Premise[],
): Argument {
  return { claim, goal, uses, tie, nearby, worksOut, approach };
}

/** The equations that it rests on, those that are only taken for granted included. */
export function premisesOf({ claim, goal, uses, tie }: Argument): readonly Premise[] {
  return goal === claim
    ? uses
    : [{ equation: goal, tie, pivot: undefined }, ...uses.filter(({ equation }) => equation !== claim)];
}

/** Those that a formula states. */
export function statedPremisesOf(argument: Argument): Premise[] {
  return premisesOf(argument).filter(({ equation }) => equation.formula);
}

export type Move =
  | 'restating'
  | 'substituting'
  | 'solving'
  | 'combining'
  | 'differentiating'
  | 'integrating'
  | 'putting it in'
  | 'setting a derivative to zero'
  | 'taking the steady state'
  | 'taking a special case'
  | 'expanding'
  | 'taking a limit';

function has({ left, right }: Equality, test: (node: Node) => boolean): boolean {
  return contains(left, test) || contains(right, test);
}

/** What a reader would say was done. */
export function moveOf(argument: Argument): Move {
  const { claim, goal, approach } = argument;
  const premises = statedPremisesOf(argument);
  const equations = premises.map(({ equation }) => equation);
  const orderIn = (sides: Equality): number => habitsOf(sides).derivatives.length + habitsOf(sides).primed.size;
  if (approach) return approach.isLimit ? 'taking a limit' : 'expanding';
  const isAtRest = ({ move, formula }: Equation): boolean =>
    move === 'rest' || (move === 'optimum' && !nameIn(formula!.tree.left) && isRate(formula!.tree.left));
  if (equations.some(isAtRest)) return 'taking the steady state';
  if (equations.some(({ move }) => move === 'optimum')) return 'setting a derivative to zero';
  if (equations.some(({ move }) => move === 'variation')) return 'differentiating';
  if (goal !== claim) return 'putting it in';
  if (equations.length === 1 && areAlike(equations[0]!, claim)) return 'restating';
  if (argument.worksOut && has(claim, ({ op }) => op === 'integral')) return 'integrating';
  const { derivatives, primed } = habitsOf(claim);
  const varied = new Set([...derivatives.flatMap(({ stems }) => stems), ...primed]);
  const isDifferentiated = (each: Equation): boolean =>
    orderIn(each) < orderIn(claim) && [...habitsOf(each).stems].some((stem) => varied.has(stem));
  if (equations.some(isDifferentiated)) return 'differentiating';
  if (equations.some(({ move }) => move === 'limit')) return 'taking a limit';
  if (premises.some(({ equation, tie }) => tie === 'beside' && givesNumber(equation))) return 'taking a special case';
  const solved = premises.filter(({ equation, pivot }) => pivot !== headOf(equation) || !pivot);
  return solved.length === 0 ? 'substituting' : solved.length === 1 && nameIn(claim.left) ? 'solving' : 'combining';
}

/** The same argument with one of its equations exchanged. */
export function withEquation(argument: Argument, old: Equation, fresh: Equation): Argument {
  const swapped = (each: Equation): Equation => (each === old ? fresh : each);
  const { claim, goal, uses } = argument;
  return {
    ...argument,
    claim: swapped(claim),
    goal: swapped(goal),
    uses: uses.map((use) => ({ ...use, equation: swapped(use.equation) })),
  };
}
