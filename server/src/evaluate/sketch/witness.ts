import { printLatex } from '../../formula/print';
import type { Node } from '../../formula/tree';
import type { Counterexample } from '../outcome';
import { regions, type Point } from '../points';
import type { Variable } from '../term';
import { termsOf } from '../translate/values';
import type { Tendency } from './approach';
import { Atom, sketchPoint } from './atoms';
import { keyOfPiece } from './names';
import { piecesOf, subjectOf } from './rules';
import { atomsIn, type Trial } from './trial';

const friendly = [2, 3, 5, 7, 4, 6, 1.5, 2.5, 8, 9];
const shownDigits = 4;
/** Sides with more zeros before or after the point are shown only if no others are found. */
const readableDigits = 4;

function printed([re, im]: readonly number[], digits = shownDigits): string {
  const short = (value: number): string => String(Number(value.toPrecision(digits)));
  return im ? `${re ? `${short(re)} ${im < 0 ? '-' : '+'} ${short(Math.abs(im))}` : short(im)}i` : short(re!);
}

/** Round numbers first, then ever less round ones. */
function* startsFor(trial: Trial): Generator<Point> {
  const atoms = atomsIn(trial.terms).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (let turn = 0; turn < 24; turn++) {
    const random = sketchPoint(turn, turn % 2 === 0 ? regions.ordinary : regions.small);
    const rounded = (variable: Variable): number =>
      turn < 6 && variable.domain === 'real'
        ? friendly[(atoms.indexOf(variable as Atom) * (turn < 3 ? 1 : 3) + turn) % friendly.length]! /
          (turn % 3 === 2 ? 10 : 1)
        : Number(random(variable).toPrecision(2));
    yield (variable) => (atoms.includes(variable as Atom) ? rounded(variable) : random(variable));
  }
}

/**
 * A point at which the premises hold and the goal does not: `a` is its left side, and `b` its right. The symbols of a
 * `tendency` are given a small value, or a large one if they grow.
 */
export function witnessOf(trial: Trial, tendency?: Tendency): Counterexample | undefined {
  const moves = (variable: Variable): boolean =>
    variable instanceof Atom && (tendency?.stems.includes(variable.stem ?? '') ?? false);
  let extreme: Counterexample | undefined;
  for (const start of startsFor(trial)) {
    const point = trial.solvedFrom(
      (variable) => (moves(variable) ? (tendency!.grows ? 100 : 0.01) : start(variable)),
      moves,
    );
    const { standing, left, right } = trial.readingAt(point);
    if (standing !== 'apart') continue;
    let digits = shownDigits;
    while (digits < 15 && printed(left, digits) === printed(right, digits)) digits++;
    const found = { at: valuesAt(trial, point!), a: printed(left, digits), b: printed(right, digits) };
    if (tendency || Math.abs(Math.log10(Math.hypot(...left, ...right))) < readableDigits) return found;
    extreme ??= found;
  }
  return extreme;
}

/** Those of the goal's own symbols come first, and then those that the premises bring in. */
function valuesAt(trial: Trial, point: Point): Record<string, string> {
  const { sketch, question } = trial;
  const { goal, uses } = question;
  const involved = new Set(atomsIn(trial.terms));
  const piecesUnder = (side: Node): Node[] =>
    piecesOf(side, sketch.usage).flatMap((piece) => {
      const subject = subjectOf(piece, sketch.usage);
      const inner = subject ? subject.name.args : piece.args.filter(({ op }) => op !== 'blank');
      return [...(subject ? [piece] : []), ...inner.flatMap(piecesUnder)];
    });
  const pieces = [goal, ...uses.map(({ equation }) => equation)].flatMap(({ left, right }) => [
    ...piecesUnder(left),
    ...piecesUnder(right),
  ]);
  const isWholeSide = (piece: Node): boolean =>
    [goal.left, goal.right].some((side) => keyOfPiece(side) === keyOfPiece(piece));
  const values: Record<string, string> = {};
  const calls = new Set(pieces.flatMap((piece) => (piece.op === 'call' ? piece.callee.name : [])));
  const isShown = (piece: Node): boolean =>
    !isWholeSide(piece) && piece.end > piece.start && !(piece.op === 'symbol' && calls.has(piece.name));
  for (const piece of pieces.filter(isShown)) {
    const value = sketch.valueOf(piece);
    const own = atomsIn(termsOf(value));
    if (own.length > 0 && own.every((atom) => involved.has(atom)))
      values[printLatex(piece)] ??= printed([value.re, value.im].map((part) => trial.estimateAt(point, part).value));
  }
  return values;
}
