import { setImmediate, setTimeout } from 'node:timers/promises';
import { editorLimits } from '../settings/limits/editor';
import { Pace, type Progress } from './pace';

/** Whose turn comes first: a request, the formula being typed, work that the author waits for, and all the rest. */
const urgencies = ['request', 'edit', 'near', 'far'] as const;
export type Urgency = (typeof urgencies)[number];

const firstInBackground = urgencies.indexOf('near');

/** A message takes several turns of the event loop to be read or written. Each would otherwise wait for a slice. */
const turnsForMessages = 6;

interface Waiter {
  readonly rank: number;
  readonly resume: () => void;
}

/** Shares one thread among pieces of work, a slice at a time. Equally urgent ones take turns. */
export class Scheduler {
  /** In the order in which they came. */
  readonly #waiting: Waiter[] = [];
  #isDispatching = false;
  #stirredAt = -Infinity;
  /** When the last calm ended. */
  #restlessSince = -Infinity;
  #wake: (() => void) | undefined;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** The author did something, and more is likely to follow. A step of background work may be long, so none starts for a moment. */
  stir(): void {
    const now = this.now();
    if (now > this.#stirredAt + editorLimits.calm) this.#restlessSince = now;
    this.#stirredAt = now;
  }

  /** Urgent work that takes long goes on in the background. */
  pace(urgency: Urgency, signal?: AbortSignal, report?: (progress: Progress) => void): Pace {
    const [rank, start] = [urgencies.indexOf(urgency), this.now()];
    const next = (): Promise<void> =>
      this.#turn(this.now() - start > editorLimits.urgentFor ? Math.max(rank, firstInBackground) : rank);
    return new Pace(signal, report, { milliseconds: editorLimits.slice, next });
  }

  #turn(rank: number): Promise<void> {
    return new Promise((resume) => {
      this.#waiting.push({ rank, resume });
      if (rank < firstInBackground) this.#wake?.();
      if (!this.#isDispatching) void this.#dispatch();
    });
  }

  async #dispatch(): Promise<void> {
    this.#isDispatching = true;
    while (this.#waiting.length > 0) {
      for (let turn = 0; turn < turnsForMessages; turn++) await setImmediate();
      const next = this.#waiting.reduce((best, each) => (each.rank < best.rank ? each : best));
      const isUrgent = next.rank < firstInBackground;
      const startsAt = Math.min(this.#stirredAt + editorLimits.calm, this.#restlessSince + editorLimits.patience);
      if (!isUrgent && startsAt > this.now()) {
        await this.#sleep(startsAt - this.now());
        continue;
      }
      if (isUrgent) this.stir();
      this.#waiting.splice(this.#waiting.indexOf(next), 1);
      next.resume();
    }
    this.#isDispatching = false;
  }

  /** Urgent work ends it early. */
  async #sleep(milliseconds: number): Promise<void> {
    await Promise.race([setTimeout(milliseconds), new Promise<void>((wake) => (this.#wake = wake))]);
    this.#wake = undefined;
  }
}
