// Logistic regression in which a doubt can only lower the odds of a slip.

import type { Sort } from '../../server/src/findings/doubts/doubt';
import { doubtsAbout } from '../../server/src/findings/doubts/registry';
import { creditOfWarning, type Scale } from '../../server/src/findings/weighing';
import { groupBy } from '../../server/src/query/lists';
import type { Example } from './examples';

export type Scales = Partial<Record<Sort, Scale>>;

/** What a mistake on each costs.  */
const costs = { falseWarning: 1, falseNote: 0.08, real: 0.5, planted: 1.5, paper: 6, passage: 9 };
/** Added to the counts of each sort, since some have few. */
const presumed = { real: 4, planted: 20 };
/** What was written for the judge must only fall on the right side. Beyond that it should not pull, since it is no sample. */
const steepness = { published: 1, planted: 1, paper: 5, passage: 5 };
/** By how much it must clear the threshold of a note: a slip in a paper above it, and a sound passage below it. */
const clearance = { above: 1, below: 0.3 };

/** How firmly a weight is held to the mean of its doubt over all sorts, and that mean to what is `expected`. */
const penalties = { own: 0.2, shared: 0.2, credit: 0.002 };
const expected = { plain: 0.6, telling: 9 };
const [rounds, pace] = [1200, 0.08];

/**
 * Planted slips show what a slip of each sort looks like, and the real ones how common it is. So those that were planted
 * count, together, in proportion to those that were really found.
 */
function costsAmong(examples: readonly Example[]): (example: Example) => number {
  const ofPlanted = new Map(
    [...groupBy(examples, ({ sort }) => sort)].map(([sort, some]) => {
      const countOf = (origin: Example['origin']): number =>
        some.filter((each) => each.isReal && each.origin === origin).length;
      return [sort, (costs.planted * (countOf('published') + presumed.real)) / (countOf('planted') + presumed.planted)];
    }),
  );
  return ({ origin, sort, isReal, isNote }) => {
    if (origin === 'passage') return costs.passage;
    if (!isReal) return isNote ? costs.falseNote : costs.falseWarning;
    if (origin === 'paper') return costs.paper;
    return origin === 'planted' ? ofPlanted.get(sort)! : costs.real;
  };
}

/** A credit, or a weight with its sign turned. */
class Parameter {
  value = 0;
  slope = 0;
  #momentum = 0;
  #spread = 0;

  /** One step of Adam. */
  step(size: number, ceiling: number): void {
    this.#momentum += 0.1 * (this.slope - this.#momentum);
    this.#spread += 0.01 * (this.slope ** 2 - this.#spread);
    this.value = Math.min(ceiling, this.value - (size * this.#momentum) / (Math.sqrt(this.#spread) + 1e-8));
    this.slope = 0;
  }
}

function parametersFor<Key>(keys: readonly Key[]): Map<Key, Parameter> {
  return new Map(keys.map((key) => [key, new Parameter()]));
}

/** The weights of one doubt in its several sorts learn from one another. */
function stepTogether(weights: readonly Parameter[], usual: number, size: number): void {
  const { own, shared } = penalties;
  const mean =
    (own * weights.reduce((sum, { value }) => sum + value, 0) - shared * usual) / (own * weights.length + shared);
  for (const weight of weights) {
    weight.slope += own * (weight.value - mean);
    weight.step(size, 0);
  }
}

/** The slip of a passage is beyond doubt, so it must draw a warning. */
function barOf({ origin, isReal, isNote }: Example): number {
  if (origin !== 'passage') return origin === 'paper' && isReal ? clearance.above : 0;
  return isReal ? (isNote ? 0 : creditOfWarning) : -clearance.below;
}

function fittedOnce(examples: readonly Example[]): Scales {
  const credits = parametersFor(examples.map(({ sort }) => sort));
  const weights = new Map(
    [...credits.keys()].map((sort) => [sort, parametersFor(doubtsAbout(sort).map(([reason]) => reason))]),
  );
  const byDoubt = groupBy(
    [...weights].flatMap(([sort, ofSort]) =>
      doubtsAbout(sort).map(([reason, , telling]) => ({ reason, telling, weight: ofSort.get(reason)! })),
    ),
    ({ reason, telling }) => `${reason} ${telling}`,
  );
  const groups = [...byDoubt.values()].map((some) => ({
    alike: some.map(({ weight }) => weight),
    usual: expected[some[0]!.telling ?? 'plain'],
  }));
  for (const { alike, usual } of groups) for (const weight of alike) weight.value = -usual;
  const costOf = costsAmong(examples);
  const rows = examples.map((example) => ({
    terms: [credits.get(example.sort)!, ...example.doubts.map((reason) => weights.get(example.sort)!.get(reason)!)],
    truth: Number(example.isReal),
    cost: costOf(example),
    rise: steepness[example.origin],
    bar: barOf(example),
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { terms, truth, cost, rise, bar } of rows) {
      let odds = -bar;
      for (const { value } of terms) odds += value;
      const slope = cost * (1 / (1 + Math.exp(-rise * odds)) - truth);
      for (const term of terms) term.slope += slope;
    }
    const size = pace * (1 - round / rounds);
    for (const { alike, usual } of groups) stepTogether(alike, usual, size);
    for (const credit of credits.values()) {
      credit.slope += penalties.credit * credit.value;
      credit.step(size, Infinity);
    }
  }

  const rounded = (value: number): number => Math.round(100 * value) / 100;
  const scaleOf = (sort: Sort): Scale => {
    const all = [...weights.get(sort)!].map(([reason, { value }]) => [reason, rounded(-value)] as const);
    const felt = all.filter(([, weight]) => weight > 0).sort((a, b) => b[1] - a[1]);
    return { credit: rounded(credits.get(sort)!.value), weights: Object.fromEntries(felt) };
  };
  return Object.fromEntries([...credits.keys()].map((sort) => [sort, scaleOf(sort)]));
}

/** What is left of an example's credit. The judge drops it if that is negative. */
export function creditLeft(scales: Scales, { sort, doubts }: Example): number {
  const { credit = 0, weights = {} } = scales[sort] ?? {};
  return doubts.reduce((left, reason) => left - (weights[reason] ?? 0), credit);
}

/**
 * One finding is enough for a slip, so a first fit picks the
 * likeliest of the suspicions that each has drawn, and the second learns from those alone.
 */
export function fitted(examples: readonly Example[]): Scales {
  const first = fittedOnce(examples);
  const likeliestOf = (some: readonly Example[]): Example =>
    some.toSorted((a, b) => creditLeft(first, b) - creditLeft(first, a))[0]!;
  return fittedOnce([...groupBy(examples, (example) => example.slip ?? example).values()].map(likeliestOf));
}

const folds = 5;

/** The credit that is left of each example from a work, by weights that were fitted without that work. */
export function creditsWhenLeftOut(examples: readonly Example[]): Map<Example, number> {
  const works = [...new Set(examples.flatMap(({ work, origin }) => (origin === 'published' ? work : [])))];
  const credits = new Map<Example, number>();
  for (let fold = 0; fold < folds; fold++) {
    const isLeftOut = ({ work }: Example): boolean => works.indexOf(work) % folds === fold;
    const scales = fitted(examples.filter((example) => !isLeftOut(example)));
    for (const example of examples.filter(isLeftOut)) credits.set(example, creditLeft(scales, example));
  }
  return credits;
}
