import { describe, expect, it } from 'vitest';
import { root } from '../fixture';
import { editorOn, energy, energyReordered, patiently, pendulum, slip, uriOf } from './editor';
import { withLinks } from './links';

const paper = `${energy}\n${slip}`;

describe('a copy of a file under another scheme', () => {
  it.each(['fugitive:///project/.git//0/a.tex', 'git:/project/a.tex?HEAD', 'vscode-notebook-cell:/project/a.ipynb#X1'])(
    'is checked alone, and is in no search or count: %s',
    async (uri) => {
      const editor = await editorOn({ 'a.tex': paper });
      await editor.edit(uri, paper);
      expect(editor.findings).toEqual(['a.tex:2 wrong-step', `${uri}:2 wrong-step`]);
      expect(editor.status).toMatchObject({ files: 1, warnings: 1 });
      expect(await editor.hover('a.tex', 'E')).not.toContain('Also in');
      const { rows } = await editor.request('eqlens/find', { latex: energy.slice(2, -2) });
      expect(rows[0].children).toHaveLength(1);
      await editor.close(uri);
      expect(editor.findings).toEqual(['a.tex:2 wrong-step']);
    },
  );
});

describe('a file that is opened through a link', () => {
  it.each([
    ['to it', { 'a.tex': paper }, { 'link.tex': `${root}/a.tex` }, 'link.tex'],
    ['to its folder', { 'v2/a.tex': paper }, { latest: `${root}/v2` }, 'latest/a.tex'],
    ['as a second way out', { '/far/a.tex': paper }, { 'a.tex': '/far/a.tex', 'b.tex': '/far/a.tex' }, 'b.tex'],
    ['or past one', { '/far/a.tex': paper }, { 'a.tex': '/far/a.tex' }, '/far/a.tex'],
  ])('%s is one file, with its findings where it is open', async (_, files, links, name) => {
    const editor = await editorOn(files, { files: withLinks(links) });
    const [before] = editor.findings;
    await editor.edit(name, paper);
    expect(editor.findings).toEqual([`${name.replace(/^\//, 'file:///')}:2 wrong-step`]);
    await editor.close(name);
    expect(editor.findings).toEqual([before]);
  });

  it('and under its own name has the findings and fixes of the text in use', async () => {
    const editor = await editorOn({ 'a.tex': paper }, { files: withLinks({ 'link.tex': `${root}/a.tex` }) });
    await editor.edit('a.tex');
    await editor.edit('link.tex', `\n${paper}`);
    expect(editor.findings).toEqual(['link.tex:3 wrong-step']);
    const [fix] = await editor.actionsAt('a.tex', editor.at('a.tex', '6x').position);
    expect(fix.edit.changes).toMatchObject({ [uriOf('a.tex')]: [{ range: { start: { line: 1 } } }] });
    await editor.close('a.tex');
    expect(editor.findings).toEqual(['link.tex:3 wrong-step']);
  });
});

describe('a text that stays open after its file is renamed', () => {
  async function renamed() {
    const editor = await editorOn({ 'old.tex': paper });
    await editor.edit('old.tex');
    await editor.changeOnDisk('new.tex', paper);
    await editor.changeOnDisk('old.tex');
    return editor;
  }

  it('does not restate it', async () => {
    expect((await renamed()).findings).toEqual(['new.tex:2 wrong-step']);
  });

  it('nor in an editor that cannot watch the disk, where a buffer that was never written still counts', async () => {
    const editor = await editorOn({ 'old.tex': paper }, { capabilities: {} });
    await editor.edit('old.tex');
    await editor.edit('unwritten.tex', slip.replaceAll('x', 't').replace('y = ', ''));
    editor.disk.delete(`${root}/old.tex`);
    editor.disk.set(`${root}/new.tex`, paper);
    await editor.edit('new.tex');
    const warnings = editor.findings.filter((finding) => !finding.endsWith('equivalent'));
    expect(warnings).toEqual(['new.tex:2 wrong-step', 'unwritten.tex:1 wrong-step']);
  });

  it('counts again when its file is back, or when it is edited', async () => {
    const restored = await renamed();
    await restored.changeOnDisk('old.tex', pendulum);
    expect(restored.findings).toContain('old.tex:1 duplicate');
    const edited = await renamed();
    await edited.edit('old.tex', energyReordered);
    await expect.poll(() => edited.findings, patiently).toContain('old.tex:1 duplicate');
  });
});

it.each([{ include: ['chapters/**'] }, { exclude: ['/*', '!chapters'] }])(
  'an unsaved buffer, such as the example, is checked under %j',
  async (settings) => {
    const editor = await editorOn({ 'eqlens.json': JSON.stringify(settings), 'other.tex': slip });
    await editor.edit('untitled:Untitled-1', slip);
    await editor.edit('other.tex');
    expect(editor.findings).toEqual(['untitled:Untitled-1:1 wrong-step']);
  },
);
