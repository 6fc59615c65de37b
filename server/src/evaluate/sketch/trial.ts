import { added, differentiatedBy, negative } from '../../formula/build';
import type { Node } from '../../formula/tree';
import { contains, ungrouped } from '../../formula/tree';
import type { Budget } from '../budget';
import { Constraints } from '../constraints';
import { DoubleEvaluator } from '../doubleEvaluator';
import type { Scalar } from '../numbers/complex';
import { doubles, type Estimate } from '../numbers/doubles';
import { regions, type Point, type Region } from '../points';
import { half, subterms, zero, type Term, type Variable } from '../term';
import { termsOf } from '../translate/values';
import { Atom, sketchPoint } from './atoms';
import type { Equality } from './names';
import { keyOfPiece, nameIn } from './names';
import type { Solved } from './rules';
import { openNumber, Sketch } from './sketch';
import { Usage, type Nearby } from './usage';

/** An equation that is taken to hold. It is put in for its `pivot`; without one, sample points are solved for it. */
export interface Taken<Equation extends Equality = Equality> {
  readonly equation: Equation;
  readonly pivot?: Node;
}

/** A goal under some premises. */
export interface Question<Equation extends Equality = Equality> {
  readonly goal: Equation;
  readonly uses: readonly Taken<Equation>[];
  /** Sums, integrals and limits are computed where they can be. */
  readonly worksOut?: boolean;
  readonly nearby?: Nearby;
}

/** The real and imaginary parts of the two sides at one point. */
export interface Reading {
  readonly left: readonly number[];
  readonly right: readonly number[];
  readonly gap: number;
  readonly standing: 'level' | 'apart' | 'undefined';
}

const near: Region = { signs: 'positive', least: 0.5, most: 2 };
const spread: Region = { signs: 'positive', least: 0.1, most: 6 };

/** Most quantities of a paper are positive, and many formulas have a value only where some are smaller than others. */
const plan = [
  near,
  regions.small,
  spread,
  near,
  spread,
  regions.small,
  spread,
  spread,
  spread,
  regions.mixed,
  regions.mixed,
  regions.mixed,
];

/** Premises that can only be met by making a symbol vanish contradict one another. */
const vanishing = 1e-4;

const undefinedReading: Reading = { left: [NaN, NaN], right: [NaN, NaN], gap: NaN, standing: 'undefined' };

/** Evaluates a goal at points where its premises hold. Making one may throw `CannotEvaluate`. */
export class Trial {
  readonly sketch: Sketch;
  readonly sides: readonly [Scalar, Scalar];
  /** Of the premises that are not put in, each with its derivatives as far as the goal needs them. */
  readonly residuals: readonly (readonly Term[])[];
  readonly evaluator: DoubleEvaluator;
  readonly #unknowns: readonly Variable[];
  readonly #constraints: Constraints;
  readonly #points = new Map<number, Point | undefined>();
  #at: Point | undefined;

  constructor(
    readonly question: Question,
    readonly budget: Budget,
    usage = new Usage([question.goal, ...question.uses.map(({ equation }) => equation)], question.nearby),
  ) {
    const { goal, uses, worksOut = false } = question;
    const solved = uses.filter((use): use is Solved => use.pivot !== undefined);
    const sketch = (this.sketch = new Sketch(usage, solved, budget, worksOut));
    this.evaluator = new DoubleEvaluator(budget);
    this.sides = [sketch.valueOf(goal.left), sketch.valueOf(goal.right)];
    this.residuals = uses.flatMap(({ equation, pivot }) => (pivot ? [] : [this.#residualsOf(equation)]));
    const all = this.residuals.flat();
    this.#unknowns = atomsIn(all).filter(({ domain, stem }) => domain === 'real' && stem !== undefined);
    this.#constraints = new Constraints(all, this.#unknowns);
  }

  #residualsOf({ left, right }: Equality): Term[] {
    const { sketch } = this;
    const gap = added(left, negative(right));
    const partsOf = (tree: Node): Term[] => termsOf(sketch.valueOf(tree)).filter((term) => term !== zero);
    const own = partsOf(gap);
    const wanted = atomsIn(this.sides.flatMap(termsOf));
    const orderIn = (atoms: readonly Atom[], stem?: string): number =>
      Math.max(0, ...atoms.flatMap((atom) => (atom.stem === stem ? atom.order : [])));
    const atoms = atomsIn(own);
    const lacking = Math.max(0, ...atoms.map(({ stem }) => (stem ? orderIn(wanted, stem) - orderIn(atoms, stem) : 0)));
    const { isIdle } = sketch;
    const variables = lacking > 0 ? sketch.usage.variablesOf(this.question.goal) : [];
    const derivatives = variables.flatMap((variable) =>
      [1, 2].slice(0, lacking).flatMap((order) => partsOf(differentiatedBy(gap, variable, order))),
    );
    sketch.isIdle = isIdle;
    return [...own, ...derivatives];
  }

  /** A point near a given one at which the premises hold. */
  solvedFrom(start: Point, isFixed?: (variable: Variable) => boolean): Point | undefined {
    this.#at = undefined;
    const point = this.#constraints.solve(
      start,
      this.evaluator,
      isFixed && this.#unknowns.filter((each) => !isFixed(each)),
    );
    const isSound = (variable: Variable): boolean =>
      Math.abs(point!(variable)) > vanishing * Math.abs(start(variable)) &&
      Math.abs(point!(variable)) < Math.abs(start(variable)) / vanishing;
    return point && this.#unknowns.every(isSound) ? point : undefined;
  }

  pointAt(salt: number): Point | undefined {
    if (!this.#points.has(salt))
      this.#points.set(salt, this.solvedFrom(sketchPoint(salt, plan[salt] ?? regions.mixed)));
    return this.#points.get(salt);
  }

  /** The points of the plan at which both sides have a value. Premises that none of the first few meets are given up. */
  *readings(): Generator<Reading & { readonly salt: number }> {
    for (let salt = 0, unsolved = 0; salt < plan.length && unsolved < 4; salt++) {
      const point = this.pointAt(salt);
      const reading = this.readingAt(point);
      if (!point) unsolved++;
      if (reading.standing !== 'undefined') yield { ...reading, salt };
    }
  }

  estimateAt(point: Point, term: Term, tried?: number): Estimate {
    if (point !== this.#at) this.evaluator.moveTo((this.#at = point));
    return tried === undefined
      ? this.evaluator.valueOf(term)
      : this.evaluator.valueWith(this.sketch.atoms.get(openNumber), doubles.ofDouble(tried), term);
  }

  /** `tried` is a value for the open number. */
  readingAt(point: Point | undefined, sides = this.sides, tried?: number): Reading {
    if (!point) return undefinedReading;
    const estimates = sides.map(({ re, im }) => [re, im].map((term) => this.estimateAt(point, term, tried)));
    const error = estimates.flat().reduce((sum, each) => sum + each.error, 0);
    const [left, right] = estimates.map((parts) =>
      parts.map(({ value }) => (Math.abs(value) <= 30 * error ? 0 : value)),
    ) as [number[], number[]];
    const size = Math.max(Math.hypot(...left), Math.hypot(...right));
    if (!(error <= 1e-6 * (size || 1e-2))) return undefinedReading;
    const gap = Math.hypot(left[0]! - right[0]!, left[1]! - right[1]!);
    // A point that was solved for is less exact than the evaluator takes it to be.
    const tolerance = this.residuals.length > 0 ? Math.min(1e6 * error, 1e-8 * Math.max(size, 1e-2)) : 0;
    return { left, right, gap, standing: gap <= Math.max(30 * error, tolerance) ? 'level' : 'apart' };
  }

  /** Sides with roots or moduli may agree on a part of their range only, and that is all that their author needs. */
  verdict(): 'holds' | 'fails' | 'unsure' {
    let [level, apart] = [0, 0];
    let hasBranches: boolean | undefined;
    for (const { standing, salt } of this.readings()) {
      if (standing === 'apart') apart++;
      else if (++level === 2) return this.#isEmpty() || this.isDegenerateAt(this.pointAt(salt)!) ? 'unsure' : 'holds';
      if (apart > 0 && ((apart === 3 && this.residuals.length > 0) || !(hasBranches ??= this.hasBranches()))) break;
    }
    return apart > 0 && level === 0 ? 'fails' : 'unsure';
  }

  /** Whether it holds for the other sign of a root, or where some symbols are negative. */
  holdsElsewhere(): boolean {
    const salts = this.hasBranches() ? Array.from({ length: 16 }, (_, at) => plan.length + at) : [];
    return (
      salts.filter(
        (salt) => this.readingAt(this.pointAt(salt)).standing === 'level' && !this.isDegenerateAt(this.pointAt(salt)!),
      ).length > 1 && !this.#isEmpty()
    );
  }

  hasBranches(): boolean {
    const isBranching = ({ op, name, args }: Term): boolean =>
      op === 'choose' ||
      (op === 'apply' && /^(?:abs|arc)/.test(name)) ||
      (op === 'pow' && args[1]!.op !== 'number' && args[1]!.mask === 0) ||
      (op === 'pow' && args[1] === half);
    return this.residuals.length > 0 || [...subterms(this.sides.flatMap(termsOf))].some(isBranching);
  }

  /** Whether the premises make a name or a sum vanish, though none of them says so. Almost anything follows from such. */
  isDegenerateAt(point: Point): boolean {
    const { goal, uses } = this.question;
    const { known } = this.sketch.root;
    const equations = [goal, ...uses.map(({ equation }) => equation)];
    const [stating, others] = [equations.filter(setsToZero), equations.filter((each) => !setsToZero(each))];
    const stated = new Set(
      stating
        .flatMap(({ left, right }) => [left, right])
        .flatMap((side) => (side.op === 'mul' ? side.args : side.op === 'div' ? [side.numerator] : [side]))
        .map((part) => keyOfPiece(ungrouped(part))),
    );
    const isSpecial = stating.some(({ left }) => nameIn(left));
    const vanishes = (node: Node): boolean => {
      const value = node.op === 'add' || (node.op !== 'call' && nameIn(node)) ? known.get(node) : undefined;
      if (!value || (isSpecial && value.re.mask === 0) || stated.has(keyOfPiece(node))) return false;
      const parts = node.op === 'add' ? node.args.map((term) => known.get(term)!) : [];
      const sizeOf = ({ re, im }: Scalar): number =>
        Math.hypot(this.estimateAt(point, re).value, this.estimateAt(point, im).value);
      const error = this.estimateAt(point, value.re).error;
      return sizeOf(value) <= Math.max(1e3 * error, 1e-5 * Math.max(0, ...parts.filter(Boolean).map(sizeOf)));
    };
    const areZero = (sides: Equality): boolean =>
      stated.has(keyOfPiece(sides.left)) || stated.has(keyOfPiece(sides.right));
    return (
      uses.length > 0 &&
      others.some((sides) => !areZero(sides) && (contains(sides.left, vanishes) || contains(sides.right, vanishes)))
    );
  }

  /** Both sides come to nothing, though neither is written as 0. */
  #isEmpty(): boolean {
    const { goal } = this.question;
    const [first] = this.readings();
    const isZero = ({ re, im }: Scalar): boolean => re === zero && im === zero;
    return setsToZero(goal)
      ? this.sketch.isIdle && this.sides.every(isZero)
      : !first || [...first.left, ...first.right].every((part) => part === 0);
  }
}

function setsToZero({ left, right }: Equality): boolean {
  return [left, right].some((side) => /^(?:0|\\[a-z]+\{0\})$/.test(side.name));
}

export function atomsIn(terms: readonly Term[]): Atom[] {
  return [...subterms(terms)].filter((term) => term instanceof Atom);
}
