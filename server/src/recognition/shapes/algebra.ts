import {
  compound,
  imaginary,
  isApplied,
  isConstant,
  member,
  minusOne,
  numberShape,
  one,
  zero,
  type Shape,
} from './shape';

export function termsOf(shape: Shape): readonly Shape[] {
  return shape.op === 'sum' ? shape.args : shape.key === zero.key ? [] : [shape];
}

export function coefficientOf({ op, value }: Shape): number {
  return op === 'number' || op === 'product' ? value : 1;
}

/** Those of any shape, taken as a product. */
export function powersOf(shape: Shape): readonly Shape[] {
  return shape.op === 'product' ? shape.args : shape.op === 'number' ? [] : [raised(shape, one)];
}

export function raised(base: Shape, exponent: Shape): Shape {
  return compound('power', '', [base, exponent]);
}

export function baseOf(power: Shape): Shape {
  return power.args[0]!;
}

export function exponentOf(power: Shape): Shape {
  return power.args[1]!;
}

/** A term without its coefficient, as a key. */
export function monomialOf({ op, key, args }: Shape): string {
  if (op !== 'product') return op === 'number' ? '' : key;
  return args.length === 1 && exponentOf(args[0]!).key === one.key ? baseOf(args[0]!).key : key.slice(key.indexOf('*'));
}

/** Builds shapes in their normal form. Where factors may not commute, neither like factors nor like terms are merged. */
export class Algebra {
  constructor(readonly commutes: boolean) {}

  sum(operands: readonly Shape[]): Shape {
    const terms: Shape[] = [];
    const positions = new Map<string, number>();
    for (const term of operands.flatMap(termsOf)) {
      const monomial = monomialOf(term);
      const at = this.commutes || term.args.length < 2 ? positions.get(monomial) : undefined;
      if (at === undefined) positions.set(monomial, terms.push(term) - 1);
      else terms[at] = this.of(cancelled(coefficientOf(terms[at]!), coefficientOf(term)), powersOf(term));
    }
    const left = terms.filter(({ key }) => key !== zero.key);
    return left.length > 1 ? compound('sum', '', left) : (left[0] ?? zero);
  }

  scaled(shape: Shape, by: number): Shape {
    if (by === 1) return shape;
    return shape.op === 'sum'
      ? this.sum(shape.args.map((term) => this.scaled(term, by)))
      : this.of(by * coefficientOf(shape), powersOf(shape));
  }

  product(factors: readonly Shape[]): Shape {
    let coefficient = 1;
    const powers: Shape[] = [];
    for (const factor of factors) {
      coefficient *= coefficientOf(factor);
      for (const power of powersOf(factor)) {
        const base = baseOf(power);
        const merges = this.commutes || isConstant(base);
        const at = merges ? powers.findIndex((other) => baseOf(other).key === base.key) : -1;
        if (at < 0) powers.push(power);
        else powers[at] = raised(base, this.sum([exponentOf(powers[at]!), exponentOf(power)]));
      }
    }
    return this.of(coefficient, powers);
  }

  /** The product of powers whose bases differ. */
  of(coefficient: number, given: readonly Shape[]): Shape {
    const powers: Shape[] = [];
    for (const power of given) {
      const [base, { op, value }] = power.args as [Shape, Shape];
      if (op !== 'number') powers.push(power);
      else if (base.op === 'number') coefficient *= base.value ** value;
      else if (base.key === imaginary.key && Number.isInteger(value)) {
        if (value & 2) coefficient = -coefficient;
        if (value & 1) powers.push(raised(base, one));
      } else if (value !== 0) powers.push(power);
    }
    if (powers.length === 0 || coefficient === 0) return numberShape(coefficient);
    const lone = powers.length === 1 && exponentOf(powers[0]!).key === one.key ? baseOf(powers[0]!) : undefined;
    if (lone && (coefficient === 1 || lone.op === 'sum')) return this.scaled(lone, coefficient);
    return compound('product', '', powers, numberShape(coefficient).value);
  }

  power(base: Shape, exponent: Shape): Shape {
    if (exponent.key === one.key || base.key === one.key) return base;
    const coefficient = coefficientOf(base);
    const isWhole = exponent.op === 'number' && Number.isInteger(exponent.value);
    if (coefficient < 0 && !isWhole && exponent.op === 'number')
      return compound('product', '', [raised(base, exponent)]);
    const size = Math.abs(coefficient);
    // (1/2)^n and 2^{-n} are one shape.
    const ofSize =
      size < 1 && size > 0
        ? raised(numberShape(1 / size), this.scaled(exponent, -1))
        : raised(numberShape(size), exponent);
    return this.of(1, [
      ...(coefficient < 0 ? [raised(minusOne, exponent)] : []),
      ...(size === 1 ? [] : [ofSize]),
      ...powersOf(base).map((power) => raised(baseOf(power), this.product([exponentOf(power), exponent]))),
    ]);
  }

  quotient(above: Shape, below: Shape): Shape {
    return this.product([above, this.power(below, minusOne)]);
  }

  difference(left: Shape, right: Shape): Shape {
    return this.sum([left, this.scaled(right, -1)]);
  }

  /** The same shape with the parts replaced for which `change` gives another. It returns a part itself to skip it. */
  mapped(shape: Shape, change: (part: Shape) => Shape | undefined): Shape {
    const changed = change(shape);
    if (changed || shape.args.length === 0) return changed ?? shape;
    if (shape.op === 'product') {
      const factors = shape.args.map((power) =>
        this.power(this.mapped(baseOf(power), change), this.mapped(exponentOf(power), change)),
      );
      return this.product([numberShape(shape.value), ...factors]);
    }
    const args = shape.args.map((arg) => this.mapped(arg, change));
    if (shape.name === member) return compound('apply', member, args, shape.value);
    return shape.op === 'sum' ? this.sum(args) : this.apply(shape.name, args);
  }

  apply(name: string, args: readonly Shape[]): Shape {
    const [first, , order] = args as [Shape, Shape?, Shape?];
    if (
      name === 'gamma' &&
      first.op === 'number' &&
      Number.isInteger(first.value) &&
      first.value > 0 &&
      first.value < 20
    )
      return numberShape(Array.from({ length: first.value - 1 }, (_, i) => i + 1).reduce((a, b) => a * b, 1));
    if (name === 'derivative' && order!.key === zero.key) return first;
    if (name === 'transpose' && isApplied(first, name)) return first.args[0]!;
    if (name === 'dot' && first.key === args[1]!.key) return this.power(this.apply('abs', [first]), numberShape(2));
    return compound('apply', name, args);
  }

  /** With the sums that are factors of its terms multiplied out, unless that gives more than `most` terms. */
  expanded(shape: Shape, most: number): Shape {
    const terms = termsOf(shape).flatMap((term) => {
      const powers = powersOf(term);
      const at = powers.findIndex((power) => baseOf(power).op === 'sum' && exponentOf(power).key === one.key);
      if (at < 0) return term;
      const [before, after] = [this.of(coefficientOf(term), powers.slice(0, at)), this.of(1, powers.slice(at + 1))];
      return baseOf(powers[at]!).args.map((inner) => this.product([before, inner, after]));
    });
    if (terms.length > most || terms.length === termsOf(shape).length) return shape;
    return this.expanded(this.sum(terms), most);
  }
}

function cancelled(a: number, b: number): number {
  return Math.abs(a + b) < 1e-12 * Math.abs(a) ? 0 : a + b;
}

export const ofNumbers = new Algebra(true);
export const ofMatrices = new Algebra(false);
