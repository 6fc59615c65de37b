import { posix } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { isStyleFile, languageOf } from '../document/language';
import { isInside, reasonOf, type FileSystem, type FolderEntry } from './fileSystem';
import type { Skipped } from './snapshot';

/** Folders that tools fill with copies and with other people's documents. */
const toolFolders = new Set(['.git', '.hg', '.svn', '.venv', '.ipynb_checkpoints', 'node_modules']);

export interface Listing {
  readonly files: string[];
  readonly skipped: Skipped[];
}

interface IgnoreFile {
  readonly folder: string;
  readonly rules: Ignore;
}

interface Link {
  readonly path: string;
  readonly ignoreFiles: readonly IgnoreFile[];
}

export function isReadable(path: string): boolean {
  return languageOf(path) !== undefined || isStyleFile(path);
}

/** Lists the documents and style files below some folders, each once, as the .gitignore files inside them allow. */
export class Lister {
  readonly #listing: Listing = { files: [], skipped: [] };
  readonly #links: Link[] = [];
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
    for (const folder of folders) await this.#walk(folder, []);
    // Links wait until the end, so that a file with two names is listed under its own.
    for (const link of this.#links) await this.#follow(link).catch((error: unknown) => this.#skip(link.path, error));
    return this.#listing;
  }

  async #walk(folder: string, outer: readonly IgnoreFile[]): Promise<void> {
    const entries = await this.files.readFolder(folder).catch((error: unknown) => this.#skip(folder, error));
    if (!entries) return;
    const ignoreFiles = [...outer, ...(await this.#ignoreFileIn(folder, entries))];
    for (const { name, kind } of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = posix.join(folder, name);
      if (toolFolders.has(name) || (kind === 'file' && !isReadable(path))) continue;
      if (this.isExcluded(path) || isIgnored(ignoreFiles, kind === 'folder' ? `${path}/` : path)) continue;
      if (kind === 'folder') await this.#walk(path, ignoreFiles);
      else if (kind === 'link') this.#links.push({ path, ignoreFiles });
      else this.#listing.files.push(path);
    }
  }

  async #ignoreFileIn(folder: string, entries: readonly FolderEntry[]): Promise<IgnoreFile[]> {
    if (!entries.some(({ name }) => name === '.gitignore')) return [];
    const path = posix.join(folder, '.gitignore');
    const text = await this.files.readText(path).catch((error: unknown) => this.#skip(path, error));
    return text ? [{ folder, rules: ignore({ allowRelativePaths: true }).add(text) }] : [];
  }

  async #follow({ path, ignoreFiles }: Link): Promise<void> {
    const kind = await this.files.kindOf(path);
    if (kind !== 'folder' && !isReadable(path)) return;
    const target = await this.files.realPath(path);
    if (isInside(target, await this.files.realPath(posix.dirname(path)))) {
      return this.#skip(path, 'a symbolic link that loops back to a folder above it');
    }
    if (this.#covered.some((covered) => isInside(covered, target))) return;
    if (!this.mayLeave) return this.#skip(path, 'a symbolic link that leads out of an untrusted workspace');
    this.#covered.push(target);
    if (kind === 'folder') await this.#walk(path, ignoreFiles);
    else this.#listing.files.push(path);
  }

  #skip(file: string, cause: unknown): undefined {
    this.#listing.skipped.push({ file, reason: reasonOf(cause) });
    return undefined;
  }
}

/** As in git, the innermost file that mentions a path decides. */
function isIgnored(ignoreFiles: readonly IgnoreFile[], path: string): boolean {
  for (const { folder, rules } of ignoreFiles.toReversed()) {
    const { ignored, unignored } = rules.test(path.slice(folder.length).replace(/^\//, ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}
