// How a shape is built, in more detail than its tally. A formula that is an entry has nearly all that the entry has.

import { baseOf, exponentOf } from '../shapes/algebra';
import {
  anything,
  binders,
  euler,
  isApplied,
  isConstant,
  letterIn,
  member,
  stemOf,
  unwritten,
  type Shape,
} from '../shapes/shape';
import { conditional, literal } from './slots';

/** What a formula has of these beyond an entry must stand inside what stands for a symbol. */
const [innerSum, coefficient, numberTerm, product, root, exponential, raised, operator] = [0, 1, 2, 3, 4, 5, 6, 7];
/** Each of a sum, and then of anything else. */
const [divisor, square] = [8, 10];
/** A formula may have any number of those from here on, since a symbol may have indices and arguments. */
const firstFree = 12;
const [call, twoArguments, condition, compoundArgument, mean, index, pairedIndex] = [12, 13, 14, 15, 16, 17, 18];
/** The symbols that stand at least twice, then those that stand three times, and so on. */
const repeated = 19;
const mostRepeats = 5;

/** How many it has of each. */
export type Build = readonly number[];

const nothing: Build = Array.from({ length: repeated + mostRepeats }, () => 0);

class Counter {
  readonly counts = nothing.slice();
  readonly #stems: number[] = [];

  count(shape: Shape, isSide = false): void {
    const { counts } = this;
    const { op, value, args } = shape;
    if (op === 'apply') return this.#countApplied(shape);
    if (op === 'power') this.#countPower(baseOf(shape), exponentOf(shape));
    else if (op === 'sum') {
      // The terms of a side may stand on the other.
      if (!isSide) counts[innerSum]!++;
      if (args.some(isNumber)) counts[numberTerm]!++;
    } else if (op === 'product') {
      if (Math.abs(value) !== 1) counts[coefficient]!++;
      if (args.length > 1) counts[product]!++;
    } else if (!isConstant(shape) && shape !== anything && shape.key !== unwritten.key) this.#countSymbol(shape);
    for (let i = 0; i < args.length; i++) this.count(args[i]!);
  }

  #countSymbol({ key }: Shape): void {
    let earlier = 0;
    for (let i = 0; i < this.#stems.length; i++) if (this.#stems[i] === key) earlier++;
    if (earlier > 0 && earlier <= mostRepeats) this.counts[repeated + earlier - 1]!++;
    this.#stems.push(key);
  }

  #countPower(base: Shape, { op, value }: Shape): void {
    const { counts } = this;
    const sort = base.op === 'sum' ? 0 : 1;
    if (base.key === euler.key) counts[exponential]!++;
    else if (op !== 'number') counts[raised]!++;
    else {
      if (value < 0) counts[divisor + sort]!++;
      if (!Number.isInteger(value)) counts[root]!++;
      else if (Math.abs(value) !== 1) counts[square + sort]!++;
    }
  }

  #countApplied(shape: Shape): void {
    const { counts } = this;
    const { name, args } = shape;
    if (name === member) return this.#countMember(shape);
    if (name === literal) return;
    const isMean = name === 'expectation' || name === 'variance' || name === 'covariance';
    if (isMean || name === conditional) counts[call]!++;
    if (name === conditional) return void (args[2]!.op === 'product' && counts[condition]!++);
    if (isMean) counts[mean]!++;
    else if (name !== 'group' && name !== 'row' && name[0] !== '^') counts[operator]!++;
    const counted = binders.has(name) || name === 'derivative' ? 1 : args.length;
    for (let i = 0; i < counted; i++) this.count(args[i]!);
  }

  #countMember(shape: Shape): void {
    const { counts } = this;
    const { args, value } = shape;
    this.#countSymbol(stemOf(shape));
    if (value > 1) counts[index]!++;
    if (args.some((arg) => isApplied(arg, 'pair'))) counts[pairedIndex]!++;
    if (value === args.length) return;
    const own = args.slice(value);
    counts[call]!++;
    if (own.length > 1) counts[twoArguments]!++;
    if (own.length > 1) counts[condition]!++;
    if (own.some(({ op }) => op === 'sum' || op === 'product')) counts[compoundArgument]!++;
    if (/^(?:[EV]|Var|Cov)$/i.test(letterIn(stemOf(shape).name))) counts[mean]!++;
    for (const argument of own) if (argument.args.length > 0) this.count(argument);
  }
}

function isNumber({ op }: Shape): boolean {
  return op === 'number';
}

export function buildOf(sides: readonly Shape[]): Build {
  const counter = new Counter();
  for (const side of sides) counter.count(side, true);
  return counter.counts;
}

/** One digit for each count. */
export function packedBuild(build: Build): string {
  return build
    .map((count) => Math.min(count, 35).toString(36))
    .join('')
    .replace(/0+$/, '');
}

export function unpackedBuild(text: string): Build {
  return nothing.map((_, at) => (at < text.length ? parseInt(text[at]!, 36) : 0));
}

/** What a formula lacks counts in full, and what it has beyond by half. */
export function unlikenessOf(entry: Build, formula: Build): number {
  let unlikeness = 0;
  for (let at = 0; at < entry.length; at++) {
    const surplus = formula[at]! - entry[at]!;
    unlikeness += surplus < 0 ? -surplus : at < firstFree ? surplus / 2 : 0;
  }
  return unlikeness;
}
