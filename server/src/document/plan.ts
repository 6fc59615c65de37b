import { posix } from 'node:path';
import { foldersUpFrom, PathIndex } from './includes';
import { endingOf, isStyleFile } from './language';
import type { SourceFile } from './sourceFile';

interface Claim {
  readonly root: string;
  /** How many of the folder's own files it reads. */
  readonly files: number;
}

/** Where reading starts, and in which order. It depends on the files' paths and links alone. */
export class Plan {
  /** Sorted. */
  readonly paths: readonly string[];
  readonly index: PathIndex;
  /** Whole documents that nothing includes. Those that reach the most files come first. */
  readonly roots: readonly string[];
  /** Every file, those that nothing includes first. */
  readonly outermostFirst: readonly string[];
  readonly #namedRoots = new Map<string, string>();
  readonly #claims = new Map<string, Claim>();

  constructor(files: ReadonlyMap<string, SourceFile>) {
    this.paths = [...files.keys()].sort();
    this.index = new PathIndex(this.paths);
    const children = new Map<string, string[]>();
    for (const [path, { links }] of files) {
      const folders = [posix.dirname(path)];
      const found = links.includes.flatMap((include) => this.index.find(include, folders).path ?? []);
      children.set(
        path,
        found.filter((child) => child !== path),
      );
      const root = links.root && this.index.find({ name: links.root, ending: '.tex' }, folders).path;
      if (root && root !== path) this.#namedRoots.set(path, root);
      const book = endingOf(path) === '.rmd' && this.index.find({ name: 'index.Rmd', ending: '' }, folders).path;
      if (book && book !== path && files.get(book)!.links.isWhole) this.#namedRoots.set(path, book);
    }

    const included = new Set([...children.values()].flat());
    const outermost = this.paths.filter((path) => !included.has(path));
    this.outermostFirst = [...outermost, ...this.paths.filter((path) => included.has(path))];
    const roots = outermost
      .filter((path) => !isStyleFile(path) && !this.#namedRoots.has(path))
      .map((path) => ({ path, reached: reachedFrom(path, children) }))
      .filter(({ reached }) => reached.some((path) => files.get(path)!.links.isWhole))
      .sort((a, b) => b.reached.length - a.reached.length);
    this.roots = roots.map(({ path }) => path);
    for (const { path, reached } of roots) if (files.get(path)!.language === 'latex') this.#claimFolders(path, reached);
  }

  /** The root that a file names for itself, or the index of its bookdown book. */
  namedRootOf(path: string): string | undefined {
    return this.#namedRoots.get(path);
  }

  /** The root that a file most likely belongs to, when none includes it. */
  nearestRootOf(path: string): string | undefined {
    const folder = foldersUpFrom(posix.dirname(path)).find((each) => this.#claims.has(each));
    return folder && this.#claims.get(folder)!.root;
  }

  /** A folder goes to the root that reads the most files in it, or failing that to the first that reads one below. */
  #claimFolders(root: string, reached: readonly string[]): void {
    const counts = new Map<string, number>();
    for (const folder of reached.map((path) => posix.dirname(path))) counts.set(folder, (counts.get(folder) ?? 0) + 1);
    for (const [folder, files] of counts) {
      if (files > (this.#claims.get(folder)?.files ?? 0)) this.#claims.set(folder, { root, files });
      for (const above of foldersUpFrom(folder))
        if (!this.#claims.has(above)) this.#claims.set(above, { root, files: 0 });
    }
  }
}

function reachedFrom(start: string, children: ReadonlyMap<string, readonly string[]>): string[] {
  const reached = new Set([start]);
  for (const path of reached) for (const child of children.get(path)!) reached.add(child);
  return [...reached];
}
