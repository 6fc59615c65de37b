import { replacing, withLookUp, type Definition, type Setting } from '../definitions/definition';
import type { InForce } from '../definitions/inForce';
import { definableIn, keyOfMention, splitLabel } from '../definitions/names';
import { usesDefinitions } from '../definitions/reference';
import { queryOnDefinitions, type Resting } from '../definitions/resting';
import { unfoldings } from '../definitions/unfolding';
import type { EvaluationOptions } from '../evaluate/options';
import type { Node } from '../formula/tree';
import type { Link } from './link';
import { differentiateNothing, isIdentityUnder } from './steps/agreement';
import { haveMatchingVariables, isWithin } from './steps/lastingVariables';
import { isSameTree, isWrittenAlike } from './steps/sameTree';
import { variablesOf } from './steps/sides';

/**
 * - `equal`: substituting makes the sides equal.
 * - `restated`: the link is one of the definitions over again.
 * - `comparable`: substituting gives the sides the same variables, but does not show them to be equal.
 */
type Standing = 'equal' | 'restated' | 'comparable';

/** The name of the derivative that a link gives a formula for, which is a claim about its function. */
export function statedDerivative({ formula, left }: Link): string | undefined {
  const name = left === formula.tree.left ? definableIn(left) : undefined;
  const isDerivative = name && (name.primes > 0 || /^[a-z]{1,3}$/.test(splitLabel(name.letter.name)?.label ?? ''));
  return isDerivative ? keyOfMention(name) : undefined;
}

/** `f'(x) = ...` is held against the definition of `f`, not against what was last said of `f'`. */
export function settingOf(link: Link, inForce: InForce): Setting {
  const own = statedDerivative(link);
  if (own === undefined) return inForce;
  const { lookUp } = inForce;
  return withLookUp(inForce, (keys) => {
    if (typeof keys !== 'string') return lookUp(keys.filter((key) => key !== own));
    return keys === own ? undefined : lookUp(keys);
  });
}

/** How to evaluate in a setting, with the conditions that stand beside a formula. */
export function optionsOf({ assumptions }: Setting, conditions: readonly Node[] = []): EvaluationOptions {
  return { assumptions: [...assumptions, ...conditions] };
}

export function restsOnDefinitions({ left, right }: Link, { lookUp }: Setting): boolean {
  return usesDefinitions(left, lookUp) || usesDefinitions(right, lookUp);
}

export function isDefining({ left, right }: Link, { ownDefinition: own }: InForce): boolean {
  const isHead = own?.meaning.head === left || own?.meaning.head === right;
  return isHead && own.isDeliberate && own.meaning.name.primes === 0;
}

export function holds(standing: Resting<Standing> | undefined): boolean {
  return standing?.result === 'equal' || standing?.result === 'restated';
}

const standings = queryOnDefinitions((setting, link: Link) => standingUnder(link, setting));

/** What the definitions in force make of a link, if any applies and the link does not set out to define a name. */
export function standingOf(link: Link, inForce: InForce): Resting<Standing> | undefined {
  if (isDefining(link, inForce)) return undefined;
  const setting = settingOf(link, inForce);
  if (!restsOnDefinitions(link, setting)) return undefined;
  return standings(setting, link);
}

export function standingUnder(link: Link, setting: Setting): Resting<Standing> | undefined {
  const { lookUp } = setting;
  const { stages, isComplete } = unfoldings({ tree: link.left, lookUp }, { tree: link.right, lookUp });
  let comparable: Resting<Standing> | undefined;
  for (const { a, b, used } of stages) {
    if (used.some((definition) => restates(link, definition))) return { result: 'restated', used };
    if (isWrittenAlike(a, b)) return { result: 'equal', used };
    const [inA, inB] = [variablesOf(a), variablesOf(b)];
    if (!isWithin(inA, inB) && !isWithin(inB, inA)) continue;
    const options = optionsOf(setting, link.formula.conditions);
    if (isIdentityUnder(a, b, options) && !differentiateNothing(a, b, options)) return { result: 'equal', used };
    if (isComplete && haveMatchingVariables(a, b)) comparable ??= { result: 'comparable', used };
  }
  return comparable;
}

function restates({ left, right }: Link, { meaning: { head, sides } }: Definition): boolean {
  const value = isWrittenAlike(head, left) ? right : isWrittenAlike(head, right) ? left : undefined;
  return value !== undefined && sides.some((side) => isWrittenAlike(side, value) || isSameTree(side, value));
}

/** The definitions that make the two sides of a link equal, if any do. A link that defines a name is never verified. */
export function verifyByDefinitions(link: Link, inForce: InForce): readonly Definition[] | undefined {
  return usedIfEqual(standingOf(link, inForce));
}

/** The same without those that have lapsed. An old `x = 0` makes many a wrong step hold. */
export function verifyByCurrentDefinitions(link: Link, inForce: InForce): readonly Definition[] | undefined {
  const current = replacing(settingOf(link, inForce), (found) => (inForce.hasLapsed(found) ? undefined : found));
  return restsOnDefinitions(link, current) ? usedIfEqual(standings(current, link)) : undefined;
}

function usedIfEqual(standing: Resting<Standing> | undefined): readonly Definition[] | undefined {
  return standing?.result === 'equal' ? standing.used : undefined;
}
