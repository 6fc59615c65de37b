import { isNumeral } from '../../claims/steps/sides';
import type { Argument } from '../../derivations/argument';
import { withEquation } from '../../derivations/argument';
import type { Equation } from '../../derivations/equation';
import { namesOf, stemOfHead } from '../../derivations/equation';
import { inFull } from '../../derivations/inFull';
import type { Attempt } from '../../derivations/search';
import { attempt, Budget } from '../../evaluate/budget';
import { decideValues } from '../../evaluate/compare';
import type { Point } from '../../evaluate/points';
import { agreeInApproach, pointOnTheWay } from '../../evaluate/sketch/approach';
import { keyOfPiece, nameIn, stemsIn } from '../../evaluate/sketch/names';
import { openNumber, Sketch } from '../../evaluate/sketch/sketch';
import { Trial, type Reading } from '../../evaluate/sketch/trial';
import { termsOf } from '../../evaluate/translate/values';
import { divided, multiplied, negative, numeral, symbolNode } from '../../formula/build';
import type { Facts } from '../../formula/letters/facts';
import { breadthFirst, contains, sizeOf, ungrouped, type Node, type Op } from '../../formula/tree';
import { pairQuery } from '../../query/query';
import { derivationLimits } from '../../settings/limits/derivations';
import { findingLimits } from '../../settings/limits/findings';
import {
  closedEditsAt,
  droppedEditsAt,
  holdsValue,
  openKindsAt,
  type Dropped,
  type OpenKind,
} from '../repairs/candidates/algebra';
import { bracketEditsAt } from '../repairs/candidates/brackets';
import { costOf } from '../repairs/costs';
import { applied, sitesIn, type Edit, type Repair, type Site } from '../repairs/edits';
import { placesIn } from '../repairs/numerals';
import { repairsUnder } from '../repairs/repair';
import { editBringing, solved } from '../repairs/solve';

/** One edit to one equation of an argument after which the claim follows. */
export interface Mending {
  readonly equation: Equation;
  readonly repair: Repair;
}

function firstTwoOf(trial: Trial): (Reading & { salt: number })[] {
  const [first, second] = trial.readings();
  return [first, second].flatMap((reading) => reading ?? []);
}

function shareOf({ gap, left, right }: Reading): number {
  return gap === 0 ? Infinity : gap / (Math.hypot(...left) + Math.hypot(...right));
}

/** Tries variants of one equation of an argument, at two points where the slip shows. */
class Variants {
  readonly #trial: Trial;
  readonly #hasBranches: boolean;
  #near: Point | undefined;
  readonly #salts: readonly number[];
  readonly #argument: Argument;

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

  /** The sides at one of the two points. `tried` is a value for the open number. */
  measure(side: Node, edited: Node): (at: number, tried?: number) => Reading {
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

  passes(side: Node, edited: Node): boolean {
    if (this.#argument.approach) return this.#narrows(side, edited) && this.confirms(side, edited);
    const measure = this.measure(side, edited);
    const isLevel = (at: number): boolean => measure(at).standing === 'level';
    return this.#hasBranches ? this.#salts.some((_, at) => isLevel(at)) : isLevel(0) && isLevel(1);
  }

  /** Near a limit, the right edit leaves a far smaller gap. */
  #narrows(side: Node, edited: Node): boolean {
    const base = this.#trial;
    if (this.equation !== this.#argument.goal) return true;
    this.#near ??= pointOnTheWay(base, this.#argument.approach!);
    const { left, right } = this.#with(side, edited).goal;
    return !(
      base.readingAt(this.#near, [base.sketch.valueOf(left), base.sketch.valueOf(right)]).gap >
      base.readingAt(this.#near).gap / 3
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
        .filter((edit) => this.passes(side, applied(edit, site)));
    const measure = this.measure(side, applied({ kind, node, by: symbolNode(openNumber) }, site));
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

/** The names of an argument, those that stand on one side first. */
function namesIn({ argument: { goal, uses }, stray }: Attempt): Node[] {
  const all = [goal, ...uses.map(({ equation }) => equation)].flatMap(namesOf);
  const distinct = [...new Map(all.map(([stem, name]) => [keyOfPiece(name), [stem, name] as const])).values()];
  return distinct.sort(([a], [b]) => Number(stray.includes(b)) - Number(stray.includes(a))).map(([, name]) => name);
}

/** Names that are tried in the place of another, or as a lost factor or term. */
const mostNames = 8;

/** The terms and the bracketed factors of some equations that a claim may have lost. */
function lostFrom(equations: Node, lone: readonly string[]): Dropped {
  const operandsOf = (op: Op): Node[] => {
    const all = breadthFirst(equations)
      .flatMap((node) => (node.op === op && node !== equations ? node.args : []))
      .map(ungrouped);
    const fitting = all.filter(
      (node) =>
        (node.args.length > 0 || node.op === 'constant') &&
        !nameIn(node) &&
        sizeOf(node) <= 8 &&
        lone.every((stem) => stemsIn(node).includes(stem)),
    );
    return [...new Map(fitting.map((node) => [keyOfPiece(node), node])).values()].slice(0, mostNames / 2);
  };
  return { terms: operandsOf('add'), factors: operandsOf('mul') };
}

/** A sum below the line needs no brackets until it has a power. */
function isDenominator({ node, above, position }: Site): boolean {
  return node.op === 'add' && above?.node.op === 'div' && position === 1;
}

function editsOfSide(variants: Variants, side: Node, failed: Attempt, equation: Equation): Repair[] {
  const isClaim = equation === failed.argument.claim;
  const { lone, stray, argument } = failed;
  const pivots = argument.uses.flatMap((use) => (use.equation === equation ? use.pivot : []));
  const isInPivot = (site: Site | undefined): boolean =>
    site !== undefined && (pivots.includes(site.node) || isInPivot(site.above));
  const sites = sitesIn(side).filter(
    (site) =>
      holdsValue(site) && !isInPivot(site) && !(site.above && nameIn(site.above.node) && site.above.node.op !== 'call'),
  );
  const stemOf = (node: Node): string => nameIn(node)?.stem ?? '';
  const all = namesIn(failed).filter((name) => stemOf(name) !== stemOfHead(argument.claim));
  // A lone letter must be brought in, or else be the one that goes.
  const isGone = (node: Node): boolean => lone.some((stem) => stemsIn(node).includes(stem));
  const brought = (lone.length > 0 ? all.filter((name) => lone.includes(stemOf(name))) : isClaim ? all : []).slice(
    0,
    mostNames,
  );
  const closed = (site: Site): Edit[] =>
    [
      ...closedEditsAt(site, []).filter(({ kind, node }) => kind !== 'swap' || node.op !== 'div'),
      ...(site.node.op === 'div' && !isNumeral(site.node.numerator)
        ? [{ kind: 'swap' as const, node: site.node }]
        : []),
      ...bracketEditsAt(site, true).slice(0, 6),
    ].filter((edit) => lone.length === 0 || (edit.kind === 'removal' && isGone(edit.node)));
  const letters = (site: Site): Edit[] => {
    const { node } = site;
    const others =
      !nameIn(node) || stemOf(node) === stemOfHead(argument.claim)
        ? []
        : lone.includes(stemOf(node)) || (isClaim && stray.includes(stemOf(node)))
          ? all.slice(0, 2 * mostNames)
          : brought;
    return others.filter((by) => keyOfPiece(by) !== keyOfPiece(node)).map((by) => ({ kind: 'letter', node, by }));
  };
  const elsewhere = multiplied(
    ...[argument.goal, ...argument.uses.map(({ equation }) => equation)].flatMap(({ left, right }) => [left, right]),
  );
  const pieces = lostFrom(elsewhere, lone);
  const dropped = (site: Site): Edit[] => {
    const terms = [...brought, ...pieces.terms].flatMap((term) => [
      term,
      term.op === 'neg' ? term.operand : negative(term),
    ]);
    return droppedEditsAt(site, { terms, factors: [...brought, ...pieces.factors] });
  };
  const passing =
    (edits: (site: Site) => Edit[]) =>
    (site: Site): Edit[] =>
      edits(site).filter((edit) =>
        attempt(
          () => variants.passes(side, applied(edit, site)),
          () => false,
        ),
      );
  const solving = (site: Site): Edit[] =>
    lone.length > 0
      ? []
      : [...openKindsAt(site), ...(isDenominator(site) ? (['exponent'] as const) : [])].flatMap((kind) =>
          attempt(
            () => variants.solve(side, kind, site),
            () => [],
          ),
        );
  const exchanges = ({ node, above }: Site): Edit[] => {
    const names =
      above ||
      !isClaim ||
      lone.length > 0 ||
      argument.goal !== argument.claim ||
      argument.uses.some(({ equation }) => equation.move)
        ? []
        : sites.flatMap((site) => (nameIn(site.node) ? site.node : []));
    return names.length > mostNames
      ? []
      : names
          .flatMap((first, at) =>
            names
              .slice(at + 1)
              .flatMap((partner) =>
                keyOfPiece(first) === keyOfPiece(partner) || contains(first, (part) => part === partner)
                  ? []
                  : [{ kind: 'entries' as const, node: first, partner }],
              ),
          )
          .filter(() => node === side);
  };
  const rounds = [[passing(closed), solving], [passing(letters)], [passing(dropped), passing(exchanges)]];
  for (const round of isClaim ? rounds : rounds.slice(0, 1)) {
    const repairs = sites.flatMap((site) =>
      round.flatMap((edits) => edits(site)).map((edit) => ({ side, edit, repaired: applied(edit, site) })),
    );
    if (repairs.length > 0) return repairs;
  }
  return [];
}

/** The smallest first. */
function mendingsAt(failed: Attempt, equation: Equation): Mending[] {
  const { argument } = failed;
  const budget = new Budget(derivationLimits.repairWork);
  const variants = new Variants(argument, equation, budget);
  const sides = [equation.right, equation.left].filter(
    (side) => side.end > side.start && sizeOf(side) <= findingLimits.repairedSize,
  );
  const repairs = sides
    .flatMap((side) => editsOfSide(variants, side, failed, equation))
    .sort((a, b) => costOf(a.edit) - costOf(b.edit));
  budget.renew();
  return repairs
    .slice(0, findingLimits.confirmations)
    .filter(
      ({ side, repaired, edit }) =>
        !(argument.approach && edit.kind === 'removal' && edit.node.op !== 'number') &&
        variants.confirms(side, repaired),
    )
    .slice(0, findingLimits.repairs)
    .map((repair) => ({ equation, repair }));
}

/** The edits to one equation after which an attempt succeeds. */
export const mendingsOf = pairQuery((failed: Attempt, equation: Equation): readonly Mending[] =>
  attempt(
    () => mendingsAt(failed, equation),
    () => [],
  ),
);

/** The same for the goal, by the evaluator that knows every kind of value. */
export const mendingsInFull = pairQuery(({ argument }: Attempt, facts: Facts): readonly Mending[] => {
  const { left, right, options } = inFull(argument, facts);
  const decision = decideValues(left, right, options());
  if (decision.kind !== 'unequal' || !decision.conclusive) return [];
  const search = (side: Node, other: Node): Repair[] =>
    nameIn(side) ? [] : repairsUnder(side, other, { ...options(), budget: undefined }, {});
  const later = search(right, left);
  return (later.length > 0 ? later : search(left, right)).map((repair) => ({ equation: argument.goal, repair }));
});
