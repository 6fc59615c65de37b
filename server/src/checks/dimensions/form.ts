import { dimensionInWords, exponentsOf } from '../../paragraphs/words/dimensions';
import type { Sense } from '../../symbols/entry';

/** A symbol in one meaning, or a base dimension by its letter. */
export type Unknown = Sense | string;

/** A product of powers of dimensions, as their exponents. */
export type Form = ReadonlyMap<Unknown, number>;

export const dimensionless: Form = new Map();

const negligible = 1e-9;

/** `a` times a power of `b`. */
export function times(a: Form, b: Form, power = 1): Form {
  if (b.size === 0) return a;
  const product = new Map(a);
  for (const [unknown, exponent] of b) {
    const sum = (product.get(unknown) ?? 0) + exponent * power;
    if (Math.abs(sum) > negligible) product.set(unknown, sum);
    else product.delete(unknown);
  }
  return product;
}

export function formOfUnknown(unknown: Unknown): Form {
  return new Map([[unknown, 1]]);
}

/** From "M L^2 T^-2". */
export function formOfDimension(dimension: string): Form {
  return new Map(exponentsOf(dimension));
}

export function isBase(unknown: Unknown): unknown is string {
  return typeof unknown === 'string';
}

export function isDefinite(form: Form): boolean {
  return [...form.keys()].every(isBase);
}

export function formInWords(form: Form): string {
  return dimensionInWords([...form].filter((entry): entry is [string, number] => isBase(entry[0])));
}
