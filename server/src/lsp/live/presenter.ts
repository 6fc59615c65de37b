import type { Move } from '../../document/move';
import type { Report } from '../../features/check';
import { withFirstAnswer, type FirstAnswer } from '../../features/firstAnswer';
import type { Snapshot } from '../../workspace/snapshot';
import type { Typing } from '../typing';
import { Board, notesByFile, type Notes } from './board';

export interface NotesListener {
  /** With `isAll`, the files that are not named have nothing to be said about them. Else they keep what they have. */
  noted(byFile: ReadonlyMap<string, Notes>, isAll: boolean): void;
}

/** Puts first answers and reports together, and shows of them what typing does not hold back. */
export class Presenter {
  readonly #board = new Board();

  constructor(
    private readonly openPaths: ReadonlySet<string>,
    private readonly typing: Typing,
    private readonly listener: NotesListener,
  ) {}

  follow(before: string, text: string, edit: Move): void {
    this.#board.follow(before, text, edit);
  }

  /** Only that file is sent. */
  showFirst(snapshot: Snapshot, path: string, answers: readonly FirstAnswer[]): void {
    if (!snapshot.document(path)) return;
    const { findings: earlier, mistakes } = this.#board.notesOn(path);
    const findings = answers.reduce(withFirstAnswer, earlier);
    this.#board.set(snapshot, path, { findings, mistakes });
    const shown = this.typing.shown(snapshot, findings, 'first');
    this.listener.noted(new Map([[path, { findings: shown, mistakes }]]), false);
  }

  /** A report on the open files alone. */
  showEarly({ snapshot, findings, mistakes }: Report): void {
    const shown = this.typing.shown(snapshot, findings, 'early');
    for (const [path, notes] of this.#byFile(snapshot, { findings, mistakes })) this.#board.set(snapshot, path, notes);
    this.listener.noted(this.#byFile(snapshot, { findings: shown, mistakes }), false);
  }

  /** `moves` lead from the report's texts to those of `now`. Gives the report with just the findings that are shown. */
  show(report: Report, moves: readonly Move[], now: Snapshot): Report {
    const caughtUp = moves.length > 0 ? this.#board.caughtUp(report, moves, now) : undefined;
    const notes = caughtUp ?? report;
    this.#board.replace(now, notes);
    const findings = this.typing.shown(now, notes.findings, 'report');
    this.listener.noted(this.#byFile(now, { findings, mistakes: notes.mistakes }), true);
    return { ...report, findings: caughtUp ? findings.flatMap((each) => caughtUp.origins.get(each) ?? []) : findings };
  }

  #byFile(snapshot: Snapshot, notes: Notes): Map<string, Notes> {
    return notesByFile(
      notes,
      [...this.openPaths].filter((path) => snapshot.document(path)),
    );
  }
}
