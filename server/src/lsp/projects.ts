import { posix } from 'node:path';
import type { Report } from '../features/check';
import type { Threads } from '../features/checkOnThreads';
import { type FileSystem, isInside } from '../workspace/fileSystem';
import type { Model } from '../workspace/model';
import type { Position } from '../workspace/place';
import { Project } from '../workspace/project';
import { type CheckListener, LiveCheck } from './liveCheck';
import type { DocumentListener, OpenText } from './openDocuments';
import { RealPaths } from './realPaths';

export interface ProjectsOptions {
  readonly files: FileSystem;
  readonly threads: Threads;
  readonly model: Model | undefined;
  readonly trusted: boolean;
  openAt(path: string): OpenText | undefined;
  listenerFor(root: string): CheckListener;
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
  readonly #realPaths: RealPaths;
  /** Whether each open file was on disk when it was last looked for. */
  readonly #wasOnDisk = new Map<string, boolean>();

  constructor(private readonly options: ProjectsOptions) {
    this.#realPaths = new RealPaths(options.files);
  }

  get all(): LiveCheck[] {
    return [...this.#byRoot.values()].filter((live) => !this.#ofCopies.has(live));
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

  async knownPath(path: string): Promise<string> {
    const known = await this.#throughLinks(path);
    this.#wasOnDisk.set(known, (await this.options.files.kindOf(known)) === 'file');
    return known;
  }

  edit(open: OpenText, caret?: Position): void {
    const owner = this.ownerOf(open.path) ?? this.#add(this.#rootOf(open.path), open.kind === 'copy');
    owner.edit(open, caret);
    this.#refreshBorrowers(open.path);
  }

  close(path: string): void {
    this.#wasOnDisk.delete(path);
    this.#setAside(path);
  }

  /** Files or folders were created, changed or deleted. A project may take macros from outside its own folder. */
  async changeOnDisk(changed: readonly string[]): Promise<void> {
    const paths = this.#realPaths.change(changed);
    await this.#followOpenFiles();
    for (const live of this.all) {
      const affected = await Promise.all(paths.map((path) => live.project.isAffectedBy(path)));
      if (affected.includes(true)) live.refresh(paths.filter((_, i) => affected[i]));
    }
  }

  /** Follows whatever may have changed on disk, without showing that as progress. */
  async refreshAll(): Promise<void> {
    await this.#followOpenFiles();
    for (const [root, live] of this.#byRoot) live.refresh([root]);
  }

  /** The folders outside the workspace from which files are read, or would be. */
  async outsideFolders(): Promise<string[]> {
    if (!this.options.trusted) return [];
    const inside = await this.#realPaths.of(this.#folders);
    const read = await this.#realPaths.of(this.all.flatMap(({ project }) => project.inputs));
    const holding = new Set(read.map((path) => posix.dirname(path)));
    const workspace = [...inside, ...this.#folders];
    return [...holding].filter((folder) => folder !== '/' && !workspace.some((each) => isInside(each, folder)));
  }

  async #throughLinks(path: string): Promise<string> {
    const root = this.#rootOf(path);
    const [real, realRoot] = await Promise.all([path, root].map((each) => this.#realPaths.fresh(each)));
    if (this.#folders.includes(root) && posix.relative(root, path) === posix.relative(realRoot!, real!)) return path;
    await Promise.all(this.all.map((live) => live.loaded));
    const known = this.all.flatMap(({ project, openPaths }) => [...project.listed, ...openPaths]);
    return known.includes(path) ? path : (known[(await this.#realPaths.of(known)).indexOf(real!)] ?? path);
  }

  /**
   * Editors keep a text open after its file is renamed, and it would restate its new self. So it is set aside when its file
   * goes, until it is edited or the file is back.
   */
  async #followOpenFiles(): Promise<void> {
    for (const path of [...this.#wasOnDisk.keys()]) {
      const isOnDisk = (await this.options.files.kindOf(path)) === 'file';
      const open = this.options.openAt(path);
      if (!open || this.#wasOnDisk.get(path) === isOnDisk) continue;
      this.#wasOnDisk.set(path, isOnDisk);
      if (isOnDisk) this.edit(open);
      else this.#setAside(path);
    }
  }

  #setAside(path: string): void {
    const root = this.#rootOf(path);
    const owner = this.#byRoot.get(root);
    if (!owner?.openPaths.has(path)) return;
    if (owner.openPaths.size === 1 && !this.#folders.includes(root)) this.#drop(root);
    else owner.close(path);
    this.#refreshBorrowers(path);
  }

  #refreshBorrowers(path: string): void {
    for (const live of this.all) if (live.project.borrows(path)) live.refresh([path]);
  }

  #rootOf(path: string): string {
    const around = this.#folders.filter((folder) => isInside(folder, path));
    return around.sort((a, b) => b.length - a.length)[0] ?? posix.dirname(path);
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
    const { threads, model, trusted } = this.options;
    const folders = this.#folders.includes(root) ? [root] : [];
    const project = new Project({ files: this.#filesOfProject(), folders, root, model });
    project.trusted = trusted;
    const live = new LiveCheck(project, threads, this.options.listenerFor(root));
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
