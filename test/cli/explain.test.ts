import { expect, test } from 'vitest';
import { eqlens, folderWith } from './command';

const paper = String.raw`The lens obeys \begin{equation} \frac{1}{u} + \frac{1}{v} = \frac{2}{R}. \label{eq:lens} \end{equation}
Solving \eqref{eq:lens} for $v$ gives \begin{equation} v = \frac{R u}{2 u - R}. \label{eq:image} \end{equation}
Write \[ M := \frac{v}{u}. \]
Hence \[ M = \frac{R}{2 u - R}. \]
A line of words.
We also have \[ u^2 + v^2 = w R. \]`;
const explain = (...args: string[]) => eqlens(['explain', ...args], folderWith({ 'a.tex': paper }));

test('explain says how a formula was read, what it follows from and what follows from it', () => {
  const { status, stdout } = explain('a.tex:2');
  expect(status).toBe(0);
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^a\.tex:2:\d+ \(eq:image\): v = /),
    expect.stringMatching(/^ {2}Read as: v = \\frac/),
    '  Follows: from eq:lens (line 1), by solving.',
    expect.stringMatching(/^ {4}a\.tex:1:\d+ \(eq:lens\): /),
    '  From it follow:',
    expect.stringMatching(/^ {4}a\.tex:4:\d+: M = /),
  ]);
});

test('explain says why a claim was not checked', () => {
  expect(explain('a.tex:6').stdout).toContain('Not checked: it has a symbol that no earlier equation gives: w.');
});

test('explain gives the same as JSON', () => {
  const { formulas } = explain('a.tex:4', '--format', 'json').json;
  expect(formulas).toMatchObject([
    {
      file: 'a.tex',
      line: 4,
      claims: [{ state: 'derived', move: 'substituting', premises: [{ label: 'eq:image' }, { line: 3 }] }],
      consequences: [],
    },
  ]);
});

test.each([
  ['a.tex:5', 1, 'There is no formula at a.tex:5.'],
  ['a.tex', 2, 'explain takes one place'],
  ['b.tex:1', 2, 'b.tex'],
  ['.:1', 2, 'not a folder'],
  ['a.tex:cell 2:1', 2, 'in a notebook, and only there'],
])('explain %s names what is wrong', (place, status, words) => {
  expect(explain(place)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
});

test('check counts the claims, and those that were checked', () => {
  const folder = folderWith({ 'a.tex': paper });
  expect(eqlens(['check', '--format', 'json'], folder).json.stats).toMatchObject({ claims: 4, claimsChecked: 2 });
  expect(eqlens(['check'], folder).stdout).toContain('2 of 4 claims checked.');
});
