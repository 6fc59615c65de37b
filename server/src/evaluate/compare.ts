import type { Node } from '../formula/tree';
import type { Agreement } from './agreement';
import { attempt } from './budget';
import type { EvaluationOptions } from './options';
import { equal, unknown, type Decision, type Outcome } from './outcome';
import { Pair } from './pair';
import { sufficientPairs } from './sufficientPairs';
import { secondDimension } from './translate/translation';

function settle(a: Node, b: Node, options: EvaluationOptions): [Pair, Agreement] {
  const pair = new Pair(a, b, options);
  const agreement = pair.agreement();
  const { needsSecondDimension, variables } = pair.translation;
  if (agreement.kind === 'equal' && needsSecondDimension) {
    const larger = new Pair(a, b, options, { dimension: secondDimension });
    return [larger, larger.agreement()];
  }
  // A ± stands for two values, in either order.
  if (agreement.kind === 'unequal' && variables.some(({ domain }) => domain === 'sign')) {
    const swapped = new Pair(a, b, options, { swapsSigns: true });
    if (swapped.agreement().kind === 'equal') return [swapped, { kind: 'equal' }];
  }
  return [pair, agreement];
}

/** Whether two expressions have the same value wherever both are defined, their variables taken as named. */
export function compareValues(a: Node, b: Node, options: EvaluationOptions = {}): Outcome {
  if (sufficientPairs(a, b).some(([x, y]) => areEqual(x, y, options))) return { kind: 'equal' };
  return attempt((): Outcome => {
    const [pair, agreement] = settle(a, b, options);
    if (agreement.kind !== 'unequal') return agreement;
    const invented = pair.translation.inventions > 0;
    return { kind: 'unequal', ...pair.explain(agreement), invented, conclusive: pair.isConclusive };
  }, unknown);
}

/** The k of dk/dx may be a constant after all, and a refutation must hold either way. */
function withoutPresumptions(a: Node, b: Node, { translation }: Pair, options: EvaluationOptions): Decision {
  const decision = decideValues(a, b, { ...options, presumesFunctions: false });
  const isInDoubt = decision.kind === 'equal' && translation.symbols.dependence.presumesUsualFunction;
  return isInDoubt ? unknown('they agree only if a symbol under a derivative or an integral is a constant') : decision;
}

/** The same, without the cost of a counterexample until one is asked for. */
export function decideValues(a: Node, b: Node, options: EvaluationOptions): Decision {
  if (sufficientPairs(a, b).some(([x, y]) => areEqual(x, y, options))) return equal;
  return attempt((): Decision => {
    const [pair, agreement] = settle(a, b, options);
    if (agreement.kind !== 'unequal') return agreement;
    if (options.thorough && pair.translation.hasPresumptions) return withoutPresumptions(a, b, pair, options);
    return { kind: 'unequal', conclusive: pair.isConclusive, explain: () => pair.explain(agreement) };
  }, unknown);
}

export function areEqual(a: Node, b: Node, options: EvaluationOptions = {}): boolean {
  return decideValues(a, b, options).kind === 'equal';
}
