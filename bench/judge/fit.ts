// Logistic regression in which a doubt can only lower the odds of a slip.

import type { Sort } from '../../server/src/findings/doubts/doubt';
import type { Scale } from '../../server/src/findings/weighing';
import { groupBy } from '../../server/src/query/lists';
import type { Example } from './examples';

export type Scales = Partial<Record<Sort, Scale>>;

/** What a mistake on each costs. A false warning costs more than a slip that is missed. */
const costs = { false: 1, real: 0.2, passage: 1.5 };
/** A wrong value harms a reader more than a wrong font does, so it costs more to miss. */
const harmOfWrongValue = 2.5;
/** Added to the counts of each sort, since some have few. */
const presumed = { real: 1, planted: 20 };
/** A doubt has one weight for all sorts, and what each sort adds to it. The second is held closer to zero. */
const penalties = { shared: 0.15, own: 0.3, sparse: -0.1, credit: 0.002 };
/** A passage must only fall on the right side. Beyond that it should not pull at the weights, since it is no sample. */
const steepnessOfPassages = 8;
const [rounds, pace] = [1200, 0.08];

/**
 * Planted slips show what a slip of each sort looks like, and the real ones how common it is. So those that were planted
 * count, together, for `readiness` times as many as were really found.
 */
function costsAmong(examples: readonly Example[], readiness: number): (example: Example) => number {
  const ofPlanted = new Map(
    [...groupBy(examples, ({ sort }) => sort)].map(([sort, some]) => {
      const countOf = (origin: Example['origin']): number =>
        some.reduce((sum, each) => sum + (each.isReal && each.origin === origin ? each.weight : 0), 0);
      return [sort, (readiness * (countOf('published') + presumed.real)) / (countOf('planted') + presumed.planted)];
    }),
  );
  return ({ origin, sort, isReal, weight, isOfValues }) => {
    if (origin === 'passage') return costs.passage;
    if (!isReal) return costs.false;
    return (isOfValues ? harmOfWrongValue : 1) * (origin === 'planted' ? weight * ofPlanted.get(sort)! : costs.real);
  };
}

class Parameter {
  value = 0;
  slope = 0;
  #momentum = 0;
  #spread = 0;

  constructor(private readonly kind: 'credit' | 'shared' | 'own') {}

  /** One step of Adam. A weight is never positive. */
  step(size: number): void {
    const isWeight = this.kind !== 'credit';
    const slope = this.slope + penalties[this.kind] * this.value - (isWeight ? penalties.sparse : 0);
    this.#momentum += 0.1 * (slope - this.#momentum);
    this.#spread += 0.01 * (slope ** 2 - this.#spread);
    this.value -= (size * this.#momentum) / (Math.sqrt(this.#spread) + 1e-8);
    if (isWeight) this.value = Math.min(0, this.value);
    this.slope = 0;
  }
}

/** The greater `readiness` is, the more readily the judge warns. */
export function fitted(examples: readonly Example[], readiness: number): Scales {
  const parameters = new Map<string, Parameter>();
  const named = (kind: 'credit' | 'shared' | 'own', ...words: string[]): Parameter => {
    const key = [kind, ...words].join('\n');
    return parameters.get(key) ?? parameters.set(key, new Parameter(kind)).get(key)!;
  };
  const ofDoubt = (sort: Sort, reason: string): Parameter[] => [named('shared', reason), named('own', sort, reason)];
  const costOf = costsAmong(examples, readiness);
  const rows = examples.map((example) => ({
    terms: [named('credit', example.sort), ...example.doubts.flatMap((reason) => ofDoubt(example.sort, reason))],
    truth: Number(example.isReal),
    cost: costOf(example),
    steepness: example.origin === 'passage' ? steepnessOfPassages : 1,
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { terms, truth, cost, steepness } of rows) {
      let odds = 0;
      for (const { value } of terms) odds += value;
      const slope = cost * (1 / (1 + Math.exp(-steepness * odds)) - truth);
      for (const term of terms) term.slope += slope;
    }
    for (const parameter of parameters.values()) parameter.step(pace * (1 - round / rounds));
  }

  const rounded = (value: number): number => Math.round(10 * value) / 10;
  const scaleOf = (sort: Sort, some: readonly Example[]): Scale => {
    const weights = [...new Set(some.flatMap(({ doubts }) => doubts))]
      .map((reason) => [reason, rounded(-ofDoubt(sort, reason).reduce((sum, { value }) => sum + value, 0))] as const)
      .filter(([, weight]) => weight > 0);
    return { credit: rounded(named('credit', sort).value), weights: Object.fromEntries(weights.sort((a, b) => b[1] - a[1])) };
  };
  return Object.fromEntries([...groupBy(examples, ({ sort }) => sort)].map(([sort, some]) => [sort, scaleOf(sort, some)]));
}

/** What is left of an example's credit. The judge warns unless it is negative. */
export function creditLeft(scales: Scales, { sort, doubts }: Example): number {
  const { credit = 0, weights = {} } = scales[sort] ?? {};
  return doubts.reduce((left, reason) => left - (weights[reason] ?? 0), credit);
}

const folds = 5;

/** The examples of works that are warned of by a judge that was fitted without those works. */
export function warnedWhenLeftOut(examples: readonly Example[], readiness: number): Example[] {
  const works = [...new Set(examples.flatMap(({ work, origin }) => (origin === 'passage' ? [] : work)))];
  return Array.from({ length: folds }, (_, fold) => {
    const isLeftOut = ({ work, origin }: Example): boolean => origin !== 'passage' && works.indexOf(work) % folds === fold;
    const scales = fitted(examples.filter((example) => !isLeftOut(example)), readiness);
    return examples.filter((example) => isLeftOut(example) && creditLeft(scales, example) >= 0);
  }).flat();
}
