import { doubles, estimate, type Estimate } from '../numbers/doubles';
import { Extrapolation } from './extrapolation';
import type { Curve } from './zeros';

/** Partial sums are taken at powers of two between these. */
const [firstBlock, lastBlock] = [4, 2048];
/** This many negligible terms in a row end the sum; a few may just be zero. */
const quietTerms = 8;
/** From this block on, terms that do not shrink mean divergence. */
const patience = 128;
const shrinkage = 0.9;
const enoughAccuracy = 1e-9;

/** The sum of terms from an index on; undefined unless it clearly converges. */
export function sumToInfinity(termAt: Curve, first: number): Estimate {
  const extrapolation = new Extrapolation();
  let sum = doubles.ofDouble(0);
  let largest = doubles.ofDouble(0);
  let [count, quiet, peakBefore] = [0, 0, Infinity];
  for (let end = firstBlock; end <= lastBlock; end *= 2) {
    let peak = 0;
    for (; count < end; count++) {
      const term = termAt(first + count);
      if (!(term.error < Infinity)) return doubles.undefined;
      sum = doubles.add(sum, term);
      peak = Math.max(peak, Math.abs(term.value));
      if (peak > Math.abs(largest.value)) largest = term;
      quiet = Math.abs(term.value) < Number.EPSILON * Math.abs(largest.value) ? quiet + 1 : 0;
      if (quiet >= quietTerms) return estimate(sum.value, 2 * sum.error, largest.grain);
    }
    const isShrinking = peak <= shrinkage * peakBefore;
    if (!isShrinking && end >= patience) return doubles.undefined;
    extrapolation.add(sum);
    const { error, grain } = extrapolation.limit;
    if (end >= patience && error < enoughAccuracy * grain) break;
    peakBefore = peak;
  }
  const { value, error } = extrapolation.limit;
  return error < Infinity ? estimate(value, error, largest.grain) : doubles.undefined;
}
