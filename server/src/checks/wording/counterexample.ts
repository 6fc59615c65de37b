import type { Counterexample } from '../../evaluate/outcome';
import { respelled, type Writing } from '../../workspace/spelling';

const mostListed = 6;

/** "x = 2, y = 3"; empty if it has no variables. */
export function pointInWords({ at }: Counterexample, writings: readonly Writing[]): string {
  const values = Object.entries(at).map(([name, value]) => `${name} = ${value}`);
  const listed =
    values.length > mostListed
      ? `${values.slice(0, mostListed - 1).join(', ')} and ${values.length - mostListed + 1} more values`
      : values.join(', ');
  return respelled(listed, writings);
}

/** "At x = 2 this is 5 and the other is 3." `b` is the value of this side, `a` that of the `other`. */
export function counterexampleInWords(
  counterexample: Counterexample,
  other: string,
  writings: readonly Writing[],
): string {
  const point = pointInWords(counterexample, writings);
  return `${point ? `At ${point} this` : 'This'} is ${counterexample.b} and ${other} is ${counterexample.a}.`;
}
