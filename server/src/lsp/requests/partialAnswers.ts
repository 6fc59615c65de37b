import type { Match, Watcher } from '../../features/find';
import { ranked } from '../../features/search/ranking';
import type { Pace } from '../../query/pace';
import { editorLimits } from '../../settings/limits/editor';
import type { Occurrence } from '../../workspace/occurrence';

/** Shows what a search has confirmed so far. The clock decides only when a match is shown, never whether. */
export class PartialAnswers implements Watcher {
  readonly #matches: Match[] = [];
  #timer: NodeJS.Timeout | undefined;
  #shown: number | undefined;
  #isHeld = false;

  constructor(
    private readonly except: Occurrence | undefined,
    private readonly pace: Pace,
    private readonly show: (matches: readonly Match[]) => void,
  ) {}

  /** After an earlier answer nothing is shown before the quick matches are all there, or the list would shrink. */
  async during<Result>(search: (watcher: Watcher) => Promise<Result>, followsAnswer = false): Promise<Result> {
    this.#isHeld = followsAnswer;
    this.#showAfter(editorLimits.firstMatchesAfter);
    return search(this).finally(() => clearTimeout(this.#timer));
  }

  /** A look-alike may yet be confirmed, so those wait for the end. */
  found(match: Match): void {
    if (match.kind === 'similar') return;
    this.#matches.push(match);
    this.#showAfter(editorLimits.furtherMatchesAfter);
  }

  hasQuickMatches(): void {
    this.#isHeld = false;
    if (this.#matches.length !== this.#shown) this.#showNow();
  }

  #showAfter(milliseconds: number): void {
    if (!this.#isHeld) this.#timer ??= setTimeout(() => this.#showNow(), milliseconds);
  }

  #showNow(): void {
    clearTimeout(this.#timer);
    [this.#timer, this.#shown] = [undefined, this.#matches.length];
    if (!this.pace.isCancelled) this.show(ranked(this.#matches, this.except, '').map(({ match }) => match));
  }
}
