import { describe, expect, test } from 'vitest';
import { eqlens, folderWith } from './command';

const r = String.raw;
const text = r`Let $A \in \mathbb{R}^{m \times n}$, and let $p$ be the pressure.
Here $w$ is the weight of $|x|$, and $n$ is the number of R\&D staff. \[ y = A x \]`;

describe('symbols', () => {
  const run = (...args: string[]) => eqlens(['symbols', ...args], folderWith({ 'main.tex': text }));

  test('lists each with its place', () => {
    const { status, stdout } = run();
    expect(status).toBe(0);
    expect(stdout).toContain(r`main.tex:1:6: A: matrix (declared), m \times n, 2 uses`);
    expect(stdout).toContain('main.tex:1:47: p: the pressure; number (declared), M L^-1 T^-2, 1 use');
  });

  test('as JSON', () => {
    expect(run('--format', 'json').json.symbols[0]).toEqual({
      ...{ file: 'main.tex', line: 1, column: 6, endLine: 1, endColumn: 7 },
      ...{ latex: 'A', kind: 'matrix', shape: r`m \times n`, source: 'declared', uses: 2 },
    });
  });

  test('as a table of notation, with those that the text introduces', () => {
    const latex = run('--format', 'latex').stdout;
    expect(latex).toContain(r`  $A$ & matrix ($m \times n$) \\`);
    expect(latex).toContain(r`  $w$ & the weight of $|x|$ \\`);
    expect(latex).not.toContain('$y$');
    expect(run('--format', 'markdown').stdout).toContain(r`| $w$ | the weight of $\vert{}x\vert{}$ |`);
  });

  test('of one file, with what the files before it declare', () => {
    const folder = folderWith({
      'main.tex': r`\documentclass{article} Let $A$ be a matrix. \input{a}`,
      'a.tex': '$b = A^2$',
    });
    expect(eqlens(['symbols', 'a.tex', '--format', 'json'], folder).json.symbols).toMatchObject([
      { latex: 'b', kind: 'matrix' },
    ]);
  });

  test('an unknown format is refused', () => {
    expect(run('--format', 'csv')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('text, json, latex, markdown'),
    });
  });
});

describe('a declaration that cannot be read is named with its line and what is allowed, and the rest holds', () => {
  const square = r`\[ S = (P+Q)^2 = P^2 + 2PQ + Q^2 \]`;
  const settings = '{ "symbols": { "declarations": [\n"x > 0",\n"R wobbly; P, Q matrices"\n] } }';

  test.each([
    ['main.tex:2', { 'main.tex': `\n% eqlens-assume R wobbly; P, Q matrices\n${square}` }],
    ['eqlens.json:3', { 'eqlens.json': settings, 'main.tex': square }],
  ])('%s', (place, files) => {
    const { status, stdout, stderr } = eqlens(['check'], folderWith(files));
    expect(stderr).toContain(place);
    expect(stderr).toMatch(/"R wobbly" cannot be read\. Allowed: .*matrix/);
    expect(stdout).toContain('[wrong-step]');
    expect(status).toBe(2);
  });
});

describe('compare --context', () => {
  test('reads the prose as if it stood before both formulas', () => {
    const verdictAfter = (context: string) =>
      eqlens(['compare', 'AB', 'BA', '--context', context, '--format', 'json']).json.verdict;
    expect(verdictAfter(r`Let $A, B \in \mathbb{R}^{n \times n}$.`)).toBe('different');
    expect(verdictAfter('Let $A$ and $B$ be commuting matrices.')).toBe('equivalent');
  });

  test('and --pairs takes it from each line', () => {
    const pairs = [
      { a: 'A^T', b: 'A', context: 'Let $A$ be a symmetric matrix.' },
      { a: 'A^T', b: 'A', context: 'Let $A$ be a matrix.' },
      { a: 'f(2)', b: '5', context: 'Let $f(x) = x^2 + 1$.' },
      { a: r`\sqrt{x^2}`, b: 'x', context: 'Let $x > 0$.' },
      { a: r`\sqrt{x^2}`, b: 'x' },
      { a: r`\frac{d}{dt}(t^2 r)`, b: '2 t r', context: 'Here $r$ depends on $t$.' },
      { a: r`\half`, b: '0.5', context: r`\newcommand{\half}{\frac12}` },
    ];
    const folder = folderWith({ 'pairs.jsonl': pairs.map((pair, id) => JSON.stringify({ id, ...pair })).join('\n') });
    const verdicts = eqlens(['compare', '--pairs', 'pairs.jsonl'], folder).stdout.match(/(?<=^\d: )\w+/gm);
    expect(verdicts).toEqual([
      'equivalent',
      'different',
      'equivalent',
      'equivalent',
      'different',
      'different',
      'equivalent',
    ]);
  });

  test('a context that ends the document is an error', () => {
    expect(eqlens(['compare', 'x', 'x', '--context', r`\end{document}`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('The context leaves'),
    });
  });
});
