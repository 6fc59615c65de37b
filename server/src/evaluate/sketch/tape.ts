import type { Budget } from '../budget';
import { realFunctions } from '../numbers/realFunctions';
import type { Point } from '../points';
import type { Term, Variable } from '../term';

const enum Step {
  sum,
  product,
  negation,
  quotient,
  power,
  application,
  guard,
  choice,
  given,
  variable,
  /** An integral, a limit or the like, which is left to the evaluator. */
  process,
}

/** This many steps on a tape take about as long as one operation of the evaluator. */
const stepsPerWork = 4;

/** A negative number has a real power p/q for odd q; denominators up to this are recognized. */
const largestOddRoot = 31;

/** The values of a tape's terms at one point. */
export class Lane {
  readonly values: number[] = [];
  /** For each, the trial of the open variable that it holds for. */
  readonly stamps: number[] = [];
  stamp = 1;
  tried: number | undefined;

  constructor(readonly point: Point) {}
}

/**
 * Terms as plain doubles, without bounds on their errors. Its use is to give a few variables other values, and to compute
 * again only what lies between those and the roots.
 */
export class Tape {
  private readonly slots = new Map<Term, number>();
  private readonly terms: Term[] = [];
  private readonly steps: Step[] = [];
  /** The slots of two operands for each term, or -1. */
  private readonly operands: number[] = [];
  private readonly areOpen: boolean[] = [];
  private readonly saved: number[] = [];
  /** The terms that the roots need come first. */
  private readonly size: number;
  readonly roots: readonly number[];
  /** What the roots depend on in ways that a tape does not follow: arguments of unknown functions, and processes. */
  readonly hidden: Term[] = [];

  /** `open` is a variable for which each lane may try values. */
  constructor(
    roots: readonly Term[],
    private readonly open: Variable,
    private readonly estimate: (point: Point, process: Term, tried?: number) => number,
    private readonly budget: Budget,
  ) {
    this.roots = roots.map((root) => this.slotOf(root));
    this.size = this.terms.length;
    this.slots.forEach((_, term) => {
      if (term.op === 'member' || stepOf(term) === Step.process) this.hidden.push(term);
    });
  }

  /** The variables that the roots need. */
  variables(): Term[] {
    return this.terms.filter((_, slot) => slot < this.size && this.steps[slot] === Step.variable);
  }

  /** Whether the roots need a term. */
  needs(term: Term): boolean {
    return (this.slots.get(term) ?? this.size) < this.size;
  }

  slotOf(term: Term): number {
    let slot = this.slots.get(term);
    if (slot === undefined)
      this.slots.set(term, (slot = term.op === 'member' ? this.slotOf(term.operand) : this.add(term)));
    return slot;
  }

  private add(term: Term): number {
    const { args } = term;
    const step = stepOf(term);
    const a = step < Step.given ? this.slotOf(args[0]!) : -1;
    const b = step < Step.given && args.length > 1 ? this.slotOf(args[1]!) : -1;
    let isOpen =
      step === Step.process
        ? (term.mask & this.open.mask) !== 0
        : term === this.open || (a >= 0 && this.areOpen[a]!) || (b >= 0 && this.areOpen[b]!);
    if (step === Step.choice)
      for (let i = 2; i < args.length; i++) isOpen = this.areOpen[this.slotOf(args[i]!)]! || isOpen;
    this.steps.push(step);
    this.operands.push(a, b);
    this.areOpen.push(isOpen);
    return this.terms.push(term) - 1;
  }

  laneAt(point: Point): Lane {
    const lane = new Lane(point);
    this.budget.spend(this.size / stepsPerWork);
    for (let slot = 0; slot < this.size; slot++) this.valueAt(lane, slot);
    return lane;
  }

  /** Gives the open variable a value from now on. */
  tryAt(lane: Lane, tried: number | undefined): void {
    if (tried === lane.tried) return;
    lane.tried = tried;
    lane.stamp++;
  }

  valueAt(lane: Lane, slot: number): number {
    const { values, stamps } = lane;
    while (stamps.length <= slot) {
      stamps.push(0);
      values.push(NaN);
    }
    const stamp = this.areOpen[slot] ? lane.stamp : 1;
    if (stamps[slot] === stamp) return values[slot]!;
    const a = this.operands[2 * slot]!;
    const b = this.operands[2 * slot + 1]!;
    if (a >= 0) this.valueAt(lane, a);
    if (b >= 0) this.valueAt(lane, b);
    stamps[slot] = stamp;
    return (values[slot] = this.compute(lane, slot));
  }

  /** The slots that the roots need and that depend on some others, in an order in which they can be computed. */
  above(changed: readonly number[]): number[] {
    const { operands, size } = this;
    const isChanged = new Uint8Array(size + 1);
    const found: number[] = [];
    let first = size;
    // A place before the first slot stands for a missing operand.
    for (let i = 0; i < changed.length; i++) {
      isChanged[changed[i]! + 1] = 1;
      first = Math.min(first, changed[i]!);
    }
    for (let slot = first + 1; slot < size; slot++) {
      if (
        isChanged[operands[2 * slot]! + 1]! | isChanged[operands[2 * slot + 1]! + 1]! ||
        this.steps[slot] === Step.choice
      ) {
        isChanged[slot + 1] = 1;
        found.push(slot);
      }
    }
    return found;
  }

  /** The values of the roots when some variables that are zero get other values. `above` is what depends on those. */
  rootsWith(lane: Lane, changed: readonly number[], given: readonly number[], above: readonly number[]): number[] {
    const { values } = lane;
    const { saved } = this;
    this.budget.spend(1 + above.length / stepsPerWork);
    for (let i = 0; i < changed.length; i++) values[changed[i]!] = given[i]!;
    for (let i = 0; i < above.length; i++) {
      const slot = above[i]!;
      saved[i] = values[slot]!;
      values[slot] = this.compute(lane, slot);
    }
    const found: number[] = [];
    for (let i = 0; i < this.roots.length; i++) found.push(values[this.roots[i]!]!);
    for (let i = 0; i < changed.length; i++) values[changed[i]!] = 0;
    for (let i = 0; i < above.length; i++) values[above[i]!] = saved[i]!;
    return found;
  }

  /** Its first two operands have their values. */
  private compute(lane: Lane, slot: number): number {
    const { values } = lane;
    const a = this.operands[2 * slot]!;
    const b = this.operands[2 * slot + 1]!;
    switch (this.steps[slot]!) {
      case Step.sum:
        return values[a]! + values[b]!;
      case Step.product:
        return values[a]! * values[b]!;
      case Step.negation:
        return -values[a]!;
      case Step.quotient:
        return values[b] === 0 ? NaN : values[a]! / values[b]!;
      case Step.power:
        return powerOf(values[a]!, values[b]!);
      case Step.application:
        return applied(this.terms[slot]!.name, values[a]!);
      case Step.guard:
        return Number.isNaN(values[b]) ? NaN : values[a]!;
      default:
        return this.computeRarer(lane, slot);
    }
  }

  private computeRarer(lane: Lane, slot: number): number {
    const term = this.terms[slot]!;
    switch (this.steps[slot]!) {
      case Step.choice: {
        const sign = Math.sign(lane.values[this.operands[2 * slot]!]!);
        return Number.isNaN(sign) ? NaN : this.valueAt(lane, this.slotOf(term.args[sign + 2]!));
      }
      case Step.given:
        return term.op === 'pi' ? Math.PI : term.op === 'number' ? Number(term.name) : NaN;
      case Step.variable:
        return term === this.open ? (lane.tried ?? NaN) : lane.point(term as Variable);
      default:
        return this.estimate(lane.point, term, this.areOpen[slot] ? lane.tried : undefined);
    }
  }
}

function stepOf({ op }: Term): Step {
  switch (op) {
    case 'add':
      return Step.sum;
    case 'mul':
      return Step.product;
    case 'variable':
      return Step.variable;
    case 'neg':
      return Step.negation;
    case 'div':
      return Step.quotient;
    case 'pow':
      return Step.power;
    case 'apply':
      return Step.application;
    case 'where':
      return Step.guard;
    case 'choose':
      return Step.choice;
    case 'number':
    case 'pi':
    case 'undefined':
    case 'infinity':
      return Step.given;
    default:
      return Step.process;
  }
}

function powerOf(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  if (!(base < 0)) return base ** exponent;
  for (let below = 1; below <= largestOddRoot; below += 2) {
    const above = Math.round(exponent * below);
    if (Math.abs(exponent * below - above) < 1e-9) return (above % 2 === 0 ? 1 : -1) * (-base) ** exponent;
  }
  return NaN;
}

function applied(name: string, x: number): number {
  return name === 'abs' ? Math.abs(x) : name === 'floor' ? Math.floor(x) : realFunctions.get(name)!.value(x);
}
