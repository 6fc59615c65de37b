import { safetyFactor, sharpness, type Arithmetic, type Sign } from './arithmetic';
import { realFunctions } from './realFunctions';

/** A double with its error bound and its grain. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
  readonly grain: number;
}

const { abs, min, max } = Math;
const rounding = Number.EPSILON / 2;
/** Below this, doubles lose digits. */
const tiny = 1e-300;
/** Beyond this error in its argument, a function's slope no longer bounds the error in its value. */
const linearRange = 1e-3;
/** Multiples of one over this are held exactly, and so are their small sums and products. */
const exactDenominator = 1024;

export function estimate(value: number, error: number, grain: number): Estimate {
  return { value, error, grain };
}

const outsideDomain = estimate(NaN, NaN, NaN);
const blurred = estimate(0, Infinity, 0);

function isHeldExactly(value: number): boolean {
  return Number.isSafeInteger(value * exactDenominator);
}

/** A piece that is multiplied by zero has no effect to look for. */
function scaledGrain(a: Estimate, factor: Estimate): number {
  return abs(factor.value) <= factor.error && factor.error <= sharpness * factor.grain
    ? Infinity
    : a.grain * abs(factor.value) || 0;
}

function inexact(value: number, error: number, grain: number, roundings = 1): Estimate {
  if (Number.isNaN(value)) return outsideDomain;
  if (!(abs(value) + error < Infinity)) return blurred;
  return estimate(value, error + roundings * rounding * abs(value) + tiny, grain);
}

function areExact(a: Estimate, b: Estimate): boolean {
  return a.error === 0 && b.error === 0 && isHeldExactly(a.value) && isHeldExactly(b.value);
}

function ofDigits(digits: string): Estimate {
  const value = Number(digits);
  const point = digits.indexOf('.');
  if (point < 0 && value <= Number.MAX_SAFE_INTEGER) return estimate(value, 0, value === 0 ? Infinity : 1);
  const grain = point < 0 ? 1 : 10 ** (point + 1 - digits.length);
  return isHeldExactly(value) && String(value) === digits ? estimate(value, 0, grain) : inexact(value, 0, grain);
}

function ofDouble(value: number): Estimate {
  return estimate(value, isHeldExactly(value) ? 0 : rounding * abs(value), abs(value) || Infinity);
}

function add(a: Estimate, b: Estimate): Estimate {
  const value = a.value + b.value;
  const grain = min(a.grain, b.grain);
  return areExact(a, b) && isHeldExactly(value) ? estimate(value, 0, grain) : inexact(value, a.error + b.error, grain);
}

function mul(a: Estimate, b: Estimate): Estimate {
  const value = a.value * b.value;
  const grain = min(scaledGrain(a, b), scaledGrain(b, a));
  if (areExact(a, b) && abs(value) * exactDenominator ** 2 < Number.MAX_SAFE_INTEGER) return estimate(value, 0, grain);
  return inexact(value, abs(a.value) * b.error + abs(b.value) * a.error + a.error * b.error, grain);
}

function div(a: Estimate, b: Estimate): Estimate {
  const value = a.value / b.value;
  const error = (a.error + abs(value) * b.error) / (abs(b.value) - b.error);
  return inexact(value, error, min(a.grain, scaledGrain(b, a) / abs(b.value)) / abs(b.value));
}

function pow(base: Estimate, exponent: Estimate): Estimate {
  const value = base.value ** exponent.value;
  const byBase = abs(exponent.value / base.value);
  const byExponent = abs(Math.log(base.value));
  const relativeError = byBase * base.error + byExponent * exponent.error;
  if (relativeError > linearRange) return blurred;
  const relativeGrain = min(1, byBase * base.grain || 1, byExponent > base.error ? byExponent * exponent.grain : 1);
  return inexact(value, value * relativeError, value * relativeGrain, 2);
}

function wholePow(base: Estimate, exponent: number): Estimate {
  if (exponent === 2) return mul(base, base);
  const value = base.value ** exponent;
  const size = abs(base.value);
  const grain = size > base.error ? abs(value) * min(1, (exponent * base.grain) / size) : base.grain ** exponent;
  const isExact = base.error === 0 && Number.isInteger(base.value) && Number.isSafeInteger(value);
  if (isExact) return estimate(value, 0, grain);
  return inexact(value, exponent * (size + base.error) ** (exponent - 1) * base.error, grain, 2);
}

function apply(name: string, a: Estimate): Estimate {
  const isWave = name === 'sin' || name === 'cos';
  const { value: valueAt, slope: slopeAt, roundings } = realFunctions.get(name)!;
  if (a.error > linearRange * (name === 'ln' || name === 'arctan' ? max(1, abs(a.value)) : 1)) {
    if (isWave && a.error < Infinity) return estimate(0, 1, 1);
    return name === 'exp' && Math.exp(a.value + a.error) === 0 ? estimate(0, tiny, 0) : blurred;
  }
  const value = valueAt(a.value);
  const slope = abs(slopeAt(a.value));
  // At the crest of a wave the slope says nothing, and the argument acts through its square.
  const grain = isWave && slope <= safetyFactor * a.error ? min(1, a.grain ** 2) : slope * a.grain;
  const error = a.error === 0 ? 0 : slope * a.error + (isWave ? a.error ** 2 : 0);
  return inexact(value, error, isWave ? min(1, grain) : grain || 0, roundings);
}

function signOf({ value, error, grain }: Estimate): Sign {
  if (abs(value) > safetyFactor * error) return value > 0 ? 1 : -1;
  if (Number.isNaN(value)) return 'undefined';
  return error <= sharpness * grain && error < Infinity ? 0 : 'blurred';
}

export const doubles: Arithmetic<Estimate> = {
  undefined: outsideDomain,
  blurred,
  pi: ofDouble(Math.PI),
  cost: { operation: 1, function: 1 },
  ofDigits,
  ofDouble,
  add,
  neg: (a) => estimate(-a.value, a.error, a.grain),
  mul,
  div,
  pow,
  powOfZero: ({ value, error, grain }, exponent) => estimate(0, (abs(value) + error) ** exponent, grain ** exponent),
  wholePow,
  apply,
  round: (a) => (abs(a.value) < Number.MAX_SAFE_INTEGER ? estimate(Math.round(a.value), 0, 1) : blurred),
  isExactly: (a, value) => a.error === 0 && a.value === value,
  signOf,
  toNumber: (a) => (a.error < Infinity ? a.value : NaN),
  print: (a, digits) => String(Number(a.value.toPrecision(Math.min(digits, 17)))),
};
