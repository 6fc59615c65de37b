import { multiplied } from '../../formula/build';
import { ungrouped, type Node } from '../../formula/tree';
import { times, type Scalar } from '../numbers/complex';
import type { Point } from '../points';
import type { Variable } from '../term';
import { Atom, sketchPoint } from './atoms';
import { stemsIn } from './names';
import type { Reading, Trial } from './trial';

/** Symbols that tend to zero or to infinity together. `order` is that of a remainder which is written out. */
export interface Tendency {
  readonly stems: readonly string[];
  readonly grows: boolean;
  readonly order?: number;
  /** Only the limit is claimed, and no further terms. */
  readonly isLimit?: boolean;
}

/** Small enough for the lowest power to rule, and large enough for a fifth power to show above rounding. */
const steps = [1 / 32, 1 / 64, 1 / 128];

/** How far an order that is measured from them may be off. */
const slack = 0.35;

/** A point at which the premises hold, and the symbols of a tendency are `step` times their usual size, or its inverse. */
export function pointOnTheWay(trial: Trial, { stems, grows }: Tendency, step = steps[1]!, salt = 0): Point | undefined {
  const base = sketchPoint(salt, { signs: 'positive', least: 0.6, most: salt < 2 ? 1.6 : 3 });
  const moves = (variable: Variable): boolean => variable instanceof Atom && stems.includes(variable.stem ?? '');
  return trial.solvedFrom((variable) => base(variable) * (moves(variable) ? (grows ? 1 / step : step) : 1), moves);
}

/** Whether the sides agree in a limit, and in as many further terms as the right one has. */
export function agreeInApproach(trial: Trial, tendency: Tendency): boolean {
  const { order, isLimit } = tendency;
  const isAgainstNumber = stemsIn(trial.question.goal.right).length === 0;
  let agreeing = 0;
  for (let salt = 0; salt < 5 && agreeing < 2; salt++) {
    const points = steps.map((step) => pointOnTheWay(trial, tendency, step, salt));
    const readings = points.map((point) => trial.readingAt(point));
    if (readings.some(({ standing }) => standing === 'undefined')) continue;
    const orderOf = (term: Scalar): number => {
      const [larger, smaller] = points
        .slice(1)
        .map((point) => Math.hypot(trial.estimateAt(point!, term.re).value, trial.estimateAt(point!, term.im).value));
      return Math.log2(larger! / smaller!) || 0;
    };
    const written =
      order === undefined && !isLimit
        ? Math.max(...termsAsWritten(trial, trial.question.goal.right).map(orderOf))
        : -Infinity;
    if (!isCloseEnough(readings as [Reading, Reading, Reading], tendency, written, isAgainstNumber)) return false;
    agreeing++;
  }
  return agreeing === 2;
}

/** The terms of a side, with a factor before a bracket taken into each. */
function termsAsWritten(trial: Trial, side: Node): Scalar[] {
  const { sketch } = trial;
  const node = sketch.usage.read(ungrouped(side));
  if (node.op === 'add' || node.op === 'neg')
    return node.args.filter(({ name }) => name !== '\\dots').flatMap((term) => termsAsWritten(trial, term));
  const sum = node.op === 'mul' ? node.args.at(-1)! : undefined;
  if (!sum || ungrouped(sum).op !== 'add') return [sketch.valueOf(node)];
  const factor = sketch.valueOf(multiplied(...node.args.slice(0, -1)));
  return termsAsWritten(trial, sum).map((term) => times(factor, term));
}

/** `written` is the highest order among the terms of the right side. */
function isCloseEnough(
  readings: readonly [Reading, Reading, Reading],
  { order, isLimit = false }: Tendency,
  written: number,
  isAgainstNumber: boolean,
): boolean {
  const [, second, third] = readings;
  const ofGap = third.standing === 'level' ? Infinity : Math.log2(second.gap / third.gap);
  if (order !== undefined) return ofGap > order - slack;
  const sizes = readings.map(({ right }) => Math.hypot(...right)) as [number, number, number];
  if (isAgainstNumber && sizes[2] === 0) {
    // Against zero, an equation that vanishes with its small symbol says something only in its first order.
    return ofGap > (isLimit ? 0 : 1) + slack;
  }
  // Sides that die away faster than any power have a gap that does so too, however unlike they are.
  if (third.gap > sizes[2] / 2) return false;
  const leading = Math.round(2 * Math.log2(sizes[1] / sizes[2])) / 2;
  // What is left of the right side without its leading power shows the next one.
  const [a, b, c] = sizes.map((size, at) => size / steps[at]! ** leading) as [number, number, number];
  const isPure = isLimit || Math.abs(b - c) < 1e-11 * c;
  const next = isPure ? 0 : Math.log2(Math.abs((a - b) / (b - c)));
  return ofGap > Math.max(leading + Math.max(0, next), written) + slack;
}
