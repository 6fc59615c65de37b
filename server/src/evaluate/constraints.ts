import { contains, type Node } from '../formula/tree';
import { evaluationLimits } from '../settings/limits/evaluation';
import { freeVariablesOf } from './agreement';
import { shortestSteps } from './analysis/shortestSteps';
import { CannotEvaluate } from './budget';
import { differentiate } from './differentiate';
import type { DoubleEvaluator } from './doubleEvaluator';
import { doubles, type Estimate } from './numbers/doubles';
import type { Point } from './points';
import { orderOf } from './survey/derivativeOrder';
import { listSubterms, Variable, zero, type Term } from './term';
import { choicesFor } from './translate/chance/distribution';
import { readSides } from './translate/counting';
import type { Translation } from './translate/translation';
import { differenceOf, termsOf } from './translate/values';

const mostSteps = 40;
const difference = 1e-7;
/** A residual counts as zero once it is within this many times its own rounding error. */
const settled = 200;

function constraintsOf({ premises, algebra }: Translation): Node[] {
  return [...premises.constraints, ...algebra.others];
}

/** Up to which order the derivatives of made-up functions must be free, for the statements of the text to be met. */
export function freeDerivatives(translation: Translation): number {
  return translation.kept('free derivatives', () => {
    if (constraintsOf(translation).length === 0) return 0;
    const inDefinitions = [...translation.premises.definitions.values()].flat().map(({ body }) => orderOf(body));
    const inTrees =
      Math.max(...translation.trees.map(orderOf)) +
      Math.max(0, ...inDefinitions) +
      Number(translation.symbols.seen.has('held'));
    return Math.min(4, Math.max(inTrees, ...constraintsOf(translation).map(orderOf)));
  });
}

/** The variables that unknown functions are functions of. */
function independentVariables(translation: Translation): Variable[] {
  const states = translation.symbols.seen.has('held') ? translation.variables.filter(({ part }) => part === '/d') : [];
  return [
    ...freeVariablesOf(listSubterms(translation.functionArguments)).filter(({ part }) => /^(?:\d,0)?$/.test(part)),
    ...states,
  ];
}

/** The residuals of one statement, for every index and outcome, with as many of their derivatives as the formulas need. */
function residualsOf(translation: Translation, statement: Node): Term[] {
  const { chance } = translation;
  const residual = (): Term[] => {
    const gap = differenceOf(...readSides(translation, statement.left, statement.right));
    if (!gap) throw new CannotEvaluate('the sides of an equation in the text have different shapes');
    return termsOf(gap);
  };
  let first: Term[] = [];
  const draws = chance.drawsIn(() => (first = residual()));
  if (draws.some(({ law }) => law)) translation.distrust('it turns on an equation between random variables');
  let layer =
    draws.length === 0
      ? first
      : choicesFor(draws.map(({ atom }) => atom)).flatMap((choice) => chance.inOutcomes(draws, choice, residual));
  if (!listSubterms(layer).some((term) => term instanceof Variable && /\/[1-9]/.test(term.part))) return layer;
  // It is met at one point alone, so nothing may look at other points.
  const isPointwise = !translation.trees.some((tree) =>
    contains(tree, ({ op }) => /^(?:integral|limit|at|series)$/.test(op)),
  );
  if (
    !isPointwise ||
    (translation.symbols.has(
      ({ op, args }) => op === 'call' && args.slice(1).some((arg) => arg.op !== 'symbol' && arg.op !== 'call'),
    ) &&
      !translation.symbols.seen.has('bigO'))
  )
    translation.distrust('it turns on an equation that holds everywhere');
  const [all, variables] = [[...layer], independentVariables(translation)];
  let lasts = layer.map(() => 0);
  for (let order = orderOf(statement); order < freeDerivatives(translation); order++) {
    const next = layer
      .flatMap((term, i) =>
        variables
          .slice(lasts[i])
          .map((variable, j) => [differentiate(term, variable, translation.budget), lasts[i]! + j] as const),
      )
      .filter(([term]) => term !== zero);
    [layer, lasts] = [next.map(([term]) => term), next.map(([, last]) => last)];
    all.push(...layer);
  }
  return all;
}

/** Those of the text. It comes after the formulas are translated, whose variables it needs to know. */
export function constraintsFor(translation: Translation): Constraints {
  if (constraintsOf(translation).length === 0) return unconstrained;
  const residuals = constraintsOf(translation)
    .flatMap((statement) => residualsOf(translation, statement))
    .filter((term) => term !== zero);
  const inside = listSubterms(residuals);
  const fixed = inside.length > 0 ? independentVariables(translation) : [];
  const unknowns = freeVariablesOf(inside).filter(
    (variable) =>
      (variable.domain === 'real' || variable.part === '') &&
      variable.domain !== 'count' &&
      variable.domain !== 'integer' &&
      !fixed.includes(variable),
  );
  return new Constraints(residuals, unknowns);
}

/** Moves sample points to where some terms are zero. */
export class Constraints {
  readonly #residuals: readonly Term[];
  readonly #unknowns: readonly Variable[];

  constructor(residuals: readonly Term[], unknowns: readonly Variable[]) {
    this.#residuals = residuals;
    this.#unknowns = unknowns;
    if (residuals.length > evaluationLimits.constraints || unknowns.length > evaluationLimits.unknowns)
      throw new CannotEvaluate('the equations in the text are too many to solve');
  }

  get isEmpty(): boolean {
    return this.#residuals.length === 0;
  }

  /** Points near a given one that meet them, each with as few variables moved as there are equations. */
  *sparingly(start: Point, evaluator: DoubleEvaluator): Generator<Point> {
    const count = this.#residuals.length;
    for (let end = this.#unknowns.length; end >= count && end > this.#unknowns.length - 8; end--) {
      const point = this.solve(start, evaluator, this.#unknowns.slice(end - count, end));
      if (point) yield point;
    }
  }

  /** By the shortest steps of Gauss and Newton, which keep a random point as random as the equations let it be. */
  solve(start: Point, evaluator: DoubleEvaluator, unknowns = this.#unknowns): Point | undefined {
    if (this.isEmpty) return start;
    const places = new Map(unknowns.map((variable, i) => [variable, i]));
    const pointOf =
      (values: readonly number[]): Point =>
      (variable) => {
        const place = places.get(variable);
        return place === undefined ? start(variable) : values[place]!;
      };
    const residualsAt = (values: readonly number[]): Estimate[] => {
      evaluator.moveTo(pointOf(values));
      return this.#residuals.map((term) => evaluator.valueOf(term));
    };
    const sizeOfAll = (residuals: readonly Estimate[]): number =>
      Math.hypot(...residuals.map(({ value, error }) => (error < Infinity ? value : NaN)));
    // Where everything has shrunk to nothing, as on the way to N³ = 0, any two formulas agree.
    const hasCollapsed = (values: readonly number[]): boolean =>
      unknowns.length > 3 && Math.hypot(...values) < 0.02 * Math.hypot(...unknowns.map(start));
    let values = unknowns.map(start);
    let residuals = residualsAt(values);
    let stepFor: ((residuals: readonly Estimate[]) => number[]) | undefined;
    for (let i = 0; i < mostSteps && Number.isFinite(sizeOfAll(residuals)); i++) {
      if (residuals.every(({ value, error }) => Math.abs(value) <= settled * error + Number.EPSILON))
        return hasCollapsed(values) ? undefined : pointOf(values);
      if (unknowns.length === 0) break;
      const isFresh = !stepFor;
      stepFor ??= this.#linearized(evaluator.moveTo(pointOf(values)), unknowns, values, residuals);
      const step = stepFor(residuals);
      const before = sizeOfAll(residuals);
      for (let share = 1; ; share /= 3) {
        if (share < 1e-2 && isFresh) return undefined;
        const tried = values.map((value, j) => value - share * step[j]!);
        const after = tried.every((value, j) => unknowns[j]!.allows(value)) ? residualsAt(tried) : undefined;
        if (after && sizeOfAll(after) < before) [values, residuals] = [tried, after];
        if (values === tried || !isFresh) break;
      }
      // The old slopes serve for as long as they lead down quickly.
      if (!(sizeOfAll(residuals) < before / 8)) stepFor = undefined;
    }
    return undefined;
  }

  #linearized(
    evaluator: DoubleEvaluator,
    unknowns: readonly Variable[],
    values: readonly number[],
    at: readonly Estimate[],
  ): (residuals: readonly Estimate[]) => number[] {
    // A positive variable moves in proportion to its size, and so stays positive.
    const scales = unknowns.map((variable, j) =>
      variable.isPositive || variable.domain === 'fraction' ? values[j]! : 1,
    );
    const slopes = unknowns.map((variable, j) => {
      const shifted = evaluator.valuesWith(
        variable,
        doubles.ofDouble(values[j]! + difference * scales[j]!),
        this.#residuals,
      );
      return shifted.map(({ value }, i) => (value - at[i]!.value) / difference || 0);
    });
    const stepFor = shortestSteps(slopes);
    return (residuals) => stepFor(residuals.map(({ value }) => value)).map((step, j) => step * scales[j]!);
  }
}

const unconstrained = new Constraints([], []);
