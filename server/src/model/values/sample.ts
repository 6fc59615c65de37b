import { modelLimits } from '../../settings/limits/model';
import type { Layout, Row, Variable } from '../layout';
import { difference, offPole } from './arithmetic';
import { isIndefinite } from './calculus';
import { compileAll } from './compile';
import { readAt } from './statement';
import type { Term } from './term';

/** How a formula answers to one variable while the others stay tied: a value and two slopes. Names play no part. */
export type Probe = readonly [value: number, slope: number, nextSlope: number];

export interface Samples {
  /** For each point, the value of every row. */
  readonly points: readonly (readonly number[])[];
  /** The free variables, in an order that survives both renaming and rewriting. */
  readonly ranked: readonly Variable[];
  /** Of the variables that the value depends on. */
  readonly probes: ReadonlyMap<Variable, Probe>;
  readonly isIndefinite: boolean;
}

const probePlaces = [0.43, 0.58, 0.79] as const;
const tiedPlace = 1.37;

/** Each point spreads the variables over a range, by rank. At the first two they are tied, whatever their rank. */
const pointRanges = [
  [0.37, 0.37],
  [1.9, 1.9],
  [0.15, 0.95],
  [2.9, 1.1],
  [2.1, 0.3],
  [-1.8, -0.2],
] as const;

export const pointCount = pointRanges.length;

/** Multiples of it, modulo 1, are spread evenly however many are taken. */
const goldenRatio = (1 + Math.sqrt(5)) / 2;
/** Probes that agree this closely are tied, and keep their reading order. */
const rankTolerance = 1e-5;
/** A smaller slope is the error of a numerical derivative. */
const leastSlope = 1e-9;

function probe(terms: readonly Term[], variables: readonly Variable[]): Map<Variable, Probe> {
  const { values, isResidual } = readAt(terms, (visit) => {
    for (const variable of variables) variable.value = tiedPlace;
    for (const variable of variables) {
      for (const place of probePlaces) {
        variable.value = place;
        visit();
      }
      variable.value = tiedPlace;
    }
  });
  return new Map(
    variables.map((variable, i) => {
      const at = (place: number): number => values[i * probePlaces.length + place]!;
      // Relative slopes survive solving an equation for another variable, as from F = ma to a = F/m.
      const scale = isResidual ? offPole(at(0)) : 1;
      const slope = (from: number): number =>
        difference(at(from + 1), at(from)) / (probePlaces[from + 1]! - probePlaces[from]!) / scale;
      return [variable, [at(0), slope(0), slope(1)]];
    }),
  );
}

function isFlat([, slope, nextSlope]: Probe): boolean {
  return Math.abs(slope) + Math.abs(nextSlope) < leastSlope;
}

/** A variable that cancels comes last, so that the others keep the ranks that they have without it. */
function compareProbes(a: Probe, b: Probe): number {
  if (isFlat(a) !== isFlat(b)) return isFlat(a) ? 1 : -1;
  const gaps = a.map((value, i) => (Math.abs(value - b[i]!) > rankTolerance * Math.abs(value) ? value - b[i]! : 0));
  return gaps[1] || gaps[2] || gaps[0] || 0;
}

/** An indefinite integral is known only up to a function of its other letters, so their slopes mean nothing. */
function integrationVariable(rows: readonly Row[]): Variable | undefined {
  return rows[0]!.node.op === 'relation' ? undefined : rows.find(isIndefinite)?.children[1]!.variable;
}

/** The values that the network is given with a tree; none if they would take too long. */
export function sample({ rows, variables }: Layout): Samples | undefined {
  // Plain arrays, because a typed one costs more to make than a formula does to evaluate.
  const latest = rows.map(() => NaN);
  const terms = compileAll(rows, latest);
  const free = variables.filter((variable) => !variable.isBound);
  if (terms[0]!.steps * (free.length * probePlaces.length + pointCount) > modelLimits.valueSteps) return undefined;

  const probes = probe(terms, free);
  const ranked = free.toSorted((a, b) => compareProbes(probes.get(a)!, probes.get(b)!));
  const points: number[][] = [];
  const { values } = readAt(terms, (visit) => {
    for (const [from, to] of pointRanges) {
      ranked.forEach((variable, rank) => (variable.value = from + (to - from) * (((rank + 1) * goldenRatio) % 1)));
      visit();
      points.push(latest.slice());
    }
  });
  points.forEach((point, i) => (point[0] = values[i]!));

  const only = integrationVariable(rows);
  for (const variable of free) {
    if ((only && variable !== only) || isFlat(probes.get(variable)!)) probes.delete(variable);
  }
  return { points, ranked, probes, isIndefinite: only !== undefined };
}
