import type Decimal from 'decimal.js';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { safetyFactor, sharpness, type Arithmetic, type Sign } from './arithmetic';
import { realFunctions } from './realFunctions';

/** A decimal of many digits. Its size, error and grain are logarithms to base ten, since they may overflow a double. */
export interface Precise {
  readonly value: Decimal;
  readonly size: number;
  readonly error: number;
  readonly grain: number;
}

const { log10, abs, min, max } = Math;
const exact = -Infinity;
/** Beyond this error in its argument, a function's slope no longer bounds the error in its value. */
const linearRange = -3;
/** The library's sine needs as many further digits of pi as its argument has. */
const largestAngle = 100;

const libraryMethods = { sin: 'sin', cos: 'cos', exp: 'exp', ln: 'ln', arcsin: 'asin', arctan: 'atan' } as const;

function sizeOf(value: Decimal): number {
  if (value.isZero()) return -Infinity;
  const [first, second = 0] = value.d as [number, number?];
  // The digits come in words of seven.
  return (log10(first + second / 1e7) % 1) + value.e;
}

function logOfSum(a: number, b: number): number {
  const larger = max(a, b);
  return Number.isFinite(larger) ? larger + log10(1 + 10 ** (min(a, b) - larger)) : larger;
}

function signOf({ value, size, error, grain }: Precise): Sign {
  if (value.isNaN()) return 'undefined';
  if (size > error + log10(safetyFactor)) return value.isNegative() ? -1 : 1;
  return error <= grain + log10(sharpness) && error < Infinity ? 0 : 'blurred';
}

function scaledGrain(a: Precise, factor: Precise): number {
  return signOf(factor) === 0 || a.grain === Infinity ? Infinity : a.grain + factor.size;
}

/** The library is loaded on first use, since most runs never need more than doubles. */
function decimalOf(precision: number): Decimal.Constructor {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` cannot be waited for here.
  return (require('decimal.js') as Decimal.Constructor).clone({ precision });
}

class Decimals implements Arithmetic<Precise> {
  readonly undefined: Precise;
  readonly blurred: Precise;
  readonly cost: Arithmetic<Precise>['cost'];
  readonly #Decimal: Decimal.Constructor;
  #pi: Precise | undefined;

  constructor(private readonly digits: number) {
    this.#Decimal = decimalOf(digits);
    this.undefined = { value: new this.#Decimal(NaN), size: NaN, error: NaN, grain: NaN };
    this.blurred = { value: new this.#Decimal(0), size: -Infinity, error: Infinity, grain: -Infinity };
    this.cost = { operation: digits, function: 2 * digits ** 2 };
  }

  get pi(): Precise {
    return (this.#pi ??= this.#rounded(this.#Decimal.acos(-1), exact, 0));
  }

  #rounded(value: Decimal, error: number, grain: number): Precise {
    if (value.isNaN()) return this.undefined;
    if (!value.isFinite() || !(error < Infinity) || abs(value.e) > evaluationLimits.exponent) return this.blurred;
    const size = sizeOf(value);
    return { value, size, error: logOfSum(error, size + 1 - this.digits), grain };
  }

  ofDigits(digits: string): Precise {
    const value = new this.#Decimal(digits);
    return { value, size: sizeOf(value), error: exact, grain: value.isZero() ? Infinity : -value.decimalPlaces() };
  }

  ofDouble(double: number): Precise {
    const value = new this.#Decimal(double);
    const size = sizeOf(value);
    return { value, size, error: exact, grain: double === 0 ? Infinity : size };
  }

  add(a: Precise, b: Precise): Precise {
    return this.#rounded(a.value.plus(b.value), logOfSum(a.error, b.error), min(a.grain, b.grain));
  }

  neg(a: Precise): Precise {
    return { ...a, value: a.value.negated() };
  }

  mul(a: Precise, b: Precise): Precise {
    const error = logOfSum(logOfSum(a.size + b.error, b.size + a.error), a.error + b.error);
    return this.#rounded(a.value.times(b.value), error, min(scaledGrain(a, b), scaledGrain(b, a)));
  }

  div(a: Precise, b: Precise): Precise {
    const error = logOfSum(a.error, a.size - b.size + b.error) - b.size;
    return this.#rounded(a.value.div(b.value), error, min(a.grain, scaledGrain(b, a) - b.size) - b.size);
  }

  pow(base: Precise, exponent: Precise): Precise {
    if (exponent.size + log10(abs(base.size)) > log10(evaluationLimits.exponent)) return this.blurred;
    if (!exponent.value.equals(0.5)) return this.apply('exp', this.mul(exponent, this.apply('ln', base)));
    const slope = -base.size / 2;
    const error = logOfSum(base.error + slope, exponent.error - slope + log10(1 + abs(base.size) * Math.LN10));
    return this.#rounded(base.value.sqrt(), error, min(base.grain, base.size) + slope);
  }

  powOfZero({ size, error, grain }: Precise, exponent: number): Precise {
    return this.#rounded(new this.#Decimal(0), logOfSum(size, error) * exponent, grain * exponent);
  }

  wholePow(base: Precise, exponent: number): Precise {
    if (base.size > base.error && abs(base.size * exponent) > evaluationLimits.exponent) return this.blurred;
    const slope = log10(exponent) + (exponent > 1 ? (exponent - 1) * logOfSum(base.size, base.error) : 0);
    const grain = base.size > base.error ? min(base.size * exponent, base.grain + slope) : base.grain * exponent;
    return this.#rounded(base.value.pow(exponent), base.error + slope, grain);
  }

  apply(name: string, a: Precise): Precise {
    if (a.value.isNaN()) return a;
    if (a.error > linearRange + (name === 'ln' ? a.size : 0)) return this.blurred;
    if (!(name in libraryMethods)) return this.#inDoubles(name, a);
    const isWave = name === 'sin' || name === 'cos';
    if ((isWave && a.size > largestAngle) || (name === 'exp' && a.size > log10(evaluationLimits.exponent)))
      return this.blurred;
    const value = a.value[libraryMethods[name as keyof typeof libraryMethods]]();
    if (value.isNaN()) return this.undefined;
    const slope = this.#slope(name, a, value);
    // At the crest of a wave the slope says nothing, and the argument acts through its square.
    const grain = isWave ? min(0, max(a.grain + slope, 2 * min(0, a.grain))) : a.grain + slope;
    return this.#rounded(value, a.error + (isWave ? 0 : slope), grain);
  }

  #slope(name: string, a: Precise, value: Decimal): number {
    if (name === 'exp') return sizeOf(value);
    if (name === 'ln') return -a.size;
    if (name === 'arctan') return -logOfSum(0, 2 * a.size);
    if (name === 'arcsin') return -sizeOf(a.value.pow(2).minus(1)) / 2;
    return log10(abs(realFunctions.get(name)!.slope(a.value.toNumber())));
  }

  /** The special functions are known to double precision only. */
  #inDoubles(name: string, a: Precise): Precise {
    const { value: valueAt, slope: slopeAt, roundings } = realFunctions.get(name)!;
    const x = a.value.toNumber();
    const value = valueAt(x);
    if (value === 0 && x !== 0) return this.blurred;
    const slope = abs(slopeAt(x));
    const error = log10(Number.EPSILON * (roundings * abs(value) + slope * abs(x)) + slope * 10 ** a.error);
    return this.#rounded(new this.#Decimal(value), error, a.grain + log10(slope));
  }

  round(a: Precise): Precise {
    const value = a.value.round();
    return { value, size: sizeOf(value), error: exact, grain: 0 };
  }

  isExactly(a: Precise, value: number): boolean {
    return a.error === exact && a.value.equals(value);
  }

  readonly signOf = signOf;

  toNumber(a: Precise): number {
    return a.error < Infinity ? a.value.toNumber() : NaN;
  }

  print(a: Precise, digits: number): string {
    return a.value.toSignificantDigits(digits).toString();
  }
}

const byDigits = new Map<number, Arithmetic<Precise>>();

export function decimals(digits: number): Arithmetic<Precise> {
  let arithmetic = byDigits.get(digits);
  if (!arithmetic) byDigits.set(digits, (arithmetic = new Decimals(digits)));
  return arithmetic;
}
