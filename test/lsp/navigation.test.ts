import { expect, it } from 'vitest';
import { editorOn, energy, patiently, startingEditor } from './editor';

const r = String.raw;

it.each([
  ['p = m v', 'p', '$2 p + 1$'],
  ['p = m v', 'p', '$2 p$'],
  [r`\alpha_0 = m v`, r`\alpha_0`, r`$2 \alpha_0$`],
  ['f(x) = x^2 + a', 'f', '$f(2) + 1$'],
])('Go to Definition finds %s with the caret just after %s in %s', async (definition, symbol, use) => {
  const editor = await editorOn(`Let $${definition}$.\n${use}`);
  const position = { line: 1, character: use.indexOf(symbol) + symbol.length };
  const found = await editor.request('textDocument/definition', { ...editor.at('main.tex', use), position });
  expect(found?.range.start).toEqual({ line: 0, character: 5 });
});

it('between two symbols, Go to Definition takes the one after the caret', async () => {
  const editor = await editorOn('Let $p = m v$.\nLet $q = m w$.\n$pq$');
  expect((await editor.request('textDocument/definition', editor.at('main.tex', 'q$'))).range.start.line).toBe(1);
});

it('rows of what was not read lead to their line and cell', async () => {
  const cells = ['Text.', 'One\n\n\\begin{align} x'].map((source) => ({ cell_type: 'markdown', source }));
  const editor = await editorOn({ 'a.tex': `${energy}\n\n\\[ x\n\nText.`, 'b.ipynb': JSON.stringify({ cells }) });
  const rows = await editor.request('eqlens/overview', { parent: '["unread"]' });
  expect(rows.map(({ spot }) => [spot.cell, spot.range.start.line])).toEqual([
    [undefined, 2],
    [2, 2],
  ]);
});

it('with no folder open, the workspace is ready at once', async () => {
  const editor = await startingEditor({}, { folders: [] });
  await editor.request('eqlens/overview', {});
  await expect.poll(() => editor.status, patiently).toMatchObject({ state: 'ready', formulas: 0 });
});

it('with no mathematics the view has no rows, so that it can offer the example', async () => {
  const editor = await editorOn({ 'README.md': 'Words.' });
  expect(await editor.request('eqlens/overview', {})).toEqual([]);
});
