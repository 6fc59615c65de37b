import { withEquation, type Argument } from '../../derivations/argument';
import type { Equation } from '../../derivations/equation';
import type { Budget } from '../../evaluate/budget';
import type { Point } from '../../evaluate/points';
import { agreeInApproach, pointOnTheWay } from '../../evaluate/sketch/approach';
import { openNumber, Sketch } from '../../evaluate/sketch/sketch';
import { Trial, type Reading } from '../../evaluate/sketch/trial';
import { termsOf } from '../../evaluate/translate/values';
import { divided, numeral, symbolNode } from '../../formula/build';
import { contains, type Node } from '../../formula/tree';
import { derivationLimits } from '../../settings/limits/derivations';
import type { OpenKind } from '../repairs/candidates/algebra';
import { applied, type Edit, type Site } from '../repairs/edits';
import { placesIn } from '../repairs/numerals';
import { editBringing, solved } from '../repairs/solve';
import { lowestChangedBy } from './dialledTrial';
import { Screening } from './screening';

function firstTwoOf(trial: Trial): (Reading & { salt: number })[] {
  const [first, second] = trial.readings();
  return [first, second].flatMap((reading) => reading ?? []);
}

function shareOf({ gap, left, right }: Reading): number {
  return gap === 0 ? Infinity : gap / (Math.hypot(...left) + Math.hypot(...right));
}

/** The sides at one of the points. `tried` is a value for the open number. */
type Measure = (at: number, tried?: number) => Reading;

type Ration = keyof typeof derivationLimits.dearEditWork;

const open = symbolNode(openNumber);

/** Tries variants of one equation of an argument, at two points where the slip shows. */
export class EditTrials {
  readonly #trial: Trial;
  readonly #hasBranches: boolean;
  #near: Point | null | undefined;
  readonly #salts: readonly number[];
  readonly #argument: Argument;
  #screening: Screening | undefined;
  /** What is left for the edits that no dial is near: those of signs and numbers, and the many that bring in a name. */
  readonly #rations: Record<Ration, number> = { ...derivationLimits.dearEditWork };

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

  #nearLimit(): Point | undefined {
    if (this.#near === undefined) this.#near = pointOnTheWay(this.#trial, this.#argument.approach!) ?? null;
    return this.#near ?? undefined;
  }

  #screened(): Screening {
    if (this.#screening) return this.#screening;
    const trial = this.#trial;
    const pointAt = (at: number): Point | undefined => trial.pointAt(this.#salts[at]!);
    return (this.#screening = this.#argument.approach
      ? new Screening(trial, this.equation, 'closer', 1, () => this.#nearLimit())
      : new Screening(trial, this.equation, this.#hasBranches ? 'any' : 'all', this.#salts.length, pointAt));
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

  /** Tries an edit at a site, unless it cannot do or is too dear by now. */
  #rationed<Result>(site: Site, ration: Ration, otherwise: Result, tryIt: () => Result): Result {
    const { budget } = this;
    const screening = this.#screened();
    if (!screening.isOpen(site)) return otherwise;
    if (screening.isNearDial(site)) return tryIt();
    if (this.#rations[ration] <= 0) return otherwise;
    const { remaining } = budget;
    const result = tryIt();
    this.#rations[ration] -= remaining - budget.remaining;
    return result;
  }

  passes(side: Node, edit: Edit, site: Site): boolean {
    const ration = 'by' in edit && edit.kind !== 'function' ? 'rare' : 'common';
    return this.#rationed(lowestChangedBy(edit.kind, site), ration, false, () => this.#passes(side, edit, site));
  }

  #passes(side: Node, edit: Edit, site: Site): boolean {
    if (!this.#screened().mayPass(edit, site)) return false;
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
    const near = this.#nearLimit();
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
    return this.#rationed(site, 'common', [], () => this.#solve(side, kind, site));
  }

  #solve(side: Node, kind: OpenKind, site: Site): Edit[] {
    const { node } = site;
    if (this.#argument.approach)
      return usualNumbers(kind, node)
        .map((by) => ({ kind, node, by }))
        .filter((edit) => this.#passes(side, edit, site));
    const opened = { kind, node, by: open };
    const read = this.#screened().readerFor(opened, site);
    let exact: Measure | undefined;
    const measure: Measure = (at, tried) =>
      read(at, tried) ?? (exact ??= this.#measure(side, applied(opened, site)))(at, tried);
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
