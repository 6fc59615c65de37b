import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'eqlens');

/** The path of a program from conda-forge, which is kept in the user's cache. */
export function installProgram(name: string) {
  const prefix = join(cache, name);
  const program = join(prefix, 'bin', name);
  const packages = ['--override-channels', '-c', 'conda-forge', name];
  if (!existsSync(program)) execFileSync('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...packages]);
  return program;
}

/**
 * The environment of a user who has this major version of npm. It lacks what `npm run` adds, the repository's own tools
 * and settings, which would let an install pass that fails for users.
 */
export function environmentWithNpm(version: number, folder: string) {
  execFileSync('npm', ['install', '--silent', '--prefix', folder, `npm@${version}`]);
  const path = process.env.PATH.split(delimiter).filter((each) => !each.includes('node_modules'));
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV$|npm_(?!config_(registry|cafile|cache|.*proxy)$))/.test(name),
  );
  return { ...Object.fromEntries(kept), PATH: [join(folder, 'node_modules/.bin'), ...path].join(delimiter) };
}
