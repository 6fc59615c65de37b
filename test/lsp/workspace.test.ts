import { describe, expect, it } from 'vitest';
import { root } from '../fixture';
import { editorOn, energy, energyReordered, pendulum, uriOf } from './editor';

const restated = { 'a.tex': energy, 'b.tex': energyReordered };
const switchedOff = { severity: { duplicate: 'off' } };

describe('the disk', () => {
  it('is followed when files are created, changed and deleted, also with their folder', async () => {
    const editor = await editorOn({ 'a.tex': energy });
    await editor.changeOnDisk('part/b.tex', energy);
    expect(editor.findings).toEqual(['part/b.tex:1 duplicate']);
    await editor.changeOnDisk('part/b.tex', `\n${energy}`);
    expect(editor.findings).toEqual(['part/b.tex:2 duplicate']);
    await editor.changeOnDisk('part');
    expect(editor.findings).toEqual([]);
  });

  it('does not overrule an open text', async () => {
    const editor = await editorOn(restated);
    await editor.edit('b.tex', pendulum);
    await editor.changeOnDisk('b.tex', energy);
    expect(editor.findings).toEqual([]);
  });

  it('is looked at on each save in an editor that cannot watch it', async () => {
    const editor = await editorOn({ 'a.tex': energy }, { capabilities: {} });
    await editor.edit('a.tex');
    editor.disk.set(`${root}/b.tex`, energy);
    await editor.notify('textDocument/didSave', { textDocument: { uri: uriOf('a.tex') } });
    expect(editor.findings).toEqual(['b.tex:1 duplicate']);
  });

  it('is read again by Check Workspace', async () => {
    const editor = await editorOn(restated);
    editor.disk.set(`${root}/b.tex`, pendulum);
    expect(await editor.request('eqlens/checkWorkspace')).toMatchObject({ files: 2, formulas: 2, findings: 0 });
  });
});

describe('folders', () => {
  const twoRoots = {
    'one/a.tex': `${energy}\n${energy}`,
    'two/a.tex': `${energy}\n${energy}`,
    'two/eqlens.json': JSON.stringify(switchedOff),
  };
  const folder = (name: string) => ({ uri: uriOf(name), name });

  it('are projects of their own, with their own settings, and a search covers them all', async () => {
    const editor = await editorOn(twoRoots, { folders: ['one', 'two'] });
    expect(editor.findings).toEqual(['one/a.tex:2 duplicate']);
    const { rows } = await editor.request('eqlens/find', { latex: energy.slice(2, -2) });
    expect(rows[0].children.map(({ details }) => details[1])).toContain('two/a.tex, line 2');
  });

  it('do not check the files of a folder inside them twice', async () => {
    expect((await editorOn(twoRoots, { folders: [root, 'two'] })).findings).toEqual(['one/a.tex:2 duplicate']);
  });

  it('can be added and removed', async () => {
    const editor = await editorOn(twoRoots, { folders: ['two'] });
    await editor.notify('workspace/didChangeWorkspaceFolders', { event: { added: [folder('one')], removed: [] } });
    expect(editor.findings).toEqual(['one/a.tex:2 duplicate']);
    await editor.notify('workspace/didChangeWorkspaceFolders', { event: { added: [], removed: [folder('one')] } });
    expect(editor.findings).toEqual([]);
  });

  it('are not needed: a lone file is checked with the macros that it includes, and its neighbours are not', async () => {
    const editor = await editorOn(
      { 'defs.tex': '\\newcommand{\\half}{\\frac{1}{2}}', 'z.tex': energy },
      { folders: [] },
    );
    await editor.edit('main.tex', `\\input{defs}\n${energy}\n\\[ E = \\half m v^2 + m g h \\]`);
    expect(editor.findings).toEqual(['main.tex:3 duplicate']);
    await editor.close('main.tex');
    expect(editor.findings).toEqual([]);
  });

  it.each([
    [true, true],
    [false, false],
  ])('with trust %s follow an include that leads outside: %s', async (trusted, isFollowed) => {
    const files = {
      '/elsewhere/defs.tex': '\\newcommand{\\half}{\\frac{1}{2}}',
      'a.tex': '\\input{../elsewhere/defs}\n$\\half + x$',
    };
    const editor = await editorOn(files, { options: { trusted } });
    expect((await editor.hover('a.tex', '+')).includes('\\frac{1}{2}')).toBe(isFollowed);
  });
});

it('twin files are named once in the log', async () => {
  const text = Array.from(
    { length: 12 },
    (_, n) => `\\[ y = ${n + 2} x^${(n % 7) + 2} + \\sin(${n + 3} x) + z \\]`,
  ).join('\n');
  const editor = await editorOn({ 'draft.tex': text, 'final.tex': text });
  await editor.edit('final.tex', `${text}\n`);
  expect(editor.log).toEqual([expect.stringMatching(/draft\.tex.*final\.tex|final\.tex.*draft\.tex/)]);
});
