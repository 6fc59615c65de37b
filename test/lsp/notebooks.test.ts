import { expect, it } from 'vitest';
import { editorOn, energy, pendulum, slip, uriOf } from './editor';

const notebook = uriOf('lab.ipynb');
const saved = JSON.stringify({
  cells: [
    { cell_type: 'code', source: 'print(1)' },
    { cell_type: 'markdown', source: `Energy:\n\n${energy}` },
  ],
});

const cellUri = (id: string) => `vscode-notebook-cell:/project/lab.ipynb#${id}`;
const cell = (id: string, kind: number) => ({ kind, document: cellUri(id) });
const cellText = (id: string, languageId: string, text: string) => ({ uri: cellUri(id), languageId, version: 1, text });

async function withOpenNotebook() {
  const editor = await editorOn({ 'a.tex': energy, 'lab.ipynb': saved });
  await editor.notify('notebookDocument/didOpen', {
    notebookDocument: {
      uri: notebook,
      notebookType: 'jupyter-notebook',
      version: 1,
      cells: [cell('c', 2), cell('m', 1)],
    },
    cellTextDocuments: [cellText('c', 'python', energy), cellText('m', 'markdown', `Energy:\n\n${energy}`)],
  });
  const change = (cells) =>
    editor.notify('notebookDocument/didChange', { notebookDocument: { uri: notebook, version: 2 }, change: { cells } });
  return { editor, change };
}

it('a closed notebook has its findings on the file, and they name their cell', async () => {
  const editor = await editorOn({ 'a.tex': energy, 'lab.ipynb': saved });
  expect(editor.diagnostics.get('lab.ipynb')[0].message).toMatch(/^Cell 2, line 3: /);
  expect(await editor.hover('a.tex', 'E')).toContain(`[lab.ipynb, cell 2](${notebook}#cell2L3,4)`);
});

it('an open notebook has them in its Markdown cells, until it is closed', async () => {
  const { editor } = await withOpenNotebook();
  expect(editor.findings).toEqual([`${cellUri('m')}:3 duplicate`]);
  const cellTextDocuments = [{ uri: cellUri('c') }, { uri: cellUri('m') }];
  await editor.notify('notebookDocument/didClose', { notebookDocument: { uri: notebook }, cellTextDocuments });
  expect(editor.findings).toEqual(['lab.ipynb:1 duplicate']);
});

it('edits of a cell are followed', async () => {
  const { editor, change } = await withOpenNotebook();
  await change({ textContent: [{ document: { uri: cellUri('m'), version: 2 }, changes: [{ text: pendulum }] }] });
  expect(editor.findings).toEqual([]);
});

it('hovers and fixes find their cell after another was inserted above it', async () => {
  const { editor, change } = await withOpenNotebook();
  const array = { start: 0, deleteCount: 0, cells: [cell('new', 1)] };
  await change({ structure: { array, didOpen: [cellText('new', 'markdown', pendulum)] } });
  const position = { line: 2, character: 5 };
  const hover = await editor.request('textDocument/hover', { textDocument: { uri: cellUri('m') }, position });
  expect(hover.contents.value).toContain('a.tex:1');
  const ignore = (await editor.actionsAt(cellUri('m'), position)).find(({ title }) => title.endsWith('here'));
  expect(Object.keys(ignore.edit.changes)).toEqual([cellUri('m')]);
});

it('a finding and its fixes follow a cell that is moved', async () => {
  const editor = await editorOn({ 'lab.ipynb': saved });
  const cells = [cell('sound', 1), cell('wrong', 1)];
  await editor.notify('notebookDocument/didOpen', {
    notebookDocument: { uri: notebook, notebookType: 'jupyter-notebook', version: 1, cells },
    cellTextDocuments: [cellText('sound', 'markdown', energy), cellText('wrong', 'markdown', slip)],
  });
  const structure = { array: { start: 0, deleteCount: 2, cells: cells.toReversed() }, didOpen: [], didClose: [] };
  await editor.notify('notebookDocument/didChange', {
    notebookDocument: { uri: notebook, version: 2 },
    change: { cells: { structure } },
  });
  expect(editor.findings).toEqual([`${cellUri('wrong')}:1 wrong-step`]);
  const { start } = editor.diagnostics.get(cellUri('wrong'))[0].range;
  expect(await editor.actionsAt(cellUri('sound'), start)).toEqual([]);
  const [fix] = await editor.actionsAt(cellUri('wrong'), start);
  expect(Object.keys(fix.edit.changes)).toEqual([cellUri('wrong')]);
});

it('the rows of the view name the line in the cell', async () => {
  const editor = await editorOn({ 'a.tex': energy, 'lab.ipynb': saved });
  const [row] = await editor.request('eqlens/overview', { parent: JSON.stringify(['findings', '/project/lab.ipynb']) });
  expect(row).toMatchObject({ title: 'Duplicate, cell 2, line 3', spot: { cell: 2, range: { start: { line: 2 } } } });
});
