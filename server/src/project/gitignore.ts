import { posix } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { hasEntry, type FileSystem, type FolderEntry } from './fileSystem';

interface IgnoreFile {
  readonly folder: string;
  readonly ignoreCase: boolean;
  readonly rules: Ignore;
}

/** What the .gitignore files in force in one folder say of its entries. */
export class Gitignores {
  constructor(
    private readonly files: FileSystem,
    /** Innermost first. */
    private readonly inForce: readonly IgnoreFile[] = [],
    /** The repository's `core.ignoreCase`, if the walk came through its root. */
    private readonly ignoreCase?: boolean,
  ) {}

  /** The innermost file that mentions a path decides. */
  ignores(path: string, isFolder: boolean): boolean {
    for (const { folder, rules } of this.inForce) {
      const { ignored, unignored } = rules.test(nameFrom(folder, path) + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** Those in force in a folder that these do not ignore. A repository inside another has only its own. */
  async within(
    folder: string,
    entries: readonly FolderEntry[],
    onUnreadable: (path: string, cause: unknown) => undefined,
  ): Promise<Gitignores> {
    const { files } = this;
    const isRepository = hasEntry(entries, '.git');
    const inForce = isRepository ? [] : this.inForce.map((outer) => letInto(folder, outer));
    const configured = isRepository ? await configuredToIgnoreCase(files, folder, entries) : this.ignoreCase;
    // Git does not read one that is a symbolic link.
    if (hasEntry(entries, '.gitignore', 'file')) {
      const path = posix.join(folder, '.gitignore');
      const text = await files.readText(path).catch((cause: unknown) => onUnreadable(path, cause));
      const ignoreCase = configured ?? (await diskIgnoresCase(files, folder, entries));
      inForce.unshift({ folder, ignoreCase, rules: noRules(ignoreCase).add(inBytes(text ?? '')) });
    }
    return new Gitignores(files, inForce, configured);
  }
}

function noRules(ignoreCase: boolean): Ignore {
  return ignore({ allowRelativePaths: true, ignoreCase });
}

/** The library ignores all that lies in a folder which the same file ignores, though an inner file has taken that back. */
function letInto(folder: string, outer: IgnoreFile): IgnoreFile {
  const name = `${nameFrom(outer.folder, folder)}/`;
  if (!outer.rules.ignores(name)) return outer;
  const exception = `!/${name.replace(/[\\*?[]/g, '\\$&')}`;
  return { ...outer, rules: noRules(outer.ignoreCase).add([outer.rules, exception]) };
}

function nameFrom(folder: string, path: string): string {
  return inBytes(path.slice(folder.length).replace(/^\//, ''));
}

/** Git matches bytes: `?` is not é, and only ASCII has case. Each byte beyond ASCII becomes one character of private use. */
function inBytes(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) =>
    String.fromCharCode(...Array.from(new TextEncoder().encode(character), (byte) => 0xf700 + byte)),
  );
}

/** `undefined` for a worktree or submodule, whose settings lie elsewhere. */
async function configuredToIgnoreCase(
  files: FileSystem,
  folder: string,
  entries: readonly FolderEntry[],
): Promise<boolean | undefined> {
  if (!hasEntry(entries, '.git', 'folder')) return undefined;
  const settings = await files.readText(posix.join(folder, '.git/config')).catch(() => undefined);
  return settings === undefined ? undefined : /^[ \t]*ignorecase[ \t]*(=[ \t]*(true|yes|on|1)\b|\r?$)/im.test(settings);
}

/** This is how git chooses `core.ignoreCase` for a new repository. */
async function diskIgnoresCase(files: FileSystem, folder: string, entries: readonly FolderEntry[]): Promise<boolean> {
  return !hasEntry(entries, '.GITIGNORE') && (await files.kindOf(posix.join(folder, '.GITIGNORE'))) === 'file';
}
