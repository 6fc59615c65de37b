import { posix } from 'node:path';
import { foldersUpFrom } from '../document/includes';
import { isStyleFile, languageOf } from '../document/language';
import { isSiteSettings } from '../document/markdown/siteSettings';
import { reasonOf } from '../query/failure';
import type { Skipped } from '../workspace/snapshot';
import { isInside, type FileSystem } from './fileSystem';
import { Gitignores } from './gitignore';
import { tellsOfOutputs, ToolOutputs } from './toolOutputs';

export interface Listing {
  readonly files: string[];
  /** Files in which a site may define macros for its pages. */
  readonly siteSettings: string[];
  readonly skipped: Skipped[];
  /** Whether a path is a file that was left out, or lies in such a folder: a change there would list the same files. */
  leavesOut(path: string): boolean;
}

/** What holds where a walk has come to. */
interface Rules {
  readonly gitignores: Gitignores;
  readonly outputs: ToolOutputs;
}

export function isReadable(path: string): boolean {
  return languageOf(path) !== undefined || isStyleFile(path);
}

/** Whether a file is one of those that say which others are left out. */
export function steersListing(path: string): boolean {
  return posix.basename(path) === '.gitignore' || tellsOfOutputs(path);
}

/** Lists the documents and style files below some folders, each once, but for what git ignores and tools have made. */
export class Lister {
  #found: string[] = [];
  #skipped: Skipped[] = [];
  readonly #leftOut = new Set<string>();
  readonly #links: { path: string; rules: Rules }[] = [];
  /** The real paths of the folders and linked files that are listed. */
  readonly #covered: string[] = [];

  constructor(
    private readonly files: FileSystem,
    private readonly isExcluded: (path: string) => boolean,
    /** Whether to follow links that lead out of the folders. */
    private readonly mayLeave: boolean,
  ) {}

  async list(folders: readonly string[]): Promise<Listing> {
    for (const folder of folders) this.#covered.push(await this.files.realPath(folder).catch(() => folder));
    // Outer folders go first, so that none takes back what was listed for an inner one.
    for (const folder of folders.toSorted()) {
      await this.#walk(folder, { gitignores: new Gitignores(this.files), outputs: new ToolOutputs(folder) });
    }
    // Links wait until the end, so that a file with two names is listed under its own.
    for (const { path, rules } of this.#links) {
      await this.#follow(path, rules).catch((error: unknown) => this.#skip(path, error));
    }
    const leftOut = this.#leftOut;
    return {
      files: this.#found.filter(isReadable),
      siteSettings: this.#found.filter((path) => !isReadable(path)),
      skipped: this.#skipped,
      leavesOut(path) {
        const upward = foldersUpFrom(isReadable(path) ? path : posix.dirname(path));
        const nearest = upward.find((each) => folders.includes(each) || leftOut.has(each));
        return nearest !== undefined && !folders.includes(nearest);
      },
    };
  }

  async #walk(folder: string, { gitignores: outer, outputs }: Rules): Promise<void> {
    const { files } = this;
    const entries = await files.readFolder(folder).catch((error: unknown) => this.#skip(folder, error));
    if (!entries) return;
    const gitignores = await outer.within(folder, entries, (path, error) => this.#skip(path, error));
    for (const output of await outputs.lookAt({ files, path: folder, entries })) this.#takeBack(output);
    for (const { name, kind } of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = posix.join(folder, name);
      if (kind === 'file' && !isReadable(path) && !isSiteSettings(path)) continue;
      if (outputs.has(path) || this.isExcluded(path) || gitignores.ignores(path, kind === 'folder'))
        this.#leftOut.add(path);
      else if (kind === 'folder') await this.#walk(path, { gitignores, outputs });
      else if (kind === 'link') this.#links.push({ path, rules: { gitignores, outputs } });
      else this.#found.push(path);
    }
  }

  /** A book may be set to build into a folder beside its own, which the walk has passed. */
  #takeBack(output: string): void {
    this.#leftOut.add(output);
    this.#found = this.#found.filter((path) => !isInside(output, path));
    this.#skipped = this.#skipped.filter(({ file }) => !isInside(output, file));
  }

  async #follow(path: string, rules: Rules): Promise<void> {
    const kind = await this.files.kindOf(path);
    if (kind === 'folder' ? rules.gitignores.ignores(path, true) : !isReadable(path)) return;
    const target = await this.files.realPath(path);
    if (isInside(target, await this.files.realPath(posix.dirname(path)))) {
      return this.#skip(path, 'a symbolic link that loops back to a folder above it');
    }
    if (this.#covered.some((covered) => isInside(covered, target))) return;
    if (!this.mayLeave) return this.#skip(path, 'a symbolic link that leads out of an untrusted workspace');
    this.#covered.push(target);
    if (kind === 'folder') await this.#walk(path, rules);
    else this.#found.push(path);
  }

  #skip(file: string, cause: unknown): undefined {
    this.#skipped.push({ file, reason: reasonOf(cause) });
    return undefined;
  }
}
