// Whether two statements say the same of the same stand-ins.

import type { Budget } from '../../evaluate/budget';
import { lengthOf, minus, one, over, plus, real, scaled, times, type Complex } from './complex';
import { standInOf, stateOf, type StandIn } from './state';
import type { Statement } from './statement';

/** A stand-in for each of some classes of quantities. */
export type Point = readonly StandIn[];

const tolerance = 1e-9;
const solvingSteps = 16;
/** A size beyond these makes some terms too small to count. */
const [leastSize, greatestSize] = [0.03, 30];
const [leastSwing, greatestSwing] = [0.1, 12];

/** The relations whose terms can change sides. Any other is compared side by side. */
const movable = /^(?:=|\\approx|\\simeq|\\ne|<|\\le)$/;

function another({ size, swing, seed, isOrdered }: StandIn, factor: number): StandIn {
  return standInOf(scaled(size, factor), swing, seed + 1, isOrdered);
}

/** A statement whose quantities are put into classes. */
export class Classed {
  constructor(
    readonly statement: Statement,
    private readonly classes: readonly number[],
    private readonly budget: Budget,
  ) {}

  /** Its sides, and how large their terms are. */
  at(point: Point): { sides: Complex[]; residual: Complex; scale: number } {
    this.budget.spend(this.statement.work);
    const state = stateOf(this.classes.map((each) => point[each]!));
    let scale = 0;
    const sides = this.statement.sides.map((terms) => {
      let sum = real(0);
      for (let i = 0; i < terms.length; i++) {
        const term = terms[i]!(state);
        sum = plus(sum, term);
        scale += lengthOf(term);
      }
      return sum;
    });
    return { sides, residual: minus(sides[0]!, sides[1] ?? real(0)), scale };
  }

  /** Whether a class has a part in the value at a point that rounding could not hide. */
  heeds(point: Point, position: number): boolean {
    const { sides, scale } = this.at(point);
    const standIn = point[position]!;
    const changed = this.at(point.with(position, another(standIn, 1.3)));
    return sides.some((side, i) => lengthOf(minus(side, changed.sides[i]!)) > 1e3 * tolerance * scale);
  }

  /** A solution such as k = 1, which holds whatever the others are, says nothing of them. */
  #involvesOthers(solution: Point, unknown: number): boolean {
    if (this.classes.every((each) => each === unknown)) return true;
    const moved = solution.map((each, i) => (i === unknown ? each : another(each, 1.1 + i / 17)));
    const { residual, scale } = this.at(moved);
    return !(lengthOf(residual) <= tolerance * scale);
  }

  /** The point with a number of one class changed so that the sides are equal, by the secant method. */
  solved(point: Point, unknown: number, number: 'size' | 'swing'): Point | undefined {
    const { size, swing, seed, isOrdered } = point[unknown]!;
    const at = (value: Complex): Point =>
      point.with(
        unknown,
        standInOf(number === 'size' ? value : size, number === 'swing' ? value : swing, seed, isOrdered),
      );
    const isModerate = (value: Complex): boolean =>
      number === 'size'
        ? lengthOf(value) > leastSize && lengthOf(value) < greatestSize
        : lengthOf(value) > leastSwing && lengthOf(value) < greatestSwing;
    let [x, next] = [point[unknown]![number], scaled(point[unknown]![number], 1.1)];
    const { residual, scale } = this.at(point);
    let y = residual;
    for (let step = 0; step < solvingSteps && lengthOf(next) < greatestSize ** 2; step++) {
      const nextY = this.at(at(next)).residual;
      if (lengthOf(nextY) < 1e-4 * tolerance * scale)
        return isModerate(next) && this.#involvesOthers(at(next), unknown) ? at(next) : undefined;
      [x, next, y] = [next, minus(next, times(nextY, over(minus(next, x), minus(nextY, y)))), nextY];
    }
    return undefined;
  }
}

/** Undefined where the point tells nothing. */
export type Test = (other: Classed) => boolean | undefined;

function areClose(a: Complex, b: Complex, scale: number): boolean | undefined {
  const gap = lengthOf(minus(a, b));
  return Number.isFinite(gap + scale) ? gap <= tolerance * scale : undefined;
}

function isPositive({ re, im }: Complex): boolean {
  return re > 0 && Math.abs(im) < tolerance * re;
}

/**
 * What another statement must do near a point to agree with this one. For an equation that is to hold at a solution,
 * which is sought along each of `unknowns` in turn. A positive one is best, since roots and logarithms agree there.
 */
export function testAt(own: Classed, point: Point, unknowns: readonly number[]): Test {
  const { sides, residual, scale } = own.at(point);
  if (!movable.test(own.statement.sign))
    return (other) => {
      const theirs = other.at(point).sides;
      const agreements = sides.map((side, i) => areClose(side, theirs[i]!, scale));
      return agreements.includes(undefined) || scale === 0 ? undefined : agreements.every(Boolean);
    };
  if (!(lengthOf(residual) > 1e3 * tolerance * scale)) return () => undefined;
  let solution: Point | undefined;
  for (const unknown of unknowns) {
    const found = own.solved(point, unknown, 'size');
    const isBest = found && isPositive(found[unknown]!.size);
    if (isBest || !solution) solution = found;
    if (isBest) break;
  }
  // An equation that is linear in an unknown function holds or fails whatever the size of that is.
  for (const unknown of unknowns) solution ??= own.solved(point, unknown, 'swing');
  const isInequality = /^(?:<|\\le)$/.test(own.statement.sign);
  return (other) => {
    const there = other.at(point);
    const ratio = over(there.residual, residual);
    if (!Number.isFinite(lengthOf(ratio)) || lengthOf(there.residual) <= 1e3 * tolerance * there.scale)
      return undefined;
    if (isInequality && !isPositive(ratio)) return false;
    if (solution) return areClose(other.at(solution).residual, real(0), there.scale);
    // One that has no solution near here is still the same with its terms moved.
    return areClose(times(ratio, ratio), one, 1) || undefined;
  };
}
