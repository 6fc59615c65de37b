import { setTimeout } from 'node:timers/promises';
import { editorLimits } from '../../settings/limits/editor';

/** `followsTyping` if only small edits have called for it, which have had their first answers. */
export type Round = (signal: AbortSignal, followsTyping: boolean) => Promise<void>;

/**
 * Does some work again after each change. A change cancels the round in hand, and after a keystroke the next waits for
 * a pause. But an author may type without one, so a round that is overdue is left to end.
 */
export class Rounds {
  #inHand: AbortController | undefined;
  /** When the first change came that no round has caught up with. */
  #owedSince = 0;
  #followsTyping = true;
  #isOvertaken = false;
  #lastDuration = 0;

  constructor(
    private readonly round: Round,
    private readonly failed: (error: unknown) => void,
  ) {}

  restart(isTyping = false): void {
    if (!this.#inHand) [this.#owedSince, this.#followsTyping] = [performance.now(), true];
    // Rounds take no more than a part of the time of an author who types on.
    const { least, most, rounds } = editorLimits.overdueAfter;
    const allowed = Math.min(Math.max(rounds * this.#lastDuration, least), most);
    this.#isOvertaken = isTyping && performance.now() - this.#owedSince > allowed;
    if (this.#isOvertaken) return;
    this.#followsTyping &&= isTyping;
    this.#inHand?.abort();
    void this.#run((this.#inHand = new AbortController()).signal, this.#followsTyping);
  }

  stop(): void {
    this.#inHand?.abort();
    this.#inHand = undefined;
  }

  async #run(signal: AbortSignal, followsTyping: boolean): Promise<void> {
    try {
      // The dearer a round is, the more is lost if the next key cancels it.
      if (followsTyping)
        await setTimeout(Math.min(this.#lastDuration / 2, editorLimits.longestWait), undefined, { signal });
      const start = performance.now();
      await this.round(signal, followsTyping);
      this.#lastDuration = performance.now() - start;
    } catch (error) {
      if (!signal.aborted) this.failed(error);
    }
    if (signal.aborted) return;
    this.#inHand = undefined;
    if (this.#isOvertaken) this.restart(true);
  }
}
