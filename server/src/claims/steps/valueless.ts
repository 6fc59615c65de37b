import type { EvaluationOptions } from '../../evaluate/options';
import type { Counterexample } from '../../evaluate/outcome';
import { functionOf } from '../../evaluate/valueAt';
import { contains, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { isProcess } from './sides';

const firstValues = [2, 0.5, -2, 20];

/** A point at which one side has a value and the other has none, as after a slip such as `\log 0`. */
export function valuelessAt(a: Node, b: Node, options: EvaluationOptions): Counterexample | undefined {
  if ([a, b].some((side) => contains(side, (node) => isProcess(node) || node.name === '\\infty'))) return undefined;
  const [first, second] = [functionOf(a, options), functionOf(b, options)];
  if (!first || !second) return undefined;
  const printed = (value: number | undefined): string =>
    value === undefined ? 'undefined' : String(Number(value.toPrecision(6)));
  const points = firstValues.map((start) =>
    Object.fromEntries(
      freeVariables(a)
        .sort()
        .map((name, i) => [name, start * (i + 1)]),
    ),
  );
  const hasValue = [first, second].map((side) => points.some((point) => side(point) !== undefined));
  const point = hasValue[0] !== hasValue[1] && points.find((each) => (first(each) ?? second(each)) !== undefined);
  if (!point) return undefined;
  const at = Object.fromEntries(Object.entries(point).map(([name, value]) => [name, String(value)]));
  return { at, a: printed(first(point)), b: printed(second(point)) };
}
