import { safetyFactor } from '../numbers/arithmetic';
import { doubles, estimate, type Estimate } from '../numbers/doubles';

export type Curve = (x: number) => Estimate;

interface Sample {
  readonly x: number;
  /** NaN where the curve is undefined. */
  readonly y: number;
}

/** Dense where authors' numbers are, and far enough out for physical constants. */
const magnitudes = [1e-9, 0.01, 0.2, 0.6, 1, 1.5, 2.3, 3.4, 5, 8, 14, 40, 300, 1e4, 1e9, 1e40];
const wholeLine = [...magnitudes.map((x) => -x).reverse(), 0, ...magnitudes];
const closeMagnitudes = Array.from({ length: 100 }, (_, i) => 0.003 * 1.17 ** i);
const closeLine = [...wholeLine, ...closeMagnitudes.flatMap((x) => [x, -x])].sort((a, b) => a - b);
const closeOffsets = [-0.21, -1.1e-3, -1.1e-6, -1.1e-9, 1.1e-9, 1.1e-6, 1.1e-3, 0.21];
const samplesInRange = 12;
const refinements = 70;
const dipSteps = 12;
const larkinSteps = 8;
const larkinAccuracy = 1e-7;
/** A sign change is a zero, and no pole or jump, if the curve shrinks this much on the way in. */
const shrinkage = 1e-4;
/** Rounding spreads even a fourfold zero over less than this share of its size. */
const widestZero = 1e-2;

function sampleOf(curve: Curve, x: number): Sample {
  const estimate = curve(x);
  const sign = doubles.signOf(estimate);
  return { x, y: sign === 0 ? 0 : sign === 'undefined' || estimate.error === Infinity ? NaN : estimate.value };
}

/** Halves the exponent, not the length, of a range that spans many orders of magnitude. */
function middle(a: number, b: number): number {
  const ratio = a / b;
  return ratio > 0 && (ratio > 4 || ratio < 1 / 4) ? Math.sign(a) * Math.sqrt(a * b) : (a + b) / 2;
}

/** False position, which solves a linear equation in one step, in turn with bisection, which always gets there. */
function crossing(curve: Curve, left: Sample, right: Sample): number | undefined {
  const start = Math.max(Math.abs(left.y), Math.abs(right.y));
  let previous = left;
  let latest = right;
  for (let step = 0; step < refinements; step++) {
    const secant = latest.x - (latest.y * (latest.x - previous.x)) / (latest.y - previous.y);
    const x = step % 3 < 2 && secant > left.x && secant < right.x ? secant : middle(left.x, right.x);
    if (x <= left.x || x >= right.x) break;
    previous = latest;
    latest = sampleOf(curve, x);
    if (latest.y === 0) return x;
    if (Number.isNaN(latest.y)) return undefined;
    if (latest.y > 0 === left.y > 0) left = latest;
    else right = latest;
  }
  const nearest = Math.abs(left.y) < Math.abs(right.y) ? left : right;
  return Math.max(Math.abs(left.y), Math.abs(right.y)) < shrinkage * start ? nearest.x : undefined;
}

/** Follows a dip towards the axis by parabolas, until it touches or crosses. */
function bottomOfDip(curve: Curve, left: Sample, low: Sample, right: Sample): Sample | undefined {
  for (let step = 0; step < dipSteps; step++) {
    const leftPull = (low.x - left.x) * (low.y - right.y);
    const rightPull = (low.x - right.x) * (low.y - left.y);
    const x = low.x - ((low.x - left.x) * leftPull - (low.x - right.x) * rightPull) / (2 * (leftPull - rightPull));
    if (!(x > left.x && x < right.x) || x === low.x) return undefined;
    const next = sampleOf(curve, x);
    if (next.y * Math.sign(low.y) <= 0) return next;
    if (Math.abs(next.y) < Math.abs(low.y)) [left, low, right] = x < low.x ? [left, next, low] : [low, next, right];
    else if (x < low.x) left = next;
    else right = next;
  }
  return undefined;
}

/** The last point before the curve stops being defined, since a zero may lie just inside. */
function edgeOfDomain(curve: Curve, inside: Sample, outside: Sample): Sample {
  const startsPositive = inside.y > 0;
  for (let step = 0; step < dipSteps && inside.y !== 0 && inside.y > 0 === startsPositive; step++) {
    const next = sampleOf(curve, middle(inside.x, outside.x));
    if (Number.isNaN(next.y)) outside = next;
    else inside = next;
  }
  return inside;
}

function isDip(left: Sample, low: Sample, right: Sample | undefined): right is Sample {
  return right !== undefined && left.y / low.y > 1 && right.y / low.y > 1;
}

function zerosAmong(curve: Curve, places: readonly number[]): number[] {
  const coarse = places.map((x) => sampleOf(curve, x));
  const samples = [...coarse];
  for (let i = 1; i < coarse.length; i++) {
    const left = coarse[i - 1]!;
    const here = coarse[i]!;
    const right = coarse.at(i + 1);
    const bottom = isDip(left, here, right) && bottomOfDip(curve, left, here, right);
    if (bottom) samples.push(bottom);
    if (Number.isNaN(left.y) === Number.isNaN(here.y)) continue;
    samples.push(Number.isNaN(left.y) ? edgeOfDomain(curve, here, left) : edgeOfDomain(curve, left, here));
  }
  if (samples.length > coarse.length) samples.sort((a, b) => a.x - b.x);
  const zeros = new Set<number>();
  let before: Sample | undefined;
  for (const sample of samples) {
    const found = before && Math.sign(before.y) * sample.y < 0 ? crossing(curve, before, sample) : undefined;
    if (found !== undefined) zeros.add(found);
    if (sample.y === 0) zeros.add(sample.x);
    before = sample;
  }
  return [...zeros];
}

/** The zeros that a scan of the real line finds, in order. It may miss some. */
export function zerosOf(curve: Curve): number[] {
  return zerosAmong(curve, wholeLine);
}

/** The same in eight times as many steps, for when a missed zero would make a verdict wrong. */
export function zerosCloselyOf(curve: Curve): number[] {
  return zerosAmong(curve, closeLine);
}

/** The zeros that lie too near to a known one for a scan to part them from it. */
export function zerosBeside(curve: Curve, known: number): number[] {
  const scale = Math.abs(known) || 1;
  return zerosAmong(
    curve,
    closeOffsets.map((offset) => known + offset * scale),
  );
}

/** A zero in its fewest digits, with an error that covers the stretch where rounding hides the curve's sign. */
export function locate(curve: Curve, zero: number): Estimate {
  const isZeroAt = (x: number): boolean => {
    const { value, error } = curve(x);
    return Math.abs(value) <= safetyFactor * error;
  };
  const isNear = (x: number): boolean => Math.abs(x - zero) <= widestZero * Math.abs(zero);
  const shortened = [2, 4, 8].map((digits) => Number(zero.toPrecision(digits)));
  const x = shortened.find((each) => isNear(each) && isZeroAt(each)) ?? zero;
  const scale = Math.abs(x) || 1;
  if (curve(x).error > 0)
    for (let slack = 2 * Number.EPSILON * scale; slack < widestZero * scale; slack *= 8)
      if (!isZeroAt(x - slack) && !isZeroAt(x + slack)) return estimate(x, slack, scale);
  return doubles.ofDouble(x);
}

/** The zeros that a scan finds strictly inside a range. */
export function zerosBetween(curve: Curve, from: number, to: number): number[] {
  const places = Number.isFinite(to - from)
    ? Array.from({ length: samplesInRange + 1 }, (_, i) => from + ((to - from) * i) / samplesInRange)
    : [from, ...wholeLine.filter((x) => x > from && x < to), to].filter(Number.isFinite);
  const margin = Number.isFinite(to - from) ? (to - from) * 1e-9 : 0;
  return zerosAmong(curve, places).filter((x) => x > from + margin && x < to - margin);
}

/** A zero by Larkin's method, whose first step is exact for a ratio of linear functions. It may find none. */
export function zeroNear(curve: Curve, start: number): number | undefined {
  let a = sampleOf(curve, start);
  let b = sampleOf(curve, 1.3 * start);
  let c = sampleOf(curve, 0.8 * start);
  for (let step = 0; step < larkinSteps && c.y !== 0; step++) {
    const towardsA = (c.y - a.y) / (c.x - a.x);
    const towardsB = (c.y - b.y) / (c.x - b.x);
    const x = c.x - (c.y * (a.y - b.y)) / (a.y * towardsB - b.y * towardsA);
    if (!Number.isFinite(x)) return undefined;
    if (Math.abs(x - c.x) < larkinAccuracy * Math.abs(x)) return x;
    const next = sampleOf(curve, x);
    a = b;
    b = c;
    // A step out of the domain is most often one past zero.
    c = Number.isNaN(next.y) ? sampleOf(curve, c.x / 4) : next;
  }
  return c.y === 0 ? c.x : undefined;
}
