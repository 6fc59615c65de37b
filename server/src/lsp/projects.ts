import { posix } from 'node:path';
import type { Report } from '../features/check';
import type { Threads } from '../features/checkOnThreads';
import { type FileSystem, isInside } from '../workspace/fileSystem';
import type { Model } from '../workspace/model';
import { Project } from '../workspace/project';
import { type CheckListener, LiveCheck } from './liveCheck';
import type { DocumentListener, OpenText } from './openDocuments';

export interface ProjectsOptions {
  readonly files: FileSystem;
  readonly threads: Threads;
  readonly model: Model | undefined;
  readonly trusted: boolean;
  listenerFor(root: string): CheckListener;
}

/** A file system in which some folders are not listed, because they are projects of their own. */
function without(folders: readonly string[], files: FileSystem): FileSystem {
  return {
    ...files,
    readFolder: async (path) =>
      (await files.readFolder(path)).filter(({ name }) => !folders.includes(posix.join(path, name))),
  };
}

/**
 * Each workspace folder is a project, with its own settings. Open files that lie in none make a project for each
 * folder that holds some, and the rest of such a folder is not read.
 */
export class Projects implements DocumentListener {
  #folders: readonly string[] = [];
  readonly #byRoot = new Map<string, LiveCheck>();

  constructor(private readonly options: ProjectsOptions) {}

  get all(): LiveCheck[] {
    return [...this.#byRoot.values()];
  }

  get reports(): Report[] {
    return this.all.flatMap(({ report }) => report ?? []);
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

  ownerOf(path: string): LiveCheck | undefined {
    return this.#byRoot.get(this.#rootOf(path));
  }

  edit(open: OpenText): void {
    (this.ownerOf(open.path) ?? this.#add(this.#rootOf(open.path))).edit(open);
  }

  close(path: string): void {
    const root = this.#rootOf(path);
    const owner = this.#byRoot.get(root);
    if (owner?.openPaths.size === 1 && !this.#folders.includes(root)) this.#drop(root);
    else owner?.close(path);
  }

  /** Files or folders were created, changed or deleted. A project may take macros from outside its own folder. */
  async changeOnDisk(paths: readonly string[]): Promise<void> {
    for (const live of this.all) {
      const affected = await Promise.all(paths.map((path) => live.project.isAffectedBy(path)));
      if (affected.includes(true)) live.refresh(paths.filter((_, i) => affected[i]));
    }
  }

  /** Follows whatever may have changed on disk, without showing that as progress. */
  refreshAll(): void {
    for (const [root, live] of this.#byRoot) live.refresh([root]);
  }

  #rootOf(path: string): string {
    const around = this.#folders.filter((folder) => isInside(folder, path));
    return around.sort((a, b) => b.length - a.length)[0] ?? posix.dirname(path);
  }

  #add(root: string): LiveCheck {
    const { files, threads, model, trusted } = this.options;
    const folders = this.#folders.includes(root) ? [root] : [];
    const project = new Project({ files: without(this.#folders, files), folders, root, model });
    project.trusted = trusted;
    const live = new LiveCheck(project, threads, this.options.listenerFor(root));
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
