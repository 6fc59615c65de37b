import type { Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { evaluationLimits } from '../settings/limits/evaluation';
import { locate, zerosOf } from './analysis/zeros';
import { attempt, Budget } from './budget';
import { DoubleEvaluator } from './doubleEvaluator';
import { doubles, type Estimate } from './numbers/doubles';
import type { EvaluationOptions } from './options';
import { drawn, regions, samplePoint, type Point } from './points';
import { seedOf } from './random';
import { residualOf } from './relations/residuals';
import { total, type Term } from './term';
import { holdsAtSign } from './translate/conditions';
import { entireValueOf } from './translate/counting';
import { Translation } from './translate/translation';
import { blended, realTermOf } from './translate/values';

/** Names in one formula, each with its partner in the other. */
export type Pairing = readonly (readonly [string, string])[];

/** False if no renaming that begins with these pairs can make the formulas equivalent. */
export type PairingTest = (pairing: Pairing) => boolean;

const plan = [regions.ordinary, regions.small, regions.large];

/** One formula, translated on its own, so that its variables can be given any other's values. */
class Side {
  readonly translation: Translation;
  readonly term: Term | undefined;
  /** The term is a residual, and only its zeros count. */
  readonly isResidual: boolean = false;
  readonly #names: ReadonlySet<string>;

  constructor(tree: Node, options: EvaluationOptions, evaluator: DoubleEvaluator) {
    const translation = (this.translation = new Translation([tree], options));
    this.#names = new Set(freeVariables(tree));
    const isRelation = tree.op === 'relation';
    if (isRelation && holdsAtSign[tree.name]) {
      const residual = realTermOf(residualOf(translation, tree));
      const sign = residual && doubles.signOf(evaluator.moveTo(samplePoint(0, regions.ordinary)).valueOf(residual));
      this.isResidual = sign !== 0;
      if (this.isResidual) this.term = residual;
    }
    const hasInequality = /[<>]|\\[lg]e/.test(tree.name);
    if (!this.isResidual && !(isRelation && hasInequality) && tree.op !== 'operator' && tree.op !== 'list')
      this.term = total((isRelation ? tree.args : [tree]).map((side) => blended(entireValueOf(translation, side))));
  }

  /** Whether its value depends on which letters it is written in, or on the formula that it is compared with. */
  get isBoundToNames(): boolean {
    const { symbols, hasAntiderivatives, variables } = this.translation;
    const isRead =
      this.translation.sizes.isCounted ||
      !this.translation.chance.randomness.isEmpty ||
      this.translation.notation.guesses.size > 0;
    return hasAntiderivatives || isRead || symbols.isBoundToNames || variables.some(({ domain }) => domain === 'sign');
  }

  /** Paired variables have values of their own, and all others share one. */
  point(paired: readonly string[], salt: number, isWhole: boolean): Point {
    return (variable) => {
      const place = this.#names.has(variable.name) ? paired.indexOf(variable.name) : seedOf(variable.name);
      const value = drawn(variable, seedOf(variable.part, 31 * place + salt), plan[salt]!);
      return isWhole && variable.part === '' ? 2 + salt + (Math.abs(place + 1) % 8) : value;
    };
  }
}

class Comparison {
  readonly #evaluator = new DoubleEvaluator(new Budget(evaluationLimits.solvingWork));
  readonly a: Side;
  readonly b: Side;
  readonly #isWhole: boolean;
  /** The first formula's part depends only on how many of its variables are paired. */
  readonly #zeros = new Map<number, Estimate[]>();

  constructor(a: Node, b: Node, options: EvaluationOptions) {
    [this.a, this.b] = [new Side(a, options, this.#evaluator), new Side(b, options, this.#evaluator)];
    const variables = [this.a, this.b].flatMap(({ translation }) => translation.variables);
    this.#isWhole = variables.some(({ domain }) => domain === 'count' || domain === 'integer');
  }

  admits(pairing: Pairing): boolean {
    const [inA, inB] = [pairing.map(([name]) => name), pairing.map(([, name]) => name)];
    return this.a.isResidual ? this.#sharesZeros(inA, inB) : this.#sharesValues(inA, inB);
  }

  #sharesValues(inA: readonly string[], inB: readonly string[]): boolean {
    for (const salt of plan.keys()) {
      const valueOf = (side: Side, paired: readonly string[]): Estimate =>
        this.#evaluator.moveTo(side.point(paired, salt, this.#isWhole)).valueOf(side.term!);
      const sign = doubles.signOf(doubles.add(valueOf(this.a, inA), doubles.neg(valueOf(this.b, inB))));
      if (typeof sign === 'number') return sign === 0;
    }
    return true;
  }

  /** Along the variable that was paired last, what solves the first must solve the second. */
  #sharesZeros(inA: readonly string[], inB: readonly string[]): boolean {
    const { a, b } = this;
    const own = a.translation.unknowns.find(({ name }) => name === inA.at(-1));
    const other = b.translation.unknowns.find(({ name, part }) => name === inB.at(-1) && part === own?.part);
    let zeros = this.#zeros.get(inA.length);
    if (!own || !other) return true;
    if (!zeros) {
      const curve = this.#evaluator.moveTo(a.point(inA, 0, this.#isWhole)).curve(a.term!, own);
      this.#zeros.set(
        inA.length,
        (zeros = zerosOf(curve)
          .slice(-2)
          .map((zero) => locate(curve, zero))),
      );
    }
    const evaluator = this.#evaluator.moveTo(b.point(inB, 0, this.#isWhole));
    return zeros.every((x) => ![1, -1].includes(doubles.signOf(evaluator.valueWith(other, x, b.term!)) as number));
  }
}

/** The first formula's names must always be paired in the same order. */
export function pairingTest(a: Node, b: Node, options: EvaluationOptions): PairingTest {
  const comparison = attempt(
    () => new Comparison(a, b, options),
    () => undefined,
  );
  const sides = comparison ? [comparison.a, comparison.b] : [];
  const isFair = sides.every((side) => side.term && !side.isBoundToNames && side.isResidual === sides[0]!.isResidual);
  if (!comparison || !isFair) return () => true;
  return (pairing) =>
    attempt(
      () => comparison.admits(pairing),
      () => true,
    );
}
