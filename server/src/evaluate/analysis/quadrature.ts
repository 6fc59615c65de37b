import { doubles, estimate, type Estimate } from '../numbers/doubles';
import type { Curve } from './zeros';

/** Two rules that agree to this share of the integral of |f| have converged. */
const tolerance = 1e-9;
/** What is left unsummed at a singular end may be this share. */
const endTolerance = 1e-6;
/** The step of the double exponential rule halves this often at most, and at least. */
const [mostLevels, fewestLevels] = [6, 2];
/** Its nodes run this far each way, which takes them within 1e-100 of an end. */
const reach = 5;
const longRange = 100;

type Abscissa = readonly [x: number, weight: number];

/** A weighted sum of a curve's values. */
class Tally {
  value = 0;
  error = 0;
  mass = 0;
  #relativeGrain = 0;
  /** A curve that is merely too small for doubles at every node may have a peak between them. */
  #hasUnderflow = false;

  add({ value, error, grain }: Estimate, weight: number): void {
    this.value += weight * value;
    this.error += weight * error;
    this.mass += weight * Math.abs(value);
    if (value !== 0) this.#relativeGrain = Math.max(this.#relativeGrain, Math.min(1, grain / Math.abs(value)));
    else this.#hasUnderflow ||= error > 0 && !(grain > error);
  }

  result(scale: number, uncertainty: number): Estimate {
    if (this.mass === 0 && this.#hasUnderflow) return doubles.blurred;
    const error = scale * (this.error + 16 * Number.EPSILON * this.mass) + uncertainty;
    return estimate(scale * this.value, error, this.mass > 0 ? scale * this.mass * this.#relativeGrain : 1);
  }
}

/** The nodes of Gauss and Legendre on [-1, 1], by Newton's method on the three-term recurrence. */
function gaussRule(count: number): Abscissa[] {
  return Array.from({ length: count }, (_, i) => {
    let x = Math.cos((Math.PI * (i + 0.75)) / (count + 0.5));
    let slope = 0;
    for (let step = 0; step < 6; step++) {
      let [lower, value] = [1, x];
      for (let n = 2; n <= count; n++) [lower, value] = [value, ((2 * n - 1) * x * value - (n - 1) * lower) / n];
      slope = (count * (x * value - lower)) / (x * x - 1);
      x -= value / slope;
    }
    return [x, 2 / ((1 - x * x) * slope * slope)];
  });
}

/** Odd and even in turn, so that a pole in the middle cannot cancel in both of two neighbours. */
const gaussRules = [4, 7, 12, 21].map(gaussRule);

function smoothIntegral(curve: Curve, from: number, to: number, isLong = false): Estimate | undefined {
  const radius = (to - from) / 2;
  let previous = NaN;
  for (const rule of gaussRules) {
    const tally = new Tally();
    for (const [x, weight] of rule) tally.add(curve(from + radius * (1 + x)), weight);
    if (!(tally.error < Infinity) || (isLong && tally.mass <= 4 * tally.error)) return undefined;
    const change = Math.abs(tally.value - previous);
    if (change <= tolerance * tally.mass + tally.error) return tally.result(radius, radius * change);
    previous = tally.value;
  }
  return undefined;
}

/** The substitution x = -cos t removes a square root, or the reciprocal of one, at either end. */
function rootIntegral(curve: Curve, from: number, to: number): Estimate | undefined {
  const radius = (to - from) / 2;
  const bent: Curve = (t) =>
    doubles.mul(curve(from + radius * (1 - Math.cos(t))), doubles.ofDouble(radius * Math.sin(t)));
  return smoothIntegral(bent, 0, Math.PI);
}

/** The substitution of Takahasi and Mori, which crowds the nodes towards each end. */
function abscissaAt(t: number, from: number, to: number): Abscissa {
  const growth = Math.exp((Math.PI / 2) * Math.sinh(t));
  const rate = (Math.PI / 2) * Math.cosh(t);
  if (to === Infinity) return [from + growth, growth * rate];
  if (from === -Infinity) return [to - growth, growth * rate];
  const share = 1 / (1 + Math.max(growth, 1 / growth) ** 2);
  const offset = (to - from) * share;
  return [t < 0 ? from + offset : to - offset, 2 * offset * (1 - share) * rate];
}

/** Adds the nodes of one side, and gives the last term, which is large if the integral diverges at that end. */
function addSide(tally: Tally, curve: Curve, at: (t: number) => Abscissa, start: number, stride: number): number {
  let last = Infinity;
  for (let t = start; Math.abs(t) <= reach; t += stride) {
    const [x, weight] = at(t);
    const sample = curve(x);
    const isLost = !(sample.error < Infinity) || sample.error * weight > endTolerance * (tally.mass || Infinity);
    if (isLost) break;
    tally.add(sample, weight);
    const term = Math.abs(sample.value * weight);
    if (Math.abs(t) > 2 && Math.max(term, last) < Number.EPSILON * tally.mass) return term;
    last = term;
  }
  return last;
}

function singularIntegral(curve: Curve, from: number, to: number): Estimate {
  const at = (t: number): Abscissa => abscissaAt(t, from, to);
  const tally = new Tally();
  let previous = NaN;
  let ends = [Infinity, Infinity];
  for (let level = 0, step = 1 / 2; level <= mostLevels; level++, step /= 2) {
    const stride = level === 0 ? step : 2 * step;
    const lastTerms = [
      addSide(tally, curve, at, level === 0 ? 0 : step, stride),
      addSide(tally, curve, at, -step, -stride),
    ];
    ends = ends.map((end, side) => Math.min(end, lastTerms[side]!));
    const cutOff = ends[0]! + ends[1]!;
    const change = Math.abs(step * tally.value - previous);
    const mass = step * tally.mass;
    if (level >= fewestLevels) {
      if (!(cutOff <= Math.sqrt(endTolerance) * mass)) break;
      const hasSettled = change <= tolerance * mass + cutOff + step * tally.error;
      if (hasSettled && cutOff <= endTolerance * mass) return tally.result(step, change + cutOff);
    }
    previous = step * tally.value;
  }
  return doubles.undefined;
}

/** A curve that has died away at one of these distances on both sides is summed at even steps, which is exact for a bell. */
const [nearReach, farReach] = [8, 12];

function bellIntegral(curve: Curve): Estimate | undefined {
  const tally = new Tally();
  const heightAt = (x: number): number => Math.max(Math.abs(curve(-x).value), Math.abs(curve(x).value));
  const [core, near] = [heightAt(0.75), heightAt(nearReach) + heightAt(nearReach + 0.75)];
  const bellReach = near < 1e-13 * core ? nearReach : farReach;
  const ends = bellReach === nearReach ? near : heightAt(farReach);
  let previous = NaN;
  for (let step = 1 / 2; step >= 1 / 8; step /= 2) {
    const isFirst = Number.isNaN(previous);
    for (let x = isFirst ? -bellReach : step - bellReach; x <= bellReach; x += isFirst ? step : 2 * step)
      tally.add(curve(x), 1);
    const mass = step * tally.mass;
    if (!(ends < 1e-10 * mass + tally.error) || !(tally.error < endTolerance * tally.mass)) return undefined;
    // Halving the step squares the relative error.
    const change = Math.abs(step * tally.value - previous) / mass;
    if (change < 1e-5) return tally.result(step, 10 * change * change * mass + ends);
    previous = step * tally.value;
  }
  return undefined;
}

/** A wave is faded out around each of these distances. */
const fadings = [100, 200, 400];

/**
 * From a point to infinity, of a curve that swings and falls off slowly, as sin(x)/x does. What is left of its mean at a
 * distance shrinks as a power of that, and is extrapolated away.
 */
export function waveIntegral(curve: Curve, from: number): Estimate {
  const samples: [distance: number, share: number][] = [];
  const heights = [0, 0];
  const last = 2 * fadings.at(-1)!;
  for (let start = 0, width = 1 / 4; start < last; start += width, width = Math.min(2, Math.max(width, start / 4)))
    for (const [x, weight] of gaussRules[2]!) {
      const distance = start + (width * (1 + x)) / 2;
      const { value, error } = curve(from + distance);
      if (!(error < endTolerance)) return doubles.undefined;
      samples.push([distance, (value * weight * width) / 2]);
      if (distance > last / 2) heights[1] = Math.max(heights[1]!, Math.abs(value));
      else if (distance > last / 16) heights[0] = Math.max(heights[0]!, Math.abs(value));
    }
  const faded = fadings.map((at) =>
    samples.reduce((sum, [distance, share]) => sum + share * Math.exp(-((distance / at / 1.3) ** 10)), 0),
  );
  const [near, far] = [2 * faded[1]! - faded[0]!, 2 * faded[2]! - faded[1]!];
  const mass = Math.max(...samples.map(([, share]) => Math.abs(share)), Math.abs(far));
  return heights[1]! < heights[0]! / 2 && Math.abs(far - near) < 1e-5 * mass
    ? estimate(far, Math.abs(far - near) + 1e-9 * mass, 1e3 * mass)
    : doubles.undefined;
}

/** The integral of a curve that is smooth strictly between its bounds; undefined unless it clearly converges. */
export function integrate(curve: Curve, from: number, to: number): Estimate {
  // A rule of a few nodes would step over all that a curve does in a long range.
  const isLong = to - from > longRange;
  const bell = from === -Infinity && to === Infinity ? bellIntegral(curve) : undefined;
  if (bell) return bell;
  if (isLong && from < 0 && to > 0) return doubles.add(integrate(curve, from, 0), integrate(curve, 0, to));
  const smooth = Number.isFinite(to - from) ? smoothIntegral(curve, from, to, isLong) : undefined;
  return smooth ?? (isLong ? undefined : rootIntegral(curve, from, to)) ?? singularIntegral(curve, from, to);
}

/** One fixed rule, with no estimate of its error. */
export function integrateRoughly(curve: Curve, from: number, to: number): Estimate {
  const radius = (to - from) / 2;
  const tally = new Tally();
  for (const [x, weight] of gaussRules[1]!) tally.add(curve(from + radius * (1 + x)), weight);
  return estimate(radius * tally.value, Math.abs(radius) * tally.error, 1);
}
