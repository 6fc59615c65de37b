import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { installWithApt, onPath } from '../systemPrograms';

const editors = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'eqlens', 'editors');

/** The folder with code-server and nvim, which come from conda-forge and are kept in the user's cache. */
export function installEditors() {
  const bin = join(editors, 'bin');
  if (['code-server', 'nvim'].every((name) => existsSync(join(bin, name)))) return bin;
  const installer = onPath('micromamba', 'mamba', 'conda');
  if (!installer) throw new Error('Installing code-server and Neovim takes micromamba, mamba or conda.');
  const packages = ['--override-channels', '-c', 'conda-forge', 'code-server', 'nvim'];
  execFileSync(installer, ['create', '--yes', '--quiet', '--prefix', editors, ...packages], { stdio: 'inherit' });
  return bin;
}

/** The path of Chromium or Chrome. */
export function installBrowser() {
  const found = process.env.CHROME_PATH ?? onPath('chromium', 'chromium-browser', 'google-chrome');
  if (found) return found;
  installWithApt(['chromium', 'fonts-dejavu-core'], 'Install Chromium, or set CHROME_PATH.');
  return onPath('chromium');
}
