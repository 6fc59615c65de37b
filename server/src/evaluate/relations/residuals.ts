import type { Node } from '../../formula/tree';
import { agreementOf, type Agreement, type Disagreement } from '../agreement';
import { CannotEvaluate } from '../budget';
import { minus, times, type Scalar } from '../numbers/complex';
import type { EvaluationOptions } from '../options';
import { saltOf } from '../pair';
import { Sampler, standingOf } from '../sampler';
import type { Trial } from '../survey/sizes';
import { mul, Term, where, zero } from '../term';
import { assumed } from '../translate/conditions';
import { sidesOf } from '../translate/counting';
import { withoutAntiderivatives } from '../translate/indefinite';
import { Translation } from '../translate/translation';
import { differenceOf, entriesOf, termsOf, type Value } from '../translate/values';

/** How one residual stands to another. Those of two identities are both zero. */
export type Proportion = 'positive' | 'negative' | 'identities' | 'one identity' | 'none';

/** Left minus right. */
export function residualOf(translation: Translation, relation: Node): Value {
  const residual = differenceOf(...sidesOf(translation, relation));
  if (!residual) throw new CannotEvaluate('the sides of a relation have different shapes');
  return residual;
}

function atReference({ re, im }: Scalar): Scalar {
  return { re: new Term('reference', [re]), im: im === zero ? zero : new Term('reference', [im]) };
}

/** The residuals of two relations of two sides each, translated together. */
export class Residuals {
  readonly translation: Translation;
  readonly sampler: Sampler;
  #values: readonly Value[];
  readonly #assumed: Term;
  #salt: number;
  #isConstant: (() => boolean) | undefined;

  constructor(a: Node, b: Node, options: EvaluationOptions, trial?: Trial) {
    const translation = (this.translation = new Translation([a, b], options, trial));
    this.#values = [a, b].map((relation) => residualOf(translation, relation));
    this.#assumed = assumed(translation);
    this.sampler = new Sampler(options);
    this.#salt = saltOf(translation);
  }

  get values(): readonly Value[] {
    return this.#values;
  }

  /** For residuals that were found to be multiples: whether they are the same at every point. */
  get areConstant(): boolean {
    return this.#isConstant?.() ?? false;
  }

  differentiateIntegralsAway(): void {
    this.#values = withoutAntiderivatives(this.translation, this.#values);
  }

  /** Whether these terms are zero wherever the assumptions hold. Each search has points of its own. */
  vanish([first, ...rest]: readonly Term[]): Exclude<Agreement, { kind: 'unknown' }> {
    this.#salt += 101;
    const agreement = agreementOf(this.sampler, [where(first!, this.#assumed), ...rest], this.#salt);
    if (agreement.kind === 'unknown') throw new CannotEvaluate(agreement.reason);
    return agreement;
  }

  proportion(): Proportion {
    const [a, b] = this.#values as [Value, Value];
    const whereBoth = (value: Value, other: Value): Term[] =>
      termsOf(value).map((term) => where(term, termsOf(other)[0]!));
    const nonzero = this.vanish(whereBoth(a, b));
    if (nonzero.kind === 'equal') return this.vanish(whereBoth(b, a)).kind === 'equal' ? 'identities' : 'one identity';
    const proportion = this.#proportionFrom(nonzero, entriesOf(a), entriesOf(b));
    return proportion === 'none' && this.vanish(whereBoth(b, a)).kind === 'equal' ? 'one identity' : proportion;
  }

  /** Residuals a and b are multiples if a b' = b a' everywhere, where a' and b' are their values at one point. */
  #proportionFrom({ point, level }: Disagreement, a: readonly Scalar[], b: readonly Scalar[]): Proportion {
    const { sampler } = this;
    if (a.length !== b.length) return 'none';
    const place = a.findIndex((entry) => standingOf(sampler.at(point, level), termsOf(entry)) === 'nonzero');
    const [pivotOfA, pivotOfB] = [a[place]!, b[place]!];
    const pivot = sampler.decide(termsOf(pivotOfB), point, level);
    if (pivot.standing === 'blurred') throw new CannotEvaluate('the values are too large or too close to tell apart');
    if (pivot.standing !== 'nonzero') return 'none';
    sampler.referTo(point);
    const [scaleOfA, scaleOfB] = [atReference(pivotOfA), atReference(pivotOfB)];
    const crossed = a.flatMap((entry, i) => termsOf(minus(times(entry, scaleOfB), times(b[i]!, scaleOfA))));
    if (this.vanish(crossed).kind !== 'equal') return 'none';
    this.#isConstant = () => this.vanish(termsOf(minus(pivotOfA, scaleOfA))).kind === 'equal';
    return sampler.signAt(mul(pivotOfA.re, pivotOfB.re), point, pivot.level) === -1 ? 'negative' : 'positive';
  }
}
