import { showsOrder } from '../formula/shownOrder';
import type { Node } from '../formula/tree';
import { contains } from '../formula/tree';
import type { Agreement } from './agreement';
import { attempt } from './budget';
import type { EvaluationOptions } from './options';
import { Grounds } from './options';
import { equal, onlyIfConstant, unknown, type Decision, type Explanation, type Outcome } from './outcome';
import { Pair, type Variant } from './pair';
import { hasConstantWord, likelyVariables } from './proportion';
import { sufficientPairs } from './sufficientPairs';
import { Survey } from './survey/survey';

function inTrials(survey: Survey, options: EvaluationOptions, variant: Variant): [Pair, Agreement] {
  const first = new Pair(survey, options, variant);
  const agreement = first.agreement();
  if (agreement.kind === 'unequal' || !first.translation.sizes.matter) return [first, agreement];
  // Sizes that one trial picks may leave a matrix without an inverse, or an index without a value.
  return attempt<[Pair, Agreement]>(
    () => {
      const second = new Pair(survey, options, { ...variant, trial: 'second' });
      const again = second.agreement();
      return again.kind === 'unknown' ? [first, agreement] : [second, again];
    },
    () => [first, agreement],
  );
}

function settle(a: Node, b: Node, options: EvaluationOptions): [Pair, Agreement] {
  const survey = new Survey([a, b], options);
  const [pair, agreement] = inTrials(survey, options, {});
  const { variables, hasLayout } = pair.translation;
  if (agreement.kind !== 'unequal') return [pair, agreement];
  // A ± stands for two values, in either order.
  if (variables.some(({ domain, name }) => domain === 'sign' && name === '\\pm')) {
    const swapped = new Pair(survey, options, { swapsSigns: true });
    if (swapped.agreement().kind === 'equal') return [swapped, { kind: 'equal' }];
  }
  const [other, inOther] = hasLayout ? inTrials(survey, options, { swapsLayout: true }) : [];
  return other && (inOther!.kind === 'equal' || (inOther!.kind === 'unequal' && !pair.isConclusive))
    ? [other, inOther!]
    : [pair, agreement];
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
function withoutPresumptions(
  a: Node,
  b: Node,
  { translation }: Pair,
  presumed: Decision,
  options: EvaluationOptions,
): Decision {
  const grounds = new Grounds();
  const decision = decideAsRead(a, b, { ...options, presumesFunctions: false, grounds });
  const { dependence } = translation.symbols;
  // Under ∇ the usual letters of fields are fields.
  if (decision.kind === 'equal' && dependence.isSpatial && dependence.presumesUsualFunction && !translation.doubt) {
    for (const name of dependence.presumed) options.grounds?.guesses.add(`${name} varies`);
    return presumed;
  }
  options.grounds?.take(grounds);
  const isInDoubt = decision.kind === 'equal' && dependence.presumesUsualFunction;
  return isInDoubt ? unknown(onlyIfConstant) : decision;
}

/** The same, without the cost of a counterexample until one is asked for. */
export function decideValues(a: Node, b: Node, options: EvaluationOptions): Decision {
  if (!options.upTo && (hasConstantWord(a) || hasConstantWord(b)))
    return decideUpTo('term', a, b, options, options.facts?.variables);
  const grounds = new Grounds();
  const decision = decideAsRead(a, b, { ...options, grounds });
  // What holds without the usual meanings needs no guess, and may be easier to show.
  const keepsOrder = (side: Node): boolean =>
    !options.commutes && contains(side, ({ op, args }) => op === 'mul' && showsOrder(args));
  const mayNeedNone =
    grounds.guesses.size > 0 &&
    !options.isLiteral &&
    (decision.kind === 'equal' ? options.grounds : !keepsOrder(a) && !keepsOrder(b));
  const plain = new Grounds();
  const needsNone = mayNeedNone && decideAsRead(a, b, { ...options, isLiteral: true, grounds: plain }).kind === 'equal';
  options.grounds?.take(needsNone ? plain : grounds);
  return needsNone ? equal : decision;
}

/** Equal up to a constant in the given variables, or else in any one of them. */
export function decideUpTo(
  constant: 'term' | 'factor',
  a: Node,
  b: Node,
  options: EvaluationOptions,
  given?: readonly string[],
): Decision {
  let first: Decision | undefined;
  for (const variables of given ? [given] : likelyVariables(a, b)) {
    const decision = decideValues(a, b, { ...options, upTo: { constant, variables } });
    if (decision.kind === 'equal' && !given) options.grounds?.guesses.add(`only ${variables.join()} varies`);
    if (decision.kind !== 'unequal') return decision;
    first ??= decision;
  }
  return first ?? unknown('it does not say what its constant is constant in');
}

function decideAsRead(a: Node, b: Node, options: EvaluationOptions): Decision {
  if (sufficientPairs(a, b).some(([x, y]) => areEqual(x, y, options))) return equal;
  return attempt((): Decision => {
    const [pair, agreement] = settle(a, b, options);
    if (agreement.kind !== 'unequal') return agreement;
    const explain = (): Explanation => pair.explain(agreement);
    if (options.thorough && pair.translation.hasPresumptions)
      return withoutPresumptions(a, b, pair, { kind: 'unequal', conclusive: true, explain }, options);
    return {
      kind: 'unequal',
      conclusive: pair.isConclusive,
      doubt: pair.translation.doubt,
      explain,
    };
  }, unknown);
}

export function areEqual(a: Node, b: Node, options: EvaluationOptions = {}): boolean {
  return decideValues(a, b, options).kind === 'equal';
}
