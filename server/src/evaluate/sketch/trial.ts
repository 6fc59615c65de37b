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
  /** A bound on the rounding errors of all four. */
  readonly error: number;
  readonly standing: 'level' | 'apart' | 'undefined';
}

export interface PlannedReading extends Reading {
  /** Which point of the plan it was taken at. */
  readonly salt: number;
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

const planned = plan.map((region, salt) => sketchPoint(salt, region));

/** Premises that can only be met by making a symbol vanish contradict one another. */
const vanishing = 1e-4;

const nothing = doubles.ofDouble(0);
const undefinedReading: Reading = { left: [NaN, NaN], right: [NaN, NaN], gap: NaN, error: NaN, standing: 'undefined' };

/** Evaluates a goal at points where its premises hold. Making one may throw `CannotEvaluate`. */
export class Trial {
  readonly sketch: Sketch;
  readonly sides: readonly [Scalar, Scalar];
  /** Of the premises that are not put in, each with its derivatives as far as the goal needs them. */
  readonly residuals: readonly (readonly Term[])[];
  readonly #unknowns: readonly Variable[] = [];
  readonly #constraints: Constraints | undefined;
  readonly #points: (Point | undefined)[] = [];
  readonly #readings: PlannedReading[] = [];
  /** How many points of the plan have been read, and at how many the premises could not be met. */
  #read = 0;
  #unsolved = 0;
  #evaluator: DoubleEvaluator | undefined;
  #at: Point | undefined;
  #hasBranches: boolean | undefined;

  constructor(
    readonly question: Question,
    readonly budget: Budget,
    usage = usageOf(question),
  ) {
    const { goal, uses, worksOut = false } = question;
    const solved = uses.filter((use): use is Solved => use.pivot !== undefined);
    const sketch = (this.sketch = new Sketch(usage, solved, budget, worksOut));
    this.sides = [sketch.valueOf(goal.left), sketch.valueOf(goal.right)];
    this.residuals = [];
    if (solved.length === uses.length) return;
    this.residuals = uses.filter(({ pivot }) => !pivot).map(({ equation }) => this.#residualsOf(equation));
    const all = this.residuals.flat();
    this.#unknowns = atomsIn(all).filter(({ domain, stem }) => domain === 'real' && stem !== undefined);
    this.#constraints = new Constraints(all, this.#unknowns);
  }

  get evaluator(): DoubleEvaluator {
    return (this.#evaluator ??= new DoubleEvaluator(this.budget));
  }

  /** The parts of the two sides, and the residuals. */
  get terms(): Term[] {
    const { sides, residuals } = this;
    return [sides[0].re, sides[0].im, sides[1].re, sides[1].im].concat(...residuals);
  }

  #residualsOf({ left, right }: Equality): Term[] {
    const { sketch } = this;
    const gap = added(left, negative(right));
    const partsOf = (tree: Node): Term[] => termsOf(sketch.valueOf(tree)).filter((term) => term !== zero);
    const own = partsOf(gap);
    const wanted = atomsIn(this.sides.flatMap(termsOf));
    if (wanted.every(({ order }) => order === 0)) return own;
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
    if (!this.#constraints) return start;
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
    if (!(salt in this.#points))
      this.#points[salt] = this.solvedFrom(planned[salt] ?? sketchPoint(salt, regions.mixed));
    return this.#points[salt];
  }

  /** The points of the plan at which both sides have a value. Premises that none of the first few meets are given up. */
  *readings(): Generator<PlannedReading> {
    for (let count = 0, reading; (reading = this.#reading(count)); count++) yield reading;
  }

  firstReading(): PlannedReading | undefined {
    return this.#reading(0);
  }

  #reading(position: number): PlannedReading | undefined {
    while (this.#readings.length <= position && this.#read < plan.length && this.#unsolved < 4) {
      const point = this.pointAt(this.#read);
      const { left, right, gap, error, standing } = this.readingAt(point);
      if (!point) this.#unsolved++;
      if (standing !== 'undefined') this.#readings.push({ left, right, gap, error, standing, salt: this.#read });
      this.#read++;
    }
    return this.#readings.at(position);
  }

  /** `tried` is a value for the open number. */
  estimateAt(point: Point, term: Term, tried?: number): Estimate {
    if (term === zero) return nothing;
    if (tried !== undefined) return this.estimateWith(point, term, this.sketch.atoms.get(openNumber), tried);
    return this.#evaluatorAt(point).valueOf(term);
  }

  /** With another value for one variable than the point's. */
  estimateWith(point: Point, term: Term, variable: Variable, value: number): Estimate {
    return this.#evaluatorAt(point).valueWith(variable, doubles.ofDouble(value), term);
  }

  #evaluatorAt(point: Point): DoubleEvaluator {
    return point === this.#at ? this.evaluator : this.evaluator.moveTo((this.#at = point));
  }

  readingAt(point: Point | undefined, sides = this.sides, tried?: number): Reading {
    if (!point) return undefinedReading;
    const a = this.estimateAt(point, sides[0].re, tried);
    const b = this.estimateAt(point, sides[0].im, tried);
    const c = this.estimateAt(point, sides[1].re, tried);
    const d = this.estimateAt(point, sides[1].im, tried);
    return readingOf(
      a.value,
      b.value,
      c.value,
      d.value,
      a.error + b.error + c.error + d.error,
      this.residuals.length > 0,
    );
  }

  /** Sides with roots or moduli may agree on a part of their range only, and that is all that their author needs. */
  verdict(): 'holds' | 'fails' | 'unsure' {
    let level = 0;
    let apart = 0;
    for (let reading; (reading = this.#reading(level + apart));) {
      if (reading.standing === 'apart') apart++;
      else if (++level === 2)
        return this.#isEmpty() || this.isDegenerateAt(this.pointAt(reading.salt)!) ? 'unsure' : 'holds';
      if (apart > 0 && ((apart === 3 && this.residuals.length > 0) || !this.hasBranches())) break;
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
    return (this.#hasBranches ??= this.residuals.length > 0 || Array.from(subterms(this.terms)).some(isBranching));
  }

  /** Whether the premises make a name or a sum vanish, though none of them says so. Almost anything follows from such. */
  isDegenerateAt(point: Point): boolean {
    const { goal, uses } = this.question;
    if (uses.length === 0) return false;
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
    return others.some(
      (sides) => !areZero(sides) && (contains(sides.left, vanishes) || contains(sides.right, vanishes)),
    );
  }

  /** Both sides come to nothing, though neither is written as 0. */
  #isEmpty(): boolean {
    const { goal } = this.question;
    const first = this.firstReading();
    const isZero = ({ re, im }: Scalar): boolean => re === zero && im === zero;
    return setsToZero(goal)
      ? this.sketch.isIdle && this.sides.every(isZero)
      : !first || [...first.left, ...first.right].every((part) => part === 0);
  }
}

function usageOf({ goal, uses, nearby }: Question): Usage {
  const equations = [goal];
  for (let i = 0; i < uses.length; i++) equations.push(uses[i]!.equation);
  return new Usage(equations, nearby);
}

/** Of the sides a + bi and c + di. A point that `isSolved` for is less exact than the evaluator takes it to be. */
export function readingOf(a: number, b: number, c: number, d: number, error: number, isSolved: boolean): Reading {
  const noise = 30 * error;
  const left = [Math.abs(a) <= noise ? 0 : a, Math.abs(b) <= noise ? 0 : b] as const;
  const right = [Math.abs(c) <= noise ? 0 : c, Math.abs(d) <= noise ? 0 : d] as const;
  const size = Math.max(lengthOf(left[0], left[1]), lengthOf(right[0], right[1]));
  if (!(error <= 1e-6 * (size || 1e-2))) return undefinedReading;
  const gap = lengthOf(left[0] - right[0], left[1] - right[1]);
  const tolerance = isSolved ? Math.min(1e6 * error, 1e-8 * Math.max(size, 1e-2)) : 0;
  return { left, right, gap, error, standing: gap <= Math.max(noise, tolerance) ? 'level' : 'apart' };
}

function lengthOf(re: number, im: number): number {
  return im === 0 ? Math.abs(re) : Math.hypot(re, im);
}

function isBranching({ op, name, args }: Term): boolean {
  if (op === 'pow') return args[1] === half || (args[1]!.op !== 'number' && args[1]!.mask === 0);
  return op === 'choose' || (op === 'apply' && (name === 'abs' || name.startsWith('arc')));
}

function setsToZero({ left, right }: Equality): boolean {
  return [left, right].some((side) => /^(?:0|\\[a-z]+\{0\})$/.test(side.name));
}

export function atomsIn(terms: readonly Term[]): Atom[] {
  return Array.from(subterms(terms)).filter((term) => term instanceof Atom);
}
