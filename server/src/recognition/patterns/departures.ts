// A paper often quotes a standard formula with a source term, an amplitude or a term fewer. Each is a pattern of its own.

import { query } from '../../query/query';
import { baseOf, exponentOf, powersOf, termsOf, type Algebra } from '../shapes/algebra';
import { algebraOf } from '../shapes/reader';
import {
  anything,
  applied,
  has,
  letterIn,
  mostVariables,
  numberShape,
  one,
  partsOf,
  variableShape,
  type Shape,
} from '../shapes/shape';
import { isIdentity, measured, type Departure, type Pattern } from './pattern';
import type { Slot } from './slots';

/** What each takes from a pattern's weight. */
const costs: Readonly<Record<Departure, number>> = {
  factor: 2,
  'further term': 3.25,
  'lacking term': 2.5,
  'one dimension': 1,
  rearranged: 0.25,
};

/** With fewer, what is left of a formula without one of them is another formula. */
const fewestTerms = 3;

/** The pattern with other sides, which may use one more variable. */
function departed(pattern: Pattern, departure: Departure, sides: readonly Shape[], own: Partial<Slot> = {}): Pattern {
  const slot = {
    letter: '?',
    symbol: undefined,
    isFamily: false,
    sequence: undefined,
    dependsOn: 0,
    ...own,
  };
  const sign = sides.length > 1 ? (pattern.sign ?? '=') : undefined;
  const { form, subject, slots, length } = pattern;
  const result = measured({ form, subject, sign, sides, slots: [...slots, slot], length, departure });
  return { ...result, weight: Math.min(result.weight, pattern.weight) - costs[departure] };
}

/** Whether a shape is a variable that stands nowhere else, and so takes in any further term or factor already. */
function isFree(shape: Shape, { sides, slots }: Pattern): boolean {
  if (shape.op !== 'variable' || slots[shape.value]!.symbol?.constant) return false;
  return sides.flatMap((side) => partsOf(side)).filter(({ key }) => key === shape.key).length === 1;
}

function* withFactor(pattern: Pattern, algebra: Algebra, added: Shape): Generator<Pattern> {
  const powers = powersOf(pattern.sides[0]!);
  const isMonomial = powers.every(
    (power) => baseOf(power).op !== 'apply' && baseOf(power).op !== 'sum' && exponentOf(power).op === 'number',
  );
  if (!pattern.sign && !isMonomial && !powers.some((power) => isFree(baseOf(power), pattern)))
    yield departed(pattern, 'factor', [algebra.product([pattern.sides[0]!, added])], { adds: 'factor' });
}

function* withOtherTerms(pattern: Pattern, algebra: Algebra, added: Shape): Generator<Pattern> {
  const { sides, sign } = pattern;
  const terms = sides.flatMap(termsOf);
  if (sign === '=' && terms.length > 1 && !terms.some((term) => isFree(term, pattern)))
    yield departed(pattern, 'further term', sides.with(1, algebra.sum([sides[1]!, added])), { adds: 'term' });
  if (terms.length < fewestTerms || (sign && sign !== '=')) return;
  for (const term of terms) {
    const without = sides.map((side) => algebra.sum(termsOf(side).filter((other) => other !== term)));
    yield departed(pattern, 'lacking term', without);
  }
}

function* inOneDimension(pattern: Pattern, algebra: Algebra, along: Shape): Generator<Pattern> {
  const uses = (names: RegExp): boolean => pattern.sides.some((side) => has(side, ({ name }) => names.test(name)));
  if (!uses(/^(?:grad|divergence|laplacian)$/) || uses(/^(?:curl|cross)$/)) return;
  const reduced = (shape: Shape): Shape =>
    algebra.mapped(shape, ({ name, args }) => {
      if (name === 'dot') return algebra.product(args.map(reduced));
      if (!/^(?:grad|divergence|laplacian)$/.test(name)) return undefined;
      return applied('derivative', reduced(args[0]!), along, name === 'laplacian' ? numberShape(2) : one, anything);
    });
  yield departed(pattern, 'one dimension', pattern.sides.map(reduced));
}

/** An expression as an equation, whose terms and factors can then change sides. A root is mostly squared away. */
function* asEquations(pattern: Pattern, algebra: Algebra, name: Shape): Generator<Pattern> {
  if (pattern.sign) return;
  const [side, letter] = [pattern.sides[0]!, letterIn(pattern.form.entry.denoted?.[0] ?? '?')];
  const hasRoot = powersOf(side).some((power) => Math.abs(exponentOf(power).value) === 0.5);
  for (const exponent of hasRoot ? [one, numberShape(2)] : [one]) {
    const sides = [name, side].map((each) => algebra.power(each, exponent));
    yield departed(pattern, 'rearranged', sides, { letter, adds: 'name' });
  }
}

/** An identity is false with any of these, and a series that is written out has as many terms as it likes. */
export const departuresFrom = query((pattern: Pattern): readonly Pattern[] => {
  if (
    pattern.length > 0 ||
    isIdentity(pattern) ||
    pattern.letters.length === 0 ||
    pattern.slots.length >= mostVariables
  )
    return [];
  const [algebra, variable] = [algebraOf(pattern.subject), variableShape(pattern.slots.length)];
  return [withFactor, withOtherTerms, inOneDimension, asEquations].flatMap((each) => [
    ...each(pattern, algebra, variable),
  ]);
});
