import { degreeOf } from '../../formula/parts';
import { breadthFirst } from '../../formula/tree';
import { expansionIn } from '../expansions';
import { real, type Scalar } from '../numbers/complex';
import { add, letBe, mul, number, total, zero, type Term } from '../term';
import type { Translation } from '../translate/translation';
import { termsOf, whole, type Value } from '../translate/values';

/** A polynomial is laid through this many places of Chebyshev's, at most this far from zero. */
const [places, reach] = [14, 0.2];

const nodes = Array.from({ length: places }, (_, i) => reach * Math.cos((Math.PI * (i + 0.5)) / places));

/** For each place, the coefficients of the polynomial that is 1 there and 0 at the others. */
const cardinals = nodes.map((own) =>
  nodes.reduce(
    (polynomial, other) =>
      other === own
        ? polynomial
        : [...polynomial, 0].map((c, n) => ((polynomial[n - 1] ?? 0) - other * c) / (own - other)),
    [1],
  ),
);

function constantOf(value: number): Term {
  return whole(Number(value.toPrecision(17))).re;
}

/**
 * The Taylor coefficients of a side below the order of its remainder, which the right side of an expansion shares with
 * the left. Any other value is left as it is.
 */
export function leadingCoefficients(translation: Translation, value: Value): Value {
  const expansion = expansionIn(translation);
  const [name, other] = expansion?.variables ?? [];
  if (!name || other || expansion!.target.name !== '0') return value;
  const remainders = translation.trees.flatMap(breadthFirst).filter((node) => node.name === 'bigO');
  const order = Math.min(...remainders.map(({ operand }) => degreeOf(operand, name)));
  if (!(order < places / 2 + 1)) return value;
  const variable = translation.variable(name);
  const exact = (term: Term): Term =>
    translation.variables.reduce(
      (inner, multiple) => (multiple.name === 'remainder' ? letBe(multiple, zero, inner) : inner),
      term,
    );
  const samples = termsOf(value).map((term) => nodes.map((node) => letBe(variable, constantOf(node), exact(term))));
  // An offset keeps a coefficient that should vanish from being measured against its own rounding.
  const coefficient = (values: readonly Term[], n: number): Scalar =>
    real(add(number(100), total(values.map((sample, i) => mul(constantOf(cardinals[i]![n]!), sample)))));
  return samples.map((values) => Array.from({ length: order }, (_, n) => coefficient(values, n)));
}
