/** `blurred` is too near zero to tell at this precision. */
export type Sign = -1 | 0 | 1 | 'blurred' | 'undefined';

/** A value is surely not zero once it is this many error bounds away from it. */
export const safetyFactor = 4;

/** A value within its error of zero counts as zero only if the error is below this share of its grain. */
export const sharpness = 1e-5;

/**
 * Real numbers that carry a bound on their error, and their grain: the least effect that any written piece of the
 * formula has on them. The grain of x + 10^{-30} is 10^{-30}, which tells that doubles cannot compare it with x.
 */
export interface Arithmetic<N> {
  /** Outside the domain. */
  readonly undefined: N;
  /** Too large, or too uncertain, to compute with. */
  readonly blurred: N;
  readonly pi: N;
  /** What one operation, and one function or fractional power, take from the budget. */
  readonly cost: { readonly operation: number; readonly function: number };
  ofDigits(digits: string): N;
  /** The decimal that the double prints as. */
  ofDouble(value: number): N;
  add(a: N, b: N): N;
  neg(a: N): N;
  mul(a: N, b: N): N;
  /** The divisor is surely not zero. */
  div(a: N, b: N): N;
  /** The base is surely positive. */
  pow(base: N, exponent: N): N;
  /** A positive power of what is zero but for its error, which a root enlarges. */
  powOfZero(base: N, exponent: number): N;
  /** The exponent is a natural number. */
  wholePow(base: N, exponent: number): N;
  apply(name: string, a: N): N;
  /** The nearest whole number, taken as exact. */
  round(a: N): N;
  isExactly(a: N, value: number): boolean;
  signOf(a: N): Sign;
  toNumber(a: N): number;
  print(a: N, digits: number): string;
}
