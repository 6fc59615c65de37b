// What an indefinite integral, or a constant of integration, leaves open in a step.

import { areEqual } from '../../evaluate/compare';
import type { EvaluationOptions } from '../../evaluate/options';
import { isIndefinite } from '../../formula/binding';
import { isUsually } from '../../formula/letters/conventions';
import { breadthFirst, contains, makeNode, mapOperands, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import type { Sides } from './rereadings';
import { hasConstantOfIntegration, variablesOf } from './sides';

/** An integral by `w` leaves terms in `x` open, but an author who changes them from one side to the next has not meant that. */
export function variableOfOtherTerms({ a, b, options }: Sides): string | undefined {
  if (!contains(a, isIndefinite) && !contains(b, isIndefinite)) return undefined;
  const involved = (node: Node): boolean => isIndefinite(node) || (node.op === 'at' && contains(node, isIndefinite));
  const inside = [a, b]
    .flatMap(breadthFirst)
    .filter(involved)
    .flatMap(breadthFirst)
    .map(({ name }) => name);
  const without = (node: Node): Node => (involved(node) ? makeNode('number', '0') : mapOperands(node, without));
  return [...new Set([...freeVariables(a), ...freeVariables(b)])]
    .filter((name) => isUsually(name, 'variable of integration') && !inside.includes(name))
    .find((upToConstant) => !areEqual(without(a), without(b), { ...options, upToConstant }));
}

export function agreeUpToConstant({ a, b, options }: Sides): boolean {
  return (hasConstantOfIntegration(a) || hasConstantOfIntegration(b)) && differByConstant(a, b, options);
}

export function differByConstant(a: Node, b: Node, options: EvaluationOptions): boolean {
  const variables = [...variablesOf(a)].filter((name) => variablesOf(b).has(name));
  const named = variables.filter((name) => isUsually(name, 'variable of integration'));
  return (named.length > 0 ? named : variables).some((upToConstant) => areEqual(a, b, { ...options, upToConstant }));
}
