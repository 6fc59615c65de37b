import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { fromWindows, type FileSystem, type FolderEntry } from '../project/fileSystem';
import { documentLimits } from '../settings/limits/documents';

/** A path in the core's form, which the system and `URI.file` take as it is. */
export function corePath(path: string): string {
  return sep === '/' ? resolve(path) : fromWindows(resolve(path));
}

/** Only the cause, such as "permission denied": whoever shows it names the file. */
export function causeOf(error: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

function plainly(error: NodeJS.ErrnoException): never {
  throw new Error(causeOf(error), { cause: error });
}

export const disk: FileSystem = {
  async kindOf(path) {
    const found = await stat(path).catch(() => undefined);
    if (found?.isDirectory()) return 'folder';
    return found?.isFile() ? 'file' : undefined;
  },

  async readFolder(path) {
    const entries = await readdir(path, { withFileTypes: true }).catch(plainly);
    return entries.flatMap((entry): FolderEntry[] => {
      if (entry.isSymbolicLink()) return [{ name: entry.name, kind: 'link' }];
      if (entry.isDirectory()) return [{ name: entry.name, kind: 'folder' }];
      return entry.isFile() ? [{ name: entry.name, kind: 'file' }] : [];
    });
  },

  async readText(path) {
    const found = await stat(path).catch(plainly);
    if (!found.isFile()) throw new Error('not a regular file');
    if (found.size > documentLimits.notebookLength) {
      throw new Error(`larger than the limit of ${documentLimits.notebookLength.toLocaleString('en')} bytes`);
    }
    return new TextDecoder().decode(await readFile(path).catch(plainly));
  },

  async realPath(path) {
    return corePath(await realpath(path).catch(plainly));
  },
};
