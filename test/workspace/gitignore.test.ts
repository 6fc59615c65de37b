import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { corePath, disk } from '../../server/src/host/disk';
import { Lister } from '../../server/src/project/listing';
import { inMemory } from '../fixture';

function git(cwd: string, ...args: string[]) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: devNull };
  return execFileSync('git', ['-c', `core.excludesFile=${devNull}`, ...args], { cwd, env, encoding: 'utf8' });
}

function repositoryWith(files: Record<string, string>, ignoreCase = false) {
  const folder = corePath(realpathSync(mkdtempSync(join(tmpdir(), 'eqlens-git-'))));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  git(folder, 'init', '--quiet');
  git(folder, 'config', 'core.ignoreCase', String(ignoreCase));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function listed(folder: string, files = disk) {
  const listing = await new Lister(files, () => false, true).list([folder]);
  return listing.files.map((path) => posix.relative(folder, path)).sort();
}

function listedByGit(folder: string) {
  const names = git(folder, 'ls-files', '-z', '--others', '--exclude-standard').split('\0');
  return names.filter((name) => /\.(tex|md)$/.test(name)).sort();
}

test.each([
  ['a pattern has case', { '.gitignore': 'draft*\nBUILD/', 'Draft.tex': '', 'build/a.tex': '' }, 2],
  ['an inner file takes a folder back', { '.gitignore': 'out/', 'a/.gitignore': '!out/', 'a/out/b/c.tex': '' }, 1],
  [
    'outer patterns go on in a folder that was taken back',
    { '.gitignore': 'o*/\n*.md', 'a/.gitignore': '!o*/', 'a/o[1]/b.md': '', 'a/o[1]/b.tex': '', 'a/o[1]/c/d.tex': '' },
    2,
  ],
  ['nothing is taken back inside an ignored folder', { '.gitignore': 'a/', 'a/.gitignore': '!*', 'a/b.tex': '' }, 0],
  ['a question mark is one byte', { '.gitignore': '?.tex\n??.md', 'é.tex': '', 'é.md': '' }, 1],
])('as in git, %s', async (_, files, count) => {
  const folder = repositoryWith(files);
  expect(listedByGit(folder)).toHaveLength(count);
  expect(await listed(folder)).toEqual(listedByGit(folder));
});

test('a repository inside another has only its own patterns', async () => {
  const folder = repositoryWith({ '.gitignore': '*.md', 'a.md': '', 'paper/b.md': '' });
  git(join(folder, 'paper'), 'init', '--quiet');
  expect(listedByGit(join(folder, 'paper'))).toEqual(['b.md']);
  expect(await listed(folder)).toEqual(['paper/b.md']);
});

test('a .gitignore that is a symbolic link is not read', async () => {
  const folder = repositoryWith({ patterns: '*.md', 'a.md': '' });
  symlinkSync('patterns', join(folder, '.gitignore'));
  expect(await listed(folder)).toEqual(['a.md']);
});

test('outside a repository, case counts if it does on the disk', async () => {
  const files = inMemory(new Map(Object.entries({ '/p/.gitignore': 'draft*', '/p/Draft.tex': '' })));
  expect(await listed('/p', files)).toEqual(['Draft.tex']);
  expect(await listed('/p', { ...files, kindOf: (path) => files.kindOf(path.toLowerCase()) })).toEqual([]);
});

const folderName = fc.constantFrom('a', 'out', 'Src', 'é', 'b c', '[x]', '!d');
const fileName = fc.constantFrom('a.tex', 'Main.tex', 'out.md', 'é.md', '#1.md');
const glob = fc.oneof(
  folderName,
  fileName,
  fc.constantFrom(
    ...String.raw`* ** ? ?? *.md *.tex *.TEX OUT src main.* É [a-o]* [!a]* [[:lower:]]* \[x] \!d \#* b\ c o**t [`.split(
      /(?<!\\) /,
    ),
  ),
);
const pattern = fc
  .tuple(
    fc.constantFrom('', '', '!'),
    fc.constantFrom('', '', '', '/', '**/'),
    fc.oneof({ arbitrary: fc.tuple(glob), weight: 3 }, { arbitrary: fc.tuple(glob, glob), weight: 1 }),
    fc.constantFrom('', '', '', '/', '/', '/**', ' ', '\r'),
  )
  .map(([sign, start, globs, end]) => sign + start + globs.join('/') + end);
const tree = fc.array(
  fc.tuple(fc.array(folderName, { maxLength: 3 }), fileName, fc.array(pattern, { maxLength: 5 }), fc.nat(2)),
  { minLength: 6, maxLength: 10 },
);

test.each([false, true])('generated trees list as in git, with core.ignoreCase %s', async (ignoreCase) => {
  const files: Record<string, string> = {};
  for (const [number, rows] of fc.sample(tree, { seed: Number(ignoreCase), numRuns: 150 }).entries()) {
    for (const [folders, name, patterns, depth] of rows) {
      files[[number, ...folders, name].join('/')] = '';
      files[[number, ...folders.slice(0, depth), '.gitignore'].join('/')] = patterns.join('\n');
    }
  }
  const folder = repositoryWith(files, ignoreCase);
  const expected = listedByGit(folder);
  const share = expected.length / Object.keys(files).filter((name) => !name.endsWith('.gitignore')).length;
  expect(share).toBeGreaterThan(0.3);
  expect(share).toBeLessThan(0.9);
  expect(await listed(folder)).toEqual(expected);
});
