/**
 * Arithmetic that always answers. The network's values only have to agree for equivalent formulas and differ for
 * others, so each operation is carried past its domain in a way that keeps the usual laws.
 */

/** Stands in for zero at a pole, which `a - b` often is at a point where the variables are tied. */
const nearZero = 0.137;
/** A sum this much smaller than its terms is rounding error. */
const cancelled = 1e-13;

export function offPole(x: number): number {
  return x === 0 ? nearZero : x;
}

/** `size` is the sum of the terms' magnitudes. */
export function withoutRounding(sum: number, size: number): number {
  return Math.abs(sum) < cancelled * size ? 0 : sum;
}

export function difference(a: number, b: number): number {
  return withoutRounding(a - b, Math.abs(a) + Math.abs(b));
}

/** A fractional power keeps the sign of its base, so that the root of a product is the product of the roots. */
export function power(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  if (exponent < 0) base = offPole(base);
  return base >= 0 || Number.isInteger(exponent) ? base ** exponent : -((-base) ** exponent);
}

export function logarithm(x: number): number {
  return Math.log(Math.abs(offPole(x)));
}

/** A smooth function of two numbers, between 0.4 and 2, that obeys no law. A fold of it stands for any unknown. */
export function blend(a: number, b: number): number {
  return 1.2 + 0.5 * Math.sin(2.3 * a + 0.9 * b + 0.4) + 0.3 * Math.sin(1.1 * a - 1.7 * b);
}
