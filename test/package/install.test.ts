import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { environmentWithNpm, installProgram } from './tools';

const repository = join(__dirname, '../..');
const slip = String.raw`\[ (x+1)^2 - x = x^2 + 2x + 1 - x = x^2 + 3x + 1 \]`;

describe.each([10, 11])('the last commit, under npm %i,', (version) => {
  const scratch = mkdtempSync(join(tmpdir(), 'eqlens-package-'));
  let env;
  const run = (cwd: string, program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

  beforeAll(() => {
    env = { ...environmentWithNpm(version, join(scratch, 'npm')), npm_config_prefer_offline: 'true' };
    expect(parseInt(run(scratch, 'npm', '--version'))).toBe(version);
  });
  afterAll(() => rmSync(scratch, { recursive: true }));

  function newFolder(name: string) {
    mkdirSync(join(scratch, name));
    return join(scratch, name);
  }

  /** Installs the package in an empty folder, and has its command compare two formulas. */
  function expectToWorkFrom(source: string, folder: string) {
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
    const answer = run(folder, 'npm', 'exec', '--no', '--', 'eqlens', 'compare', 'a+b^2', 'b^2+a', '--format', 'json');
    expect(JSON.parse(answer)).toMatchObject({ verdict: 'equivalent', score: expect.any(Number) });
    expect(readdirSync(join(folder, 'node_modules')).filter((entry) => !entry.startsWith('.'))).toEqual(['eqlens']);
    const installed = join(folder, 'node_modules/eqlens');
    expect(readdirSync(installed).join(' ')).toBe('CHANGELOG.md LICENSE README.md dist docs package.json schemas');
    expect(existsSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'))).toBe(true);
  }

  it('is set up without CUDA, and installs from its tarball', () => {
    const clone = newFolder('clone');
    run(clone, 'git', 'clone', '--quiet', repository, '.');
    run(clone, 'npm', 'ci');
    const libraries = readdirSync(join(clone, 'node_modules/onnxruntime-node/bin'), { recursive: true });
    expect(libraries.filter((name) => /providers/.test(name))).toEqual([]);
    run(clone, 'npm', 'pack');
    const tarball = readdirSync(clone).find((name) => name.endsWith('.tgz'));
    expectToWorkFrom(join(clone, tarball), newFolder('from-tarball'));
  });

  it('installs from its git URL', () => {
    expectToWorkFrom(`git+${pathToFileURL(repository)}`, newFolder('from-git'));
  });

  it('installs as a hook of pre-commit, which stops a slip and passes its repair', () => {
    const paper = newFolder('paper');
    const rev = run(repository, 'git', 'rev-parse', 'HEAD').trim();
    const repos = [{ repo: repository, rev, hooks: [{ id: 'eqlens', language_version: 'system' }] }];
    writeFileSync(join(paper, '.pre-commit-config.yaml'), JSON.stringify({ repos }));
    run(paper, 'git', 'init', '--quiet');
    const program = installProgram('pre-commit');
    const hookOn = (text: string) => {
      writeFileSync(join(paper, '-my paper.Rtex'), text);
      run(paper, 'git', 'add', '.');
      const options = { cwd: paper, env: { ...env, PRE_COMMIT_HOME: join(scratch, 'hooks') } };
      return spawnSync(program, ['run'], { ...options, encoding: 'utf8' });
    };
    expect(hookOn(slip)).toMatchObject({ status: 1, stdout: expect.stringMatching(/paper.Rtex:1:\d+: .*wrong-step/) });
    expect(hookOn(slip.replace('3x', 'x'))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/EqLens\.+Passed/),
    });
  });
});
