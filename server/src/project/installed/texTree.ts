import { posix } from 'node:path';
import { workspaceLimits } from '../../settings/limits/workspace';
import type { FileSystem } from '../fileSystem';

/** All that the core knows of a TeX installation. */
export interface TexTree {
  /** The folders of TEXINPUTS, with forward slashes. One that ends in `//` is searched with all below it. */
  readonly searchPath: readonly string[];
  /** The absolute paths of those files that the installation has. It is only asked for plain names, and never fails. */
  locate(names: readonly string[]): Promise<string[]>;
}

/** A name that can be neither an option, nor a path, nor a variable. */
const plainName = /^[A-Za-z0-9][\w.+-]{0,100}\.(?:sty|cls|tex|def)$/;

async function* filesOn(files: FileSystem, searchPath: readonly string[], root: string): AsyncGenerator<string> {
  let budget = workspaceLimits.searchedFolders;
  for (const entry of searchPath) {
    const folders = [posix.join(/^(?:[/\\]|[a-z]:)/i.test(entry) ? '' : root, entry)];
    for (const folder of folders) {
      if (budget-- <= 0) return;
      const entries = await files.readFolder(folder).catch(() => []);
      for (const { name, kind } of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        if (kind !== 'folder') yield posix.join(folder, name);
        else if (entry.endsWith('//') && !name.startsWith('.')) folders.push(posix.join(folder, name));
      }
    }
  }
}

/** Paths by file name. TEXINPUTS comes first, and its relative folders count from `root`. */
export async function findInTree(
  files: FileSystem,
  tree: TexTree,
  names: readonly string[],
  root: string,
): Promise<Map<string, string>> {
  const wanted = new Set(names.filter((name) => plainName.test(name)));
  const found = new Map<string, string>();
  const note = (path: string): void => {
    if (wanted.delete(posix.basename(path))) found.set(posix.basename(path), path);
  };
  if (wanted.size > 0) for await (const path of filesOn(files, tree.searchPath, root)) note(path);
  if (wanted.size > 0) (await tree.locate([...wanted])).forEach(note);
  return found;
}
