import { safetyFactor, sharpness, type Arithmetic, type Sign } from './arithmetic';
import {
  isHeldExactly,
  linearRange,
  put,
  putDouble,
  putProduct,
  putQuotient,
  putSum,
  putWave,
  round,
  tiny,
  type Cells,
} from './cells';
import { realFunctions } from './realFunctions';

/** A double with its error bound and its grain. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
  readonly grain: number;
}

const { abs, min, max } = Math;

export function estimate(value: number, error: number, grain: number): Estimate {
  return { value, error, grain };
}

const outsideDomain = estimate(NaN, NaN, NaN);
const blurred = estimate(0, Infinity, 0);

export function estimateIn(cells: Cells, at: number): Estimate {
  return estimate(cells[at]!, cells[at + 1]!, cells[at + 2]!);
}

/** Room for a result and two operands. */
const scratch: Cells = [0.5, 0, 0, 0, 0, 0, 0, 0, 0];
const [first, second] = [3, 6];

function withOperands(a: Estimate, b: Estimate): Cells {
  put(scratch, first, a.value, a.error, a.grain);
  put(scratch, second, b.value, b.error, b.grain);
  return scratch;
}

function inexact(value: number, error: number, grain: number, roundings = 1): Estimate {
  put(scratch, 0, value, error, grain);
  round(scratch, 0, roundings);
  return estimateIn(scratch, 0);
}

function ofDigits(digits: string): Estimate {
  const value = Number(digits);
  const point = digits.indexOf('.');
  if (point < 0 && value <= Number.MAX_SAFE_INTEGER) return estimate(value, 0, value === 0 ? Infinity : 1);
  const grain = point < 0 ? 1 : 10 ** (point + 1 - digits.length);
  return isHeldExactly(value) && String(value) === digits ? estimate(value, 0, grain) : inexact(value, 0, grain);
}

function ofDouble(value: number): Estimate {
  putDouble(scratch, 0, value);
  return estimateIn(scratch, 0);
}

function add(a: Estimate, b: Estimate): Estimate {
  putSum(withOperands(a, b), 0, first, second);
  return estimateIn(scratch, 0);
}

function mul(a: Estimate, b: Estimate): Estimate {
  putProduct(withOperands(a, b), 0, first, second);
  return estimateIn(scratch, 0);
}

function div(a: Estimate, b: Estimate): Estimate {
  putQuotient(withOperands(a, b), 0, first, second);
  return estimateIn(scratch, 0);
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
  if (name === 'sin' || name === 'cos') {
    putWave(withOperands(a, a), 0, first, name === 'sin');
    return estimateIn(scratch, 0);
  }
  if (a.error > linearRange * (name === 'ln' || name === 'arctan' ? max(1, abs(a.value)) : 1))
    return name === 'exp' && Math.exp(a.value + a.error) === 0 ? estimate(0, tiny, 0) : blurred;
  const { value: valueAt, slope: slopeAt, roundings } = realFunctions.get(name)!;
  const slope = abs(slopeAt(a.value));
  return inexact(valueAt(a.value), a.error === 0 ? 0 : slope * a.error, slope * a.grain || 0, roundings);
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
