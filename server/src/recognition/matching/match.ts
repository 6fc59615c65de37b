import { query } from '../../query/query';
import { recognitionLimits } from '../../settings/limits/recognition';
import { unlikenessOf } from '../patterns/build';
import { isIdentity, type Pattern } from '../patterns/pattern';
import { costOfPart, promiseOf } from '../patterns/profile';
import type { ReadPiece } from '../pieces';
import { termsOf } from '../shapes/algebra';
import { algebraOf } from '../shapes/reader';
import { variableShape, type Shape } from '../shapes/shape';
import { valuesFor } from './byValues';
import { costOfFit, haveSameOrder } from './fit';
import { goal, type Step } from './goal';
import { worthOfLetters } from './letters';
import { costOfSlip, Search, type Solution, type Work } from './search';
import { strainOf } from './strain';
import { asMultiples } from './sums';

/** A piece of a formula as a pattern. */
export interface Match extends Solution {
  readonly pattern: Pattern;
  readonly piece: ReadPiece;
  /** What the formula alone says for it: the pattern's weight and the usual letters, less the cost. */
  readonly evidence: number;
}

export interface Demands {
  /** The least evidence that is of interest. */
  readonly least: number;
  /** Whether one disagreement may be passed over. */
  readonly allowsSlip?: boolean;
  /** In place of the pattern's own limit. */
  readonly mostCost?: number;
  /** In place of the usual one, up to which the search has all its steps. */
  readonly expectedUnlikeness?: number;
}

/** No name in the prose makes up for more: a loose enough reading finds any small entry in any formula. */
function highestCostFor({ weight }: Pattern): number {
  return Math.min(4.5, 1.25 + weight / 4);
}

const residualOf = query(({ subject, sides }: Pattern) => algebraOf(subject).difference(sides[0]!, sides[1]!));

/** An equation may have its sides exchanged, its terms moved, and all of them multiplied by one factor. */
function* openings(pattern: Pattern, { sides: own, reader: { algebra } }: ReadPiece): Generator<Step> {
  const { sides, sign } = pattern;
  yield { goals: sides.map((side, at) => goal(side, own[at]!)) };
  if (sign !== '=') return;
  yield { goals: sides.map((side, at) => goal(side, own[1 - at]!)) };
  const residual = residualOf(pattern);
  const count = (shapes: readonly Shape[]): number => shapes.reduce((total, shape) => total + termsOf(shape).length, 0);
  if (count([residual]) < count(sides) || residual.op !== 'sum') return;
  const ownResidual = algebra.difference(own[0]!, own[1]!);
  for (const by of [1, -1]) yield { goals: [goal(residual, algebra.scaled(ownResidual, by))], cost: 0.5 };
  // Numbers may change sides even among matrices, whose order is checked at the end.
  if (!algebra.commutes && [...sides, ...own].every((side) => termsOf(side).length === 1))
    for (const [above, below] of [own, own.toReversed()])
      yield { goals: [goal(algebra.quotient(sides[0]!, sides[1]!), algebra.quotient(above!, below!))], cost: 0.75 };
  const expanded =
    count([ownResidual]) < count(sides) ? algebra.expanded(ownResidual, recognitionLimits.terms) : ownResidual;
  for (const [[, sum], [, ownSum]] of asMultiples(algebra, residual, expanded))
    yield { goals: [goal(sum, ownSum)], cost: 0.75 };
}

/** That of a formula with a slip, or with an expression for a symbol. */
const usualUnlikeness = 2.5;

/** A formula that is built unlike a pattern is hardly ever a match, and then one that is found at once. */
function stepsFor(pattern: Pattern, piece: ReadPiece, expected: number): number {
  const most = isIdentity(pattern) ? recognitionLimits.identitySteps : recognitionLimits.matchSteps;
  const excess = Math.max(0, unlikenessOf(pattern.build, piece.build) - expected);
  return Math.max(recognitionLimits.fewestMatchSteps, Math.round(most * 0.6 ** excess));
}

/** The best way in which a piece is a pattern. `work` is that for the whole formula. */
export function matchOf(
  pattern: Pattern,
  piece: ReadPiece,
  { least, allowsSlip = false, mostCost = highestCostFor(pattern), expectedUnlikeness = usualUnlikeness }: Demands,
  work: Work,
): Match | undefined {
  const promise = promiseOf(pattern, piece, allowsSlip ? 'one' : 'none');
  if (promise < least || work.left <= 0) return undefined;
  const steps = stepsFor(pattern, piece, expectedUnlikeness);
  const own: Work = { left: steps };
  let best: Match | undefined;
  let bestRank = -Infinity;
  const bounds = { allowsSlip, mostCost, mostLoss: promise - least, lossToBeat: Infinity };
  const search: Search = new Search(pattern, piece, own, bounds, (solution) => {
    const { values, hasOtherRange } = solution;
    const cost = solution.cost + costOfFit(pattern, values);
    const evidence = pattern.weight + worthOfLetters(pattern, values) - cost - (piece.isPart ? costOfPart : 0);
    const rankOf = (hasSlip: boolean): number => evidence - (hasSlip ? costOfSlip : 0);
    if (evidence < least || cost > mostCost || rankOf(solution.hasSlip) <= bestRank) return;
    const expected = (): Shape[] =>
      pattern.sides.map((side) =>
        values.reduce<Shape>(
          (shape, value, at) => (value ? search.substituted(shape, variableShape(at), value) : shape),
          side,
        ),
      );
    const isReordered =
      pattern.subject === 'matrices' && !solution.hasSlip && !haveSameOrder(pattern, values, expected(), piece.sides);
    if (isReordered && (!allowsSlip || rankOf(true) <= bestRank)) return;
    best = { pattern, piece, values, cost, evidence, hasSlip: solution.hasSlip || isReordered, hasOtherRange };
    bestRank = rankOf(best.hasSlip);
    bounds.lossToBeat = promise - bestRank;
  });
  for (const step of openings(pattern, piece)) {
    search.from(step);
    if (search.isOver) break;
  }
  work.left -= steps - own.left;
  return best;
}

const costOfRewriting = 0.75;

/** The same for a piece whose shape is another, and whose value is the pattern's. */
export function matchByValues(pattern: Pattern, piece: ReadPiece, least: number): Match | undefined {
  if (pattern.length || piece.isPart || promiseOf(pattern, piece, 'any') < least || isIdentity(pattern))
    return undefined;
  let best: Match | undefined;
  for (const values of valuesFor(pattern, piece)) {
    const cost = pattern.slots.reduce(
      (total, slot, at) => total + strainOf(values[at]!, slot, piece.reader),
      costOfRewriting,
    );
    const evidence = pattern.weight + worthOfLetters(pattern, values) - cost;
    if (evidence >= least && !(best && best.evidence >= evidence))
      best = { pattern, piece, values, cost, evidence, hasSlip: false, hasOtherRange: false };
  }
  return best;
}
