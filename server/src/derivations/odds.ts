import { derivationLimits } from '../settings/limits/derivations';
import type { Argument } from './argument';
import { profileOf, workable, type Profile } from './profile';

// Which sets of premises are not worth evaluating. A claim can only follow once each of its symbols and each kind of
// notation has something to cancel it, and a set that is far from that is seldom completed by the next premise.

/** How the search came to a set of premises. */
export interface Prospect {
  /** What it would cost a reader. */
  readonly cost: number;
  /** The guess at what its leftover symbols will cost. */
  readonly left: number;
  /** How many premises it had before the last were added. */
  readonly depth: number;
  /** It has every definition at once, so what one of them brings in may well go in on both sides alike. */
  readonly isSweeping: boolean;
}

/** Log odds against a set being, or leading to, a derivation or a slip. They were fitted to searches that tried every set. */
const weights = { cost: 0.8, left: 1.5, strained: 0.7, depth: 0.6, loneOfGoal: 0.8, loneOfPremise: 0.5, notation: 1.7 };
const sweepingShare = 0.5;

/** Past so many of a sort, one more tells nothing. */
const [mostLone, mostNotation] = [4, 3];

/** What a premise that is cited, or stands just before, costs at most. */
const atHand = 1.2;

/** The part of the odds that the costs alone give. */
export function isAffordable(cost: number, left: number, depth: number): boolean {
  return (depth === 0 && cost <= atHand) || oddsOfCosts(cost, left, depth) <= derivationLimits.odds;
}

function oddsOfCosts(cost: number, left: number, depth: number): number {
  return weights.cost * cost + weights.left * left + weights.depth * depth;
}

export function isWorthTrying(argument: Argument, { cost, left, depth, isSweeping }: Prospect): boolean {
  const { claim, uses } = argument;
  const isCited =
    argument.goal === claim ? uses.every(({ tie }) => tie === 'cited') : argument.tie === 'cited' && depth === 0;
  if (isCited) return true;
  const goal = profileOf(argument.goal);
  const premises = uses.map(({ equation }) => profileOf(equation));
  const unmet = unmetNotation(goal, premises);
  const isFirstAtHand = depth === 0 && cost <= atHand;
  // The last formula for the same name is where a reader starts, however much is yet to be put into it.
  const isStart =
    isFirstAtHand && !isSweeping && goal.stemOfHead !== undefined && premises[0]!.stemOfHead === goal.stemOfHead;
  if (isStart && unmet === 0) return true;
  const own = loneIn(goal, goal, premises);
  let brought = 0;
  for (let i = 0; i < premises.length; i++) brought += loneIn(premises[i]!, goal, premises);
  // A wrong letter leaves two symbols over: itself, and the one that was meant.
  if (isFirstAtHand && unmet === 0 && own + brought <= 2) return true;
  const mayWorkOut = own + brought === 0 && bitsIn(unmet) === 1 && (unmet & workable) !== 0;
  const notation = mayWorkOut ? 0 : Math.min(bitsIn(unmet), mostNotation);
  // A naming is a guess, and few claims rest on an equation that sample points must be solved for.
  let strained = 0;
  for (const { equation, pivot } of uses) if (!pivot || equation.move === 'naming') strained++;
  const odds =
    oddsOfCosts(cost, left, depth) +
    weights.strained * strained +
    weights.loneOfGoal * Math.min(own, mostLone) +
    (weights.loneOfPremise * Math.min(brought, mostLone) + weights.notation * notation) *
      (isSweeping ? sweepingShare : 1);
  return odds <= derivationLimits.odds;
}

/** How many stems stand once in one equation, and in no other. */
function loneIn(one: Profile, goal: Profile, premises: readonly Profile[]): number {
  let count = 0;
  for (let at = 0; at < one.stems.length; at++) {
    const stem = one.stems[at]!;
    let isLone = one.isLoneAt(at) && (one === goal || !goal.has(stem));
    for (let i = 0; isLone && i < premises.length; i++) isLone = premises[i] === one || !premises[i]!.has(stem);
    if (isLone) count++;
  }
  return count;
}

/** The kinds that stand on one side of the goal or in one premise, and nowhere else. */
function unmetNotation({ leftNotation, rightNotation }: Profile, premises: readonly Profile[]): number {
  let seen = leftNotation | rightNotation;
  let met = leftNotation & rightNotation;
  for (let i = 0; i < premises.length; i++) {
    const own = premises[i]!.leftNotation | premises[i]!.rightNotation;
    met |= seen & own;
    seen |= own;
  }
  return seen & ~met;
}

function bitsIn(bits: number): number {
  return bits === 0 ? 0 : 1 + bitsIn(bits & (bits - 1));
}
