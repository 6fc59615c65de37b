/** Stops an evaluation. The message says why, in an author's words. */
export class CannotEvaluate extends Error {
  constructor(reason: string) {
    // It is always caught, and taking a stack costs as much as a small evaluation.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(reason);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export const tooMuchWork = 'it takes too much work to compute';

export class Budget {
  private left: number;

  /** Each unit of work also takes `weight` units from a larger budget. */
  constructor(
    private work: number,
    private whole?: Budget,
    private readonly weight = 1,
  ) {
    this.left = work;
  }

  get remaining(): number {
    return this.left;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  covers(work: number): boolean {
    return work <= this.left;
  }

  /** Starts afresh, as part of no other budget. */
  renew(work = this.work): void {
    this.left = work;
    this.whole = undefined;
  }

  /** Leaves no more than would be left of this much. */
  lowerTo(work: number): void {
    this.left -= Math.max(0, this.work - work);
    this.work = Math.min(this.work, work);
  }

  /** As if one unit were spent at a time, so the larger budget pays for all that this one had left. */
  spendEach(count: number): void {
    if (count > this.left && this.left >= 1) {
      this.spend(Math.floor(this.left));
      this.spend(1);
    } else this.spend(count);
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new CannotEvaluate(tooMuchWork);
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
