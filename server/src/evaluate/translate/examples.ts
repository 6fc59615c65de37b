import { CannotEvaluate } from '../budget';
import { orderOf } from '../survey/derivativeOrder';
import { add, mul, number, square, total, type Term } from '../term';
import type { Translation } from './translation';

const indexLetters = ['i', 'j', 'k'];
const highestPower = 6;
const argumentLetters = ['x', 'y', 'z'];

/** A function, or one component of it. The indices of a family come first among its arguments, unless they are in `role`. */
interface Signature {
  readonly name: string;
  readonly role: string;
  readonly place: string;
}

/** A function that an author can compute by hand: x², then (x + 1)², or a power that outlasts the derivatives. A field is like x²y. */
export function exampleFunction(
  translation: Translation,
  { name, role, place }: Signature,
  args: readonly Term[],
): Term {
  const examples = translation.examples!;
  const indices = parseInt(role) || 0;
  const { dependence } = translation.symbols;
  const known = dependence.variablesOf(name) ?? argumentLetters;
  const variables = known.length < args.length - indices ? args.slice(indices).map((_, i) => `x_${i + 1}`) : known;
  const [below, inside] = [indexLetters.slice(0, indices), variables.slice(0, args.length - indices)];
  const letters = [...below, ...inside];
  if (letters.length !== args.length) throw new CannotEvaluate('a function has too many arguments');
  const subscript = below.join('') + (/^\[(.*)\]$/.exec(role)?.[1] ?? '') + (place ? Number.parseInt(place) + 1 : '');
  const head = name + (subscript ? `_{${subscript}}` : '') + (inside.length > 0 ? `(${inside.join(', ')})` : '');
  const shift = examples.has(head) ? [...examples.keys()].indexOf(head) : examples.size;
  if (dependence.isSpatial && args.length > 1) {
    const [first, second] = [
      shift % args.length,
      (shift + 1 + (Math.floor(shift / args.length) % (args.length - 1))) % args.length,
    ];
    examples.set(head, `${letters[first]}^2 ${letters[second]}`);
    return mul(square(args[first]!), args[second]!);
  }
  const terms = [
    ...letters.map((letter, i) => (i === 0 ? letter : `${i + 1}${letter}`)),
    ...(shift > 0 ? [shift] : []),
  ];
  const power = Math.min(highestPower, Math.max(2, ...translation.trees.map(orderOf)));
  examples.set(head, `${terms.length > 1 ? `(${terms.join(' + ')})` : terms[0]}^${power}`);
  const base = add(total(args.map((arg, i) => mul(number(i + 1), arg))), number(shift));
  return Array<Term>(power)
    .fill(base)
    .reduce((product, factor) => mul(product, factor));
}
