/** A plain complex number. Those of `evaluate/` are terms, which take longer to build than a stand-in takes to try. */
export interface Complex {
  readonly re: number;
  readonly im: number;
}

export function real(re: number): Complex {
  return { re, im: 0 };
}

export const one = real(1);
export const unit: Complex = { re: 0, im: 1 };

export function plus(a: Complex, b: Complex): Complex {
  return { re: a.re + b.re, im: a.im + b.im };
}

export function minus(a: Complex, b: Complex): Complex {
  return { re: a.re - b.re, im: a.im - b.im };
}

export function scaled({ re, im }: Complex, factor: number): Complex {
  return { re: re * factor, im: im * factor };
}

export function times(a: Complex, b: Complex): Complex {
  return { re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re };
}

export function over(a: Complex, { re, im }: Complex): Complex {
  const factor = 1 / (re * re + im * im);
  return { re: (a.re * re + a.im * im) * factor, im: (a.im * re - a.re * im) * factor };
}

export function lengthOf({ re, im }: Complex): number {
  return Math.sqrt(re * re + im * im);
}

export function exp({ re, im }: Complex): Complex {
  const length = Math.exp(re);
  return im === 0 ? real(length) : { re: Math.cos(im) * length, im: Math.sin(im) * length };
}

/** A negative number stays on the upper side of the cut, whatever rounding has left of its imaginary part. */
export function ln(z: Complex): Complex {
  const isReal = Math.abs(z.im) <= 1e-12 * Math.abs(z.re);
  return { re: Math.log(lengthOf(z)), im: Math.atan2(isReal ? 0 : z.im, z.re) };
}

export function power(base: Complex, exponent: Complex): Complex {
  if (exponent.re === 2 && exponent.im === 0) return times(base, base);
  return base.re === 0 && base.im === 0 && exponent.re > 0 ? base : exp(times(exponent, ln(base)));
}

function sin({ re, im }: Complex): Complex {
  return im === 0 ? real(Math.sin(re)) : { re: Math.sin(re) * Math.cosh(im), im: Math.cos(re) * Math.sinh(im) };
}

function cos({ re, im }: Complex): Complex {
  return im === 0 ? real(Math.cos(re)) : { re: Math.cos(re) * Math.cosh(im), im: -Math.sin(re) * Math.sinh(im) };
}

function sinh(z: Complex): Complex {
  return over(sin(times(unit, z)), unit);
}

function cosh(z: Complex): Complex {
  return cos(times(unit, z));
}

/** The functions that authors rewrite into one another. */
export const elementary: ReadonlyMap<string, (z: Complex) => Complex> = new Map(
  Object.entries({
    exp,
    ln,
    log: ln,
    sin,
    cos,
    sinh,
    cosh,
    tan: (z: Complex) => over(sin(z), cos(z)),
    cot: (z: Complex) => over(cos(z), sin(z)),
    sec: (z: Complex) => over(one, cos(z)),
    csc: (z: Complex) => over(one, sin(z)),
    tanh: (z: Complex) => over(sinh(z), cosh(z)),
    coth: (z: Complex) => over(cosh(z), sinh(z)),
    sech: (z: Complex) => over(one, cosh(z)),
  }),
);
