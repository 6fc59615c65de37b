import { seedOf } from './random';

/** The few operations on real numbers that every formula is translated into. Brackets give a term's `args`. */
export type TermOp =
  /** Its `name` is its digits. */
  | 'number'
  | 'pi'
  | 'variable'
  | 'add'
  | 'neg'
  | 'mul'
  | 'div'
  | 'pow'
  /** The primitive function of this `name`. */
  | 'apply'
  | 'binomial'
  | 'gcd'
  /** By the sign of the first operand: [test, if negative, if zero, if positive]. */
  | 'choose'
  /** The first operand, wherever the second is defined. */
  | 'where'
  | 'undefined'
  /** Allowed only as a bound or a limit's target. */
  | 'infinity'
  /** [body, variable, its value] */
  | 'let'
  /** [body, variable, lower, upper] */
  | 'sum'
  | 'product'
  | 'integral'
  /** Its `name` is the side, or empty: [body, variable, target]. */
  | 'limit'
  /** The value of an unknown function at one point: [the variable that holds it, ...arguments]. */
  | 'member'
  /** An indefinite integral has no one value, so a linear stand-in gives it one: [stand-in, variable, integrand]. */
  | 'antiderivative'
  /** The operand's value at the evaluator's reference point. */
  | 'reference';

const noArgs: readonly Term[] = [];
const maskBits = 30;

/** How many terms have been made. Only its changes mean anything: they are the work that a translation is charged. */
export const termCount = { made: 0 };

/** The fields are only declared, and each kind of term writes them itself: one constructor for all would be slow. */
abstract class TermFields {
  declare op: TermOp;
  declare args: readonly Term[];
  declare name: string;
  /** A bit for each variable beneath it. Variables may share a bit. */
  declare mask: number;
  /** The last program that took it in, and its place there. */
  declare owner: number;
  declare place: number;
  /** The last walk that met it. */
  declare walk: number;

  /** The only operand, or the first. */
  get operand(): Term {
    return this.args[0]!;
  }

  get left(): Term {
    return this.args[0]!;
  }

  get right(): Term {
    return this.args[1]!;
  }

  get denominator(): Term {
    return this.args[1]!;
  }

  get exponent(): Term {
    return this.args[1]!;
  }

  get variable(): Term {
    return this.args[1]!;
  }

  get upper(): Term {
    return this.args[3]!;
  }

  /** What a `let` gives its variable. */
  get bound(): Term {
    return this.args[2]!;
  }

  /** Of an `antiderivative`. */
  get integrand(): Term {
    return this.args[2]!;
  }
}

export class Term extends TermFields {
  constructor(op: TermOp, args: readonly Term[] = noArgs, name = '') {
    super();
    let mask = 0;
    if (op !== 'reference') for (let i = 0; i < args.length; i++) mask |= args[i]!.mask;
    this.op = op;
    this.args = args;
    this.name = name;
    this.mask = mask;
    this.owner = this.place = this.walk = 0;
    termCount.made++;
  }
}

/** The values that a variable is sampled from. */
export type Domain = 'real' | 'integer' | 'count' | 'sign' | 'fraction';

export class Variable extends TermFields {
  declare readonly part: string;
  declare readonly seed: number;
  declare domain: Domain;
  declare isPositive: boolean;
  /** It stands in an exponent, where only whole values give a negative base a power. */
  declare isExponent: boolean;

  /** A symbol that stands for many numbers, such as a matrix or a function, has one variable for each `part`. */
  constructor(name: string, part = '', seed = seedOf(part, seedOf(name))) {
    super();
    this.op = 'variable';
    this.args = noArgs;
    this.name = name;
    this.mask = 1 << (seed % maskBits);
    this.owner = this.place = this.walk = 0;
    this.part = part;
    this.seed = seed;
    this.domain = 'real';
    this.isPositive = this.isExponent = false;
    termCount.made++;
  }

  allows(value: number): boolean {
    if (this.isPositive && value <= 0) return false;
    if (this.domain === 'real') return true;
    if (this.domain === 'fraction') return value > 0 && value < 1;
    if (this.domain === 'sign') return Math.abs(value) === 1;
    return Number.isInteger(value) && (this.domain === 'integer' || value >= 0);
  }
}

/** The value of an unknown function at one point. `slopeBy` gives its derivative by one of its arguments there. */
export class Member extends Term {
  constructor(
    variable: Variable,
    args: readonly Term[],
    readonly slopeBy: (position: number) => Term,
  ) {
    super('member', [variable, ...args]);
  }
}

export function number(digits: number | string): Term {
  return new Term('number', undefined, String(digits));
}

/** The constructors below simplify only these very objects, so a 0 that an author wrote keeps its factor's domain. */
export const zero = number(0);
export const one = number(1);
export const two = number(2);
export const half = number(0.5);
export const pi = new Term('pi');
export const infinity = new Term('infinity');
export const nowhereDefined = new Term('undefined');

export function add(a: Term, b: Term): Term {
  if (a === zero) return b;
  return b === zero ? a : new Term('add', [a, b]);
}

export function neg(a: Term): Term {
  return a === zero ? zero : new Term('neg', [a]);
}

export function sub(a: Term, b: Term): Term {
  return add(a, neg(b));
}

export function mul(a: Term, b: Term): Term {
  if (a === zero || b === zero) return zero;
  if (a === one) return b;
  return b === one ? a : new Term('mul', [a, b]);
}

export function div(a: Term, b: Term): Term {
  return a === zero || b === one ? a : new Term('div', [a, b]);
}

export function pow(base: Term, exponent: Term): Term {
  return exponent === one ? base : new Term('pow', [base, exponent]);
}

export function square(a: Term): Term {
  return a === zero ? zero : pow(a, two);
}

export function sqrt(a: Term): Term {
  return pow(a, half);
}

export function apply(name: string, a: Term): Term {
  return new Term('apply', [a], name);
}

export function choose(test: Term, ifNegative: Term, ifZero: Term, ifPositive: Term): Term {
  if (ifNegative === zero && ifZero === zero && ifPositive === zero) return zero;
  return new Term('choose', [test, ifNegative, ifZero, ifPositive]);
}

export function where(value: Term, defined: Term): Term {
  return defined === zero ? value : new Term('where', [value, defined]);
}

export function letBe(variable: Term, value: Term, body: Term): Term {
  return body === zero ? zero : new Term('let', [body, variable, value]);
}

export function total(terms: readonly Term[]): Term {
  return terms.reduce(add, zero);
}

let lastWalk = 0;

/** Every term under these, once each and level by level. `operandsOf` may leave some operands out. */
export function listSubterms(roots: readonly Term[], operandsOf?: (term: Term) => readonly Term[]): Term[] {
  const walk = ++lastWalk;
  const found: Term[] = [];
  for (let args = roots, at = 0; ; at++) {
    for (let i = 0; i < args.length; i++) {
      const term = args[i]!;
      if (term.walk === walk) continue;
      term.walk = walk;
      found.push(term);
    }
    if (at === found.length) return found;
    args = operandsOf ? operandsOf(found[at]!) : found[at]!.args;
  }
}

export function subterms(roots: readonly Term[]): Set<Term> {
  return new Set(listSubterms(roots));
}

/** Bound ones too. */
export function variablesIn(roots: readonly Term[]): Variable[] {
  return listSubterms(roots).filter((term) => term instanceof Variable);
}
