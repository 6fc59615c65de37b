export interface FolderEntry {
  readonly name: string;
  readonly kind: 'file' | 'folder' | 'link';
}

export function hasEntry(entries: readonly FolderEntry[], name: string, kind?: FolderEntry['kind']): boolean {
  return entries.some((entry) => entry.name === name && (kind === undefined || entry.kind === kind));
}

/**
 * A Windows path in the core's form, which has forward slashes. A share keeps its backslashes, and so is one name as a
 * drive is: `\\server\share/a.tex`, like `C:/a.tex`. Joining paths would make one slash of two.
 */
export function fromWindows(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\/\/([^/]+)\/([^/]+)(\/$)?/, '\\\\$1\\$2');
}

/** All that the core knows of files. Paths are absolute, with forward slashes. A failure's message is shown to users. */
export interface FileSystem {
  /** What is at a path, through any links; `undefined` if it is neither a file nor a folder. */
  kindOf(path: string): Promise<'file' | 'folder' | undefined>;
  readFolder(path: string): Promise<FolderEntry[]>;
  readText(path: string): Promise<string>;
  /** The path with every link resolved. */
  realPath(path: string): Promise<string>;
}

/** Whether a path is a folder or lies below it. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}
