import type { Node } from '../../formula/tree';
import { attempt } from '../budget';
import type { EvaluationOptions } from '../options';
import { equal, unknown, type Decision } from '../outcome';
import { realTermOf } from '../translate/values';
import { Residuals, type Proportion } from './residuals';
import { Solutions } from './solutions';
import { compareVectorEquations } from './vectorEquations';

/** Both are identities, or their residuals are the same at every point: nothing but their sides tells them apart. */
export type RelationDecision = Decision | { readonly kind: 'trivial' };

export const sameSolutions = unknown(
  'they hold at the same points that were tried, but neither is a multiple of the other',
);

/** A point at which only one of two statements holds refutes; it takes more than the lack of one to confirm. */
export function compareSolutions(a: Node, b: Node, options: EvaluationOptions): Decision {
  return attempt((): Decision => {
    const solutions = new Solutions(a, b, options);
    const found = solutions.search();
    const conclusive = solutions.translation.isConclusive;
    if (typeof found !== 'string') return { kind: 'unequal', conclusive, explain: () => solutions.explain(found) };
    if (found === 'unclear') return unknown('the values are too large or too close to tell apart');
    if (found === 'one solution' && a.name === '=' && b.name === '=') return equal;
    const areSingle = [a, b].every(({ op, args }) => op === 'relation' && args.length === 2);
    // Empty solution sets prove nothing, so it stands that the residuals are no multiples.
    return found === 'no solutions' && areSingle ? { kind: 'unequal', conclusive, explain: () => ({}) } : sameSolutions;
  }, unknown);
}

function proportionOf(residuals: Residuals, a: Node, b: Node, options: EvaluationOptions): Proportion {
  const proportion = residuals.proportion();
  if (proportion === 'none' || !residuals.translation.sizes.matter) return proportion;
  return new Residuals(a, b, options, 'second').proportion() === proportion ? proportion : 'none';
}

/** An indefinite integral has no one value to solve for, but the derivatives of equal residuals are equal. */
function compareIntegralEquations(residuals: Residuals): Decision {
  residuals.differentiateIntegralsAway();
  const proportion = residuals.proportion();
  if (proportion !== 'one identity') return unknown('an equation holds an indefinite integral');
  return { kind: 'unequal', conclusive: residuals.translation.isConclusive, explain: () => ({}) };
}

/** Two relations of two sides each, whose signs are among =, ≠, < and ≤. */
export function compareRelations(a: Node, b: Node, options: EvaluationOptions): RelationDecision {
  if (a.name !== b.name) return compareSolutions(a, b, options);
  return attempt((): RelationDecision => {
    const residuals = new Residuals(a, b, options);
    const proportion = proportionOf(residuals, a, b, options);
    if (proportion === 'identities') return { kind: 'trivial' };
    if (proportion === 'positive' || (proportion === 'negative' && (a.name === '=' || a.name === '\\ne')))
      return residuals.areConstant ? { kind: 'trivial' } : equal;
    if (residuals.translation.hasAntiderivatives) return compareIntegralEquations(residuals);
    if (residuals.values.every(realTermOf)) return compareSolutions(a, b, options);
    return a.name === '=' ? compareVectorEquations(residuals) : unknown('it is no comparison of real numbers');
  }, unknown);
}
