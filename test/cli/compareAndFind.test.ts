import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eqlens, folderWith } from './command';

const r = String.raw;

describe('compare takes from the eqlens.json around the working folder', () => {
  const settings = {
    macros: { '\\half': r`\frac{1}{2}` },
    macroFiles: ['defs.tex'],
    symbols: { matrices: ['P', 'Q'] },
    model: false,
  };
  const pairs = [
    { id: 1, a: r`\half`, b: '0.5' },
    { id: 2, a: r`\sq{x}`, b: 'x x' },
    { id: 3, a: '(P + Q)^2', b: 'P^2 + 2 P Q + Q^2' },
    { id: 4, a: r`\half`, b: '3', macros: r`\def\half{3}` },
  ];
  const files = {
    'eqlens.json': JSON.stringify(settings),
    'defs.tex': r`\newcommand{\sq}[1]{#1^2}`,
    'part/pairs.jsonl': pairs.map((pair) => JSON.stringify(pair)).join('\n'),
    'part/own.tex': r`\def\half{4}`,
  };

  test('the macros and whether to use the model, with --macros after them', () => {
    const folder = join(folderWith(files), 'part');
    const { json } = eqlens(['compare', r`\sq{\half}`, '0.25', '--format', 'json'], folder);
    expect(json).toMatchObject({ verdict: 'equivalent', score: null });
    expect(eqlens(['compare', r`\sq{\half}`, '16', '--macros', 'own.tex'], folder).status).toBe(0);
  });

  test('the same and the symbols for a file of pairs', () => {
    const { stdout } = eqlens(['compare', '--pairs', 'pairs.jsonl'], join(folderWith(files), 'part'));
    expect(stdout.match(/^\d: \w+/gm)).toEqual(['1: equivalent', '2: equivalent', '3: different', '4: equivalent']);
  });

  test('a mistake, as check does', () => {
    expect(eqlens(['compare', 'x', 'x'], folderWith({ 'eqlens.json': '{ "macro": {} }' }))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('eqlens.json'),
    });
  });
});

test('compare takes formulas in their delimiters', () => {
  expect(eqlens(['compare', r`\[ (x+1)^2 \]`, '$$x^2 + 2x + 1$$', '--no-model']).status).toBe(0);
});

test('compare spells symbols as they were typed, and its JSON keeps their clean names', () => {
  const run = (...args: string[]) => eqlens(['compare', ...args, '--no-model']);
  expect(run('v_0^2', 'u_1^2').stdout).toContain('with u_1 for v_0');
  expect(run('v_0^2', 'v_0^3').stdout).toContain('At v_0 = ');
  expect(run('v_0^2', 'u_1^2', '--format', 'json').json.renaming).toEqual({ 'v_{0}': 'u_{1}' });
  expect(Object.keys(run('v_0^2', 'v_0^3', '--format', 'json').json.counterexample.at)).toEqual(['v_{0}']);
});

describe('find', () => {
  test.each(['x + + =', '😀', r`\frac{1}{`])('says that %s could not be read', (query) => {
    expect(eqlens(['find', query], folderWith({ 'a.tex': '$x = 1$, $y$' }))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/could not be read: \S/),
    });
  });

  test('says when its limit cut the list, and only then', () => {
    const folder = folderWith({ 'a.tex': '$x^2 + 1$\n'.repeat(23) });
    const run = (...args: string[]) => eqlens(['find', 'x^2 + 1', '--no-model', ...args], folder);
    expect(run().stderr).toContain('the first 20 of 23 matches');
    expect(run('--limit', '23').stderr).toBe('');
    expect(run('--limit', '1', '--format', 'json').json).toMatchObject({ matches: [{ line: 1 }], total: 23 });
  });

  test('lists no other limit or sum as equivalent for having the same value', () => {
    const folder = folderWith({
      'a.tex': r`$\lim_{x \to 1} \frac{x^2 - 1}{x - 1} = 2$ $\sum_{n=0}^\infty 2^{-n}$ $\lim_{t \to 0} \frac{2 \sin t \cos t}{t}$`,
    });
    const { json } = eqlens(['find', r`\lim_{x \to 0} \frac{\sin 2x}{x}`, '--format', 'json'], folder);
    const claimed = json.matches.filter(({ kind, verdict }) => kind !== 'similar' || verdict === 'equivalent');
    expect(claimed.map(({ latex }) => latex)).toEqual([r`\lim_{t \to 0} \frac{2 \sin t \cos t}{t}`]);
  });

  test('ranks the matches of several projects together', () => {
    const folder = folderWith({
      'one/eqlens.json': '{}',
      'one/a.tex': r`$\sqrt{a + b + c + \sin(x^2 + 1)}$`,
      'two/eqlens.json': '{}',
      'two/a.tex': r`$\sqrt{x^2 + 1}$`,
    });
    const { json } = eqlens(['find', 'x^2 + 1', 'one', 'two', '--no-model', '--format', 'json'], folder);
    expect(json.matches.map(({ file }) => file)).toEqual(['two/a.tex', 'one/a.tex']);
  });

  test('names the two statements that met in a chain, on which compare agrees', () => {
    const folder = folderWith({ 'a.tex': r`$E = K + U = \frac{m v^2}{2} + m g h$` });
    const [match] = eqlens(['find', 'E - U = K', '--no-model', '--format', 'json'], folder).json.matches;
    expect(match).toMatchObject({ kind: 'same', compared: { b: 'E = K + U' } });
    expect(eqlens(['compare', match.compared.a, match.compared.b, '--no-model']).status).toBe(0);
  });
});
