import { isMatch } from '../equivalence/judgement';
import { compareValues } from '../evaluate/compare';
import type { Curve } from '../evaluate/curve';
import type { Counterexample } from '../evaluate/outcome';
import type { Node } from '../formula/tree';
import { freeVariables, rename } from '../formula/variables';
import type { Places, Ruling } from './compare';
import { domainOf, draw, reaching, widestGap, type Drawing, type Interval, type Point } from './plotting/drawing';
import { plottedOf, type Plotted } from './plotting/plotted';

export interface Plot {
  /** As the first formula names it, in LaTeX. */
  readonly variable: string;
  /** What the curves show: the formulas' values, or for relations their left sides minus their right. */
  readonly shows: 'value' | 'difference';
  /** The two are too close to tell apart, so curve `a` is the first minus the second, and `b` is empty. */
  readonly isGap: boolean;
  /** The variable takes whole values only. */
  readonly isWhole: boolean;
  readonly domain: Interval;
  readonly range: Interval;
  /** Each curve in unbroken stretches. A stretch may be one point. */
  readonly curves: Readonly<Record<'a' | 'b', readonly (readonly Point[])[]>>;
  /** A value of the variable at which the formulas disagree: the verdict's own, if that lies on this axis. */
  readonly marked?: number;
}

/** The share of the frame's height by which two curves must part for a reader to see it. */
const visibleGap = 0.04;
/** The widths, as shares of the first, of the windows around a counterexample that are tried in turn. */
const zooms = [1 / 3, 1 / 10];

/** Two formulas, as written, against their variable, if neither has more than one and both can be computed. */
export function plotOf(a: Node, b: Node, ruling?: Ruling, places?: Places): Plot | undefined {
  // No curve shows that a modulus or a condition differs.
  const plotted = ruling?.evidence === 'syntax' ? undefined : plottedOf(a, b, ruling, places);
  if (!plotted) return undefined;
  const { curves, variable, shows } = plotted;
  const isWhole = curves.some((curve) => curve.isWhole || isDefinedWhenWhole(curve));
  const areAlike = ruling !== undefined && isMatch(ruling);
  const marked = areAlike ? undefined : disagreementOf(plotted, isWhole, ruling?.counterexample);
  const usual =
    domainOf(curves, isWhole) ??
    (marked === undefined ? undefined : ([marked / 2, 1.5 * marked].sort((x, y) => x - y) as [number, number]));
  if (!usual) return undefined;
  const domain = marked === undefined ? usual : reaching(usual, marked);
  const plot = ({ domain, range, curves: [ofA = [], ofB = []] }: Drawing, isGap = false): Plot => {
    return { variable, shows, isGap, isWhole, domain, range, curves: { a: ofA, b: ofB }, marked };
  };

  const first = draw(curves, domain, isWhole, marked);
  if (!first) return undefined;
  const isApart = widestGap(first) >= visibleGap;
  // A match under another reading, such as log to base 10, is not one of these curves.
  if (areAlike && isApart && shows === 'value') return undefined;
  const gap = gapBetween(curves);
  if (marked === undefined || isApart || !gap.at(marked)) return plot(first);
  for (const zoom of zooms) {
    const half = Math.max(((domain[1] - domain[0]) * zoom) / 2, isWhole ? 2.5 : 0);
    const closer = draw(curves, [marked - half, marked + half], isWhole, marked);
    if (closer && widestGap(closer) >= visibleGap) return plot(closer);
  }
  const ofGap = draw([gap], domain, isWhole, marked);
  return ofGap && plot(ofGap, true);
}

/** As (-1)^n is. */
function isDefinedWhenWhole(curve: Curve): boolean {
  const places = [1, 2, 3, 4];
  return places.every((x) => curve.at(x) !== undefined && curve.at(x + Math.SQRT1_2) === undefined);
}

function gapBetween([a, b]: Plotted['curves']): Curve {
  return {
    isWhole: false,
    at(x) {
      const [first, second] = [a.at(x), b.at(x)];
      if (first === undefined || second === undefined) return undefined;
      const isRounding = Math.abs(first - second) < 1e-13 * Math.abs(first);
      return isRounding ? 0 : first - second;
    },
  };
}

/** A counterexample in two letters is no place on one axis, so there the curves are compared afresh. */
function disagreementOf(
  { trees: [a, b], curves, variable, shows, options }: Plotted,
  isWhole: boolean,
  given?: Counterexample,
): number | undefined {
  const placeOf = ({ at }: Counterexample): number | undefined => {
    const x = Number(at[variable]);
    return Number.isFinite(x) && (!isWhole || Number.isInteger(x)) ? x : undefined;
  };
  const own = given && placeOf(given);
  // Two relations can differ at a place where their sides do not: x < 2 and x ≤ 2.
  if (own !== undefined && (shows === 'difference' || gapBetween(curves).at(own))) return own;
  if (shows === 'difference') return undefined;
  const inOneLetter = rename(b, new Map(freeVariables(b).map((name) => [name, variable])));
  const outcome = compareValues(a, inOneLetter, { ...options, thorough: true, integers: isWhole ? [variable] : [] });
  return outcome.kind === 'unequal' ? placeOf(outcome.counterexample) : undefined;
}
