import type { Node } from '../formula/tree';
import { contains } from '../formula/tree';
import { evaluationLimits } from '../settings/limits/evaluation';
import { agreementOf, type Agreement, type Disagreement } from './agreement';
import { attempt } from './budget';
import { Constraints, constraintsFor } from './constraints';
import { describePoint, friendlyPoints, printValue, usualDigits } from './counterexample';
import { Approach, expansionIn } from './expansions';
import { letterOfIndex } from './notation/indexed';
import { unity } from './numbers/complex';
import { doubles } from './numbers/doubles';
import type { EvaluationOptions } from './options';
import { unknown, type Counterexample, type Explanation } from './outcome';
import type { Point } from './points';
import { seedOf } from './random';
import { admissiblePoints, roughAgreement, roughStanding } from './roughAgreement';
import { Sampler, standingOf, type Standing } from './sampler';
import type { Trial } from './survey/sizes';
import type { Survey } from './survey/survey';
import { one, listSubterms, where, type Term } from './term';
import { assumed } from './translate/conditions';
import { alignedComponents, assignmentsFor, componentsOf, stacked, type Assignment } from './translate/counting';
import { withoutAntiderivatives } from './translate/indefinite';
import { functionsDecay } from './translate/inventions';
import { Translation } from './translate/translation';
import { differenceOf, sizeInWords, termsOf, type Value } from './translate/values';

const mostDigits = evaluationLimits.digits.at(-1)!;

/** Ways to read a pair, beyond what its caller chooses. */
export interface Variant {
  readonly trial?: Trial;
  readonly swapsSigns?: boolean;
  readonly swapsLayout?: boolean;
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
  readonly #assignments: readonly Assignment[];
  /** The two sides, for each value of their free indices. */
  readonly #components: readonly (readonly [Value, Value])[];
  readonly #sides: readonly [Value, Value];
  readonly #differences: readonly Term[];
  readonly #haveOneShape: boolean;
  readonly #constraints: Constraints;
  readonly #approach: Approach | undefined;

  constructor(
    formulas: readonly [Node, Node] | Survey,
    options: EvaluationOptions,
    private readonly variant: Variant = {},
  ) {
    const translation = (this.translation = new Translation(formulas, options, variant.trial));
    if (variant.usesExamples) translation.examples = new Map();
    translation.swapsLayout = variant.swapsLayout ?? false;
    const assignments = (this.#assignments = assignmentsFor(translation, translation.trees));
    const first = componentsOf(translation, translation.trees[0]!, assignments);
    if (variant.swapsSigns) translation.swapSigns();
    const components = alignedComponents(
      translation,
      first,
      componentsOf(translation, translation.trees[1]!, assignments),
    );
    this.#sides = withoutAntiderivatives(translation, stacked(components)) as [Value, Value];
    this.#components = components.length > 1 && !translation.hasAntiderivatives ? components : [this.#sides];
    this.#constraints = constraintsFor(translation);
    const { largeWork, doubtedLargeWork } = evaluationLimits;
    const allowance = translation.doubt && !options.thorough ? doubtedLargeWork : largeWork;
    this.#sampler = new Sampler(options, undefined, this.#isLarge ? allowance : 1);
    const difference = differenceOf(...this.#sides);
    this.#haveOneShape = difference !== undefined;
    // Values of unlike shapes differ wherever they are defined.
    const [head, ...rest] = difference
      ? termsOf(difference)
      : [this.#sides.flatMap(termsOf).reduce((all, term) => where(all, term), one)];
    const expansion = difference && expansionIn(translation);
    this.#differences = [expansion ? head! : where(head!, assumed(translation)), ...rest];
    this.#approach =
      expansion &&
      new Approach(
        translation,
        expansion,
        this.#sampler,
        this.#differences,
        options.expansion === translation.survey.written[0] ? [this.#sides[1], this.#sides[0]] : this.#sides,
      );
    if (!difference && translation.symbols.guessesKinds)
      translation.distrust(
        `its shapes do not fit: in one trial one side is ${sizeInWords(this.#sides[0])} and the other ${sizeInWords(this.#sides[1])}`,
      );
  }

  get #isRough(): boolean {
    return this.translation.isApproximate || !this.#constraints.isEmpty;
  }

  get #isLarge(): boolean {
    const { translation } = this;
    const isNested = (node: Node): boolean =>
      node.op === 'integral' && contains(node.body, ({ op }) => op === 'integral');
    return (
      this.#isRough ||
      expansionIn(translation) !== undefined ||
      translation.isStructured ||
      functionsDecay(translation) ||
      (translation.options.thorough === true && translation.symbols.has(isNested))
    );
  }

  get isConclusive(): boolean {
    return this.translation.isConclusive;
  }

  #roughStandingAt(point: Point): Standing {
    return roughStanding(this.#sampler.doubles.moveTo(point), this.#differences, this.#sides.flatMap(termsOf));
  }

  agreement(): Agreement {
    const { translation } = this;
    const salt = saltOf(translation);
    if (
      !this.#approach &&
      !this.#isRough &&
      !((translation.isStructured || functionsDecay(translation)) && this.#haveOneShape && !this.#hasCorners())
    )
      return agreementOf(this.#sampler, this.#differences, salt);
    const points = admissiblePoints(translation, this.#constraints, this.#sampler.doubles, salt);
    if (!this.#approach) {
      const agreement = roughAgreement(points, (point) => this.#roughStandingAt(point), functionsDecay(translation));
      return agreement.kind === 'unknown' && !this.#isRough
        ? agreementOf(this.#sampler, this.#differences, salt)
        : agreement;
    }
    let near: Point | undefined;
    const agreement = roughAgreement(points, (base) => {
      const { standing, point } = this.#approach!.standingFrom(base, !this.#isRough);
      near = point;
      return standing;
    });
    return agreement.kind === 'unequal' ? { ...agreement, point: near! } : agreement;
  }

  /** Whether the sides agree at the first point that tells. That is much less than a verdict asks. */
  agreeAtFirstPoint(): boolean | undefined {
    const { translation } = this;
    for (const point of admissiblePoints(translation, this.#constraints, this.#sampler.doubles, saltOf(translation))) {
      const standing = this.#approach?.standingFrom(point, !this.#isRough).standing ?? this.#roughStandingAt(point);
      if (standing === 'zero' || standing === 'nonzero') return standing === 'zero';
    }
    return undefined;
  }

  /** Small gaps and single ranges count where a formula has branches or written decimals, as they do among plain numbers. */
  #hasCorners(): boolean {
    const isCorner = ({ op, name }: Term): boolean =>
      op === 'choose' || (op === 'apply' && (name === 'abs' || name === 'floor'));
    return (
      this.translation.symbols.has(({ op, name }) => op === 'number' && name.includes('.')) ||
      (!functionsDecay(this.translation) && listSubterms(this.#differences).some(isCorner))
    );
  }

  /** It leaves every variable positive, so it comes last. */
  explain({ point, level }: Disagreement): Required<Explanation> {
    const counterexample =
      attempt(
        () => this.#simplest(),
        () => undefined,
      ) ?? this.#counterexample(point, level);
    const shown = {
      counterexample,
      isOfDerivatives: this.translation.hasAntiderivatives,
      isOfExpansion: this.#approach !== undefined,
    };
    const variables = this.translation.variables.filter(({ domain }) => domain !== 'sign');
    if (this.#approach || !variables.some((variable) => point(variable) <= 0))
      return { ...shown, agreeWhenPositive: false };
    for (const variable of variables) variable.isPositive = true;
    this.#sampler.budget.renew();
    return { ...shown, agreeWhenPositive: attempt(() => this.agreement(), unknown).kind === 'equal' };
  }

  /** Nobody can check a made-up function or a large matrix by hand, so polynomials and the smallest sizes are tried. */
  #simplest(): Counterexample | undefined {
    const { coefficients, options, sizes, survey, variables } = this.translation;
    if (this.translation.doubt) return undefined;
    const hasSizes = sizes.isFree && (sizes.matter || variables.some(({ part }) => /,|outcome/.test(part)));
    const usesExamples = coefficients.size > 0 && this.#constraints.isEmpty && !functionsDecay(this.translation);
    const variants: Variant[] = [
      ...(hasSizes ? [{ trial: 'smallest' as const, usesExamples }] : []),
      ...(usesExamples ? [{ usesExamples }] : []),
    ];
    for (const variant of variants) {
      const found = attempt(
        () => {
          const plain = new Pair(survey, { ...options, budget: undefined }, { ...this.variant, ...variant });
          const agreement = plain.agreement();
          return agreement.kind === 'unequal' && !plain.translation.doubt
            ? plain.#counterexample(agreement.point, agreement.level)
            : undefined;
        },
        () => undefined,
      );
      if (found) return found;
    }
    return undefined;
  }

  #friendly(found: Point, level: number): Point | undefined {
    const { variables, isApproximate } = this.translation;
    const sampler = this.#sampler;
    const approach = this.#approach;
    for (const start of friendlyPoints(variables, found)) {
      if (approach) {
        if (this.#isRough) break;
        if (approach.standingFrom(start, true).standing === 'nonzero') return approach.near(start);
        continue;
      }
      // A series that was cut short holds only near zero.
      if (
        isApproximate &&
        variables.some((variable) => Math.abs(start(variable)) > 1.5 * Math.max(Math.abs(found(variable)), 0.1))
      )
        continue;
      for (const point of this.#constraints.isEmpty ? [start] : this.#constraints.sparingly(start, sampler.doubles))
        if (
          (this.#isRough ? this.#roughStandingAt(point) : standingOf(sampler.at(point, level), this.#differences)) ===
          'nonzero'
        )
          return point;
    }
    return (
      approach &&
      ((variable) =>
        Math.abs(found(variable)) < 0.1 || Math.abs(found(variable)) > 3
          ? found(variable)
          : Number(found(variable).toPrecision(2)))
    );
  }

  #counterexample(found: Point, level: number): Counterexample {
    const sampler = this.#sampler;
    sampler.budget.renew();
    const point =
      attempt(
        () => this.#friendly(found, level),
        () => undefined,
      ) ?? found;
    // One budget has paid for this point before, and its values are needed whatever they cost again.
    sampler.budget.renew(Infinity);
    const gapOf = ([a, b]: readonly [Value, Value]): number =>
      Math.max(
        ...termsOf(differenceOf(a, b) ?? unity).map((term) =>
          Math.abs(sampler.doubles.moveTo(point).valueOf(term).value),
        ),
      );
    const gaps = this.#components.length > 1 ? this.#components.map(gapOf) : [1];
    const shown = Math.max(
      0,
      gaps.findIndex((gap) => gap > 1e-3 * Math.max(...gaps)),
    );
    const sides = this.#components[shown]!;
    const isSharp = (term: Term): boolean => {
      const estimate = sampler.doubles.moveTo(point).valueOf(term);
      return doubles.signOf(estimate) === 0 || estimate.error < 10 ** -(usualDigits + 1) * Math.abs(estimate.value);
    };
    const needsDigits =
      level === 0 &&
      !this.#isRough &&
      !sides.flatMap(termsOf).every(isSharp) &&
      standingOf(sampler.at(point, 1), this.#differences) === 'nonzero';
    const evaluator = sampler.at(point, needsDigits ? 1 : level);
    const printed = (digits: number): string[] => sides.map((side) => printValue(evaluator, side, digits));
    let digits = usualDigits;
    while (digits < mostDigits && new Set(printed(digits)).size === 1) digits = Math.ceil(digits * 1.25);
    const [a, b] = printed(digits) as [string, string];
    const indices = this.#components.length === this.#assignments.length ? this.#assignments[shown]! : [];
    const at = {
      ...Object.fromEntries(indices.map(([index, value]) => [letterOfIndex(index), String(value)])),
      ...describePoint(this.translation, evaluator),
    };
    return { at, a, b };
  }
}
