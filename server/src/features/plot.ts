import { functionOf } from '../evaluate/valueAt';
import { makeNode, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';

type Point = readonly [x: number, y: number];
type Interval = readonly [low: number, high: number];
type Curve = (x: number) => number | undefined;

export interface Plot {
  /** As the first formula names it, in LaTeX. */
  readonly variable: string;
  /** What the curves show: the formulas' values, or for relations their left sides minus their right. */
  readonly shows: 'value' | 'difference';
  readonly domain: Interval;
  readonly range: Interval;
  /** Each curve in unbroken stretches. */
  readonly curves: Readonly<Record<'a' | 'b', readonly (readonly Point[])[]>>;
}

const intervals = 240;
/** The stretches of the axis that are tried in turn, until the formulas are defined in one. */
const windows: readonly Interval[] = [
  [-4, 4],
  [-40, 40],
  [-1000, 1000],
];
/** The share of values at either end that may leave the frame, so that a pole does not flatten the rest. */
const outliers = 0.06;
const margin = 0.12;

/** What to draw of a formula: itself, what it gives for a name, as in y = x^2, or the difference of its sides. */
function drawable(tree: Node): { tree: Node; shows: Plot['shows'] } | undefined {
  if (tree.op !== 'relation') return { tree, shows: 'value' };
  if (tree.args.length !== 2) return undefined;
  const [left, right] = tree.args as [Node, Node];
  const isName = (side: Node): boolean =>
    side.op === 'call' || (side.op === 'symbol' && freeVariables(tree).length > 1);
  if (isName(left) || isName(right)) return { tree: isName(left) ? right : left, shows: 'value' };
  return { tree: makeNode('add', '', [left, makeNode('neg', '', [right])]), shows: 'difference' };
}

function curveOf(tree: Node): Curve {
  const [variable] = freeVariables(tree);
  const value = functionOf(tree);
  return (x) => value?.(variable ? { [variable]: x } : {});
}

function sample(curve: Curve, [low, high]: Interval): (Point | undefined)[] {
  return Array.from({ length: intervals + 1 }, (_, i) => {
    const x = low + ((high - low) * i) / intervals;
    const y = curve(x);
    return y !== undefined && Number.isFinite(y) ? [x, y] : undefined;
  });
}

/** The part of the first window in which both curves have values, with a little room on either side. */
function domainOf(curves: readonly Curve[]): Interval | undefined {
  for (const window of windows) {
    const defined = curves.map((curve) => sample(curve, window).flatMap((point) => (point ? [point[0]] : [])));
    if (defined.some((places) => places.length < 2)) continue;
    const [low, high] = [Math.min(...defined.flat()), Math.max(...defined.flat())];
    const room = (high - low) * margin;
    return [Math.max(window[0], low - room), Math.min(window[1], high + room)];
  }
  return undefined;
}

function rangeOf(samples: readonly (Point | undefined)[]): Interval {
  const values = samples.flatMap((point) => (point ? [point[1]] : [])).sort((a, b) => a - b);
  const cut = Math.floor(values.length * outliers);
  const [low = 0, high = 0] = [values[cut], values.at(-1 - cut)];
  // What rounding does to a constant is not worth a picture.
  const isFlat = high - low <= 1e-9 * Math.max(1, Math.abs(high));
  const room = isFlat ? Math.max(1, Math.abs(high)) : (high - low) * margin;
  return [low - room, high + room];
}

/** Breaks a curve where it has no value, or leaps from above the frame to below it. */
function stretchesOf(samples: readonly (Point | undefined)[], [low, high]: Interval): Point[][] {
  const height = high - low;
  const stretches: Point[][] = [];
  samples.forEach((point, i) => {
    if (!point) return;
    const [x, y] = point;
    const before = samples[i - 1];
    if (!before || (Math.min(before[1], y) < low && Math.max(before[1], y) > high)) stretches.push([]);
    stretches.at(-1)!.push([x, Math.min(Math.max(y, low - height), high + height)]);
  });
  return stretches;
}

/** Two formulas, as written, against their variable, if neither has more than one and both can be computed. */
export function plotOf(a: Node, b: Node): Plot | undefined {
  const [first, second] = [drawable(a), drawable(b)];
  if (!first || !second || first.shows !== second.shows) return undefined;
  const variables = [freeVariables(first.tree), freeVariables(second.tree)];
  const [variable] = variables.flat();
  if (variable === undefined || variables.some((names) => names.length > 1)) return undefined;
  const curves = [curveOf(first.tree), curveOf(second.tree)];
  const domain = domainOf(curves);
  if (!domain) return undefined;
  const samples = curves.map((curve) => sample(curve, domain));
  const range = rangeOf(samples.flat());
  if (!Number.isFinite(range[1] - range[0])) return undefined;
  const [ofA, ofB] = samples.map((points) => stretchesOf(points, range));
  return { variable, shows: first.shows, domain, range, curves: { a: ofA!, b: ofB! } };
}
