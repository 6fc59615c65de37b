/** Stops an evaluation. The message says why, in an author's words. */
export class CannotEvaluate extends Error {}

export class Budget {
  private left: number;

  /** Each unit of work also takes `weight` units from a larger budget. */
  constructor(
    private readonly work: number,
    private whole?: Budget,
    private readonly weight = 1,
  ) {
    this.left = work;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Starts afresh, as part of no other budget. */
  renew(work = this.work): void {
    this.left = work;
    this.whole = undefined;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new CannotEvaluate('it takes too much work to compute');
    this.whole?.spend(work * this.weight);
  }
}

/** The result of an evaluation, or else what `otherwise` makes of the reason why there is none. */
export function attempt<Result>(evaluate: () => Result, otherwise: (reason: string) => Result): Result {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof CannotEvaluate) return otherwise(error.message);
    throw error;
  }
}
