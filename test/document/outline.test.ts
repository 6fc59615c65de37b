import { expect, test } from 'vitest';
import { documentSet } from './project';

const tex = String.raw;

function passageOf(path: string, text: string) {
  return documentSet({ [path]: text }).read().documents[0].passages[0];
}

function blocksIn(path: string, text: string) {
  return passageOf(path, text).blocks.map(({ name, start, end }) => [name, text.slice(start, end).trim()]);
}

test('a section of LaTeX runs to the next of its rank, and an item to the next of its list', () => {
  const list = tex`\begin{parts}\item a\item b\end{parts}`;
  expect(blocksIn('a.tex', tex`\section*{A}\subsection[b]{B}${list}\section{C}`)).toEqual([
    ['A', tex`\section*{A}\subsection[b]{B}${list}`],
    ['B', tex`\subsection[b]{B}${list}`],
    ['parts', list],
    ['', tex`\item a`],
    ['', tex`\item b`],
    ['C', tex`\section{C}`],
  ]);
});

test('Markdown has sections, divisions and items', () => {
  expect(blocksIn('a.md', '# A {#sec-a}\n::: {#exm-a}\n- $a$\n:::\n# B')).toEqual([
    ['A', '# A {#sec-a}\n::: {#exm-a}\n- $a$\n:::'],
    ['example', '::: {#exm-a}\n- $a$\n:::'],
    ['', '- $a$'],
    ['B', '# B'],
  ]);
});

test.each([
  ['a.tex', '% other\n%% eqlens-ignore duplicate\n\\verb|% eqlens-ignore|'],
  ['a.tex', '\\[ a % eqlens-ignore duplicate\n\\]'],
  ['a.md', '<!-- other -->\n<!-- eqlens-ignore duplicate -->\n`<!-- eqlens-ignore -->`'],
])('in %s only a real comment is a directive', (path, text) => {
  expect(passageOf(path, text).directives).toMatchObject([{ text: 'eqlens-ignore duplicate' }]);
});
