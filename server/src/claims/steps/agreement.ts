import { areEqual, decideValues } from '../../evaluate/compare';
import type { EvaluationOptions } from '../../evaluate/options';
import { Grounds } from '../../evaluate/options';
import { uncomputed, unknown, type Counterexample, type Decision } from '../../evaluate/outcome';
import { fieldOperators } from '../../evaluate/survey/space';
import { multiplied, numeral } from '../../formula/build';
import { isUndefinedCommand } from '../../formula/commuting';
import { isUsually } from '../../formula/letters/conventions';
import { hasTraits, withoutTraits } from '../../formula/letters/marks';
import { hasResearchNotation } from '../../formula/letters/research';
import { contains, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { agreeUpToConstant, variableOfOtherTerms } from './antiderivatives';
import { conditionInWords, listInWords, overlookableIn, type Overlooked } from './overlooked';
import { likeliestReading, openReadings, otherLayouts, type Sides } from './rereadings';
import { agreeWhenRounded, isRoughlyRounded } from './rounding';
import { isWrittenAlike } from './sameTree';
import { eitherHasOwnVariable, mayBeInverseFunction } from './sides';
import { areLevel, isDefined, VariantSampler } from './variantSampler';

/** `guess` is how notation that the table leaves open has to be taken: "log is to base 10". */
export interface Equal {
  readonly kind: 'equal';
  readonly guess?: string;
}

/** Two sides are `equal` under the reading that the table gives, and `unequal` only if so under every plausible one. */
export type Agreement =
  | Equal
  | { readonly kind: 'unequal'; readonly counterexample: Counterexample; readonly overlooked?: Overlooked }
  | { readonly kind: 'unknown'; readonly reason: string };

/** A way in which sides that are no identity agree all the same. */
type Exception = readonly [reason: string, applies: (sides: Sides) => boolean];

/** At a far point one term can drown a slip in another, so only rounding noise counts as agreement. */
const lastDigits = 1e-13;

const exceptions: readonly Exception[] = [
  [
    'it holds to the digits that are shown',
    (sides) => [sides, ...openReadings(sides), ...otherLayouts(sides)].some(isRounded),
  ],
  ['it holds only for some values of its variables', agreeSomewhere],
  ['it holds only for whole numbers', agreeWhenWhole],
  ['it holds only up to a constant of integration', agreeUpToConstant],
];

/** `a` and `b` of a counterexample are the values of the first and the second side. */
export function agreementUnder(a: Node, b: Node, options: EvaluationOptions): Agreement {
  const byTable = underEveryReading(a, b, options);
  if (byTable.kind === 'equal' || !(hasTraits(a) || hasTraits(b))) return byTable;
  // det(cA) is c^n det(A) for the n of the text, and for no number.
  if ([a, b].some((side) => contains(side, turnsOnSize))) return byTable;
  // Numbers are matrices of one entry, and constants are functions: what fails for them fails in general.
  const forNumbers = underEveryReading(withoutTraits(a), withoutTraits(b), options);
  const overlooked = overlookableIn(a, b);
  if (!overlooked) return forNumbers;
  if (forNumbers.kind === 'unequal') return byTable.kind === 'unequal' ? byTable : forNumbers;
  if (forNumbers.kind === 'unknown') return byTable.kind === 'unequal' && !overlooked.isSure ? forNumbers : byTable;
  return byTable.kind === 'unequal'
    ? { ...byTable, overlooked }
    : unknown(`it holds only if ${conditionInWords(overlooked)}`);
}

function turnsOnSize(node: Node): boolean {
  const isMeasure = node.op === 'function' && /^(?:det|tr|abs)$/.test(node.name);
  return isMeasure && contains(node, ({ traits }) => traits?.shape !== undefined);
}

function underEveryReading(a: Node, b: Node, options: EvaluationOptions): Agreement {
  const sides = likeliestReading(a, b, options);
  const decision = decide(sides);
  if (decision.kind !== 'unequal') return decision;
  if (!decision.conclusive)
    return unknown(
      decision.doubt && decision.doubt !== uncomputed ? decision.doubt : 'it has notation whose value is not known',
    );
  if ([a, b].some((side) => contains(side, isUndefinedCommand))) return unknown('it has a command that is not defined');
  if ([a, b].some((side) => contains(side, mayBeInverseFunction))) return unknown('it may have an inverse function');
  for (const other of otherLayouts(sides))
    if (areEqual(other.a, other.b, other.options)) return unknown(`it holds only if ${other.guess}`);
  const { counterexample, agreeWhenPositive } = decision.explain();
  if (agreeWhenPositive) return unknown('it holds only for positive values');
  // A tuple against a number is an inner product, a binomial coefficient or the like.
  if (!counterexample || isTuple(counterexample.a) !== isTuple(counterexample.b))
    return unknown('it has notation whose value is not known');
  if (isRoughlyRounded(a, b, Number(counterexample.a), Number(counterexample.b)))
    return unknown('it holds to the digits that are shown');
  const exception = exceptions.find(([, applies]) => applies(sides));
  return exception ? unknown(exception[0]) : { kind: 'unequal', counterexample };
}

/** What `agreementUnder` would say if that is `equal`, at less cost where it is not. */
export function identityUnder(a: Node, b: Node, options: EvaluationOptions): Equal | undefined {
  if (eitherHasOwnVariable(a, b)) return undefined;
  const decision = decide(likeliestReading(a, b, options));
  if (decision.kind === 'equal') return decision;
  const holdsAsNumbers = (hasTraits(a) || hasTraits(b)) && !overlookableIn(a, b);
  return holdsAsNumbers ? identityUnder(withoutTraits(a), withoutTraits(b), options) : undefined;
}

export function isIdentityUnder(a: Node, b: Node, options: EvaluationOptions): boolean {
  return identityUnder(a, b, options) !== undefined;
}

/** Only a refutation is worth reading again: what has no value or none that is known stays so. */
function decide(sides: Sides): Equal | Exclude<Decision, { kind: 'equal' }> {
  const grounds = new Grounds();
  const decision = decideValues(sides.a, sides.b, { ...sides.options, grounds });
  if (decision.kind === 'equal')
    return unlessOtherTermsDiffer(
      sides,
      grounds.guesses.size > 0 ? { kind: 'equal', guess: listInWords([...grounds.guesses]) } : decision,
    );
  if (decision.kind !== 'unequal' || !decision.conclusive) return decision;
  if (grounds.guessesOrder && areEqual(sides.a, sides.b, { ...sides.options, commutes: true }))
    return unknown('it holds only if its factors commute');
  for (const other of openReadings(sides))
    if (areEqual(other.a, other.b, other.options))
      return unlessOtherTermsDiffer(other, { kind: 'equal', guess: other.guess });
  return decision;
}

function unlessOtherTermsDiffer(sides: Sides, equal: Equal): Equal | ReturnType<typeof unknown> {
  const variable = variableOfOtherTerms(sides);
  return variable ? unknown(`it holds only up to terms in ${variable}`) : equal;
}

function isTuple(printed: string): boolean {
  return /^[([]/.test(printed);
}

function isRounded({ a, b, options }: Sides): boolean {
  return agreeWhenRounded(a, b, options);
}

/** Sides that agree at a random point agree on a whole range, as a root of a square does with its base. */
function agreeSomewhere({ a, b, options }: Sides): boolean {
  if (!hasBranches(a) && !hasBranches(b)) return false;
  for (const [, values] of new VariantSampler(a, b, options).points())
    if (isDefined(values) && areLevel(values, lastDigits)) return true;
  return false;
}

function hasBranches(tree: Node): boolean {
  const { op, name, args } = tree;
  const isFraction = (node: Node): boolean => node.op === 'div' || (node.op === 'number' && node.name.includes('.'));
  const isFractional = op === 'root' || (op === 'pow' && contains(tree.exponent, isFraction));
  if (op === 'cases' || (isFractional && freeVariables(tree.base).length > 0)) return true;
  return (op === 'function' && /^(abs|norm|ar|sign|m[ai]|floor|ceil)/.test(name)) || args.some(hasBranches);
}

function agreeWhenWhole({ a, b, options }: Sides): boolean {
  const isCounting = (name: string): boolean => isUsually(name, 'count') && name !== options.imaginaryUnit;
  const integers = [...freeVariables(a), ...freeVariables(b)].filter(isCounting);
  return integers.length > 0 && areEqual(a, b, { ...options, integers, positive: integers });
}

/** Sides that are equal only because a reading makes nothing of both, as of the derivatives of a supposed constant. */
export function bothVanish(a: Node, b: Node, options: EvaluationOptions): boolean {
  const isZero = (side: Node): boolean => /^(?:0|\\[a-z]+\{0\})$/.test(ungrouped(side).name);
  return !isZero(a) && !isZero(b) && decide(likeliestReading(a, multiplied(numeral(2), b), options)).kind === 'equal';
}

/** The same for sides in which a member of a family or a field is differentiated. */
export function differentiateNothing(a: Node, b: Node, options: EvaluationOptions): boolean {
  const mayBeMisread = (side: Node): boolean =>
    hasResearchNotation(side) && contains(side, ({ op, name }) => op === 'derivative' || fieldOperators.has(name));
  return (mayBeMisread(a) || mayBeMisread(b)) && !isWrittenAlike(a, b) && bothVanish(a, b, options);
}
