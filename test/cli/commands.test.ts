import { describe, expect, test } from 'vitest';
import { eqlens, folderWith } from './command';

const r = String.raw;

describe('compare', () => {
  test('answers with the model’s score, or null without it', () => {
    const { status, json, stderr } = eqlens(['compare', 'a+b^2', 'b^2+a', '--format', 'json']);
    expect([status, stderr]).toEqual([0, '']);
    expect(json).toMatchObject({ verdict: 'equivalent', evidence: 'standard-form' });
    expect(json.score).toBeGreaterThan(0.5);
    expect(eqlens(['compare', 'a', 'a', '--no-model', '--format=json']).json.score).toBeNull();
  });

  test('takes the model’s word on what cannot be evaluated, but not on what varies', () => {
    const verdictOn = (a: string, b: string) => eqlens(['compare', a, b, '--format', 'json']).json;
    expect(verdictOn(r`\int_0^\infty \frac{\sin(x^2)}{3}dx`, r`\frac13\int_0^\infty\sin(x^2)dx`)).toMatchObject({
      verdict: 'equivalent',
      evidence: 'model',
    });
    expect(verdictOn(r`\int_0^T v\,dt`, 'vT').verdict).toBe('unknown');
  });

  test('says in its first line what it guessed', () => {
    const { stdout } = eqlens(['compare', 'ghg^{-1}', 'h', '--no-model']);
    expect(stdout.split('\n')[0]).toBe('different, if g and h need not commute (checked numerically)');
    expect(eqlens(['compare', 'ghg^{-1}', 'h', '--format', 'json']).json.guesses).toEqual(['g and h need not commute']);
  });

  test('takes formulas that start with a minus sign', () => {
    expect(eqlens(['compare', '-h', '--no-model', '-1 h']).status).toBe(0);
    expect(eqlens(['compare', '-x^2', '--x^2', '--no-model'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^different[^]*At x = /),
    });
  });

  test('accepts a renaming only when asked to', () => {
    const args = ['compare', 'x^2 + 1', 't^2 + 1', '--no-model'];
    expect(eqlens(args)).toMatchObject({ status: 1, stdout: expect.stringContaining('with t for x') });
    expect(eqlens([...args, '--allow-renaming']).status).toBe(0);
  });

  test('answers every line of a file of pairs, a bad one too', () => {
    const lines = [
      { id: 7, a: r`\sq{\two}`, b: '4', macros: r`\def\two{2}` },
      { id: 'x', a: 1 },
    ].map((pair) => JSON.stringify(pair));
    const folder = folderWith({
      'pairs.jsonl': `\uFEFF${lines.join('\r\n')}\r\n\r\nnot JSON`,
      'm.tex': r`\newcommand{\sq}[1]{#1^2}`,
    });
    const { status, stdout } = eqlens(
      ['compare', '--pairs', 'pairs.jsonl', '--macros', 'm.tex', '--no-model', '--format', 'json'],
      folder,
    );
    expect(status).toBe(0);
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { id: 7, verdict: 'equivalent' },
      { id: 'x', verdict: 'unknown', error: expect.stringContaining('"b"') },
      { id: null, verdict: 'unknown', error: expect.stringContaining('JSON') },
    ]);
  });
});

describe('find', () => {
  const files = { 'a.md': '# Squares\n\n$t^2 + 2t + 1$ and $(x+1)^2$', 'b.tex': '$1 + 2x + x^2$' };

  test('gives the best matches first, up to the limit', () => {
    const { status, json } = eqlens(['find', 'x^2+2x+1', '--limit', '2', '--format', 'json'], folderWith(files));
    expect(status).toBe(0);
    expect(json.matches).toMatchObject([
      { file: 'b.tex', verdict: 'equivalent', evidence: 'standard-form', score: expect.any(Number) },
      { file: 'a.md', line: 3, column: 21, endColumn: 28, latex: '(x+1)^2', evidence: 'numeric', section: 'Squares' },
    ]);
  });

  test('keeps to the files that are named', () => {
    const { stdout } = eqlens(['find', 'x^2+2x+1', 'a.md', '--limit', '1', '--no-model'], folderWith(files));
    expect(stdout).toBe('a.md:3:21: equivalent (checked numerically), in "Squares"\n  (x+1)^2\n');
  });

  test('exits 1 with no match', () => {
    const { status, json } = eqlens(['find', r`\int_0^\infty \sin \ln u \, du`, '--format', 'json'], folderWith(files));
    expect([status, json]).toEqual([1, { matches: [] }]);
  });
});

test('list says how each region was read', () => {
  const { json } = eqlens(['list', '--format', 'json'], folderWith({ 'a.tex': '😀 $ b + a $\n\nunclosed $x' }));
  expect(json.regions).toMatchObject([
    {
      file: 'a.tex',
      line: 1,
      display: false,
      text: 'b + a',
      formulas: [{ column: 6, endColumn: 11, latex: 'b + a', status: 'understood' }],
    },
  ]);
  expect(json.regions[0].formulas[0].standardized.replaceAll(' ', '')).toBe('a+b');
  expect(json.skipped).toMatchObject([{ file: 'a.tex', reason: expect.stringContaining('3') }]);
});

test.each([
  [[], 'A command is missing'],
  [['lint'], '"lint" is not a command'],
  [['check', 'nowhere'], 'nowhere: no such file or folder'],
  [['check', '--format', 'xml'], '--format takes one of text, json, sarif, github'],
  [['check', '--limit', '3'], 'check does not take --limit'],
  [['check', '--colour'], '--colour'],
  [['compare', 'x'], 'compare takes two formulas'],
  [['compare', '--pairs', 'nowhere'], 'nowhere: no such file'],
  [['find', 'x', '--limit', '-1'], '--limit takes a whole number'],
  [['find'], 'find needs a formula'],
])('wrong usage exits 2 and says why: %j', (args, message) => {
  expect(eqlens(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('--help and --version succeed', () => {
  expect(eqlens(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('eqlens check') });
  expect(eqlens(['--version'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});
