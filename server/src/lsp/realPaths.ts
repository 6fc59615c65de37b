import { isInside, type FileSystem } from '../project/fileSystem';

/** Where paths lead through links, remembered until something changes there. A missing file leads to itself. */
export class RealPaths {
  readonly #known = new Map<string, string>();

  constructor(private readonly files: FileSystem) {}

  async of(paths: readonly string[]): Promise<string[]> {
    const unknown = paths.filter((path) => !this.#known.has(path));
    await Promise.all(unknown.map(async (path) => this.#known.set(path, await this.fresh(path))));
    return paths.map((path) => this.#known.get(path) ?? path);
  }

  fresh(path: string): Promise<string> {
    return this.files.realPath(path).catch(() => path);
  }

  /** Forgets the paths that changed, and gives them with those that lead to them. */
  change(changed: readonly string[]): string[] {
    const all = new Set(changed);
    for (const [path, real] of this.#known) {
      if (!changed.some((each) => isInside(each, path) || isInside(each, real))) continue;
      this.#known.delete(path);
      if (path !== real) all.add(path);
    }
    return [...all];
  }
}
