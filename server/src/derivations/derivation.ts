import { factsBefore } from '../definitions/facts';
import { attempt, Budget } from '../evaluate/budget';
import { habitsOf } from '../evaluate/sketch/habits';
import { stemsIn } from '../evaluate/sketch/names';
import { Trial } from '../evaluate/sketch/trial';
import { treeHash } from '../formula/hash';
import type { Facts } from '../formula/letters/facts';
import { isOp } from '../formula/tree';
import { contextQuery, input } from '../query/query';
import { derivationLimits } from '../settings/limits/derivations';
import { moveOf, statedPremisesOf, type Argument } from './argument';
import type { Assertion } from './assertion';
import { compact, type Attempt } from './attempts';
import { decideInFull, inFull } from './inFull';
import type { Neighbourhood } from './neighbourhood';
import { isToThePoint } from './relevance';
import { Search, workFor, type Searched } from './search';
import { without } from './sources';
import { retraces, Trail, type Marks } from './trail';

/** What became of an assertion. It holds no place. */
export interface Derivation {
  /** The premises from which it follows. */
  readonly argument?: Argument;
  /** It was shown only with its vectors, matrices and operators taken as numbers. */
  readonly isAsNumbers?: boolean;
  /** The sets of premises from which it was likeliest meant to follow, and does not. */
  readonly attempts: readonly Attempt[];
  /** What the text says of the symbols, if the full evaluator was asked. */
  readonly facts?: Facts;
  /** The stems that no earlier equation has. */
  readonly fresh: readonly string[];
  readonly isIdentity: boolean;
  readonly isCutShort: boolean;
}

/** One read stands for all that a search asked of its neighbourhood. */
const givesAgain = input((around: Neighbourhood, marks: Marks) => retraces(around, marks));

const factsOf = input(
  ({ inForce }: Neighbourhood): Facts =>
    factsBefore(
      inForce,
      ({ name, left, right }) => name === '=' && isOp(left, 'list', '[ ]') && stemsIn(right).length <= 2,
    ),
  ({ statements, traits, ...rest }) => JSON.stringify([statements.map(treeHash), [...traits], rest]),
);

export const derivationOf = contextQuery(
  (around: Neighbourhood, assertion: Assertion): Derivation => {
    const trail = new Trail(around);
    const work = workFor(assertion, trail);
    const searched = new Search(assertion, trail, work).run();
    const { found } = searched;
    // A result that was announced earlier is worked out here, and not just said again.
    const copy =
      found && trail.cues.isDisplay && trail.cues.derives && moveOf(found.argument) === 'restating'
        ? statedPremisesOf(found.argument)[0]!.equation.formula
        : undefined;
    const anew = copy && new Search(assertion, without(copy, trail), work).run().found;
    givesAgain(around, trail.marks);
    const best = anew && moveOf(anew.argument) !== 'restating' ? anew : found;
    if (!best) return unfound(around, searched);
    // What needs no stated premise is a matter of notation.
    if (statedPremisesOf(best.argument).length === 0) return settled(searched, { attempts: [] });
    return confirmed(around, best.argument, best.isCoarse, searched);
  },
  { versions: derivationLimits.rememberedResults },
);

const noAttempts: readonly Attempt[] = [];

/** It is kept for as long as its formula, so it holds nothing that only the search needed. */
function settled(
  searched: Searched,
  { argument, isAsNumbers, facts, attempts = searched.attempts }: Partial<Derivation>,
): Derivation {
  return {
    argument: argument && { ...argument, nearby: undefined },
    isAsNumbers,
    attempts: attempts.length > 0 ? attempts : noAttempts,
    facts,
    fresh: compact(searched.fresh),
    isIdentity: searched.isIdentity,
    isCutShort: searched.isCutShort,
  };
}

/** An attempt may yet hold at other points than those of the search, or with other values than numbers. */
function unfound(around: Neighbourhood, searched: Searched): Derivation {
  const other = searched.attempts.slice(0, 2).find((each) => each.mayHoldElsewhere && holdsElsewhere(each.argument));
  if (other) return settled(searched, { attempts: [], argument: other.argument });
  const coarse = searched.attempts.find(isWorthFullEvaluation);
  if (!coarse || coarse.rank > derivationLimits.fullRank) return settled(searched, {});
  const facts = factsOf(around);
  const isShown = coarse.stray.length <= 1 && decideInFull(inFull(coarse.argument, facts)) === 'equal';
  return settled(searched, isShown ? { attempts: [], argument: coarse.argument } : { facts });
}

function holdsElsewhere(argument: Argument): boolean {
  const budget = new Budget(derivationLimits.work);
  const holds = (): boolean => {
    const trial = new Trial(argument, budget);
    return trial.holdsElsewhere() && isToThePoint(argument, budget, trial);
  };
  return attempt(holds, () => false);
}

export function isWorthFullEvaluation({ argument, isCoarse, isUnfaithful, lone, unmatched }: Attempt): boolean {
  const isPlain = argument.uses.every(({ equation, pivot }) => pivot && !equation.move);
  return (
    (isCoarse || isUnfaithful) &&
    lone.length + unmatched.length === 0 &&
    isPlain &&
    (argument.claim.sign === '=' || argument.approach?.order !== undefined)
  );
}

/** A sketch cannot see a lost transpose, or factors in the wrong order. */
function confirmed(around: Neighbourhood, argument: Argument, isCoarse: boolean, searched: Searched): Derivation {
  const equations = [argument.goal, ...argument.uses.map(({ equation }) => equation)];
  const hasOrder = isCoarse && equations.some((each) => habitsOf(each).hasMatrices) && moveOf(argument) !== 'restating';
  if (!hasOrder) return settled(searched, { argument });
  if (argument.approach || argument.claim.sign !== '=' || argument.uses.some(({ pivot }) => !pivot))
    return settled(searched, { argument, isAsNumbers: true });
  const facts = factsOf(around);
  const decision = decideInFull(inFull(argument, facts));
  if (decision !== 'unequal') return settled(searched, { argument, isAsNumbers: decision !== 'equal', attempts: [] });
  const failed = {
    argument,
    lone: [],
    stray: [],
    unmatched: [],
    isCoarse,
    isUnfaithful: true,
    hasStrayNotation: false,
    rank: 0,
  };
  return settled(searched, { argument, facts, isAsNumbers: true, attempts: [failed] });
}
