import { CannotEvaluate } from '../budget';
import { add, mul, number, square, total, type Term } from '../term';

const indexLetters = ['i', 'j', 'k'];
const argumentLetters = ['x', 'y', 'z'];

/** A function as it is written: its indices come first among its arguments. */
export interface Signature {
  readonly name: string;
  readonly indices: number;
  /** The variables that it is known to be a function of. */
  readonly variables: readonly string[] | undefined;
}

/** A function that an author can compute by hand: x², then (x + 1)², and so on for each further one. */
export function exampleFunction(examples: Map<string, string>, signature: Signature, args: readonly Term[]): Term {
  const { name, indices, variables = argumentLetters } = signature;
  const [below, inside] = [indexLetters.slice(0, indices), variables.slice(0, args.length - indices)];
  const letters = [...below, ...inside];
  if (letters.length !== args.length) throw new CannotEvaluate('a function has too many arguments');
  const head =
    name + (below.length > 0 ? `_{${below.join('')}}` : '') + (inside.length > 0 ? `(${inside.join(', ')})` : '');
  const shift = examples.has(head) ? [...examples.keys()].indexOf(head) : examples.size;
  const terms = [
    ...letters.map((letter, i) => (i === 0 ? letter : `${i + 1}${letter}`)),
    ...(shift > 0 ? [shift] : []),
  ];
  examples.set(head, terms.length > 1 ? `(${terms.join(' + ')})^2` : `${terms[0]}^2`);
  return square(add(total(args.map((arg, i) => mul(number(i + 1), arg))), number(shift)));
}
