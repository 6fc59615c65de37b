import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Position } from '../document/place';
import { check, type Report } from '../features/check';
import { prepareSearch } from '../features/find';
import { prepareRecognition } from '../features/standard';
import type { SettingsMistake } from '../project/configuration';
import type { Project } from '../project/project';
import { Pace, type Progress } from '../query/pace';
import { editorLimits } from '../settings/limits/editor';
import type { Snapshot } from '../workspace/snapshot';
import type { EditorSettings } from './editorSettings';
import type { OpenText } from './openDocuments';
import type { Status } from './protocol';
import { Typing } from './typing';

export interface CheckListener {
  /** The editor's settings for the project. */
  settings(): Promise<EditorSettings>;
  /** Called while the whole project is being read. */
  progressed(progress: Progress): void;
  /** `mistakes` are those in the settings. There is no report if the check failed, or the project is gone. */
  reported(report: Report | undefined, mistakes: readonly SettingsMistake[]): void;
  /** A report on the open files alone, while the one on the whole is slow to come. */
  reportedEarly(report: Report, mistakes: readonly SettingsMistake[]): void;
  stateChanged(): void;
  failed(error: unknown): void;
}

/** The pace of work that stands aside for as long as something more urgent takes. */
class BackgroundPace extends Pace {
  constructor(
    private readonly urgentWork: () => Promise<unknown>,
    ...rest: ConstructorParameters<typeof Pace>
  ) {
    super(...rest);
  }

  override async rest(): Promise<void> {
    await this.urgentWork();
    await super.rest();
  }
}

/** Keeps the report on one project up to date. A change cancels the check in hand, whose work is kept. */
export class LiveCheck {
  state: Status['state'] = 'reading';
  /** As it is shown. Until the whole project has been checked once, it covers the open files alone. */
  report: Report | undefined;
  readonly openPaths = new Set<string>();
  readonly typing = new Typing(() => {
    // A report that is on its way will show them.
    if (!this.#giveCurrent) this.#restart();
  });
  #hasCheckedAll = false;
  #reading = new AbortController();
  #checking = new AbortController();
  #loaded: Promise<void> = Promise.resolve();
  /** The first report on the latest texts, and the way to give it if it is still to come. */
  #current: Promise<Report | undefined> = Promise.resolve(undefined);
  #giveCurrent: ((report: Report | undefined) => void) | undefined;

  constructor(
    readonly project: Project,
    private readonly listener: CheckListener,
  ) {}

  /** Reads the settings and every file again. It ends when all is checked, or that was cancelled. */
  async reload(): Promise<void> {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    this.#load(async () => {
      await this.#takeSettings();
      await this.project.load(new Pace(signal, this.#progressed));
    });
    this.#setState('reading');
    try {
      await this.#index(new BackgroundPace(() => this.currentReport(), signal, this.#progressed));
      this.#setState('ready');
      this.#prepareHovers();
    } catch (error) {
      if (signal.aborted) return;
      this.listener.failed(error);
      this.cancel();
    }
  }

  /** Follows changes on disk at some paths, and in the editor's settings. */
  refresh(paths: readonly string[]): void {
    this.#load(async () => {
      await this.#takeSettings();
      await this.project.refresh(paths);
    });
  }

  /** Ends when the files that are being read are. */
  get loaded(): Promise<void> {
    return this.#loaded;
  }

  edit({ path, text, language, kind }: OpenText, caret?: Position): void {
    this.openPaths.add(path);
    this.project.open(path, text, language, kind !== 'file');
    this.typing.edited(caret);
    this.#restart();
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
    this.#checking.abort();
    this.#publish(undefined);
  }

  /** A report that agrees with the open texts, and covers at least those. It has the findings that are held back too. */
  currentReport(): Promise<Report | undefined> {
    return this.#current;
  }

  /** The first pass over the whole. Edits do not start it again, for an author who kept typing would never see it end. */
  async #index(pace: Pace): Promise<void> {
    await pace.rest();
    await check(this.project.snapshot(), pace);
    await pace.rest();
    this.#hasCheckedAll = true;
    this.#restart();
    await pace.rest();
    for (let prepared; prepared !== this.project.snapshot(); await pace.rest()) {
      await prepareSearch((prepared = this.project.snapshot()), pace);
    }
  }

  /** Nothing waits for this. */
  #prepareHovers(): void {
    prepareRecognition(this.project.snapshot()).catch(this.#failedUnlessCancelled);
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

  #restart(): void {
    if (!this.#giveCurrent) this.#current = new Promise((resolve) => (this.#giveCurrent = resolve));
    this.#checking.abort();
    const { signal } = (this.#checking = new AbortController());
    this.#check(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.listener.failed(error);
      this.#publish(undefined);
    });
  }

  async #check(signal: AbortSignal): Promise<void> {
    // Edits that have already arrived go first.
    await Promise.all([this.#loaded, setImmediate()]);
    signal.throwIfAborted();
    await this.project.followIncludes();
    signal.throwIfAborted();
    const snapshot = this.project.snapshot();
    const report = this.#hasCheckedAll
      ? await this.#checkAll(snapshot, signal)
      : await check(snapshot.only(this.openPaths), new Pace(signal));
    signal.throwIfAborted();
    this.#publish(report);
    if (this.state !== 'ready') return;
    const pace = new Pace(signal);
    await pace.rest();
    await prepareSearch(snapshot, pace);
    await prepareRecognition(snapshot);
  }

  /** If it takes long, as after a switch of branch, the open files are checked and reported meanwhile. */
  async #checkAll(snapshot: Snapshot, signal: AbortSignal): Promise<Report> {
    const early = new AbortController();
    setTimeout(editorLimits.openFilesFirstAfter, undefined, { signal: early.signal })
      .then(async () => {
        const report = await check(snapshot.only(this.openPaths), new Pace(early.signal));
        if (signal.aborted || early.signal.aborted) return;
        this.listener.reportedEarly(this.typing.shown(report, true), this.project.settingsMistakes);
        this.#setCurrent(report);
      })
      .catch((error: unknown) => early.signal.aborted || this.listener.failed(error));
    return check(snapshot, new Pace(signal, this.#progressed)).finally(() => early.abort());
  }

  #publish(report: Report | undefined): void {
    this.report = report && this.typing.shown(report);
    this.listener.reported(this.report, this.project.settingsMistakes);
    this.listener.stateChanged();
    this.#setCurrent(report);
  }

  #setCurrent(report: Report | undefined): void {
    this.#giveCurrent?.(report);
    this.#giveCurrent = undefined;
    this.#current = Promise.resolve(report);
  }
}
