import type { Curve } from '../../evaluate/curve';

export type Point = readonly [x: number, y: number];
export type Interval = readonly [low: number, high: number];
type Samples = readonly (Point | undefined)[];

/** Some curves in one frame. */
export interface Drawing {
  readonly domain: Interval;
  readonly range: Interval;
  /** Each curve in unbroken stretches. With a whole variable, each point is a stretch. */
  readonly curves: readonly (readonly (readonly Point[])[])[];
}

const intervals = 240;
const mostWholePoints = 60;
/** The stretches of the axis that are tried in turn, until the formulas are defined in one. */
const windows: readonly Interval[] = [
  [-4, 4],
  [-40, 40],
  [-1000, 1000],
];
const wholeWindows: readonly Interval[] = [[-10, 10], ...windows.slice(1)];
/** The share of values at either end that may leave the frame, so that a pole does not flatten the rest. */
const outliers = 0.06;
const margin = 0.12;

function placesIn([low, high]: Interval, isWhole: boolean): number[] {
  if (!isWhole) return Array.from({ length: intervals + 1 }, (_, i) => low + ((high - low) * i) / intervals);
  const step = Math.ceil((high - low) / mostWholePoints);
  const first = Math.ceil(low / step);
  const count = Math.min(Math.floor(high / step) - first + 1, mostWholePoints + 1);
  return Array.from({ length: count }, (_, i) => (first + i) * step + 0);
}

function sample(curve: Curve, places: readonly number[]): Samples {
  return places.map((x) => {
    const y = curve.at(x);
    return y !== undefined && Number.isFinite(y) ? [x, y] : undefined;
  });
}

/** The part of the first window in which all curves have values, with a little room on either side. */
export function domainOf(curves: readonly Curve[], isWhole: boolean): Interval | undefined {
  for (const window of isWhole ? wholeWindows : windows) {
    const places = placesIn(window, isWhole);
    const defined = curves.map((curve) => sample(curve, places).flatMap((point) => (point ? [point[0]] : [])));
    if (defined.some((each) => each.length < 2)) continue;
    const [firsts, lasts] = [defined.map((each) => each[0]!), defined.map((each) => each.at(-1)!)];
    // A sum has no value below its first term, whatever its closed form has. A point at the very edge would be cut.
    if (isWhole && Math.max(...firsts) < Math.min(...lasts))
      return [Math.max(...firsts) - 0.5, Math.min(...lasts) + 0.5];
    const [low, high] = [Math.min(...firsts), Math.max(...lasts)];
    const room = (high - low) * margin;
    return [Math.max(window[0], low - room), Math.min(window[1], high + room)];
  }
  return undefined;
}

/** The least stretch that holds an interval and, well inside it, a place. */
export function reaching([low, high]: Interval, x: number): Interval {
  const room = (Math.max(high, x) - Math.min(low, x)) * margin;
  return [x - room < low ? x - room : low, x + room > high ? x + room : high];
}

function rangeOf(samples: Samples, kept: readonly number[]): Interval {
  const values = samples.flatMap((point) => (point ? [point[1]] : [])).sort((a, b) => a - b);
  const cut = values.length > 2 * mostWholePoints ? Math.floor(values.length * outliers) : 0;
  const [low, high] = [Math.min(values[cut] ?? 0, ...kept), Math.max(values.at(-1 - cut) ?? 0, ...kept)];
  // What rounding does to a constant is not worth a picture.
  const isFlat = high - low <= 1e-9 * Math.abs(high);
  const room = isFlat ? Math.abs(high) || 1 : (high - low) * margin;
  return [low - room, high + room];
}

/** Breaks a curve where it has no value, or leaps from above the frame to below it. */
function stretchesOf(samples: Samples, [low, high]: Interval, isWhole: boolean): Point[][] {
  const height = high - low;
  const stretches: Point[][] = [];
  samples.forEach((point, i) => {
    if (!point) return;
    const [x, y] = point;
    const before = isWhole ? undefined : samples[i - 1];
    if (!before || (Math.min(before[1], y) < low && Math.max(before[1], y) > high)) stretches.push([]);
    stretches.at(-1)!.push([x, Math.min(Math.max(y, low - height), high + height)]);
  });
  return stretches;
}

/** The frame holds the curves' values at `marked`, whatever else has to leave it. A lone curve is seen against zero. */
export function draw(
  curves: readonly Curve[],
  domain: Interval,
  isWhole: boolean,
  marked?: number,
): Drawing | undefined {
  const extra = marked === undefined ? [] : [marked];
  const places = [...new Set([...placesIn(domain, isWhole), ...extra])].sort((a, b) => a - b);
  const samples = curves.map((curve) => sample(curve, places));
  const kept = samples.flat().flatMap((point) => (point && point[0] === marked ? [point[1]] : []));
  const range = rangeOf(samples.flat(), curves.length === 1 ? [0, ...kept] : kept);
  if (!Number.isFinite(range[1] - range[0]) || !Number.isFinite(domain[1] - domain[0])) return undefined;
  return { domain, range, curves: samples.map((points) => stretchesOf(points, range, isWhole)) };
}

/** The widest gap between two curves inside their frame, as a share of its height. */
export function widestGap({ range: [low, high], curves: [a = [], b = []] }: Drawing): number {
  const inFrame = (y: number): number => Math.min(Math.max(y, low), high);
  const ofB = new Map(b.flat());
  const gaps = a.flat().map(([x, y]) => Math.abs(inFrame(y) - inFrame(ofB.get(x) ?? y)));
  return Math.max(0, ...gaps) / (high - low);
}
