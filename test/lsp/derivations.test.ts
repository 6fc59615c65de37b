import { expect, test } from 'vitest';
import { editorOn, uriOf } from './editor';

const r = String.raw;
const lens = r`\begin{equation} \frac{1}{u} + \frac{1}{v} = \frac{2}{R}. \label{eq:lens} \end{equation}`;
const paper = (factor: number) => `${lens}\n` + r`Solving \eqref{eq:lens} gives \[ v = \frac{R u}{${factor} u - R}. \]`;

test('the graph is plain data, and follows an edit', async () => {
  const editor = await editorOn({ 'a.tex': paper(2) });
  const claims = async () =>
    (await editor.request('eqlens/derivations', { uri: uriOf('a.tex') })).map((node) => [
      node.label,
      node.claims[0].state,
      node.claims[0].premises,
    ]);
  expect(await claims()).toEqual([
    ['eq:lens', 'unchecked', []],
    [undefined, 'derived', [0]],
  ]);

  await editor.edit('a.tex', paper(3));
  expect((await claims())[1][1]).toBe('wrong');
});

test('the hover says what a formula follows from', async () => {
  const editor = await editorOn({ 'a.tex': paper(2) });
  expect(await editor.hover('a.tex', 'v = ')).toMatch(/from eq:lens \\?\(line 1\\?\), by solving/);
});
