import { attempt } from '../../evaluate/budget';
import type { Point } from '../../evaluate/points';
import { placeLabelOf } from '../../evaluate/sketch/calculus';
import { isArithmetic, type Equality } from '../../evaluate/sketch/names';
import type { Lane } from '../../evaluate/sketch/tape';
import { readingOf, type Reading, type Trial } from '../../evaluate/sketch/trial';
import type { Node } from '../../formula/tree';
import type { Edit, Site } from '../repairs/edits';
import { DialledTrial, type Turn } from './dialledTrial';
import { isSealed } from './sealed';

/** What an edit has to do at some points: make the sides level at all or at any of them, or bring them far closer. */
export type Aim = 'all' | 'any' | 'closer';

/** The tape at one point, with the reading there before any edit. */
interface Station {
  readonly lane: Lane;
  readonly before: Reading;
}

/** Whether a + bi and c + di may be equal, for all that plain doubles tell. */
function mayBeLevel(a: number, b: number, c: number, d: number, { error }: Reading): boolean {
  const size = Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d);
  return Math.abs(a - c) + Math.abs(b - d) <= 1e-7 * size + 1e6 * (error || 1e-14) && size < Infinity;
}

/** Rules out nearly all edits to one equation of a trial, before the evaluator is asked. Where it cannot tell, it lets them by. */
export class Screening {
  readonly #dialled: DialledTrial | undefined;
  readonly #stations: (Station | null | undefined)[] = [];
  readonly #sealed = new Map<Node, boolean>();

  constructor(
    private readonly trial: Trial,
    equation: Equality,
    private readonly aim: Aim,
    private readonly pointCount: number,
    private readonly pointAt: (at: number) => Point | undefined,
  ) {
    this.#dialled = attempt(
      () => new DialledTrial(trial, equation),
      () => undefined,
    );
  }

  /** Whether an edit at a site may do anything, for all that the nodes above it tell. */
  isOpen({ node, above, position }: Site): boolean {
    if (!above || !this.#dialled) return true;
    if (!this.isOpen(above)) return false;
    if (isArithmetic(above.node) || (position === 0 && placeLabelOf(above.node))) return true;
    return this.#dialled.handleOf(node) !== undefined || !this.#isSealed(above.node, this.#dialled);
  }

  /** Whether arithmetic alone leads from a site up to a dial. Any other edit has a piece, or all, translated again. */
  isNearDial({ node, above }: Site): boolean {
    return (
      this.#dialled?.handleOf(node) !== undefined ||
      (above !== undefined && isArithmetic(above.node) && this.isNearDial(above))
    );
  }

  mayPass(edit: Edit, site: Site): boolean {
    const turn = this.#dialled?.turnFor(edit, site);
    return !turn || this.#mayDo(turn);
  }

  /** Gives the sides at a point after an edit, with a value for the open number, if the tape can. */
  readerFor(edit: Edit, site: Site): (at: number, tried?: number) => Reading | undefined {
    const turn = this.#dialled?.turnFor(edit, site);
    return (at, tried) => {
      const station = turn && this.#stationAt(at);
      const sides = station && this.#dialled!.sidesAfter(turn, station.lane, tried);
      if (!sides) return undefined;
      const size = Math.abs(sides[0]!) + Math.abs(sides[1]!) + Math.abs(sides[2]!) + Math.abs(sides[3]!);
      const error = size < Infinity ? station.before.error || Number.EPSILON * size : NaN;
      const reading = readingOf(sides[0]!, sides[1]!, sides[2]!, sides[3]!, error, this.trial.residuals.length > 0);
      // Sides that have shrunk far need a bound of their own on their error.
      return reading.standing === 'undefined' && size < Infinity ? undefined : reading;
    };
  }

  #mayDo(turn: Turn): boolean {
    const isOneEnough = this.aim === 'any';
    for (let at = 0; at < this.pointCount; at++) if (this.#mayDoAt(turn, at) === isOneEnough) return isOneEnough;
    return !isOneEnough;
  }

  #mayDoAt(turn: Turn, at: number): boolean {
    const station = this.#stationAt(at);
    if (!station) return this.aim === 'closer' || this.pointAt(at) !== undefined;
    const sides = this.#dialled!.sidesAfter(turn, station.lane);
    if (!sides) return true;
    return this.aim === 'closer'
      ? !(Math.hypot(sides[0]! - sides[2]!, sides[1]! - sides[3]!) > station.before.gap / 2)
      : mayBeLevel(sides[0]!, sides[1]!, sides[2]!, sides[3]!, station.before);
  }

  #stationAt(at: number): Station | null {
    const known = this.#stations[at];
    return known === undefined ? (this.#stations[at] = this.#newStation(this.pointAt(at))) : known;
  }

  /** The tape is trusted only at a point where it agrees with the evaluator on the sides as they stand. */
  #newStation(point: Point | undefined): Station | null {
    if (!point) return null;
    const before = this.trial.readingAt(point);
    const lane = this.#dialled!.laneAt(point);
    const sides = this.#dialled!.unedited(lane);
    const agrees = [before.left, before.right].every((side, at) =>
      mayBeLevel(sides[2 * at]!, sides[2 * at + 1]!, side[0]!, side[1]!, before),
    );
    return agrees || before.standing === 'undefined' ? { lane, before } : null;
  }

  #isSealed(node: Node, dialled: DialledTrial): boolean {
    let answer = this.#sealed.get(node);
    if (answer === undefined) {
      const handle = dialled.handleOf(node);
      answer = handle !== undefined && isSealed(node, handle, dialled, this.trial, (turn) => this.#mayDo(turn));
      this.#sealed.set(node, answer);
    }
    return answer;
  }
}
