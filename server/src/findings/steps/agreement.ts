import { areEqual, decideValues } from '../../evaluate/compare';
import type { EvaluationOptions } from '../../evaluate/options';
import type { Counterexample, Decision } from '../../evaluate/outcome';
import { contains, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { Gauge, isDefined, isLevel } from './gauge';
import { likeliestReading, otherReadings, type Sides } from './readings';
import { agreeWhenRounded } from './rounding';
import { eitherHasOwnVariable, hasConstantOfIntegration, variablesOf } from './sides';

/** Two sides are `unequal` only if they are so under every reasonable reading of their notation. */
export type Agreement =
  | { readonly kind: 'equal' }
  | { readonly kind: 'unequal'; readonly counterexample: Counterexample }
  | { readonly kind: 'unknown'; readonly reason: string };

/** Why sides that are no identity may be sound writing all the same. */
type Excuse = readonly [reason: string, applies: (sides: Sides) => boolean];

/** At a far point one term can drown a slip in another, so only rounding noise counts as agreement. */
const lastDigits = 1e-13;
const countingLetter = /^([ijklmnpqMN]|\\ell)(_|$)/;

const excuses: readonly Excuse[] = [
  ['it holds to the digits that are shown', (sides) => [sides, ...otherReadings(sides)].some(isRounded)],
  ['it holds only for some values of its variables', agreeSomewhere],
  ['it holds only for whole numbers', agreeWhenWhole],
  ['it holds only up to a constant of integration', agreeUpToConstant],
];

/** `a` and `b` of a counterexample are the values of the first and the second side. */
export function agreementUnder(a: Node, b: Node, options: EvaluationOptions): Agreement {
  const sides = likeliestReading(a, b, options);
  const decision = decide(sides);
  if (decision.kind !== 'unequal') return decision;
  const unknown = (reason: string): Agreement => ({ kind: 'unknown', reason });
  if (!decision.conclusive) return unknown('it has notation whose value is not known');
  const { counterexample, agreeWhenPositive } = decision.explain();
  if (agreeWhenPositive) return unknown('it holds only for positive values');
  // A tuple against a number is an inner product, a binomial coefficient or the like.
  if (!counterexample || isTuple(counterexample.a) !== isTuple(counterexample.b))
    return unknown('it has notation whose value is not known');
  const excuse = excuses.find(([, applies]) => applies(sides));
  return excuse ? unknown(excuse[0]) : { kind: 'unequal', counterexample };
}

/** Whether `agreementUnder` would say `equal`, at less cost where it would not. */
export function isIdentityUnder(a: Node, b: Node, options: EvaluationOptions): boolean {
  return !eitherHasOwnVariable(a, b) && decide(likeliestReading(a, b, options)).kind === 'equal';
}

function isTuple(printed: string): boolean {
  return /^[([]/.test(printed);
}

/** Only a refutation is worth reading again: what has no value or none that is known stays so. */
function decide(sides: Sides): Decision {
  const decision = decideValues(sides.a, sides.b, sides.options);
  if (decision.kind !== 'unequal' || !decision.conclusive) return decision;
  for (const { a, b, options } of otherReadings(sides)) if (areEqual(a, b, options)) return { kind: 'equal' };
  return decision;
}

function isRounded({ a, b, options }: Sides): boolean {
  return agreeWhenRounded(a, b, options);
}

/** Sides that agree at a random point agree on a whole range, as a root of a square does with its base. */
function agreeSomewhere({ a, b, options }: Sides): boolean {
  if (!hasBranches(a) && !hasBranches(b)) return false;
  for (const [, reading] of new Gauge(a, b, options).points())
    if (isDefined(reading) && isLevel(reading, lastDigits)) return true;
  return false;
}

function hasBranches(tree: Node): boolean {
  const { op, name, args } = tree;
  const isFraction = (node: Node): boolean => node.op === 'div' || (node.op === 'number' && node.name.includes('.'));
  const isFractional = op === 'root' || (op === 'pow' && contains(args[1]!, isFraction));
  if (op === 'cases' || (isFractional && freeVariables(args[0]!).length > 0)) return true;
  return (op === 'function' && /^(abs|norm|ar|sign|m[ai]|floor|ceil)/.test(name)) || args.some(hasBranches);
}

function agreeWhenWhole({ a, b, options }: Sides): boolean {
  const isCounting = (name: string): boolean => countingLetter.test(name) && name !== options.imaginaryUnit;
  const integers = [...freeVariables(a), ...freeVariables(b)].filter(isCounting);
  return integers.length > 0 && areEqual(a, b, { ...options, integers, positive: integers });
}

function agreeUpToConstant({ a, b, options }: Sides): boolean {
  return (hasConstantOfIntegration(a) || hasConstantOfIntegration(b)) && differByConstant(a, b, options);
}

export function differByConstant(a: Node, b: Node, options: EvaluationOptions): boolean {
  const variables = [...variablesOf(a)].filter((name) => variablesOf(b).has(name));
  const named = variables.filter((name) => /^([r-z]|\\theta)$/.test(name));
  return (named.length > 0 ? named : variables).some((upToConstant) => areEqual(a, b, { ...options, upToConstant }));
}
