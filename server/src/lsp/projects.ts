import { posix } from 'node:path';
import type { Position } from '../document/place';
import type { Report } from '../features/check';
import { noStats, type Stats } from '../features/stats';
import { isInside, type FileSystem } from '../project/fileSystem';
import type { TexTree } from '../project/installed/texTree';
import { Project } from '../project/project';
import type { Scheduler } from '../query/scheduler';
import type { Model } from '../workspace/model';
import { LiveCheck, type CheckListener } from './liveCheck';
import type { DocumentListener, OpenText } from './openDocuments';

export interface ProjectsOptions {
  readonly files: FileSystem;
  readonly texTree?: TexTree;
  readonly model: Model | undefined;
  readonly scheduler: Scheduler;
  readonly trusted: boolean;
  openAt(path: string): OpenText | undefined;
  listenerFor(root: string, project: Project): CheckListener;
}

/**
 * Each workspace folder is a project, with its own settings. Open files that lie in none make a project for each
 * folder that holds some, and the rest of such a folder is not read.
 */
export class Projects implements DocumentListener {
  #folders: readonly string[] = [];
  readonly #byRoot = new Map<string, LiveCheck>();
  /** Each holds one copy of a file, which is checked alone and is in no search or count. */
  readonly #ofCopies = new WeakSet<LiveCheck>();

  constructor(private readonly options: ProjectsOptions) {}

  get all(): LiveCheck[] {
    return [...this.#byRoot.values()].filter((live) => !this.#ofCopies.has(live));
  }

  get reports(): Report[] {
    return this.all.flatMap(({ report }) => report ?? []);
  }

  /** Of those reports together. */
  get stats(): Stats {
    const sum = noStats();
    for (const { stats } of this.all) for (const key of Object.keys(sum) as (keyof Stats)[]) sum[key] += stats[key];
    return sum;
  }

  get folders(): readonly string[] {
    return this.#folders;
  }

  get unsavedFolder(): string {
    return this.#folders[0] ?? '/';
  }

  /** Starts afresh with these workspace folders. */
  setFolders(folders: readonly string[], open: readonly OpenText[]): void {
    for (const root of [...this.#byRoot.keys()]) this.#drop(root);
    this.#folders = folders;
    for (const folder of new Set(folders)) this.#add(folder);
    for (const text of open) this.edit(text);
  }

  rootOf(path: string): string {
    const around = this.#folders.filter((folder) => isInside(folder, path));
    return around.sort((a, b) => b.length - a.length)[0] ?? posix.dirname(path);
  }

  ownerOf(path: string): LiveCheck | undefined {
    return this.#byRoot.get(this.rootOf(path));
  }

  edit(open: OpenText, caret?: Position): void {
    const owner = this.ownerOf(open.path) ?? this.#add(this.rootOf(open.path), open.kind === 'copy');
    owner.edit(open, caret);
    this.#refreshBorrowers(open.path);
  }

  close(path: string): void {
    const root = this.rootOf(path);
    const owner = this.#byRoot.get(root);
    if (!owner?.openPaths.has(path)) return;
    if (owner.openPaths.size === 1 && !this.#folders.includes(root)) this.#drop(root);
    else owner.close(path);
    this.#refreshBorrowers(path);
  }

  #refreshBorrowers(path: string): void {
    for (const live of this.all) if (live.project.borrows(path)) live.refresh([path]);
  }

  /** Open texts are read in place of their files, and folders that are projects of their own are not listed. */
  #filesOfProject(): FileSystem {
    const { files, openAt } = this.options;
    const folders = this.#folders;
    return {
      ...files,
      readText: async (path) => openAt(path)?.text ?? files.readText(path),
      readFolder: async (path) =>
        (await files.readFolder(path)).filter(({ name }) => !folders.includes(posix.join(path, name))),
    };
  }

  #add(root: string, isOfCopy = false): LiveCheck {
    const { model, texTree, trusted } = this.options;
    const folders = this.#folders.includes(root) ? [root] : [];
    const project = new Project({ files: this.#filesOfProject(), folders, root, model, texTree });
    project.trusted = trusted;
    const live = new LiveCheck(project, this.options.scheduler, this.options.listenerFor(root, project));
    if (isOfCopy) this.#ofCopies.add(live);
    this.#byRoot.set(root, live);
    void live.reload();
    return live;
  }

  #drop(root: string): void {
    const live = this.#byRoot.get(root);
    this.#byRoot.delete(root);
    live?.dispose();
  }
}
