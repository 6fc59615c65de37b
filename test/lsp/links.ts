import { posix } from 'node:path';
import { isInside, type FileSystem } from '../../server/src/project/fileSystem';
import { root } from '../fixture';

/** Adds symbolic links to a file system, each from a name in the project's root to an absolute path. */
export function withLinks(links: Record<string, string>) {
  const real = (path: string) => {
    const name = Object.keys(links).find((each) => isInside(`${root}/${each}`, path));
    return name ? posix.join(links[name], posix.relative(`${root}/${name}`, path)) : path;
  };
  return (files: FileSystem): FileSystem => ({
    realPath: async (path) => real(path),
    kindOf: (path) => files.kindOf(real(path)),
    readText: (path) => files.readText(real(path)),
    readFolder: async (path) => [
      ...(await files.readFolder(real(path))),
      ...(path === root ? Object.keys(links).map((name) => ({ name, kind: 'link' as const })) : []),
    ],
  });
}
