import type { Move } from '../../document/move';
import { editorLimits } from '../../settings/limits/editor';

/** The latest small edits of a project, by which its present texts differ from those of some earlier revisions. */
export class Trail {
  #moves: Move[] = [];
  /** The revision that the last of them led to. */
  #revision = 0;

  /** `revision` is the project's after the edit. */
  add(move: Move, revision: number): void {
    if (revision !== this.#revision + 1) this.#moves = [];
    if (this.#moves.push(move) > editorLimits.rememberedEdits) this.#moves.shift();
    this.#revision = revision;
  }

  /** Undefined if anything else has changed between the two. */
  between(earlier: number, now: number): readonly Move[] | undefined {
    if (earlier === now) return [];
    return now === this.#revision && now - earlier <= this.#moves.length ? this.#moves.slice(earlier - now) : undefined;
  }
}
