import type { Node } from '../formula/tree';
import { evaluationLimits } from '../settings/limits/evaluation';
import { agreementOf, type Agreement, type Disagreement } from './agreement';
import { attempt } from './budget';
import { describePoint, friendlyPoints, printValue, usualDigits } from './counterexample';
import { doubles } from './numbers/doubles';
import type { EvaluationOptions } from './options';
import { unknown, type Counterexample, type Explanation } from './outcome';
import type { Point } from './points';
import { seedOf } from './random';
import { Sampler, standingOf } from './sampler';
import { one, where, type Term } from './term';
import { assumed } from './translate/conditions';
import { withoutAntiderivatives } from './translate/indefinite';
import { Translation } from './translate/translation';
import { differenceOf, termsOf, type Value } from './translate/values';

const mostDigits = evaluationLimits.digits.at(-1)!;

/** Ways to read a pair, beyond what its caller chooses. */
export interface Variant {
  readonly dimension?: number;
  readonly swapsSigns?: boolean;
  readonly usesExamples?: boolean;
}

/** A seed that does not depend on the order of the formulas. */
export function saltOf(translation: Translation): number {
  return translation.variables.reduce((salt, { seed }) => salt ^ seed, seedOf('salt')) >>> 1;
}

/** Two expressions, translated together and ready to be compared. */
export class Pair {
  readonly translation: Translation;
  readonly #sampler: Sampler;
  readonly #sides: readonly [Value, Value];
  readonly #differences: readonly Term[];
  readonly #haveOneShape: boolean;

  constructor(
    private readonly a: Node,
    private readonly b: Node,
    options: EvaluationOptions,
    { dimension, swapsSigns = false, usesExamples }: Variant = {},
  ) {
    const translation = (this.translation = new Translation([a, b], options, dimension));
    if (usesExamples) translation.examples = new Map();
    const first = translation.valueOf(a);
    translation.swapsSigns = swapsSigns;
    this.#sides = withoutAntiderivatives(translation, [first, translation.valueOf(b)]) as [Value, Value];
    this.#sampler = new Sampler(options);
    const difference = differenceOf(...this.#sides);
    this.#haveOneShape = difference !== undefined;
    // Values of unlike shapes differ wherever they are defined.
    const [head, ...rest] = difference
      ? termsOf(difference)
      : [this.#sides.flatMap(termsOf).reduce((all, term) => where(all, term), one)];
    this.#differences = [where(head!, assumed(translation)), ...rest];
  }

  get isConclusive(): boolean {
    return this.translation.isConclusive && (this.#haveOneShape || !this.translation.symbols.guessesKinds);
  }

  agreement(): Agreement {
    return agreementOf(this.#sampler, this.#differences, saltOf(this.translation));
  }

  /** It leaves every variable positive, so it comes last. */
  explain({ point, level }: Disagreement): Required<Explanation> {
    const counterexample =
      attempt(
        () => this.#withExamples(),
        () => undefined,
      ) ?? this.#counterexample(point, level);
    const isOfDerivatives = this.translation.hasAntiderivatives;
    const variables = this.translation.variables.filter(({ domain }) => domain !== 'sign');
    if (!variables.some((variable) => point(variable) <= 0))
      return { counterexample, isOfDerivatives, agreeWhenPositive: false };
    for (const variable of variables) variable.isPositive = true;
    this.#sampler.budget.renew();
    return {
      counterexample,
      isOfDerivatives,
      agreeWhenPositive: attempt(() => this.agreement(), unknown).kind === 'equal',
    };
  }

  /** Nobody can check a made-up function by hand, so small polynomials take their place if they too disagree. */
  #withExamples(): Counterexample | undefined {
    const { coefficients, options, dimension } = this.translation;
    if (coefficients.size === 0 || !this.isConclusive) return undefined;
    const plain = new Pair(this.a, this.b, options, { dimension, usesExamples: true });
    const agreement = plain.agreement();
    return agreement.kind === 'unequal' ? plain.#counterexample(agreement.point, agreement.level) : undefined;
  }

  #counterexample(found: Point, level: number): Counterexample {
    const { variables } = this.translation;
    const sampler = this.#sampler;
    const disagrees = (point: Point, precision = level): boolean =>
      standingOf(sampler.at(point, precision), this.#differences) === 'nonzero';
    const findFriendly = (): Point | undefined =>
      [...friendlyPoints(variables, found)].find((point) => disagrees(point));
    sampler.budget.renew();
    const point = attempt(findFriendly, () => undefined) ?? found;
    // One budget has paid for this point before, and its values are needed whatever they cost again.
    sampler.budget.renew(Infinity);
    const isSharp = (term: Term): boolean => {
      const estimate = sampler.doubles.moveTo(point).valueOf(term);
      return doubles.signOf(estimate) === 0 || estimate.error < 10 ** -(usualDigits + 1) * Math.abs(estimate.value);
    };
    const needsDigits = level === 0 && !this.#sides.flatMap(termsOf).every(isSharp) && disagrees(point, 1);
    const evaluator = sampler.at(point, needsDigits ? 1 : level);
    const printed = (digits: number): string[] => this.#sides.map((side) => printValue(evaluator, side, digits));
    let digits = usualDigits;
    while (digits < mostDigits && new Set(printed(digits)).size === 1) digits = Math.ceil(digits * 1.25);
    const [a, b] = printed(digits) as [string, string];
    return { at: describePoint(this.translation, evaluator), a, b };
  }
}
