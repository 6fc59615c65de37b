import { attempt, Budget } from '../../evaluate/budget';
import type { Pairing } from '../../evaluate/pairingTest';
import type { Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import type { JudgeOptions } from '../options';
import { lawsOf } from './laws';
import { isRelettering, keepsFonts, type Pair } from './partners';
import { PairingSearch } from './search';
import { readingsOf, type Statement } from './statement';

/** With fewer, evaluation tries every renaming by itself. */
const leastQuantities = 2;

export interface StandInMatch {
  /** From names in the first formula to names in the second, each with its marks. */
  readonly pairing: Pairing;
  /** The same for the symbols of the trees, if each quantity is one. */
  readonly symbols: Pairing | undefined;
}

interface Means {
  readonly hints?: JudgeOptions['hints'];
  /** It may turn a pairing down. */
  readonly accepts?: (match: StandInMatch) => boolean;
  /** For pairings that are not whole yet. */
  readonly searchWork?: number;
}

/**
 * A pairing of the quantities of two formulas under which they say the same, whatever the quantities are and whatever
 * their operators do beyond being linear.
 */
export function matchByStandIns(
  a: Node,
  b: Node,
  { hints, accepts = () => true, searchWork = evaluationLimits.standInWork }: Means = {},
): StandInMatch | undefined {
  if (lawsOf(a) !== lawsOf(b)) return undefined;
  const whole = new Budget(evaluationLimits.standInWork);
  const budgets = { whole, search: new Budget(searchWork, whole) };
  const searched = (first: Statement, second: Statement): readonly Pair[] | undefined => {
    const likelihood = ([from, to]: Pair): number =>
      4 * Number(from.spelling === to.spelling) +
      2 * Number(hints?.get(from.name.written)?.[0] === to.name.written) -
      Math.abs(Math.log(from.uses / to.uses)) -
      Math.abs(from.position - to.position) / first.quantities.length;
    return new PairingSearch(
      first,
      second,
      budgets,
      likelihood,
      (pairs) => isRelettering(pairs) && keepsFonts(pairs) && accepts(matchOf(pairs)),
    ).extend();
  };
  for (const first of readingsOf(a).filter(({ quantities }) => quantities.length >= leastQuantities)) {
    for (const second of readingsOf(b).filter(({ outline }) => outline === first.outline)) {
      const pairs = attempt(
        () => searched(first, second),
        () => undefined,
      );
      if (pairs) return matchOf(pairs);
      if (whole.isSpent || budgets.search.isSpent) return undefined;
    }
  }
  return undefined;
}

/** Whether two formulas have as many quantities of each arity, so that stand-ins have a say. */
export function canBePaired(a: Node, b: Node): boolean {
  return readingsOf(a).some(({ outline }) => readingsOf(b).some((other) => other.outline === outline));
}

function matchOf(pairs: readonly Pair[]): StandInMatch {
  const arePlain = pairs.flat().every(({ symbol }) => symbol !== undefined);
  return {
    pairing: pairs.map(([from, to]) => [from.spelling, to.spelling]),
    symbols: arePlain ? pairs.map(([from, to]) => [from.symbol!, to.symbol!]) : undefined,
  };
}
