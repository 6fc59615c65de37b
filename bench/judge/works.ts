import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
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
  const git = (...args: string[]): unknown => execFileSync('git', ['-C', partial, ...args], { stdio: 'inherit' });
  git('init', '--quiet');
  git('fetch', '--quiet', '--depth=1', `https://github.com/${repository}`, commit);
  git('checkout', '--quiet', commit, '--', ...paths);
  rmSync(join(partial, '.git'), { recursive: true });
  for (const entry of readdirSync(partial, { recursive: true, withFileTypes: true }))
    if (!entry.isDirectory() && !source.test(entry.name)) rmSync(join(entry.parentPath, entry.name));
  renameSync(partial, folder);
  return folder;
}
