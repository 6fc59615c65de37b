import { expect, test } from 'vitest';
import { lackingIn } from '../../server/src/features/unread/unread';
import { commandsInWords, unreadShare } from '../../server/src/features/unread/wording';
import { open, type Fixture } from '../fixture';

const r = String.raw;
const lackingOf = async (fixture: Fixture) => lackingIn([await open(fixture)]);
const paper = (preamble: string, body: string) =>
  r`\documentclass{article} ${preamble} \begin{document} ${body} \end{document}`;

test.each([
  [r`$\vect{a}$ $\Rey$ $\Rey + \Rey$`, r`\Rey (2), \vect (1)`],
  [r`$\op{\vect{a}}$`, r`\op (1), \vect (1)`],
  [r`$x_{\eff} + \Rey^2 + \mathbf{\uu}$`, r`\eff (1), \Rey (1), \uu (1)`],
  [r`\newcommand{\flow}{\Rey + 1} $\flow$`, r`\Rey (1)`],
  [r`$\Rey$ \newcommand{\Rey}{R} $\Rey$`, r`\Rey (1)`],
  [r`$\za \zb \zc \zd \ze \zf \zg$`, r`\za (1), \zb (1), \zc (1), \zd (1), \ze (1) and 2 more`],
])('the undefined commands of %s are %s', async (text, expected) => {
  expect(commandsInWords(await lackingOf(text))).toBe(expected);
});

test.each([
  r`$\alpha \le \ell \cdot \infty + \nabla \hbar^\dagger$`,
  r`\newcommand{\Rey}{R} $\Rey$`,
  r`\[ x = 1 \text{ by \cite{euler} and \ref{a}} \]`,
  r`\[ \begin{array}{c} 1 \\ \hline 2 \end{array} \]`,
  r`$\SI{3}{\metre\per\second}$`,
  r`\Rey in the text, and $x$`,
])('%s has none', async (text) => {
  expect((await lackingOf(text)).commands).toEqual([]);
});

test('a package is missed only by a document that has undefined commands, and is named once', async () => {
  const { packages } = await lackingOf({
    'a.tex': paper(r`\usepackage{amsmath,lab}`, r`\input{part}`),
    'b.tex': paper(r`\usepackage{lab}`, r`$\Rey$`),
    'c.tex': paper(r`\usepackage{letterhead}`, '$x$'),
    'part.tex': r`$\vect{a}$`,
  });
  expect(packages).toMatchObject([{ name: 'lab.sty', file: '/project/a.tex' }]);
});

test('a package with the name of a command comes first', async () => {
  const { packages } = await lackingOf(paper(r`\usepackage{letterhead,vect}`, r`$\vect{a}$`));
  expect(packages.map(({ name }) => name)).toEqual(['vect.sty', 'letterhead.sty']);
});

test.each([
  { 'lab.sty': r`\newcommand{\vect}[1]{\mathbf{#1}}` },
  { 'eqlens.json': JSON.stringify({ macros: { '\\vect': r`\mathbf{#1}` } }) },
  { 'eqlens.json': JSON.stringify({ macroFiles: ['own.tex'] }), 'own.tex': r`\def\vect#1{\mathbf{#1}}` },
])('nothing is lacking once the advice is taken: %j', async (files) => {
  const main = paper(r`\usepackage{lab}`, r`$\vect{a}$`);
  expect(await lackingOf({ 'a.tex': main, ...files })).toEqual({ commands: [], packages: [] });
});

test.each([
  [1, 3, '33.3%'],
  [1, 5000, 'under 0.1%'],
  [4999, 5000, '99.9%'],
  [7, 7, '100%'],
])('%i of %i formulas are %s', (unread, formulas, share) => {
  expect(unreadShare({ unread, formulas })).toBe(share);
});
