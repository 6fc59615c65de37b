import { posix } from 'node:path';
import { isInside, type FileSystem } from '../project/fileSystem';
import type { OpenText } from './openDocuments';
import type { Projects } from './projects';
import { RealPaths } from './realPaths';

/** Keeps the projects in step with the disk, where a file may have several names, or lose its name while it is open. */
export class DiskFollower {
  readonly #realPaths: RealPaths;
  /** Whether each open file was on disk when it was last looked for. */
  readonly #wasOnDisk = new Map<string, boolean>();
  /** While some changes are being followed, those that were reported since. */
  #reported: Set<string> | undefined;

  constructor(
    private readonly files: FileSystem,
    private readonly projects: Projects,
    private readonly openAt: (path: string) => OpenText | undefined,
  ) {
    this.#realPaths = new RealPaths(files);
  }

  /** A file is being opened. Gives the one path by which the projects know it, whichever link it came through. */
  async opening(path: string): Promise<string> {
    const known = await this.#knownPath(path);
    this.#wasOnDisk.set(known, (await this.files.kindOf(known)) === 'file');
    return known;
  }

  /** Files or folders were created, changed or deleted. A project may take macros from outside its own folder. */
  async changed(reported: readonly string[]): Promise<void> {
    const isFollowing = this.#reported !== undefined;
    const waiting = (this.#reported ??= new Set());
    for (const path of reported) waiting.add(path);
    if (isFollowing) return;
    try {
      while (waiting.size > 0) {
        const paths = [...waiting];
        waiting.clear();
        await this.#follow(paths);
      }
    } finally {
      this.#reported = undefined;
    }
  }

  async #follow(reported: readonly string[]): Promise<void> {
    const paths = this.#realPaths.change(reported);
    await this.#followOpenFiles();
    for (const live of this.projects.all) {
      const affected = await Promise.all(paths.map((path) => live.project.isAffectedBy(path)));
      if (affected.includes(true)) live.refresh(paths.filter((_, i) => affected[i]));
    }
  }

  /** Follows whatever may have changed, without showing that as progress. */
  async lookAgain(): Promise<void> {
    await this.#followOpenFiles();
    for (const live of this.projects.all) live.refresh(this.projects.folders);
  }

  /** The folders outside the workspace from which files are read, or would be. */
  async outsideFolders(): Promise<string[]> {
    const { all, folders } = this.projects;
    const workspace = [...folders, ...(await this.#realPaths.of(folders))];
    const read = await this.#realPaths.of(all.flatMap(({ project }) => (project.trusted ? project.inputs : [])));
    const holding = new Set(read.map((path) => posix.dirname(path)));
    return [...holding].filter((folder) => folder !== '/' && !workspace.some((each) => isInside(each, folder)));
  }

  async #knownPath(path: string): Promise<string> {
    const { projects } = this;
    const root = projects.rootOf(path);
    const [real, realRoot] = await Promise.all([this.#realPaths.fresh(path), this.#realPaths.fresh(root)]);
    if (projects.folders.includes(root) && posix.relative(root, path) === posix.relative(realRoot, real)) return path;
    await Promise.all(projects.all.map((live) => live.loaded));
    const known = projects.all.flatMap(({ project, openPaths }) => [...project.listed, ...openPaths]);
    return known.includes(path) ? path : (known[(await this.#realPaths.of(known)).indexOf(real)] ?? path);
  }

  /**
   * Editors keep a text open after its file is renamed, and it would restate its new self. So it counts as closed when its
   * file goes, until it is edited or the file is back.
   */
  async #followOpenFiles(): Promise<void> {
    for (const path of [...this.#wasOnDisk.keys()]) {
      const isOnDisk = (await this.files.kindOf(path)) === 'file';
      const open = this.openAt(path);
      if (!open) this.#wasOnDisk.delete(path);
      if (!open || this.#wasOnDisk.get(path) === isOnDisk) continue;
      this.#wasOnDisk.set(path, isOnDisk);
      if (isOnDisk) this.projects.edit(open);
      else this.projects.close(path);
    }
  }
}
