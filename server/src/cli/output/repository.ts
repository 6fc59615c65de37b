import { existsSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import { foldersUpFrom } from '../../document/includes';
import { corePath } from '../../host/disk';
import { isInside } from '../../project/fileSystem';

/** `.git` is a file in a worktree or a submodule. */
function repositoryOf(folder: string): string | undefined {
  return foldersUpFrom(folder).find((each) => existsSync(posix.join(each, '.git')));
}

function fromRoot(path: string): string {
  const here = repositoryOf(corePath('.'));
  const root = here !== undefined && isInside(here, path) ? here : (repositoryOf(posix.dirname(path)) ?? here ?? '.');
  return relative(`${root}/`, path).replaceAll(sep, '/') || '.';
}

const known = new LRUCache<string, string>({ max: 10_000, memoMethod: fromRoot });

/**
 * A path as a code host knows it: from the root of the repository in which the command runs, or else of the one that
 * holds the file. Without either it counts from the working folder.
 */
export function repositoryPath(path: string): string {
  return known.memo(path);
}
