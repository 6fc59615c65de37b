import type { Node } from '../formula/tree';
import { evaluationLimits } from '../settings/limits/evaluation';
import { zeroNear } from './analysis/zeros';
import { attempt, Budget } from './budget';
import { doubles, estimate, type Estimate } from './numbers/doubles';
import { regions, samplePoint, type Point } from './points';
import { RoughEvaluator } from './roughEvaluator';
import type { Term } from './term';
import { holdsAtSign } from './translate/conditions';
import { entireValueOf, sidesOf } from './translate/counting';
import { derivativeOf } from './translate/fields/derivatives';
import { Translation } from './translate/translation';
import { blended, differenceOf } from './translate/values';

const { small, large, ordinary, negative, mixed, wide } = regions;
/** Forms whose domains overlap meet at one of the first points. The others are for a form defined at neither. */
const points = [small, large, ordinary, negative, mixed, wide].map((region, i) => samplePoint(1 + i, region));
const usualPoints = 2;
/** A key tells apart values that differ by one over this share of their size. */
const keySteps = 1e6;
/** A value makes a key if its error is below this share of it. */
const keyAccuracy = 1e-8;
const mostDerivatives = 2;
const mostUnknowns = 2;

/** Two keys if rounding could go either way, and none for 0 and ±1, which too many formulas come to. */
function rounded({ value, error }: Estimate): number[] {
  const size = Math.abs(value);
  if (!(error < keyAccuracy * size)) return [];
  const [step, spread] = [keySteps * Math.log(size), (2 * keySteps * error) / size];
  const [low, high] = [Math.round(step - spread), Math.round(step + spread)];
  const sign = value < 0 ? 1 : 0;
  return low === 0 ? [] : low === high ? [2 * low + sign] : [2 * low + sign, 2 * high + sign];
}

class Fingerprinting {
  readonly keys: string[] = [];
  readonly #evaluator: RoughEvaluator;

  constructor(private readonly translation: Translation) {
    const { fingerprintWork, largeFingerprintWork, fingerprintTranslation } = evaluationLimits;
    const work = translation.isStructured ? largeFingerprintWork : fingerprintWork;
    this.#evaluator = new RoughEvaluator(new Budget(work));
    // More terms than can be evaluated would make no key.
    translation.budget.lowerTo(fingerprintTranslation);
  }

  ofExpression(tree: Node): void {
    const term = blended(entireValueOf(this.translation, tree));
    this.#addValues('value', term);
    const variables = this.translation.unknowns.filter(({ part }) => part === '');
    const byUsualLetters = variables.sort((a, b) => Number('xt'.includes(b.name)) - Number('xt'.includes(a.name)));
    for (const variable of byUsualLetters.slice(0, mostDerivatives))
      this.#addValues(`slope ${variable.name}`, derivativeOf(this.translation, term, variable));
  }

  ofRelation(tree: Node): void {
    const sign = tree.name === ':=' ? '=' : tree.name;
    const sides =
      tree.args.length === 2
        ? sidesOf(this.translation, tree)
        : tree.args.map((side) => entireValueOf(this.translation, side));
    const difference = holdsAtSign[sign] && differenceOf(sides[0]!, sides[1]!);
    const residual = difference && blended(difference);
    if (residual && this.#addRatio(residual)) {
      if (sign === '=') this.#addSolutions(residual);
      return;
    }
    // Identities and other signs match side by side, in either order.
    const terms = sides.map(blended);
    for (const point of points.slice(0, terms.some(({ mask }) => mask !== 0) ? usualPoints : 1)) {
      this.#evaluator.moveTo(point);
      const keys = terms.map((term) => rounded(this.#evaluator.valueOf(term))[0] ?? 0);
      if (keys.some(Boolean)) this.keys.push(`sides ${keys.sort().join(' ')}`);
    }
  }

  #at(point: Point, term: Term): Estimate {
    return this.#evaluator.moveTo(point).valueOf(term);
  }

  #add(label: string, value: Estimate): boolean {
    const keys = rounded(value);
    for (const key of keys) if (!this.keys.includes(`${label} ${key}`)) this.keys.push(`${label} ${key}`);
    return keys.length > 0;
  }

  #addValues(label: string, term: Term): void {
    let isDefined = false;
    for (let i = 0; i < points.length && (i < usualPoints || !isDefined); i++) {
      const value = this.#at(points[i]!, term);
      isDefined ||= value.error < Infinity;
      this.#add(label, value);
    }
  }

  /** The ratio of a residual's values at two points is the same for its multiples. */
  #addRatio(residual: Term): boolean {
    let first: Estimate | undefined;
    for (const point of residual.mask === 0 ? [] : points) {
      const value = this.#at(point, residual);
      const sign = doubles.signOf(value);
      if (sign === 0) return false;
      if (typeof sign === 'string') continue;
      if (first) return this.#add('ratio', doubles.div(value, first));
      first = value;
    }
    return false;
  }

  /** F = ma and a = F/m have the same solution for any one variable. Its sign is left out, as a square hides it. */
  #addSolutions(residual: Term): void {
    const [point] = points as [Point];
    const evaluator = this.#evaluator.moveTo(point);
    for (const variable of this.translation.unknowns.slice(0, mostUnknowns)) {
      const size = Math.abs(zeroNear(evaluator.curve(residual, variable), point(variable)) ?? 0);
      this.#add(`solution ${variable.name}`, estimate(size, (size * keyAccuracy) / 10, 1));
    }
  }
}

/**
 * Keys that equivalent formulas share, their variables taken as named. A shared key only makes a candidate.
 * A chain of equal sides has none: it is found by its links.
 */
export function fingerprints(tree: Node): string[] {
  if (tree.op === 'relation' && tree.name.endsWith(' =')) return [];
  const fingerprinting = new Fingerprinting(new Translation([tree], {}, 'smallest'));
  attempt(
    () => (tree.op === 'relation' ? fingerprinting.ofRelation(tree) : fingerprinting.ofExpression(tree)),
    () => undefined,
  );
  return fingerprinting.keys;
}
