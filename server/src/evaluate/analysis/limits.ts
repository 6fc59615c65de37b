import { doubles, estimate, type Estimate } from '../numbers/doubles';
import { Extrapolation } from './extrapolation';
import type { Curve } from './zeros';

/** The first distance from the target. It is irrational, so that no period fits the distances that follow. */
const firstDistance = Math.SQRT1_2 / 4;
const halvings = 11;
/** Far nearer than extrapolation goes, to see whether the curve changes its mind. */
const closeDistances = [1e-5, 1e-7, 1e-9, 1e-12, 1e-15, 1e-30, 1e-45, 1e-60].map((x) => x * Math.SQRT1_2);
/** Close values that agree to this share of the curve's size are the limit. */
const tolerance = 1e-10;

function isKnown(sample: Estimate): boolean {
  return sample.error < Infinity;
}

/** The limit where rounding leaves the closest values intact, as for x ln x or sin(x)/x at infinity. */
function settled(close: readonly Estimate[], scale: number): Estimate | undefined {
  if (close.length < closeDistances.length) return undefined;
  const last = close.at(-1)!;
  const error = Math.max(...close.slice(-2).map((sample) => Math.abs(sample.value - last.value) + sample.error));
  const grain = Math.max(scale, Math.abs(last.value));
  return error <= tolerance * grain ? estimate(last.value, error + Number.EPSILON * grain, grain || 1) : undefined;
}

/** The limit of a curve as its argument, a distance, shrinks to zero. `offBeat` is the same curve at other places. */
function approach(atDistance: Curve, offBeat: Curve, start: number): Estimate {
  const extrapolation = new Extrapolation();
  let last = doubles.blurred;
  let scale = 0;
  for (let step = 0; step < halvings; step++) {
    const sample = atDistance(start / 2 ** step);
    if (!isKnown(sample)) continue;
    extrapolation.add((last = sample));
    scale ||= Math.abs(sample.value);
  }
  const close = closeDistances.map(offBeat).filter(isKnown);
  const direct = settled(close, scale);
  if (direct) return direct;
  const { limit } = extrapolation;
  const gap = Math.abs(last.value - limit.value) + limit.error;
  const strays = close.some(
    (sample) => Math.abs(sample.value - limit.value) > gap / 2 + limit.error + 4 * sample.error,
  );
  return isKnown(limit) && !strays ? limit : doubles.undefined;
}

/** A sequence is followed along even numbers and checked at odd ones. */
function limitOfSequence(curve: Curve, direction: number): Estimate {
  const odd = (n: number): Estimate => (n < Number.MAX_SAFE_INTEGER / 2 ? curve(direction * n) : doubles.blurred);
  return approach(
    (distance) => curve(direction / distance),
    (distance) => odd(2 * Math.round(1 / distance) + 1),
    1 / 2,
  );
}

/** `side` is "+", "-" or empty. A limit from both sides is that of one if the curve is not defined on the other. */
export function limitOf(curve: Curve, target: number, side: string, isSequence: boolean): Estimate {
  if (!Number.isFinite(target) && isSequence) return limitOfSequence(curve, Math.sign(target));
  const from = (direction: number): Estimate => {
    const atDistance: Curve = (distance) => {
      const x = Number.isFinite(target) ? target + direction * distance : Math.sign(target) / distance;
      const isTooNear = Number.isFinite(target) && distance < tolerance * Math.abs(target);
      return isTooNear ? doubles.blurred : curve(x);
    };
    return approach(atDistance, atDistance, firstDistance);
  };
  if (side !== '' || !Number.isFinite(target)) return from(side === '-' ? -1 : 1);
  const directions = [1, -1].filter(
    (sign) => !Number.isNaN(curve(target + (sign * firstDistance) / 2 ** halvings).value),
  );
  const [right = doubles.undefined, left = right] = directions.map(from);
  const gap = doubles.add(right, doubles.neg(left));
  return doubles.signOf(gap) === 0 ? estimate(right.value, gap.error, gap.grain) : doubles.undefined;
}
