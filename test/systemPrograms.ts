import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names: string[]) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Installs Debian's packages. On other systems it fails with the advice. */
export function installWithApt(packages: string[], advice: string) {
  if (!onPath('apt-get')) throw new Error(advice);
  const asRoot = process.getuid() === 0 ? [] : ['sudo'];
  for (const step of [['update'], ['install', '--yes', '--no-install-recommends', ...packages]]) {
    const [program, ...args] = [...asRoot, 'apt-get', '-qq', ...step];
    execFileSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
}
