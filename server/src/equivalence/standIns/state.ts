import { seedOf, uniform } from '../../evaluate/random';
import { exp, minus, plus, real, scaled, times, type Complex } from './complex';

/** What stands in for one quantity: a function of its arguments that its seed picks, times its size. */
export interface StandIn {
  readonly size: Complex;
  /** How much it varies. */
  readonly swing: Complex;
  readonly seed: number;
  /** It has components, so that a dot product with it is no plain product. */
  readonly isOrdered: boolean;
  /** Its value without arguments and outside every operator, which is most often asked for. */
  readonly plain: Complex;
}

export function standInOf(size: Complex, swing: Complex, seed: number, isOrdered: boolean): StandIn {
  return { size, swing, seed, isOrdered, plain: times(size, exp(scaled(swing, wave(seed, noValues)))) };
}

const noValues: readonly Complex[] = [];

/** Where a part of a formula is evaluated. An operator samples its operand in other states. */
export interface State {
  /** By the position of each quantity. */
  readonly standIns: readonly StandIn[];
  /** The values of the bound variables, outermost first. */
  readonly bound: readonly Complex[];
  /** Every quantity varies with this, as a field does with place and time, or a random variable with chance. */
  readonly shift: number;
  /** Only the ordered ones vary with this. */
  readonly component: number;
  readonly isConjugated: boolean;
  readonly isTransposed: boolean;
}

export type Value = (state: State) => Complex;

export function stateOf(standIns: readonly StandIn[]): State {
  return { standIns, bound: noValues, shift: 0, component: 0, isConjugated: false, isTransposed: false };
}

/** A number between 0.5 and 1.5 that a text picks. */
export function weightOf(text: string, draw = 0): number {
  return 0.5 + uniform(seedOf(text), draw);
}

/** A small, smooth function that obeys no law. */
export function wave(seed: number, args: readonly Complex[], phase = 0): number {
  let angle = 7 * seed + phase;
  for (let i = 0; i < args.length; i++)
    angle += (1 + 0.5 * Math.sin(seed * (i + 3) + i)) * (args[i]!.re + 0.7 * args[i]!.im);
  return 0.35 * Math.sin(angle);
}

/** The same near 1, where roots and logarithms are safe. */
export function arbitrary(seed: number, args: readonly Complex[]): Complex {
  return real(Math.exp(wave(seed, args)));
}

const firstShare = 0.4142;

/** Linear in both, and either one if they are equal. */
export function blend(a: Complex, b: Complex): Complex {
  return plus(b, scaled(minus(a, b), firstShare));
}

export function sumOf(values: readonly Value[], state: State): Complex {
  let re = 0;
  let im = 0;
  for (let i = 0; i < values.length; i++) {
    const term = values[i]!(state);
    re += term.re;
    im += term.im;
  }
  return { re, im };
}

/** The state in which an operator's own parts are read: its bounds, or the variable of a derivative. */
export function atRest(state: State): State {
  return { ...stateOf(state.standIns), bound: state.bound };
}
