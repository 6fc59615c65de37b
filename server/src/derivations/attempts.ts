import { unbalancedIn, type LooseEnds } from '../evaluate/sketch/looseEnds';
import { stemsIn } from '../evaluate/sketch/names';
import type { Trial } from '../evaluate/sketch/trial';
import { isUsually } from '../formula/letters/conventions';
import { plainLetter } from '../formula/parts';
import { perText } from '../query/perText';
import { derivationLimits } from '../settings/limits/derivations';
import { premisesOf, statedPremisesOf, type Argument, type Premise } from './argument';
import { profileOf } from './profile';
import { leadingApproach, statedApproach } from './showing';
import type { Cues } from './sources';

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
  /** Nothing is left over, and it has a root or a modulus, so it may hold for another sign. */
  readonly mayHoldElsewhere?: boolean;
  readonly rank: number;
}

const none: readonly string[] = [];

/** What each thing that is left over adds to the rank of an attempt. */
const ranks = { lone: 1, unbalanced: 0.8, unmatched: 0.5, unmatchedAgainstNumber: 0.2, notation: 1 };

/** An argument that fails as an attempt, unless it is too far off for one slip to explain. */
export function attemptOf(
  argument: Argument,
  trial: Trial,
  ends: LooseEnds,
  cues: Cues,
  cost: number,
  isUnsure: boolean,
): Attempt | undefined {
  const { lone, hasStrayNotation } = ends;
  if (lone.length > 2) return undefined;
  const { isCoarse, isIdle } = trial.sketch;
  const isUnfaithful = trial.sketch.isUnfaithful || isIdle || isUnsure;
  const stated = statedApproach(argument, ends, cues);
  const own = profileOf(argument.claim);
  // What only the premises have may drop out in a limit.
  const lasting = stated?.isLimit ? lone.filter((stem) => own.has(stem)) : lone;
  // Where the sketch cannot tell, a slip shows only if every letter is accounted for.
  const mustBeClosed = isUnfaithful || hasStrayNotation;
  if (mustBeClosed && lasting.length > 0) return undefined;
  const [left, right] = [stemsIn(argument.goal.left), stemsIn(argument.goal.right)];
  const unmatched = unmatchedIn(left, right, argument.uses);
  if (mustBeClosed && unmatched.length > 0) return undefined;
  const isOneSided = left.length === 0 || right.length === 0;
  const least =
    cost +
    ranks.lone * lone.length +
    (isOneSided ? ranks.unmatchedAgainstNumber : ranks.unmatched) * unmatched.length +
    ranks.notation * Number(hasStrayNotation);
  if (least + (isOneSided ? 0 : ranks.unbalanced * lone.length) > derivationLimits.attemptRank) return undefined;
  // A letter that only the premises of `... = 0` have may be a factor of the whole.
  const stray = isOneSided
    ? unmatched.filter((letter) => own.stems.some((stem) => plainLetter(stem) === letter))
    : ends.stray.length > lone.length
      ? unbalancedIn(trial, ends)
      : ends.stray;
  const rank = least + ranks.unbalanced * Math.min(stray.length, 5);
  if (rank > derivationLimits.attemptRank) return undefined;
  const isClosed = lasting.length + stray.length + unmatched.length === 0 && !hasStrayNotation;
  const approach = stated ?? leadingApproach(argument, trial, ends);
  return {
    argument: approach ? { ...argument, approach } : argument,
    lone: compact(lasting),
    stray: compact(stray),
    unmatched: compact(unmatched),
    isCoarse,
    isUnfaithful,
    hasStrayNotation,
    mayHoldElsewhere: isClosed && !approach && argument.claim.sign === '=' && trial.hasBranches(),
    rank,
  };
}

/** An attempt is kept with its claim, and a list that grew has room to spare. */
export function compact(stems: readonly string[]): readonly string[] {
  return stems.length > 0 ? stems.slice() : none;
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
  const kept: Attempt[] = [];
  for (let at = 0; at < sorted.length && kept.length < derivationLimits.attempts; at++)
    if (!isRepeated(sorted[at]!, at)) kept.push(sorted[at]!);
  return kept.slice();
}

const needsMatch = perText(
  (letter) => !isUsually(letter, 'known') && !isUsually(letter, 'index') && !isUsually(letter, 'independent variable'),
);

/** `left` and `right` are the stems of the goal's sides. */
function unmatchedIn(left: readonly string[], right: readonly string[], uses: readonly Premise[]): string[] {
  const letters: string[] = [];
  const parts: number[] = [];
  const note = (stems: readonly string[], part: number): void => {
    for (const stem of stems) {
      const letter = plainLetter(stem);
      const at = letters.indexOf(letter);
      if (at < 0) parts[letters.push(letter) - 1] = part;
      else if (parts[at] !== part) parts[at] = -1;
    }
  };
  note(left, 0);
  note(right, 1);
  uses.forEach(({ equation }, at) => note(profileOf(equation).stems, 2 + at));
  return letters.filter((letter, at) => parts[at]! >= 0 && needsMatch(letter));
}
