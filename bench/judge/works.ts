import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** A public document at one commit. Its text is not kept here. */
export interface Work {
  readonly name: string;
  readonly repository: string;
  readonly commit: string;
  readonly paths: readonly string[];
  readonly licence: string;
  /** The round in which it was first run. The others were known before. */
  readonly round?: number;
  /** Its terms let the judge learn from it. */
  readonly trains?: boolean;
}

export const works = JSON.parse(readFileSync(join(__dirname, 'works.json'), 'utf8')) as readonly Work[];

const source = /\.(?:tex|sty|cls|def|md|qmd|Rmd|ipynb|yml)$/;

/** The folder of a work within another. It is fetched with git if it is not there yet. */
export function folderOf({ name, repository, commit, paths }: Work, within: string): string {
  const folder = join(within, name);
  if (existsSync(folder)) return folder;
  mkdirSync(within, { recursive: true });
  const partial = mkdtempSync(join(within, '.partial-'));
  const git = (args: readonly string[], input?: string): string =>
    execFileSync('git', ['--literal-pathspecs', '-C', partial, ...args], { input, encoding: 'utf8' });
  try {
    git(['init', '--quiet']);
    git(['remote', 'add', 'origin', `https://github.com/${repository}`]);
    // Figures are most of a repository, so only the sources are asked for.
    git(['fetch', '--quiet', '--depth=1', '--filter=blob:none', 'origin', commit]);
    const files = git(['ls-tree', '-r', '-z', '--name-only', commit, '--', ...paths]).split('\0');
    git(
      ['checkout', '--quiet', commit, '--pathspec-from-file=-', '--pathspec-file-nul'],
      files.filter((file) => source.test(file)).join('\0'),
    );
    rmSync(join(partial, '.git'), { recursive: true });
    renameSync(partial, folder);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  return folder;
}
