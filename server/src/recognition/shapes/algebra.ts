import {
  compound,
  imaginary,
  isApplied,
  isConstant,
  member,
  minusOne,
  none,
  numberShape,
  one,
  raised,
  tidied,
  zero,
  type Shape,
} from './shape';

export function termsOf(shape: Shape): readonly Shape[] {
  return shape.op === 'sum' ? shape.args : shape.key === zero.key ? none : [shape];
}

export function coefficientOf({ op, value }: Shape): number {
  return op === 'number' || op === 'product' ? value : 1;
}

/** Those of any shape, taken as a product. */
export function powersOf(shape: Shape): readonly Shape[] {
  return shape.op === 'product' ? shape.args : shape.op === 'number' ? none : (shape.powers ??= [raised(shape, one)]);
}

export function baseOf(power: Shape): Shape {
  return power.args[0]!;
}

export function exponentOf(power: Shape): Shape {
  return power.args[1]!;
}

function isBracket(power: Shape): boolean {
  return baseOf(power).op === 'sum' && exponentOf(power).key === one.key;
}

function isZero({ key }: Shape): boolean {
  return key === zero.key;
}

/** It has no coefficient and no factors, over which an exponent would spread. */
function isSingle({ op }: Shape): boolean {
  return op !== 'product' && op !== 'number';
}

/** A power that is a number, or a number times the imaginary unit. */
function isReducible(power: Shape): boolean {
  const { op, value } = exponentOf(power);
  if (op !== 'number') return false;
  const base = baseOf(power);
  return base.op === 'number' || value === 0 || (base.key === imaginary.key && value !== 1 && Number.isInteger(value));
}

/** Builds shapes in their normal form. Where factors may not commute, neither like factors nor like terms are merged. */
export class Algebra {
  constructor(readonly commutes: boolean) {}

  sum(operands: readonly Shape[]): Shape {
    if (operands.length === 1 && operands[0]!.op !== 'sum') return operands[0]!;
    const terms: Shape[] = [];
    const monomials: number[] = [];
    for (let i = 0; i < operands.length; i++) {
      const operand = operands[i]!;
      if (operand.op === 'sum')
        for (let j = 0; j < operand.args.length; j++) this.#add(operand.args[j]!, terms, monomials);
      else if (operand.key !== zero.key) this.#add(operand, terms, monomials);
    }
    const left = terms.some(isZero) ? terms.filter((term) => !isZero(term)) : terms;
    return left.length > 1 ? compound('sum', '', left) : (left[0] ?? zero);
  }

  #add(term: Shape, terms: Shape[], monomials: number[]): void {
    let at = this.commutes || term.args.length < 2 ? terms.length - 1 : -1;
    while (at >= 0 && monomials[at] !== term.monomial) at--;
    if (at >= 0) terms[at] = this.of(cancelled(coefficientOf(terms[at]!), coefficientOf(term)), powersOf(term));
    else {
      terms.push(term);
      monomials.push(term.monomial);
    }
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
    for (let i = 0; i < factors.length; i++) coefficient *= this.#multiply(powers, factors[i]!);
    return this.of(coefficient, powers);
  }

  /** Takes the powers of a factor in among others, and returns its coefficient. */
  #multiply(powers: Shape[], factor: Shape): number {
    const own = powersOf(factor);
    for (let i = 0; i < own.length; i++) this.#merge(powers, own[i]!);
    return coefficientOf(factor);
  }

  #merge(powers: Shape[], power: Shape): void {
    const base = baseOf(power);
    let at = this.commutes || isConstant(base) ? 0 : powers.length;
    while (at < powers.length && baseOf(powers[at]!).key !== base.key) at++;
    if (at === powers.length) powers.push(power);
    else powers[at] = raised(base, this.sum([exponentOf(powers[at]!), exponentOf(power)]));
  }

  /** The product of powers whose bases differ. It may keep the list. */
  of(coefficient: number, given: readonly Shape[]): Shape {
    let powers = given;
    if (given.some(isReducible)) {
      const left: Shape[] = [];
      for (const power of given) {
        const base = baseOf(power);
        const { value } = exponentOf(power);
        if (!isReducible(power)) left.push(power);
        else if (base.op === 'number') coefficient *= base.value ** value;
        else {
          if (value & 2) coefficient = -coefficient;
          if (value & 1) left.push(raised(base, one));
        }
      }
      powers = left;
    }
    if (powers.length === 0 || coefficient === 0) return numberShape(coefficient);
    const lone = powers.length === 1 && exponentOf(powers[0]!).key === one.key ? baseOf(powers[0]!) : undefined;
    if (lone && (coefficient === 1 || lone.op === 'sum')) return this.scaled(lone, coefficient);
    return compound('product', '', powers, tidied(coefficient));
  }

  power(base: Shape, exponent: Shape): Shape {
    if (exponent.key === one.key || base.key === one.key) return base;
    if (base.op === 'number' && exponent.key === minusOne.key && base.value !== 0) return numberShape(1 / base.value);
    if (isSingle(base)) return this.of(1, [raised(base, exponent)]);
    const coefficient = coefficientOf(base);
    if (coefficient < 0 && exponent.op === 'number' && !Number.isInteger(exponent.value))
      return compound('product', '', [raised(base, exponent)]);
    const size = Math.abs(coefficient);
    const powers = coefficient < 0 ? [raised(minusOne, exponent)] : [];
    // (1/2)^n and 2^{-n} are one shape.
    if (size < 1 && size > 0) powers.push(raised(numberShape(1 / size), this.scaled(exponent, -1)));
    else if (size !== 1) powers.push(raised(numberShape(size), exponent));
    for (const power of powersOf(base)) {
      const inner = exponentOf(power);
      powers.push(raised(baseOf(power), inner.key === one.key ? exponent : this.product([inner, exponent])));
    }
    return this.of(1, powers);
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
      let coefficient = shape.value;
      const powers: Shape[] = [];
      for (let i = 0; i < shape.args.length; i++) {
        const power = shape.args[i]!;
        const base = this.mapped(baseOf(power), change);
        const exponent = this.mapped(exponentOf(power), change);
        if (base === baseOf(power) && exponent === exponentOf(power) && isSingle(base)) this.#merge(powers, power);
        else coefficient *= this.#multiply(powers, this.power(base, exponent));
      }
      return this.of(coefficient, powers);
    }
    const args = shape.args.map((arg) => this.mapped(arg, change));
    if (shape.name === member) return compound('apply', member, args, shape.value);
    return shape.op === 'sum' ? this.sum(args) : this.apply(shape.name, args);
  }

  apply(name: string, args: readonly Shape[]): Shape {
    const first = args[0]!;
    if (
      name === 'gamma' &&
      first.op === 'number' &&
      Number.isInteger(first.value) &&
      first.value > 0 &&
      first.value < 20
    )
      return numberShape(Array.from({ length: first.value - 1 }, (_, i) => i + 1).reduce((a, b) => a * b, 1));
    if (name === 'derivative' && args[2]!.key === zero.key) return first;
    if (name === 'transpose' && isApplied(first, name)) return first.args[0]!;
    if (name === 'dot' && first.key === args[1]!.key) return this.power(this.apply('abs', [first]), numberShape(2));
    return compound('apply', name, args);
  }

  /** With the sums that are factors of its terms multiplied out, unless that gives more than `most` terms. */
  expanded(shape: Shape, most: number): Shape {
    if (!termsOf(shape).some(({ op, args }) => op === 'product' && args.some(isBracket))) return shape;
    const terms = termsOf(shape).flatMap((term) => {
      const powers = powersOf(term);
      const at = powers.findIndex(isBracket);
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
