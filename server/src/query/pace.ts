import { setImmediate } from 'node:timers/promises';

/** How long work may go on at a time, and how it waits for its next turn. */
export interface Turns {
  readonly milliseconds: number;
  next(): Promise<unknown>;
}

const ofEventLoop: Turns = { milliseconds: 8, next: () => setImmediate() };

export interface Progress {
  readonly phase: 'loading' | 'reading' | 'checking' | 'preparing search';
  readonly done: number;
  readonly total: number;
}

/**
 * Lets long work share its thread and be cancelled: `if (pace.due) await pace.rest()`.
 * The clock decides only when others get their turn, never what the work finds.
 */
export class Pace {
  #sliceEnd: number;

  constructor(
    private readonly signal?: AbortSignal,
    readonly report: (progress: Progress) => void = () => {},
    private readonly turns = ofEventLoop,
  ) {
    this.#sliceEnd = performance.now() + turns.milliseconds;
  }

  get isCancelled(): boolean {
    return this.signal?.aborted ?? false;
  }

  throwIfCancelled(): void {
    this.signal?.throwIfAborted();
  }

  get due(): boolean {
    return performance.now() > this.#sliceEnd;
  }

  /** Rejects with the signal's reason once the work is cancelled. */
  async rest(): Promise<void> {
    this.throwIfCancelled();
    await this.turns.next();
    this.throwIfCancelled();
    this.#sliceEnd = performance.now() + this.turns.milliseconds;
  }

  /** Runs some work to its end, and rests between two of its steps whenever that is due. */
  async finish<Result>(steps: Steps<Result>): Promise<Result> {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      if (this.due) await this.rest();
    }
  }
}

/** Work that can be paused wherever it yields. */
export type Steps<Result> = Generator<void, Result, void>;

export function finishAtOnce<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
