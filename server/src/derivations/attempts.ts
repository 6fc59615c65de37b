import { habitsOf } from '../evaluate/sketch/habits';
import { stemsIn } from '../evaluate/sketch/names';
import { isUsually } from '../formula/letters/conventions';
import { plainLetter } from '../formula/parts';
import { derivationLimits } from '../settings/limits/derivations';
import { premisesOf, statedPremisesOf, type Argument, type Premise } from './argument';

/** A set of premises under which a claim fails, though little or nothing is left that they do not account for. */
export interface Attempt {
  readonly argument: Argument;
  /** The stems that stand once, so that only a wrong or a lost letter could explain them. */
  readonly lone: readonly string[];
  /** Those that one side varies with, and not the other. */
  readonly stray: readonly string[];
  /** The letters that stand in one of its equations only, and on one side if that is the goal. */
  readonly unmatched: readonly string[];
  /** The full evaluator may know better, and a sketch cannot show a slip in it. */
  readonly isCoarse: boolean;
  readonly isUnfaithful: boolean;
  readonly hasStrayNotation: boolean;
  readonly rank: number;
}

/** A claim that follows from other equations than those it cites may yet bear witness against these. */
export function passedOver(found: Argument, attempts: readonly Attempt[]): Attempt[] {
  const isCited = ({ tie }: Premise): boolean => tie === 'cited';
  const isClosed = ({ argument, lone, stray }: Attempt): boolean =>
    lone.length + stray.length === 0 && premisesOf(argument).every(isCited);
  return premisesOf(found).some(isCited) ? [] : attempts.filter(isClosed).slice(0, 1);
}

/** One for each set of premises, since it seldom matters for which symbols they were solved. */
export function likeliestOf(attempts: readonly Attempt[]): Attempt[] {
  const haveSamePremises = ({ argument: a }: Attempt, { argument: b }: Attempt): boolean => {
    const [first, second] = [statedPremisesOf(a), statedPremisesOf(b)];
    return (
      a.goal === b.goal &&
      a.uses.length === b.uses.length &&
      first.length === second.length &&
      first.every(({ equation }) => second.some((other) => other.equation === equation))
    );
  };
  const sorted = attempts.toSorted((a, b) => a.rank - b.rank);
  const isRepeated = (each: Attempt, at: number): boolean =>
    sorted
      .slice(0, at)
      .some((other) => haveSamePremises(each, other) && !other.isUnfaithful && !other.hasStrayNotation);
  return sorted.filter((each, at) => !isRepeated(each, at)).slice(0, derivationLimits.attempts);
}

export function unmatchedIn({ goal, uses }: Argument): string[] {
  const parts = [stemsIn(goal.left), stemsIn(goal.right), ...uses.map(({ equation }) => [...habitsOf(equation).stems])];
  const letters = parts.flatMap((stems) => [...new Set(stems.map(plainLetter))]);
  return letters.filter(
    (letter) =>
      letters.indexOf(letter) === letters.lastIndexOf(letter) &&
      !isUsually(letter, 'known') &&
      !isUsually(letter, 'index') &&
      !isUsually(letter, 'independent variable'),
  );
}
