import type { Budget } from '../budget';
import { DoubleEvaluator } from '../doubleEvaluator';
import type { Scalar } from '../numbers/complex';
import { regions, samplePoint, type Point, type Region } from '../points';
import { seedOf } from '../random';
import { subterms, Variable, zero, type Term } from '../term';

/** A number that nothing in the equations gives. One without a `stem` stands for notation, as a weight of a sum does. */
export class Atom extends Variable {
  constructor(
    key: string,
    readonly stem?: string,
    /** How often the function that it is a value of has been differentiated. */
    readonly order = 0,
  ) {
    super(key);
  }
}

/** A variable that is zero at every point. A derivative is taken by adding one to what it is taken by. */
export class Nudge extends Variable {
  constructor() {
    super('', 'nudge');
  }
}

/** A point for the variables of a sketch. The sign of a root is turned only where the region has both signs. */
export function sketchPoint(salt: number, region: Region): Point {
  const point = samplePoint(salt, region);
  return (variable) => (variable instanceof Nudge ? 0 : point(variable));
}

const naming = sketchPoint(101, regions.ordinary);

/** The atoms of one sketch, each made once. */
export class Atoms {
  readonly #byKey = new Map<string, Atom>();
  readonly #keys = new Map<Term, string>();
  #evaluator: DoubleEvaluator | undefined;

  constructor(private readonly budget: Budget) {}

  get(key: string, stem?: string, order?: number): Atom {
    let atom = this.#byKey.get(key);
    if (!atom) this.#byKey.set(key, (atom = new Atom(key, stem, order)));
    return atom;
  }

  all(): Atom[] {
    return Array.from(this.#byKey.values());
  }

  /** Its value at one fixed point, if it has one. */
  numberOf(term: Term): number {
    const { value, error } = (this.#evaluator ??= new DoubleEvaluator(this.budget).moveTo(naming)).valueOf(term);
    return error < Infinity ? (Math.abs(value) <= 100 * error ? 0 : value) : NaN;
  }

  /** Equal for values that are equal, however they are written. So `f(2x)` and `f(x + x)` are one atom. */
  keyOf({ re, im }: Scalar): string {
    return im === zero ? this.#keyOfPart(re) : `${this.#keyOfPart(re)}+${this.#keyOfPart(im)}`;
  }

  #keyOfPart(term: Term): string {
    if (term.op === 'member') return this.#keyOfPart(term.operand);
    let key = this.#keys.get(term);
    if (key === undefined) {
      // Most arguments are letters, which need no evaluator.
      const value = term instanceof Atom ? naming(term) : this.numberOf(term);
      this.#keys.set(term, (key = Number.isNaN(value) ? outlineOf(term) : value.toPrecision(9)));
    }
    return key;
  }
}

/** What tells apart terms that have no value at the fixed point. */
function outlineOf(term: Term): string {
  return [...subterms([term])].reduce((seed, { op, name }) => seedOf(op + name, seed), 0).toString(36);
}
