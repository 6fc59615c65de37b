import { describe, expect, test } from 'vitest';
import { eqlens, folderWith } from './command';

const r = String.raw;
const checked = (files, ...flags: string[]) => eqlens(['check', '--no-model', ...flags], folderWith(files));
const linesOf = (files, ...flags: string[]) =>
  checked(files, ...flags)
    .stdout.trim()
    .split('\n');
const summaryOf = (files) => linesOf(files).at(-1);

test('the summary counts what was left out', () => {
  const files = {
    'a.tex': `\\def\\a{\\a} $x$ ${'$\\a$ '.repeat(25)}`,
    'b.ipynb': '{',
    'c.tex': 'a\0\0b',
    'd.tex': '$y$ and $z',
  };
  expect(summaryOf(files)).toBe(
    'No findings in 2 formulas of 4 files. 0 of 0 steps verified. Not read: 25 formulas, 2 files, part of 1 file.',
  );
});

test('it says nothing of that when all was read', () => {
  expect(linesOf({ 'a.tex': r`\usepackage{lab} $x$` })).toEqual([
    'No findings in 1 formula of 1 file. 0 of 0 steps verified.',
  ]);
});

describe('what was not understood', () => {
  const files = {
    'a.tex': [r`\documentclass{article}`, r`\usepackage{lab}`, r`$\vect{a} + \vect{b}$ $\vect{c}$ $\Rey + 1$ $x$`].join(
      '\n',
    ),
  };

  test('is told with what is lacking and the ways to supply it, and fails nothing', () => {
    expect(checked(files).status).toBe(0);
    expect(linesOf(files).slice(0, -1)).toEqual([
      'Not understood: 2 formulas (50%). Run eqlens list to see why.',
      r`Undefined commands, which keep formulas from being checked: \vect (2), \Rey (1).`,
      expect.stringMatching(/"macros" in eqlens.json.*"macroFiles"/),
      'Not found, and may define them: lab.sty (a.tex:2).',
      expect.stringMatching(/Copy the package.*TEXINPUTS/),
    ]);
  });

  test('is in JSON too', () => {
    expect(checked(files, '--format', 'json').json).toMatchObject({
      stats: { formulas: 4, unread: 2 },
      undefinedCommands: [
        { name: r`\vect`, formulas: 2, file: 'a.tex', line: 3, column: 2 },
        { name: r`\Rey`, formulas: 1 },
      ],
      missingPackages: [{ name: 'lab.sty', file: 'a.tex', line: 2 }],
    });
  });

  test('is not told of files that were not asked for', () => {
    expect(linesOf({ ...files, 'b.md': '$y$' }, 'b.md')).toHaveLength(1);
  });

  test('shows no control character of a name', () => {
    const { stdout } = checked({ 'a.tex': files['a.tex'].replace('lab', 'l\u001bab') });
    expect(stdout).toContain('l\uFFFDab.sty');
  });
});

describe('notes', () => {
  const energy = r`E = \frac{1}{2} m v^2 + m g h`;
  const files = {
    'a.tex': [
      r`\begin{equation} ${energy} \label{eq:energy} \end{equation}`,
      r`A ball has \[ ${energy} \]`,
      r`Recall \eqref{eq:energy}: \[ ${energy} \]`,
      r`\[ (x + 3)^2 - 6x = x^2 + 6x + 9 - 6x = x^2 - 9 \]`,
    ].join('\n\n'),
  };
  const listed = (lines: string[]) => lines.flatMap((line) => /^a\.tex:\d+:\d+: (\w+):/.exec(line)?.[1] ?? []);

  test('are counted by code below the warnings', () => {
    const lines = linesOf(files);
    expect(listed(lines)).toEqual(['warning']);
    expect(lines.at(-2)).toBe('2 notes not listed (2 duplicate). Add --notes to list them.');
    expect(lines.at(-1)).toMatch(/^3 findings \(1 warning, 1 for information, 1 hint\)/);
  });

  test('are listed with --notes', () => {
    const lines = linesOf(files, '--notes');
    expect(listed(lines)).toEqual(['information', 'hint', 'warning']);
    expect(lines.join('\n')).not.toContain('not listed');
  });

  test('are listed if they fail the check', () => {
    const lines = linesOf(files, '--fail-on', 'information');
    expect(listed(lines)).toEqual(['information', 'warning']);
    expect(lines.at(-2)).toBe('1 note not listed (1 duplicate). Add --notes to list it.');
  });

  test('but a warning is listed even if it fails nothing', () => {
    expect(listed(linesOf(files, '--fail-on', 'never'))).toEqual(['warning']);
  });

  test('are all in the formats for programs', () => {
    expect(checked(files, '--format', 'json').json.findings).toHaveLength(3);
    expect(checked(files, '--format', 'sarif').json.runs[0].results).toHaveLength(3);
    expect(linesOf(files, '--format', 'github')).toHaveLength(3);
  });
});
