import { setTimeout } from 'node:timers/promises';
import { moveBetween, type Move } from '../document/move';
import type { Position } from '../document/place';
import { check, type Report } from '../features/check';
import { prepareSearch } from '../features/find';
import { prepareHovers } from '../features/hover';
import { prepareRecognition } from '../features/standard';
import { countStats, noStats, type Stats } from '../features/stats';
import type { Project } from '../project/project';
import type { Pace, Progress } from '../query/pace';
import type { Scheduler } from '../query/scheduler';
import { editorLimits } from '../settings/limits/editor';
import type { Snapshot } from '../workspace/snapshot';
import type { EditorSettings } from './editorSettings';
import { FirstAnswers } from './live/firstAnswers';
import { Presenter, type NotesListener } from './live/presenter';
import { Rounds } from './live/rounds';
import { Trail } from './live/trail';
import type { OpenText } from './openDocuments';
import type { Status } from './protocol';
import { Typing } from './typing';

export interface CheckListener extends NotesListener {
  /** The editor's settings for the project. */
  settings(): Promise<EditorSettings>;
  /** Called while the whole project is being read. */
  progressed(progress: Progress): void;
  reported(report: Report): void;
  /** The check failed, or the project is gone. */
  withdrawn(): void;
  stateChanged(): void;
  failed(error: unknown): void;
}

/** A snapshot on which requests can be answered at once, and the edits that have been made since. */
export interface View {
  readonly snapshot: Snapshot;
  readonly moves: readonly Move[];
  readonly report?: Report | undefined;
}

/**
 * Keeps the report on one project up to date. In a large one a small edit is first answered from the text around it,
 * and the report follows when there is time.
 */
export class LiveCheck {
  state: Status['state'] = 'reading';
  /** As it is shown. Until the whole project has been checked once, it covers the open files alone. */
  report: Report | undefined;
  stats: Stats = noStats();
  /** Whether it has more formulas than a first answer reads. That is known once its files are loaded. */
  isLarge = false;
  readonly openPaths = new Set<string>();
  readonly typing = new Typing(() => this.#release());
  readonly #presenter: Presenter;
  readonly #firstAnswers: FirstAnswers;
  readonly #trail = new Trail();
  readonly #rounds = new Rounds(
    (signal, followsTyping) => this.#check(signal, followsTyping),
    (error) => this.#withdraw(error),
  );
  #hasCheckedAll = false;
  #reading = new AbortController();
  #loaded: Promise<void> = Promise.resolve();
  /** The paths of a refresh that has not started yet. */
  #changedPaths: Set<string> | undefined;
  /** The first report on the latest texts, and the way to give it if it is still to come. */
  #current: Promise<Report | undefined> = Promise.resolve(undefined);
  #giveCurrent: ((report: Report | undefined) => void) | undefined;
  #onReport: (() => void) | undefined;
  /** The last snapshot that was prepared for hovers and searches. */
  #prepared: (Omit<View, 'moves'> & { readonly revision: number }) | undefined;

  constructor(
    readonly project: Project,
    private readonly scheduler: Scheduler,
    private readonly listener: CheckListener,
  ) {
    this.#presenter = new Presenter(this.openPaths, this.typing, listener);
    this.#firstAnswers = new FirstAnswers(scheduler, this.#presenter, () => project.snapshot());
  }

  /** Reads the settings and every file again. It ends when all is checked, or that was cancelled. */
  async reload(): Promise<void> {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    this.#load(async () => {
      await this.#takeSettings();
      await this.project.load(this.scheduler.pace('near', signal, this.#progressed));
    });
    this.#setState('reading');
    try {
      await this.#index(signal);
      this.#setState('ready');
      if (this.#prepared?.revision !== this.project.revision) this.#rounds.restart();
      prepareHovers(this.project.snapshot(), this.scheduler.pace('far', signal)).catch(this.#failedUnlessCancelled);
    } catch (error) {
      if (signal.aborted) return;
      this.listener.failed(error);
      this.cancel();
    }
  }

  /** Follows changes on disk at some paths, and in the editor's settings. Notices that come close together are merged. */
  refresh(paths: readonly string[]): void {
    this.scheduler.stir();
    const isWaiting = this.#changedPaths !== undefined;
    const changed = (this.#changedPaths ??= new Set());
    for (const path of paths) changed.add(path);
    if (isWaiting) return;
    this.#load(async () => {
      const pace = this.scheduler.pace('near');
      await pace.rest();
      this.#changedPaths = undefined;
      await this.#takeSettings();
      await this.project.refresh([...changed], pace);
    });
  }

  /** Ends when the files that are being read are. */
  get loaded(): Promise<void> {
    return this.#loaded;
  }

  edit({ path, text, language, kind }: OpenText, caret?: Position): void {
    const { project } = this;
    const [before, { revision }] = [this.isLarge && language !== 'notebook' && project.openText(path), project];
    this.openPaths.add(path);
    project.open(path, text, language, kind !== 'file');
    this.typing.edited(caret);
    this.scheduler.stir();
    const move = before && moveBetween(path, before, text);
    if (!before || !move || move.length > editorLimits.smallEdit) {
      this.#firstAnswers.drop();
      return this.#restart();
    }
    if (project.revision > revision) this.#trail.add(move, project.revision);
    this.#presenter.follow(before, text, move);
    this.#firstAnswers.answer(move).catch(this.#failedUnlessCancelled);
    this.#restart(true);
  }

  close(path: string): void {
    this.openPaths.delete(path);
    this.#load(() => this.project.close(path));
  }

  /** Stops reading the project. Until the next `reload`, only its open files are checked. */
  cancel(): void {
    if (this.state !== 'reading') return;
    this.#reading.abort();
    this.#hasCheckedAll = false;
    this.#restart();
    this.#setState('partial');
  }

  dispose(): void {
    this.state = 'partial';
    this.typing.edited(undefined);
    this.#reading.abort();
    this.#rounds.stop();
    this.#firstAnswers.drop();
    this.#withdraw();
  }

  /** A report that agrees with the open texts, and covers at least those. It has the findings that are held back too. */
  currentReport(): Promise<Report | undefined> {
    return this.#current;
  }

  /** Undefined in a small project, or after more than small edits. While reading, it has the open files alone. */
  view(): View | undefined {
    const prepared = this.#prepared;
    const moves = prepared && this.#trail.between(prepared.revision, this.project.revision);
    if (!moves || !this.isLarge) return undefined;
    return this.state === 'reading' || !prepared.snapshot.isPart ? { ...prepared, moves } : undefined;
  }

  /** The first pass over the whole. Edits do not start it again, for an author who kept typing would never see it end. */
  async #index(signal: AbortSignal): Promise<void> {
    const pace = this.scheduler.pace('far', signal, this.#progressed);
    await this.#nextReport(signal);
    await check(this.project.snapshot(), pace);
    await pace.rest();
    this.#hasCheckedAll = true;
    this.#restart();
    await this.#nextReport(signal);
    await this.#prepare(this.project.snapshot(), this.project.revision, pace);
    pace.throwIfCancelled();
  }

  async #nextReport(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    await new Promise<void>((resolve) => {
      this.#onReport = resolve;
      signal.addEventListener('abort', () => resolve());
    });
    signal.throwIfAborted();
  }

  async #prepare(snapshot: Snapshot, revision: number, pace: Pace): Promise<void> {
    const report = this.report?.snapshot === snapshot ? this.report : undefined;
    await prepareSearch(snapshot, pace);
    this.#prepared = { snapshot, revision, report };
  }

  readonly #failedUnlessCancelled = (error: unknown): void => {
    if (!(error instanceof Error && error.name === 'AbortError')) this.listener.failed(error);
  };

  readonly #progressed = (progress: Progress): void => {
    if (this.state === 'reading') this.listener.progressed(progress);
  };

  async #takeSettings(): Promise<void> {
    const { values, previewFile } = await this.listener.settings();
    Object.assign(this.project, { editorSettings: values, previewFile });
  }

  #setState(state: Status['state']): void {
    this.state = state;
    this.listener.stateChanged();
  }

  #load(work: () => Promise<void>): void {
    this.#loaded = this.#loaded.then(work).catch(this.#failedUnlessCancelled);
    this.#restart();
  }

  #restart(isTyping = false): void {
    if (!this.#giveCurrent) this.#current = new Promise((resolve) => (this.#giveCurrent = resolve));
    this.#rounds.restart(isTyping);
  }

  /** Shows what was held back. In a small project, a report that is on its way will do that. */
  #release(): void {
    if (!this.#giveCurrent) this.#restart();
    else if (this.isLarge) this.#firstAnswers.repeat();
  }

  async #check(signal: AbortSignal, followsTyping: boolean): Promise<void> {
    const { project } = this;
    const urgency = followsTyping ? 'far' : this.isLarge ? 'near' : 'edit';
    await this.#loaded;
    // Edits that have already arrived go first.
    await this.scheduler.pace(urgency, signal).rest();
    await project.followIncludes();
    signal.throwIfAborted();
    const [whole, { revision }] = [project.snapshot(), project];
    this.isLarge = whole.regionCount > editorLimits.firstAnswerReach.before;
    const snapshot = this.#hasCheckedAll ? whole : whole.only(this.openPaths);
    const pace = this.scheduler.pace(urgency, signal, snapshot.isPart ? undefined : this.#progressed);
    const report = await (snapshot.isPart ? check(snapshot, pace) : this.#checkAll(snapshot, pace, followsTyping));
    const stats = noStats();
    for (const document of snapshot.documents) {
      if (pace.due) await pace.rest();
      countStats(report, [document], stats);
    }
    await pace.rest();
    const moves = this.#trail.between(revision, project.revision);
    if (!moves) return this.#restart();
    this.#publish(report, stats, moves);
    if (this.state !== (snapshot.isPart ? 'reading' : 'ready')) return;
    const far = this.scheduler.pace('far', signal);
    await far.rest();
    await this.#prepare(snapshot, revision, far);
    if (!snapshot.isPart) await prepareRecognition(snapshot);
  }

  /** If it takes long, as after a switch of branch, the open files are checked and reported meanwhile. */
  async #checkAll(snapshot: Snapshot, pace: Pace, followsTyping: boolean): Promise<Report> {
    const early = new AbortController();
    const { revision } = this.project;
    const { openFilesFirstAfter, openFilesFirstAfterTyping } = editorLimits;
    setTimeout(followsTyping ? openFilesFirstAfterTyping : openFilesFirstAfter, undefined, { signal: early.signal })
      .then(async () => {
        const report = await check(snapshot.only(this.openPaths), this.scheduler.pace('near', early.signal));
        if (pace.isCancelled || early.signal.aborted || revision !== this.project.revision) return;
        this.#presenter.showEarly(report);
        this.#setCurrent(report);
      })
      .catch((error: unknown) => early.signal.aborted || this.listener.failed(error));
    return check(snapshot, pace).finally(() => early.abort());
  }

  /** `moves` are the edits that have overtaken the report. */
  #publish(report: Report, stats: Stats, moves: readonly Move[]): void {
    this.report = this.#presenter.show(report, moves, this.project.snapshot());
    this.stats = stats;
    this.listener.reported(this.report);
    this.listener.stateChanged();
    this.#onReport?.();
    if (moves.length > 0) return;
    this.#firstAnswers.drop();
    this.#setCurrent(report);
  }

  #withdraw(error?: unknown): void {
    if (error !== undefined) this.listener.failed(error);
    [this.report, this.stats] = [undefined, noStats()];
    this.listener.withdrawn();
    this.listener.stateChanged();
    this.#onReport?.();
    this.#setCurrent(undefined);
  }

  #setCurrent(report: Report | undefined): void {
    this.#giveCurrent?.(report);
    this.#giveCurrent = undefined;
    this.#current = Promise.resolve(report);
  }
}
