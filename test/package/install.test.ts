import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it } from 'vitest';

const repository = join(__dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'eqlens-package-'));

afterAll(() => rmSync(scratch, { recursive: true }));

function npm(cwd: string, ...args: string[]) {
  return execFileSync('npm', args, { cwd, encoding: 'utf8' });
}

/** Installs the package in an empty folder, and has its command compare two formulas. */
function expectToWorkFrom(source: string, name: string) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  const answer = npm(folder, 'exec', '--no', '--', 'eqlens', 'compare', 'a+b^2', 'b^2+a', '--format', 'json');
  expect(JSON.parse(answer)).toMatchObject({ verdict: 'equivalent', score: expect.any(Number) });
  expect(readdirSync(join(folder, 'node_modules')).filter((entry) => !entry.startsWith('.'))).toEqual(['eqlens']);
  expect(existsSync(join(folder, 'node_modules/eqlens/dist/THIRD-PARTY-NOTICES.txt'))).toBe(true);
}

it('installed from the tarball, the command answers with a score', () => {
  const [{ filename }] = JSON.parse(npm(repository, 'pack', '--json', '--silent', '--pack-destination', scratch));
  expectToWorkFrom(join(scratch, filename), 'from-tarball');
});

it('installed from the last commit by a git URL, the command answers with a score', () => {
  expectToWorkFrom(`git+${pathToFileURL(repository)}`, 'from-git');
});
