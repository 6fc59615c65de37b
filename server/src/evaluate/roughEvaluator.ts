import { integrateRoughly } from './analysis/quadrature';
import { DoubleEvaluator } from './doubleEvaluator';
import { doubles, type Estimate } from './numbers/doubles';
import type { Term } from './term';

const nearTarget = 0.31;
const farAway = 7;

/** Cuts every infinite process short in one fixed way, so that equal bodies give equal values at little cost. */
export class RoughEvaluator extends DoubleEvaluator {
  protected override approximate({ op, args }: Term): Estimate {
    const [body, variable, lower, upper] = args as [Term, Term, Term, Term];
    const curve = this.curve(body, variable);
    const from = this.boundOf(lower);
    const start = Number.isFinite(from) ? from : Math.sign(from) * farAway;
    if (op === 'limit') return curve(Number.isFinite(from) ? from + nearTarget : start);
    if (op !== 'integral') return doubles.add(curve(start), curve(start + 1));
    const to = this.boundOf(upper);
    return integrateRoughly(curve, start, Number.isFinite(to) ? to : Math.sign(to) * farAway);
  }
}
