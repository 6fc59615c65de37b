import { withEquation, type Argument } from '../../derivations/argument';
import type { Equation } from '../../derivations/equation';
import { attempt, type Budget } from '../../evaluate/budget';
import type { Point } from '../../evaluate/points';
import { agreeInApproach, pointOnTheWay } from '../../evaluate/sketch/approach';
import { openNumber, Sketch } from '../../evaluate/sketch/sketch';
import type { Lane } from '../../evaluate/sketch/tape';
import { readingOf, Trial, type Reading } from '../../evaluate/sketch/trial';
import { termsOf } from '../../evaluate/translate/values';
import { divided, numeral, symbolNode } from '../../formula/build';
import { contains, type Node } from '../../formula/tree';
import type { OpenKind } from '../repairs/candidates/algebra';
import { applied, type Edit, type Site } from '../repairs/edits';
import { placesIn } from '../repairs/numerals';
import { editBringing, solved } from '../repairs/solve';
import { EditScreen, type Turn } from './editScreen';

function firstTwoOf(trial: Trial): (Reading & { salt: number })[] {
  const [first, second] = trial.readings();
  return [first, second].flatMap((reading) => reading ?? []);
}

function shareOf({ gap, left, right }: Reading): number {
  return gap === 0 ? Infinity : gap / (Math.hypot(...left) + Math.hypot(...right));
}

/** The sides at one of the points. `tried` is a value for the open number. */
type Measure = (at: number, tried?: number) => Reading;

/** The screen at one point, with the reading there before any edit. */
interface Station {
  readonly lane: Lane;
  readonly before: Reading;
}

const open = symbolNode(openNumber);

/** The place among the points of the one near a limit. */
const nearLimit = -1;

/** Whether two complex numbers, given by their parts, may be equal for all that plain doubles tell. */
function mayBeLevel(a: number, b: number, c: number, d: number, { error }: Reading): boolean {
  const size = Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d);
  return Math.abs(a - c) + Math.abs(b - d) <= 1e-7 * size + 1e6 * (error || 1e-14) && size < Infinity;
}

/** Tries variants of one equation of an argument, at two points where the slip shows. */
export class EditTrials {
  readonly #trial: Trial;
  readonly #hasBranches: boolean;
  #near: Point | null | undefined;
  readonly #salts: readonly number[];
  readonly #argument: Argument;
  #screen: EditScreen | null | undefined;
  readonly #stations = new Map<number, Station | null>();

  constructor(
    argument: Argument,
    private readonly equation: Equation,
    private readonly budget: Budget,
  ) {
    // An equation that points are solved for changes places with the goal, so that they are solved for only once.
    const solvedFor = argument.uses.find((use) => use.equation === equation && !use.pivot);
    const uses = argument.uses.map((use) => (use === solvedFor ? { ...use, equation: argument.goal } : use));
    this.#argument = solvedFor ? { ...argument, goal: equation, uses } : argument;
    this.#trial = new Trial(this.#argument, budget);
    this.#hasBranches = this.#trial.residuals.length === 0 && this.#trial.hasBranches();
    // On the wrong side of a root, no edit would do.
    const [first, second, ...others] = this.#hasBranches
      ? [...this.#trial.readings()].sort((a, b) => shareOf(a) - shareOf(b))
      : firstTwoOf(this.#trial);
    // The slip itself may leave a side without a value.
    this.#salts = [first?.salt ?? 0, second?.salt ?? 1, ...others.slice(0, 2).map(({ salt }) => salt)];
  }

  #with(side: Node, edited: Node): Argument {
    const { equation } = this;
    const variant = side === equation.left ? { ...equation, left: edited } : { ...equation, right: edited };
    return withEquation(this.#argument, equation, variant);
  }

  get isSpent(): boolean {
    return this.budget.isSpent;
  }

  #pointAt(at: number): Point | undefined {
    if (at !== nearLimit) return this.#trial.pointAt(this.#salts[at]!);
    return (this.#near ??= pointOnTheWay(this.#trial, this.#argument.approach!) ?? null) ?? undefined;
  }

  #turnFor(edit: Edit, site: Site): Turn | undefined {
    if (this.#screen === undefined)
      this.#screen = attempt(
        () => new EditScreen(this.#trial, this.equation),
        () => null,
      );
    return this.#screen?.turnFor(edit, site);
  }

  /** The screen is trusted only at a point where it agrees with the evaluator on the sides as they stand. */
  #stationAt(at: number): Station | null {
    let station = this.#stations.get(at);
    if (station !== undefined) return station;
    const point = this.#pointAt(at);
    const before = this.#trial.readingAt(point);
    const lane = point && this.#screen!.laneAt(point);
    const [a, b, c, d] = (lane ? this.#screen!.unedited(lane) : []) as [number, number, number, number];
    const { left, right } = before;
    const agrees = mayBeLevel(a, b, left[0]!, left[1]!, before) && mayBeLevel(c, d, right[0]!, right[1]!, before);
    station = lane && (agrees || before.standing === 'undefined') ? { lane, before } : null;
    this.#stations.set(at, station);
    return station;
  }

  /** Whether the screen leaves it possible that an edit makes the sides level at a point. */
  #mayLevel(turn: Turn, at: number): boolean {
    const station = this.#stationAt(at);
    if (!station) return this.#pointAt(at) !== undefined;
    const sides = this.#screen!.sidesAfter(turn, station.lane);
    return !sides || mayBeLevel(sides[0]!, sides[1]!, sides[2]!, sides[3]!, station.before);
  }

  #mayPass(turn: Turn): boolean {
    if (!this.#argument.approach)
      return this.#hasBranches
        ? this.#salts.some((_, at) => this.#mayLevel(turn, at))
        : this.#mayLevel(turn, 0) && this.#mayLevel(turn, 1);
    const station = this.#stationAt(nearLimit);
    const sides = station && this.#screen!.sidesAfter(turn, station.lane);
    return !sides || !(Math.hypot(sides[0]! - sides[2]!, sides[1]! - sides[3]!) > station.before.gap / 2);
  }

  /** By the screen where that can tell, and else by the evaluator. */
  #roughMeasure(side: Node, edit: Edit, site: Site): Measure {
    const turn = this.#turnFor(edit, site);
    let exact: Measure | undefined;
    return (at, tried) => {
      const station = turn && this.#stationAt(at);
      const sides = station && this.#screen!.sidesAfter(turn, station.lane, tried);
      if (!sides) return (exact ??= this.#measure(side, applied(edit, site)))(at, tried);
      const size = Math.abs(sides[0]!) + Math.abs(sides[1]!) + Math.abs(sides[2]!) + Math.abs(sides[3]!);
      const error = size < Infinity ? station.before.error || Number.EPSILON * size : NaN;
      return readingOf(sides[0]!, sides[1]!, sides[2]!, sides[3]!, error, this.#trial.residuals.length > 0);
    };
  }

  #measure(side: Node, edited: Node): Measure {
    const base = this.#trial;
    const variant = this.#with(side, edited);
    if (this.equation === this.#argument.goal) {
      const sides = [base.sketch.valueOf(variant.goal.left), base.sketch.valueOf(variant.goal.right)] as const;
      return (at, tried) => base.readingAt(base.pointAt(this.#salts[at]!), sides, tried);
    }
    const trial = new Trial(variant, this.budget, base.sketch.usage);
    if (trial.residuals.length === 0)
      return (at, tried) => trial.readingAt(trial.pointAt(this.#salts[at]!), trial.sides, tried);
    return (at, tried) => {
      const start = base.pointAt(this.#salts[at]!);
      return trial.readingAt(
        start && trial.solvedFrom((variable) => (variable.name === openNumber ? tried! : start(variable))),
      );
    };
  }

  passes(side: Node, edit: Edit, site: Site): boolean {
    const turn = this.#turnFor(edit, site);
    if (turn && !this.#mayPass(turn)) return false;
    const edited = applied(edit, site);
    if (this.#argument.approach) return this.#narrows(side, edited) && this.confirms(side, edited);
    const measure = this.#measure(side, edited);
    const isLevel = (at: number): boolean => measure(at).standing === 'level';
    return this.#hasBranches ? this.#salts.some((_, at) => isLevel(at)) : isLevel(0) && isLevel(1);
  }

  /** Near a limit, the right edit leaves a far smaller gap. */
  #narrows(side: Node, edited: Node): boolean {
    const base = this.#trial;
    if (this.equation !== this.#argument.goal) return true;
    const near = this.#pointAt(nearLimit);
    const { left, right } = this.#with(side, edited).goal;
    return !(
      base.readingAt(near, [base.sketch.valueOf(left), base.sketch.valueOf(right)]).gap >
      base.readingAt(near).gap / 3
    );
  }

  confirms(side: Node, edited: Node): boolean {
    const variant = this.#with(side, edited);
    const trial = new Trial(variant, this.budget);
    const isUsed =
      variant.goal === variant.claim ||
      trial.sketch.used.has(variant.claim) ||
      variant.uses.some(({ equation, pivot }) => equation === variant.claim && !pivot);
    return (
      isUsed &&
      !trial.sketch.isIdle &&
      !hasVoidSum(trial, edited) &&
      (variant.approach ? agreeInApproach(trial, variant.approach) : trial.verdict() === 'holds')
    );
  }

  /** The edit of one kind that brings in a number, if there is one. */
  solve(side: Node, kind: OpenKind, site: Site): Edit[] {
    const { node } = site;
    if (this.#argument.approach)
      return usualNumbers(kind, node)
        .map((by) => ({ kind, node, by }))
        .filter((edit) => this.passes(side, edit, site));
    const measure = this.#roughMeasure(side, { kind, node, by: open }, site);
    const valueAt = (at: number): number | undefined =>
      solved(kind, site, [], (tried) => {
        const { left, right } = measure(at, tried);
        return { candidate: left, fixed: right };
      });
    // Under a root, the right number may leave one of the points without a value.
    const value = this.#salts.reduce<number | undefined>(
      (found, _, at) => found ?? (at === 0 || this.#hasBranches ? valueAt(at) : undefined),
      undefined,
    );
    if (value === undefined) return [];
    const isRight = ({ gap, right, standing }: Reading): boolean =>
      standing === 'level' || gap <= 1e-6 * Math.max(1e-3, Math.hypot(...right));
    const agreeing = this.#salts.filter((_, at) => isRight(measure(at, value)));
    return agreeing.length > 1 ||
      (this.#hasBranches && usualNumbers(kind, node).some(({ name }) => Number(name) === value))
      ? editBringing(kind, site, value, placesIn([side]))
      : [];
  }
}

/** An edit that makes a sum cancel does away with a piece of any size. */
function hasVoidSum({ sketch }: Trial, edited: Node): boolean {
  const plain = new Sketch(sketch.usage, [], sketch.budget, false);
  return contains(
    edited,
    (node) => node.op === 'add' && termsOf(plain.valueOf(node)).every((term) => plain.atoms.numberOf(term) === 0),
  );
}

/** In a limit no number can be solved for exactly, so those that are most often mistaken are tried. */
function usualNumbers(kind: OpenKind, { op, name }: Node): Node[] {
  if (kind !== 'constant')
    return kind === 'term' ? [] : [numeral(2), ...(kind === 'factor' ? [divided(numeral(1), numeral(2))] : [])];
  const value = op === 'number' ? Number(name) : NaN;
  return [...new Set([value + 1, value - 1, 2 * value, value / 2, 3 * value, value / 3, 4 * value, value / 4])]
    .filter((each) => Number.isInteger(each) && each > 0)
    .map(numeral);
}
