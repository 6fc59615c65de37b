import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { eqlens, folderWith } from './command';

const r = String.raw;
const energy = r`\[ E = \frac{1}{2} m v^2 + m g h \]`;
const linesOf = (text: string) => text.trimEnd().split('\n');
const many = (count: number, file: (i: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => file(i + 10)));

describe('repeated notices', () => {
  const folder = folderWith({ ...many(40, (i) => [`a${i}.tex`, `${'\n'.repeat(i)}\\begin{align}`]), 'z.ipynb': '{' });

  test.each([['check'], ['list'], ['find', 'x']])('of %s are cut short, and a rare one still shows', (...args) => {
    const notices = linesOf(eqlens([...args, '--no-model'], folder).stderr).filter((line) => !/No match/.test(line));
    expect(notices.slice(9)).toEqual([
      expect.stringMatching(/^eqlens: a19.tex: skipped: line 20/),
      'eqlens: … and 30 more of this kind. eqlens check --format json lists them all.',
      expect.stringMatching(/^eqlens: z.ipynb: skipped/),
    ]);
  });

  test('are all in JSON', () => {
    expect(eqlens(['check', '--no-model', '--format', 'json'], folder).json.skipped).toHaveLength(41);
  });

  test('of copied files and of mistaken comments are cut short too', () => {
    const displays = Array.from({ length: 10 }, (_, i) => r`\[ y = a x^2 + b x + ${i + 2} \sin(${i + 2} x) \]`).join(
      '\n\n',
    );
    const copies = folderWith(many(20, (i) => [`a${i}.tex`, `${displays}\n% eqlens-ignore typo${'s'.repeat(i)}`]));
    const { status, stderr } = eqlens(['check', '--no-model'], copies);
    expect(linesOf(stderr)).toHaveLength(22);
    expect(stderr.match(/more of this kind/g)).toHaveLength(2);
    expect(status).toBe(2);
  });
});

describe.runIf(existsSync('/dev/full'))('a full disk', () => {
  const folder = folderWith({
    'sound/a.tex': energy.repeat(40),
    'broken/a.ipynb': '{',
    'pairs.jsonl': '{"a": "x", "b": "x"}\n'.repeat(3),
  });
  const inShell = (script: string, input = '') =>
    spawnSync('bash', ['--norc', '-c', `eqlens() { "$NODE" "$EQLENS" --no-model "$@"; }; ${script}`], {
      cwd: folder,
      env: { PATH: process.env.PATH, NODE: process.execPath, EQLENS: join(inject('build'), 'node/eqlens.js') },
      encoding: 'utf8',
      input,
    });
  const full = { status: 2, stderr: 'eqlens: The output could not be written: no space left on device.\n' };

  test.each([
    'check sound',
    'check sound --format sarif',
    'list sound --format json',
    'find mgh sound',
    'compare x y',
    'compare --pairs pairs.jsonl',
    '--help',
  ])('ends %s with one line and status 2', (args) => {
    expect(inShell(`eqlens ${args} >/dev/full`)).toMatchObject(full);
  });

  test('lets the model end in order', () => {
    expect(inShell('"$NODE" "$EQLENS" compare --pairs pairs.jsonl >/dev/full')).toMatchObject(full);
  });

  test('ends the server too', () => {
    const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params: { capabilities: {} } });
    const input = `Content-Length: ${request.length}\r\n\r\n${request}`;
    expect(inShell('mkfifo in; exec 3<>in; cat >&3; eqlens lsp --stdio <&3 >/dev/full', input)).toMatchObject(full);
  });

  test('is noticed when a part of the output had room', () => {
    expect(inShell('ulimit -f 1; eqlens check sound --format json >report.json')).toMatchObject({
      status: 2,
      stderr: 'eqlens: The output could not be written: file too large.\n',
    });
  });

  test('under the notices gives status 2, and the results are still written', () => {
    expect(inShell('eqlens check broken 2>/dev/full')).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^No findings/),
    });
    expect(inShell('eqlens check broken &>/dev/full').status).toBe(2);
  });

  test('is not a pipe that its reader has closed', () => {
    expect(inShell('eqlens check broken 2>&1 | true; exit ${PIPESTATUS[0]}').status).toBe(0);
  });
});

test('no control character reaches the terminal, and JSON keeps each as an escape', () => {
  const controls = '\u001b\u007f\u009b\u202e\u2066\u2028';
  const source = r`E = \frac{1}{2} m v^2 + m g h + \text{a${controls}b}`;
  const folder = folderWith({ [`a${controls}.tex`]: `\\[ ${source} \\]\n`.repeat(2), [`b${controls}.ipynb`]: '{' });
  for (const args of [
    'check --notes',
    'check --format github',
    'check --format sarif',
    'list',
    'list --format json',
    'find mgh',
  ]) {
    const { stdout, stderr } = eqlens([...args.split(' '), '--no-model'], folder);
    expect(stdout).toContain('.tex');
    expect([...controls].filter((control) => (stdout + stderr).includes(control))).toEqual([]);
  }
  expect(eqlens(['list', '--format', 'json'], folder).json.regions[0].text).toBe(source);
});
