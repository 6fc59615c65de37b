import type { Budget } from '../../evaluate/budget';
import { uniform } from '../../evaluate/random';
import { Classed, testAt, type Point, type Test } from './agreement';
import { one, real } from './complex';
import { keepsOrder } from './order';
import { clashes, isOrdered, mayBePartners, type Pair } from './partners';
import type { Quantity } from './quantities';
import { standInOf, type StandIn } from './state';
import type { Statement } from './statement';

/** Points at which a whole pairing is tried each way round, and how many of them must tell. */
const [trials, leastAgreements] = [4, 2];

function pointOf(classCount: number, salt: number, ordered: readonly boolean[] = []): Point {
  const point: StandIn[] = [];
  for (let i = 0; i < classCount; i++)
    point.push(
      standInOf(real(0.55 + 0.8 * uniform(salt, 2 * i)), one, 0.5 + uniform(salt, 2 * i + 1), ordered[i] ?? false),
    );
  return point;
}

/**
 * Pairs quantities one at a time. Those that are not paired yet all share one stand-in, which no renaming can tell, so
 * the statements must agree at every stage.
 */
export class PairingSearch {
  readonly #order: readonly Quantity[];
  /** What the first statement asks of the second depends only on how many quantities are paired. */
  readonly #tests: Test[] = [];

  /** `likelihood` orders the partners of a quantity, and `accepts` has the last word on a pairing. */
  constructor(
    private readonly a: Statement,
    private readonly b: Statement,
    private readonly budgets: { readonly whole: Budget; readonly search: Budget },
    private readonly likelihood: (pair: Pair) => number,
    private readonly accepts: (pairs: readonly Pair[]) => boolean,
  ) {
    // The difference of two that share a stand-in is zero, and hides all that it multiplies.
    this.#order = a.quantities.toSorted((x, y) => Number(y.isSubtracted) - Number(x.isSubtracted) || y.uses - x.uses);
  }

  extend(pairs: readonly Pair[] = []): readonly Pair[] | undefined {
    if (!this.#admits(pairs)) return undefined;
    const next = this.#order[pairs.length];
    if (!next) return this.#holds(pairs) && this.accepts(pairs) ? pairs : undefined;
    const choices = this.b.quantities
      .filter((partner) => mayBePartners(next, partner) && pairs.every(([, taken]) => taken !== partner))
      .map((partner): Pair => [next, partner])
      .filter((pair) => !pairs.some((earlier) => clashes(pair, earlier)))
      .sort((x, y) => this.likelihood(y) - this.likelihood(x));
    for (const pair of choices) {
      const longer = [...pairs, pair];
      const found = !isOrdered(pair) || this.#keepsOrder(longer) ? this.extend(longer) : undefined;
      if (found) return found;
    }
    return undefined;
  }

  /** Class 0 is for those that are not paired. */
  #classed(side: 0 | 1, pairs: readonly Pair[]): Classed {
    const statement = side === 0 ? this.a : this.b;
    const classes = statement.quantities.map(() => 0);
    for (let i = 0; i < pairs.length; i++) classes[pairs[i]![side].position] = i + 1;
    const { whole, search } = this.budgets;
    return new Classed(statement, classes, pairs.length < this.#order.length ? search : whole);
  }

  #admits(pairs: readonly Pair[]): boolean {
    const count = pairs.length + 1;
    this.#tests[pairs.length] ??= testAt(
      this.#classed(0, pairs),
      pointOf(count, 1),
      [1, 2, 3, 4].map((back) => count - back).filter((unknown) => unknown >= 0),
    );
    return this.#tests[pairs.length]!(this.#classed(1, pairs)) !== false;
  }

  #keepsOrder(pairs: readonly Pair[]): boolean {
    const precedences = [this.a.precedences(), this.b.precedences()];
    this.budgets.whole.spend(precedences[0]!.length + precedences[1]!.length);
    const ordered = pairs.filter(isOrdered);
    return keepsOrder(
      precedences,
      [0, 1].map((side) => new Map(ordered.map((pair, i) => [pair[side]!.position, i]))),
    );
  }

  #holds(pairs: readonly Pair[]): boolean {
    const sides = [this.#classed(0, pairs), this.#classed(1, pairs)] as const;
    const ordered = [false, ...pairs.map(isOrdered)];
    const agreesFrom = (own: Classed, other: Classed): boolean => {
      let agreements = 0;
      for (let trial = 0; trial < trials; trial++) {
        const unknowns = pairs.map((_, i) => 1 + ((i + trial) % pairs.length));
        const agrees = testAt(own, pointOf(ordered.length, 2 + trial, ordered), unknowns)(other);
        if (agrees === false) return false;
        if (agrees) agreements++;
      }
      return agreements >= leastAgreements;
    };
    const point = pointOf(ordered.length, 2, ordered);
    const heedsAll = (side: Classed): boolean => pairs.every((_, i) => side.heeds(point, i + 1));
    return this.#keepsOrder(pairs) && agreesFrom(...sides) && agreesFrom(sides[1], sides[0]) && sides.every(heedsAll);
  }
}
