import { readPackage } from '../../document/preamble';
import { workspaceLimits } from '../../settings/limits/workspace';
import { shippedPackage } from '../../tex/packages/catalogue';
import type { Package, Packages } from '../../tex/packages/package';
import type { FileSystem } from '../fileSystem';
import { withSafeDefinitions } from './safeDefinitions';
import { findInTree, type TexTree } from './texTree';

interface Found {
  readonly path: string;
  readonly contents: Package;
}

/** The packages and classes that a project takes from the TeX installation. Each name is looked for once. */
export class InstalledPackages {
  /** Undefined for a name that is not installed. */
  readonly #looked = new Map<string, Found | undefined>();
  #inUse: readonly [name: string, found: Found][] = [];
  #packages: Packages = new Map();

  constructor(
    private readonly files: FileSystem,
    private readonly tree: TexTree,
    private readonly root: string,
  ) {}

  get paths(): string[] {
    return this.#inUse.map(([, { path }]) => path);
  }

  /** A name that was not found is stale if `''` is, as everything is when all is read again. */
  forget(isStale: (path: string) => boolean): void {
    for (const [name, found] of this.#looked) if (isStale(found?.path ?? '')) this.#looked.delete(name);
  }

  /** Those of `names` that are installed, and what they load. The same object for as long as these are the same. */
  async get(names: readonly string[]): Promise<Packages> {
    const { installedPackages, installedDepth } = workspaceLimits;
    const inUse = new Map<string, Found>();
    for (let depth = 0; depth < installedDepth && names.length > 0; depth++) {
      const wanted = [...new Set(names)]
        .filter((name) => !inUse.has(name) && !shippedPackage(name))
        .slice(0, installedPackages - inUse.size);
      await this.#look(wanted.filter((name) => !this.#looked.has(name)));
      names = wanted.flatMap((name) => {
        const found = this.#looked.get(name);
        if (found) inUse.set(name, found);
        return found?.contents.loads ?? [];
      });
    }
    if (inUse.size !== this.#inUse.length || this.#inUse.some(([name, found]) => inUse.get(name) !== found)) {
      this.#inUse = [...inUse];
      this.#packages = withSafeDefinitions(new Map(this.#inUse.map(([name, { contents }]) => [name, contents])));
    }
    return this.#packages;
  }

  async #look(names: readonly string[]): Promise<void> {
    const paths = await findInTree(this.files, this.tree, names, this.root);
    for (const name of names) {
      const path = paths.get(name);
      const text = path && (await this.files.readText(path).catch(() => undefined));
      const isRead = text !== undefined && text.length <= workspaceLimits.installedLength;
      this.#looked.set(name, isRead ? { path: path!, contents: readPackage(text) } : undefined);
    }
  }
}
