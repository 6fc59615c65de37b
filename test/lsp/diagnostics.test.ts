import { describe, expect, it } from 'vitest';
import {
  editorOn,
  energy,
  energyReordered,
  patiently,
  pendulum,
  slip,
  stallWholeProjects,
  startingEditor,
  uriOf,
} from './editor';

const restated = { 'a.tex': energy, 'b.tex': `Text.\n${energyReordered}` };

describe('diagnostics', () => {
  it('come for files that are not open, with a link to the other place', async () => {
    const editor = await editorOn(restated);
    expect(editor.findings).toEqual(['b.tex:2 duplicate']);
    const [{ severity, source, relatedInformation }] = editor.diagnostics.get('b.tex');
    expect([severity, source, relatedInformation[0].location.uri]).toEqual([3, 'eqlens', uriOf('a.tex')]);
  });

  it('follow an edit in another file, and go back to the disk when it is closed unsaved', async () => {
    const editor = await editorOn(restated);
    await editor.edit('a.tex', pendulum);
    expect(editor.findings).toEqual([]);
    await editor.close('a.tex');
    expect(editor.findings).toEqual(['b.tex:2 duplicate']);
  });

  it('are not sent again for files that an edit leaves as they were', async () => {
    const editor = await editorOn({ ...restated, 'c.tex': '' });
    editor.published.length = 0;
    await editor.edit('c.tex', pendulum);
    expect(editor.published).toEqual(['c.tex']);
  });

  it('are those of the last text after a burst of edits', async () => {
    const editor = await editorOn(restated);
    for (let length = 0; length <= energy.length; length++) void editor.send('c.tex', energy.slice(0, length));
    await editor.settled();
    expect(editor.findings).toEqual(['b.tex:2 duplicate', 'c.tex:1 duplicate']);
  });

  it('count columns in UTF-16 units', async () => {
    const editor = await editorOn({ 'a.tex': energy, 'b.tex': `𝛼𝛽 ${energy}` });
    expect(editor.diagnostics.get('b.tex')[0].range.start).toEqual(editor.at('b.tex', 'E =').position);
  });

  it('mark a misspelt ignore comment', async () => {
    const editor = await editorOn(`% eqlens-ignore duplicat\n${energy}`);
    expect(editor.diagnostics.get('main.tex')[0].message).toContain('"duplicat"');
  });

  it('hold no control character of the text that they quote', async () => {
    const editor = await editorOn({ ...restated, 'a.tex': energy.replace('E', '\\label{eq:\u001b[2J\u202e} E') });
    expect(editor.diagnostics.get('b.tex')[0].message).toContain('restates eq:\uFFFD[2J (');
  });

  it('fall on an unsaved buffer, not on the saved file that it restates', async () => {
    const editor = await editorOn({ 'waves.tex': energy });
    await editor.edit('untitled:Untitled-1', energyReordered);
    expect(editor.findings).toEqual(['untitled:Untitled-1:1 duplicate']);
    await editor.close('untitled:Untitled-1');
    expect(editor.findings).toEqual([]);
  });

  it('come for a Quarto file that the editor takes for plain text, but not for a program', async () => {
    const editor = await editorOn({ 'a.tex': energy });
    await editor.edit('b.qmd', energy, 'plaintext');
    await editor.edit('c.py', energy, 'python');
    expect(editor.findings).toEqual(['b.qmd:1 duplicate']);
  });
});

describe('while a workspace is first checked', () => {
  async function stalledEditor() {
    const release = stallWholeProjects();
    const editor = await startingEditor({ ...restated, 'c.tex': slip });
    await editor.send('c.tex');
    await expect.poll(() => editor.findings, patiently).toEqual(['c.tex:1 wrong-step']);
    return { editor, release };
  }

  it('the open file comes first, and hover answers', async () => {
    const { editor, release } = await stalledEditor();
    expect(await editor.hover('c.tex', 'y')).toContain('Not all files have been read yet');
    expect(editor.status.state).toBe('reading');
    release();
    await editor.settled();
    expect(editor.findings).toEqual(['b.tex:2 duplicate', 'c.tex:1 wrong-step']);
    await expect.poll(() => editor.progress.at(-1).kind, patiently).toBe('end');
  });

  it('a search answers from the open files, and says so', async () => {
    const { editor, release } = await stalledEditor();
    await editor.send('a.tex');
    const search = async () => {
      const { rows, isEarly } = await editor.request('eqlens/find', { latex: energy.slice(2, -2) });
      return { isEarly, equivalents: rows[0].children.length };
    };
    expect(await search()).toEqual({ isEarly: true, equivalents: 1 });
    release();
    await editor.settled();
    expect(await search()).toEqual({ isEarly: false, equivalents: 2 });
  });

  it('cancelling leaves the open files checked, until Check Workspace reads the rest', async () => {
    const { editor, release } = await stalledEditor();
    expect(editor.progress[0]).toMatchObject({ kind: 'begin', cancellable: true });
    await editor.notify('window/workDoneProgress/cancel', { token: editor.progress[0].token });
    release();
    await editor.edit('c.tex', `\n${slip}`);
    expect([editor.status.state, editor.findings]).toEqual(['partial', ['c.tex:2 wrong-step']]);
    expect(await editor.request('eqlens/checkWorkspace')).toMatchObject({ state: 'ready', findings: 2, warnings: 1 });
  });
});

it('when a later check is slow, the open file goes ahead and the others keep their findings', async () => {
  const editor = await editorOn(restated);
  const release = stallWholeProjects();
  await editor.edit('c.tex', `${slip}\n${energy}`);
  expect(editor.findings).toEqual(['b.tex:2 duplicate', 'c.tex:1 wrong-step']);
  release();
  await expect.poll(() => editor.findings, patiently).toContain('c.tex:2 duplicate');
});

describe('a failure', () => {
  it('of the model is told once, and the findings come without it', async () => {
    const editor = await editorOn(restated, { loadScorer: () => Promise.reject(new Error('no such model')) });
    await editor.edit('c.tex', pendulum);
    expect(editor.messages).toEqual([expect.stringContaining('no such model')]);
    expect(editor.findings).toEqual(['b.tex:2 duplicate']);
  });

  it('in one request costs that request alone', async () => {
    const editor = await editorOn(restated);
    await expect(editor.request('eqlens/compare', { a: { latex: 'x' } })).rejects.toMatchObject({ code: -32803 });
    expect(await editor.hover('a.tex', 'E')).toContain('b.tex:2');
  });
});
