import { add, apply, choose, div, half, mul, neg, nowhereDefined, one, pi, pow, sqrt, square, sub } from '../term';
import { two, zero, type Term } from '../term';

/** A complex number as two real terms. For a real one, `im` is the very term `zero`, and costs nothing. */
export interface Scalar {
  readonly re: Term;
  readonly im: Term;
}

export function real(re: Term): Scalar {
  return { re, im: zero };
}

export const naught = real(zero);
export const unity = real(one);
export const imaginaryUnit: Scalar = { re: zero, im: one };

export function isReal(z: Scalar): boolean {
  return z.im === zero;
}

/** Whether it is made of the very term `zero`. */
export function isZero(z: Scalar): boolean {
  return z.re === zero && z.im === zero;
}

export function plus(a: Scalar, b: Scalar): Scalar {
  if (isZero(a) && isZero(b)) return naught;
  return { re: add(a.re, b.re), im: add(a.im, b.im) };
}

export function negated(z: Scalar): Scalar {
  return { re: neg(z.re), im: neg(z.im) };
}

export function minus(a: Scalar, b: Scalar): Scalar {
  return plus(a, negated(b));
}

export function conjugate(z: Scalar): Scalar {
  return { re: z.re, im: neg(z.im) };
}

export function times(a: Scalar, b: Scalar): Scalar {
  if (isZero(a) || isZero(b)) return naught;
  if (a.im === zero && b.im === zero) return real(mul(a.re, b.re));
  return { re: sub(mul(a.re, b.re), mul(a.im, b.im)), im: add(mul(a.re, b.im), mul(a.im, b.re)) };
}

export function squaredModulus(z: Scalar): Term {
  return add(square(z.re), square(z.im));
}

export function modulus(z: Scalar): Term {
  return isReal(z) ? apply('abs', z.re) : sqrt(squaredModulus(z));
}

export function over(a: Scalar, b: Scalar): Scalar {
  if (isReal(b)) return { re: div(a.re, b.re), im: div(a.im, b.re) };
  return over(times(a, conjugate(b)), real(squaredModulus(b)));
}

/** The principal argument, in (-pi, pi]. */
export function argument(z: Scalar): Term {
  const offAxis = mul(two, apply('arctan', div(z.im, add(modulus(z), z.re))));
  return choose(z.im, offAxis, choose(z.re, pi, nowhereDefined, zero), offAxis);
}

export function exp(z: Scalar): Scalar {
  const size = z.re === zero ? one : apply('exp', z.re);
  return isReal(z) ? real(size) : { re: mul(size, apply('cos', z.im)), im: mul(size, apply('sin', z.im)) };
}

export function principalLog(z: Scalar): Scalar {
  return { re: mul(half, apply('ln', squaredModulus(z))), im: argument(z) };
}

export function ln(z: Scalar): Scalar {
  return isReal(z) ? real(apply('ln', z.re)) : principalLog(z);
}

export function power(base: Scalar, exponent: Scalar): Scalar {
  return isReal(base) && isReal(exponent) ? real(pow(base.re, exponent.re)) : exp(times(exponent, ln(base)));
}

export function sinh(z: Scalar): Scalar {
  return times(real(half), minus(exp(z), exp(negated(z))));
}

export function cosh(z: Scalar): Scalar {
  return times(real(half), plus(exp(z), exp(negated(z))));
}

export function sin(z: Scalar): Scalar {
  return isReal(z) ? real(apply('sin', z.re)) : over(sinh(times(imaginaryUnit, z)), imaginaryUnit);
}

export function cos(z: Scalar): Scalar {
  return isReal(z) ? real(apply('cos', z.re)) : cosh(times(imaginaryUnit, z));
}
