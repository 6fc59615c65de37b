import type { Agreement } from './agreement';
import type { Constraints } from './constraints';
import type { DoubleEvaluator } from './doubleEvaluator';
import { safetyFactor } from './numbers/arithmetic';
import { unknown } from './outcome';
import { regions, samplePoint, type Point, type Region } from './points';
import type { Standing } from './sampler';
import type { Term } from './term';
import type { Translation } from './translate/translation';

// Where equations were solved for a point, or a series was cut short, more digits would only show that error.

/** Gaps below the first share of the values' size are rounding, and those above the second are real. */
const [negligible, visible] = [1e-7, 1e-4];
const [pointsWanted, mostDraws] = [3, 12];

const moderate: readonly Region[] = [
  { signs: 'positive', least: 0.4, most: 1.3 },
  { signs: 'mixed', least: 0.3, most: 1.2 },
];
/** An oscillator that is cut off at a few levels must not be driven far. */
const slight: readonly Region[] = moderate.map((region) => ({ ...region, least: 0.15, most: 0.3 }));

export function roughStanding(
  evaluator: DoubleEvaluator,
  differences: readonly Term[],
  sides: readonly Term[],
): Standing {
  const gaps = differences.map((term) => evaluator.valueOf(term));
  if (gaps.some(({ value }) => Number.isNaN(value))) return 'undefined';
  const size = Math.max(...sides.map((term) => Math.abs(evaluator.valueOf(term).value)));
  // Sides that should both vanish have only their rounding errors to show how large their terms are.
  const noise = Math.max(...gaps.map(({ error }) => error));
  if (!(noise < visible * Math.max(size, 1e-3))) return 'blurred';
  const gap = Math.max(...gaps.map(({ value }) => Math.abs(value)));
  if (gap <= negligible * size + Math.min(1e5 * noise, 1e-9) + safetyFactor * noise) return 'zero';
  return gap > visible * size + 100 * noise && gap > 1e-7 ? 'nonzero' : 'blurred';
}

/** Sample points of moderate size at which the equations of the text hold. */
export function* admissiblePoints(
  translation: Translation,
  constraints: Constraints,
  evaluator: DoubleEvaluator,
  salt: number,
): Generator<Point> {
  const plan = translation.isApproximate && translation.algebra.modes.length > 0 ? slight : moderate;
  for (let draw = 0; draw < mostDraws; draw++) {
    // Where the text asks for large values, only those will do.
    const region =
      draw < mostDraws / 2 || translation.isApproximate
        ? plan[draw % plan.length]!
        : draw % 2
          ? regions.large
          : regions.mixed;
    const point = constraints.solve(samplePoint(salt + draw, region), evaluator);
    if (point) yield point;
  }
}

export function roughAgreement(
  points: Iterable<Point>,
  standingAt: (point: Point) => Standing,
  isCostly = false,
): Agreement {
  let [agreements, tried] = [0, 0];
  for (const point of points) {
    tried++;
    const standing = standingAt(point);
    if (standing === 'nonzero') return { kind: 'unequal', point, level: 0 };
    if (standing === 'zero' && ++agreements === pointsWanted - Number(isCostly)) break;
  }
  if (agreements >= pointsWanted - 1) return { kind: 'equal' };
  return unknown(
    tried > 0
      ? 'the values are too large or too close to tell apart'
      : 'no values were found that meet the equations in the text',
  );
}
