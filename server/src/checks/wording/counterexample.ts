import type { Counterexample } from '../../evaluate/outcome';
import { respelled, type Writing } from '../../workspace/spelling';

const mostListed = 6;

/** "At x = 2 this is 5 and the other is 3." `b` is the value of this side, `a` that of the `other`. */
export function counterexampleInWords(
  { at, a, b }: Counterexample,
  other: string,
  writings: readonly Writing[],
): string {
  const values = Object.entries(at).map(([name, value]) => `${name} = ${value}`);
  const listed =
    values.length > mostListed
      ? `${values.slice(0, mostListed - 1).join(', ')} and ${values.length - mostListed + 1} more values`
      : values.join(', ');
  return `${listed ? `At ${respelled(listed, writings)} this` : 'This'} is ${b} and ${other} is ${a}.`;
}
