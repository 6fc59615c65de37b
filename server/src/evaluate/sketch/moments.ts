import type { Node } from '../../formula/tree';
import { minus, over, plus, real, times, type Scalar } from '../numbers/complex';
import { total } from '../term';
import { averageIn, spreadIn } from './averages';
import type { Scope } from './scope';
import type { Sketch } from './sketch';

/** With two outcomes, any two variables would be perfectly correlated. */
const outcomeCount = 3;

/** A mean, a variance or a covariance, over a few outcomes with unknown chances. */
export function momentOf(sketch: Sketch, node: Node, scope: Scope): Scalar | undefined {
  const average = averageIn(node);
  const operands = average ? [average.body] : spreadIn(node);
  if (!operands) return undefined;
  sketch.isCoarse = true;
  const keys = Array.from({ length: outcomeCount }, (_, at) => ` outcome ${at}${average?.measure ?? ''}`);
  const weights = keys.map((key) => sketch.atoms.get(key));
  const scopes = keys.map((outcome) => scope.inOutcome(outcome));
  const meanOf = (values: readonly Scalar[]): Scalar =>
    over(values.map((value, at) => times(real(weights[at]!), value)).reduce(plus), real(total(weights)));
  const [first, second = first] = operands.map((operand) => scopes.map((each) => sketch.valueOf(operand, each))) as [
    Scalar[],
    Scalar[]?,
  ];
  if (average) return meanOf(first);
  return minus(meanOf(first.map((value, at) => times(value, second[at]!))), times(meanOf(first), meanOf(second)));
}
