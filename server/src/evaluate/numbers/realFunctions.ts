import { special, type SpecialFunctions } from './libraries';

/** A function of one real number. Its value is NaN outside its domain. */
export interface RealFunction {
  readonly value: (x: number) => number;
  readonly slope: (x: number) => number;
  /** How many roundings its result may be off by. */
  readonly roundings: number;
}

const bell = (x: number): number => (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x);

/** Slopes only scale error bounds, so a few digits are enough. */
function centralDifference(value: (x: number) => number): (x: number) => number {
  const step = 1e-5;
  return (x) => (value(x + step) - value(x - step)) / (2 * step);
}

function elementary(value: RealFunction['value'], slope: RealFunction['slope']): RealFunction {
  return { value, slope, roundings: 2 };
}

function fromLibrary(name: keyof SpecialFunctions, slope?: RealFunction['slope']): RealFunction {
  const value = (x: number): number => special()[name](x);
  return { value, slope: slope ?? centralDifference(value), roundings: 200 };
}

/** Every other function is written in terms of these, in translate/functions.ts. */
export const realFunctions = {
  sin: elementary(Math.sin, Math.cos),
  cos: elementary(Math.cos, (x) => -Math.sin(x)),
  exp: elementary(Math.exp, Math.exp),
  ln: elementary(Math.log, (x) => 1 / x),
  arcsin: elementary(Math.asin, (x) => 1 / Math.sqrt(1 - x * x)),
  arctan: elementary(Math.atan, (x) => 1 / (1 + x * x)),
  gamma: fromLibrary('gamma', (x) => special().gamma(x) * special().digamma(x)),
  digamma: fromLibrary('digamma'),
  zeta: fromLibrary('zeta'),
  erf: fromLibrary('erf', bell),
  erfc: fromLibrary('erfc', (x) => -bell(x)),
  besselj0: fromLibrary('besselj0'),
  besselj1: fromLibrary('besselj1'),
} as const;

export type SmoothFunction = keyof typeof realFunctions;
export type Primitive = SmoothFunction | 'abs' | 'floor';
