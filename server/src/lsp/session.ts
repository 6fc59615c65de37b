import type { Connection, InitializeParams, Position as EditorPosition } from 'vscode-languageserver';
import type { Position } from '../document/place';
import { isWarning } from '../findings/finding';
import type { Scorer } from '../model/scorer';
import { mistakeInWords } from '../project/configuration';
import type { FileSystem } from '../project/fileSystem';
import type { TexTree } from '../project/installed/texTree';
import type { Project } from '../project/project';
import { Scheduler } from '../query/scheduler';
import { Model } from '../workspace/model';
import { Addresses } from './addresses';
import { Diagnostics } from './diagnostics';
import { DiskFollower } from './diskFollower';
import { fetchSettings } from './editorSettings';
import type { CheckListener, LiveCheck } from './liveCheck';
import { Notices, showWarning } from './notices';
import { OpenDocuments } from './openDocuments';
import { OutsideWatchers } from './outsideWatchers';
import { ReadingProgress } from './progress';
import { Projects } from './projects';
import { statusNotification, type InitializationOptions, type Status } from './protocol';

/** What the server needs of the machine. */
export interface Host {
  readonly files: FileSystem;
  readonly texTree?: TexTree;
  /** Absent when the model is switched off. */
  readonly loadScorer?: () => Promise<Scorer>;
}

/** All that the server knows while it serves one editor. */
export class Session {
  readonly scheduler = new Scheduler();
  readonly open: OpenDocuments;
  readonly addresses: Addresses;
  readonly projects: Projects;
  readonly disk: DiskFollower;
  readonly model: Model | undefined;
  readonly options: InitializationOptions;
  /** From a client that sends its settings, and cannot be asked for them. */
  pushedSettings: unknown;
  readonly #progress: ReadingProgress;
  readonly #watchers: OutsideWatchers | undefined;
  #modelProblem: string | undefined;

  constructor(
    readonly connection: Connection,
    { files, texTree, loadScorer }: Host,
    readonly client: InitializeParams,
  ) {
    this.options = client.initializationOptions ?? {};
    this.model =
      loadScorer && new Model(loadScorer, (notice) => showWarning(connection, (this.#modelProblem = notice)));
    this.projects = new Projects({
      files,
      texTree,
      model: this.model,
      scheduler: this.scheduler,
      trusted: this.options.trusted ?? true,
      openAt: (path) => this.open.at(path),
      listenerFor: (root, project) => this.#listenerFor(root, project),
    });
    this.disk = new DiskFollower(files, this.projects, (path) => this.open.at(path));
    this.open = new OpenDocuments(
      this.projects,
      (path) => this.disk.opening(path),
      (error) => this.logFailure(error),
    );
    this.addresses = new Addresses(this.open);
    const watching = client.capabilities.workspace?.didChangeWatchedFiles;
    if (watching?.dynamicRegistration)
      this.#watchers = new OutsideWatchers(connection, !!watching.relativePatternSupport);
    this.#progress = new ReadingProgress(connection, () => this.projects.all.forEach((live) => live.cancel()));
    this.open.listen(connection);
  }

  setFolders(folders: readonly string[]): void {
    this.addresses.folders = folders;
    this.projects.setFolders(folders, this.open.all);
    this.#showState();
  }

  /** The editor's position in the core's terms, with the project that it belongs to. */
  locate(uri: string, at: EditorPosition): { live: LiveCheck; position: Position } | undefined {
    const position = this.addresses.positionOf(uri, at);
    const live = position && this.projects.ownerOf(position.file);
    return live && { live, position };
  }

  get state(): Status['state'] {
    const states = this.projects.all.map(({ state }) => state);
    return states.includes('reading') ? 'reading' : states.includes('partial') ? 'partial' : 'ready';
  }

  status(): Status {
    const { reports, stats } = this.projects;
    const findings = reports.flatMap((report) => report.findings);
    const warnings = findings.filter(isWarning).length;
    const mistakes = this.projects.all.flatMap(({ project }) => project.settingsMistakes);
    const settingsMistakes = [...new Set(mistakes.map(mistakeInWords))];
    const { state } = this;
    return { ...stats, findings: findings.length, warnings, state, modelProblem: this.#modelProblem, settingsMistakes };
  }

  logFailure(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }

  #listenerFor(root: string, project: Project): CheckListener {
    const { connection, addresses } = this;
    const diagnostics = new Diagnostics(connection, this.open, addresses, !!this.options.views);
    const notices = new Notices(connection, addresses);
    const canBeAsked = this.client.capabilities.workspace?.configuration;
    return {
      settings: async () =>
        canBeAsked ? fetchSettings(connection, addresses.uriOf(root)) : { values: this.pushedSettings },
      progressed: (progress) => this.#progress.report(progress),
      noted: (byFile, isAll) => diagnostics.publish(byFile, project.settingsMistakes, isAll),
      withdrawn: () => diagnostics.publish(new Map(), [], true),
      reported: (report) => {
        notices.announce(report, project.settingsMistakes.map(mistakeInWords));
        const watchers = this.#watchers;
        if (watchers) void this.disk.outsideFolders().then((folders) => watchers.watchOnly(folders));
      },
      stateChanged: () => this.#showState(),
      failed: (error) => this.logFailure(error),
    };
  }

  #showState(): void {
    if (this.state === 'reading') this.#progress.begin();
    else this.#progress.end();
    if (this.options.views) void this.connection.sendNotification(statusNotification, this.status());
  }
}
