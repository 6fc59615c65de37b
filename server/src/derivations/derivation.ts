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
import type { Attempt } from './attempts';
import { decideInFull, inFull } from './inFull';
import type { Candidate, Neighbourhood } from './neighbourhood';
import { isToThePoint } from './relevance';
import { Search, type Searched } from './search';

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

function digestOf(candidates: readonly Candidate[]): unknown[] {
  return candidates.flatMap(({ equation, tie, cost }) => [equation, tie, cost]);
}

const closeTo = input((around: Neighbourhood) => around.close, digestOf);
const aboutStem = input((around: Neighbourhood, stem: string) => around.about(stem), digestOf);
const cuesOf = input(
  (around: Neighbourhood) => around.cues,
  ({ replaced = [], ...words }) => [JSON.stringify(words), ...replaced],
);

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
    const sources = { close: closeTo(around), cues: cuesOf(around), about: (stem: string) => aboutStem(around, stem) };
    const { found, ...open } = new Search(assertion, sources).run();
    // A result that was announced earlier is worked out here, and not just said again.
    const copy =
      found && sources.cues.isDisplay && sources.cues.derives && moveOf(found.argument) === 'restating'
        ? statedPremisesOf(found.argument)[0]
        : undefined;
    const anew = copy && new Search(assertion, sources, copy.equation.formula).run().found;
    const best = anew && moveOf(anew.argument) !== 'restating' ? anew : found;
    // What needs no stated premise is a matter of notation.
    if (best && statedPremisesOf(best.argument).length === 0) return { ...open, attempts: [] };
    if (best) return confirmed(around, best.argument, best.isCoarse, open);
    const other = open.attempts
      .slice(0, 2)
      .find(({ argument, lone }) => lone.length === 0 && !argument.approach && holdsElsewhere(argument));
    if (other) return { ...open, attempts: [], argument: other.argument };
    const coarse = open.attempts.filter((each) => isWorthFullEvaluation(each));
    const facts = coarse.length > 0 ? factsOf(around) : undefined;
    const shown = coarse.slice(0, 1).find(({ argument }) => decideInFull(inFull(argument, facts!)) === 'equal');
    return shown ? { ...open, attempts: [], argument: shown.argument } : { ...open, facts };
  },
  { versions: derivationLimits.rememberedResults },
);

function holdsElsewhere(argument: Argument): boolean {
  const budget = new Budget(derivationLimits.work);
  return (
    argument.claim.sign === '=' &&
    attempt(
      () => new Trial(argument, budget).holdsElsewhere() && isToThePoint(argument, budget),
      () => false,
    )
  );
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
function confirmed(
  around: Neighbourhood,
  argument: Argument,
  isCoarse: boolean,
  open: Omit<Searched, 'found'>,
): Derivation {
  const equations = [argument.goal, ...argument.uses.map(({ equation }) => equation)];
  const hasOrder = isCoarse && equations.some((each) => habitsOf(each).hasMatrices) && moveOf(argument) !== 'restating';
  if (!hasOrder) return { ...open, argument };
  if (argument.approach || argument.claim.sign !== '=' || argument.uses.some(({ pivot }) => !pivot))
    return { ...open, argument, isAsNumbers: true };
  const facts = factsOf(around);
  const decision = decideInFull(inFull(argument, facts));
  const failed = {
    argument,
    lone: [],
    stray: [],
    isCoarse,
    unmatched: [],
    hasStrayNotation: false,
    isUnfaithful: true,
    rank: 0,
  };
  return {
    ...open,
    argument,
    facts,
    isAsNumbers: decision !== 'equal',
    attempts: decision === 'unequal' ? [failed] : [],
  };
}
