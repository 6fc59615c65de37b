import { placesEditedBy, type Move } from '../../document/move';
import { firstAnswerAt, type FirstAnswer } from '../../features/firstAnswer';
import { groupBy } from '../../query/lists';
import type { Scheduler } from '../../query/scheduler';
import type { Snapshot } from '../../workspace/snapshot';
import type { Presenter } from './presenter';

/** Answers each small edit from the text around it, ahead of any report. */
export class FirstAnswers {
  #unanswered: Move[] = [];
  #answeredPaths: readonly string[] = [];
  #inHand: AbortController | undefined;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly presenter: Presenter,
    private readonly snapshot: () => Snapshot,
  ) {}

  /** Edits that have not been answered yet are answered together with this one. */
  async answer(move: Move): Promise<void> {
    this.#unanswered.push(move);
    this.#inHand?.abort();
    const pace = this.scheduler.pace('edit', (this.#inHand = new AbortController()).signal);
    await pace.rest();
    const snapshot = this.snapshot();
    const byFile = new Map<string, FirstAnswer[]>();
    for (const [path, places] of groupBy(placesEditedBy(this.#unanswered), ({ file }) => file)) {
      byFile.set(path, []);
      for (const place of places) {
        const answer = await firstAnswerAt(snapshot, place, pace);
        if (answer) byFile.get(path)!.push(answer);
      }
    }
    pace.throwIfCancelled();
    this.#unanswered = [];
    this.#answeredPaths = [...byFile.keys()];
    for (const [path, answers] of byFile) this.presenter.showFirst(snapshot, path, answers);
    this.scheduler.stir();
  }

  /** Shows the last answer again, since less of it may be held back by now. One that is on its way will do that. */
  repeat(): void {
    if (this.#unanswered.length > 0) return;
    for (const path of this.#answeredPaths) this.presenter.showFirst(this.snapshot(), path, []);
  }

  /** The texts have changed in another way, or a report has caught up with them. */
  drop(): void {
    this.#unanswered = [];
    this.#answeredPaths = [];
    this.#inHand?.abort();
  }
}
