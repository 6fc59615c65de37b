/* eslint-disable @typescript-eslint/no-require-imports -- Most runs need neither, and `import()` cannot be waited for here. */
import type Decimal from 'decimal.js';

export type SpecialFunctions = Readonly<
  Record<'gamma' | 'digamma' | 'zeta' | 'erf' | 'erfc' | 'besselj0' | 'besselj1', (x: number) => number>
>;

let loaded: SpecialFunctions | undefined;

export function special(): SpecialFunctions {
  return (loaded ??= {
    gamma: require('@stdlib/math-base-special-gamma'),
    digamma: require('@stdlib/math-base-special-digamma'),
    zeta: require('@stdlib/math-base-special-riemann-zeta'),
    erf: require('@stdlib/math-base-special-erf'),
    erfc: require('@stdlib/math-base-special-erfc'),
    besselj0: require('@stdlib/math-base-special-besselj0'),
    besselj1: require('@stdlib/math-base-special-besselj1'),
  });
}

export function decimalOf(precision: number): Decimal.Constructor {
  return (require('decimal.js') as Decimal.Constructor).clone({ precision });
}
