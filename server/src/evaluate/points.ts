import { scramble, uniform } from './random';
import type { Variable } from './term';

export type Point = (variable: Variable) => number;

/** Where the variables of one sample lie. */
export interface Region {
  readonly signs: 'positive' | 'negative' | 'mixed';
  /** Magnitudes are spread evenly on a logarithmic scale between these. */
  readonly least: number;
  readonly most: number;
  readonly wholeExponents?: true;
}

export const regions = {
  ordinary: { signs: 'positive', least: 0.4, most: 3 },
  small: { signs: 'positive', least: 0.15, most: 0.9 },
  large: { signs: 'positive', least: 1.5, most: 12 },
  negative: { signs: 'negative', least: 0.2, most: 4 },
  mixed: { signs: 'mixed', least: 0.2, most: 4 },
  powers: { signs: 'mixed', least: 0.4, most: 3, wholeExponents: true },
  wide: { signs: 'mixed', least: 0.02, most: 50 },
  vast: { signs: 'mixed', least: 1e-4, most: 1e6 },
} as const satisfies Record<string, Region>;

/** Counts stay small, since sums run up to them. */
const largestCount = 24;

/** The value that a seed gives a variable in a region. */
export function drawn(variable: Variable, seed: number, region: Region): number {
  const share = uniform(seed, 0);
  if (variable.domain === 'fraction') return 0.3 + 0.65 * share;
  const isNegative = region.signs === 'negative' || (region.signs === 'mixed' && uniform(seed, 1) < 0.5);
  if (variable.domain === 'sign') return isNegative ? -1 : 1;
  const sign = isNegative && !variable.isPositive && variable.domain !== 'count' ? -1 : 1;
  if (variable.domain === 'real' && !(variable.isExponent && region.wholeExponents))
    return sign * region.least * (region.most / region.least) ** share;
  return sign * (1 + Math.floor(share * Math.min(largestCount, 4 + region.most)));
}

/** A variable's value depends on its name and the salt alone, whatever formula it stands in. */
export function samplePoint(salt: number, region: Region): Point {
  return (variable) => drawn(variable, variable.seed + scramble(salt), region);
}

export function moved(point: Point, variable: Variable, value: number): Point {
  return (other) => (other === variable ? value : point(other));
}

/** Shares of a stretch that no author's number is likely to hit. */
const shares = [0.382, 0.764];

/** Two sightings of one zero have no stretch between them. */
function areApart(low: number, high: number): boolean {
  return high - low > 1e-12 * Math.abs(high);
}

/** Values that a variable may take in each stretch between these places, and beyond them. */
export function pointsAround(places: readonly number[], variable: Variable): number[] {
  const sorted = places.toSorted((a, b) => a - b).filter((x, i, all) => i === 0 || areApart(all[i - 1]!, x));
  if (sorted.length === 0) return [];
  const [first, last] = [sorted[0]!, sorted.at(-1)!];
  const ends = [first - 3 - Math.abs(first) / 2, ...sorted, last + 3 + Math.abs(last) / 2];
  return ends
    .slice(1)
    .flatMap((end, i) => shares.map((share) => ends[i]! + share * (end - ends[i]!)))
    .map((x) => (variable.domain === 'real' ? x : Math.round(x)))
    .filter((x) => variable.allows(x));
}

function simplestBetween(low: number, high: number): number {
  const middle = (low + high) / 2;
  for (let digits = 1; digits < 17; digits++) {
    const x = Number(middle.toPrecision(digits));
    if (x > low && x < high) return x;
  }
  return middle;
}

/** A number of few digits in each stretch between these places and zero, and beyond them, the shortest first. */
export function simplestAround(places: readonly number[]): number[] {
  const sorted = [...new Set([0, ...places])].sort((a, b) => a - b);
  const ends = [2 * sorted[0]! - 2, ...sorted, 2 * sorted.at(-1)! + 2];
  const inside = ends.slice(1).flatMap((end, i) => (areApart(ends[i]!, end) ? [simplestBetween(ends[i]!, end)] : []));
  return inside.sort((a, b) => String(a).length - String(b).length || b - a);
}
