import { evaluationLimits } from '../../settings/limits/evaluation';
import type { Budget } from '../budget';
import type { Arithmetic, Sign } from './arithmetic';

/** A negative number has a real power p/q for odd q; denominators up to this are recognized. */
const largestOddRoot = 31;
const clearlyFractional = 0.01;

/** The operations that have a domain or a jump, in any arithmetic. Each first settles which side it is on. */
export class Operations<N> {
  constructor(
    private readonly numbers: Arithmetic<N>,
    private readonly budget: Budget,
  ) {}

  /** The result of an operation whose operand has a sign that it cannot take. */
  failure(sign: Sign): N {
    return sign === 'blurred' ? this.numbers.blurred : this.numbers.undefined;
  }

  minus(a: N, b: N): N {
    return this.numbers.add(a, this.numbers.neg(b));
  }

  #plus(a: N, b: number): N {
    return this.numbers.add(a, this.numbers.ofDouble(b));
  }

  #offsetFromWhole(a: N): Sign {
    return this.numbers.signOf(this.minus(a, this.numbers.round(a)));
  }

  /** The whole number that this is, if it is one that a double holds. */
  wholeOf(a: N): number | undefined {
    const value = this.numbers.toNumber(a);
    const whole = Math.round(value);
    if (!Number.isSafeInteger(whole) || Math.abs(value - whole) > clearlyFractional) return undefined;
    return this.numbers.isExactly(a, whole) || this.#offsetFromWhole(a) === 0 ? whole : undefined;
  }

  div(a: N, b: N): N {
    const sign = this.numbers.signOf(b);
    return sign === 1 || sign === -1 ? this.numbers.div(a, b) : this.failure(sign);
  }

  pow(base: N, exponent: N): N {
    const { numbers } = this;
    const sign = numbers.signOf(base);
    const whole = this.wholeOf(exponent);
    if (sign === 'undefined') return base;
    if (whole === 0) return sign === 'blurred' ? numbers.blurred : numbers.ofDouble(1);
    if (whole !== undefined) {
      const power = numbers.wholePow(base, Math.abs(whole));
      return whole > 0 ? power : this.div(numbers.ofDouble(1), power);
    }
    const exponentSign = numbers.signOf(exponent);
    if (exponentSign === 'undefined' || exponentSign === 'blurred') return this.failure(exponentSign);
    if (sign === 0 && exponentSign === 1) return numbers.powOfZero(base, numbers.toNumber(exponent));
    if (sign !== 1 && sign !== -1) return this.failure(sign);
    this.budget.spend(numbers.cost.function);
    return sign === 1 ? numbers.pow(base, exponent) : this.#oddRoot(base, exponent);
  }

  #oddRoot(base: N, exponent: N): N {
    const { numbers } = this;
    const approximate = numbers.toNumber(exponent);
    for (let denominator = 3; denominator <= largestOddRoot; denominator += 2) {
      if (!Number.isInteger(Math.fround(approximate * denominator))) continue;
      const numerator = this.wholeOf(numbers.mul(exponent, numbers.ofDouble(denominator)));
      if (numerator === undefined) break;
      const power = numbers.pow(numbers.neg(base), exponent);
      return numerator % 2 === 0 ? power : numbers.neg(power);
    }
    return this.failure(this.#offsetFromWhole(exponent));
  }

  apply(name: string, a: N): N {
    const { numbers } = this;
    if (name === 'abs') return numbers.toNumber(a) < 0 ? numbers.neg(a) : a;
    if (name === 'floor') return this.#floor(a);
    if (name === 'gamma') return this.#gamma(a);
    this.budget.spend(numbers.cost.function);
    if (name === 'ln' && numbers.signOf(a) !== 1) return this.failure(numbers.signOf(a));
    return name === 'arcsin' ? this.#arcsin(a) : numbers.apply(name, a);
  }

  #floor(a: N): N {
    const sign = this.#offsetFromWhole(a);
    if (typeof sign === 'string') return this.failure(sign);
    return this.#plus(this.numbers.round(a), Math.min(sign, 0));
  }

  #arcsin(a: N): N {
    const { numbers } = this;
    const excess = this.#plus(this.apply('abs', a), -1);
    const beyondOne = numbers.signOf(excess);
    if (beyondOne === 0) {
      const rightAngle = numbers.mul(numbers.pi, numbers.ofDouble(Math.sign(numbers.toNumber(a)) / 2));
      return numbers.add(rightAngle, numbers.powOfZero(excess, 0.5));
    }
    return beyondOne === -1 ? numbers.apply('arcsin', a) : this.failure(beyondOne);
  }

  #gamma(a: N): N {
    const whole = this.wholeOf(a);
    if (whole === undefined) return this.numbers.apply('gamma', a);
    if (whole < 1) return this.numbers.undefined;
    return this.#fallingFactorial(this.numbers.ofDouble(whole - 1), whole - 1);
  }

  #fallingFactorial(top: N, factors: number): N {
    const { numbers } = this;
    if (factors > evaluationLimits.factorial) return numbers.blurred;
    let product = numbers.ofDouble(1);
    for (let i = 0; i < factors && !Number.isNaN(numbers.toNumber(product)); i++) {
      this.budget.spend(numbers.cost.operation);
      product = numbers.mul(product, this.#plus(top, -i));
    }
    return product;
  }

  binomial(n: N, k: N): N {
    const { numbers } = this;
    const factorial = (a: N): N => this.#gamma(this.#plus(a, 1));
    const chosen = this.wholeOf(k);
    if (chosen === undefined) return this.div(factorial(n), numbers.mul(factorial(k), factorial(this.minus(n, k))));
    if (chosen < 0) return numbers.signOf(n) === -1 ? numbers.undefined : numbers.mul(n, numbers.ofDouble(0));
    return this.div(this.#fallingFactorial(n, chosen), factorial(k));
  }

  gcd(a: N, b: N): N {
    let [larger, smaller] = [this.wholeOf(a), this.wholeOf(b)];
    if (larger === undefined || smaller === undefined) return this.numbers.undefined;
    while (smaller !== 0) [larger, smaller] = [smaller, larger % smaller];
    return this.numbers.ofDouble(Math.abs(larger));
  }
}
