// A project with more formulas than a first answer reads.
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver';
import { Project } from '../../server/src/project/project';
import { queryCounts } from '../../server/src/query/query';
import { root } from '../fixture';
import { editorOn, energy, energyReordered, patiently, pendulum, slip, stallWholeProjects, uriOf } from './editor';

const r = String.raw;
const filler = (count: number) => Array.from({ length: count }, (_, i) => `Take $k_{${i}}$.\n\n`).join('');
const chapter = (typed: string, above = '') => `${above}${filler(300)}${typed}\n\n${energy}\n\n${energyReordered}\n`;
const sound = r`\[ y = (x + 3)^2 - 4x = x^2 + 6x + 9 - 4x = x^2 + 2x + 9 \]`;

/** An editor in which no report on the whole follows an edit until `release`. */
async function withoutReports(text: string, others = {}) {
  const editor = await editorOn({ 'main.tex': text, ...others });
  await editor.edit('main.tex');
  const release = stallWholeProjects();
  /** It ends with the first diagnostics. Unless it `isTyped`, the caret leaves at once. */
  const change = async (changed: string, isTyped = false) => {
    editor.published.length = 0;
    void editor.send('main.tex', changed);
    if (!isTyped) void editor.connection.sendNotification('eqlens/caret', {});
    await expect.poll(() => editor.published, patiently).toContain('main.tex');
  };
  return { editor, change, release };
}

describe('the first answer to an edit', () => {
  it('has its slip, and the other findings of its file where they have moved to', async () => {
    const { editor, change, release } = await withoutReports(chapter(sound), { 'z.tex': energy });
    expect(editor.findings).toEqual(['main.tex:605 duplicate', 'z.tex:1 duplicate']);
    await change(chapter(slip.replace('- 6x', '-\n6x')));
    const first = editor.diagnostics.get('main.tex');
    expect(editor.findings).toEqual(['main.tex:601 wrong-step', 'main.tex:606 duplicate', 'z.tex:1 duplicate']);
    expect(first[1].relatedInformation[0].location.range.start.line).toBe(603);
    expect(editor.published).toEqual(['main.tex']);
    release();
    await editor.settled();
    expect(editor.diagnostics.get('main.tex')[0]).toEqual(first[0]);
  });

  it('takes back a slip that was mended', async () => {
    const { editor, change } = await withoutReports(chapter(slip));
    await change(chapter(sound), true);
    expect(editor.findings).toEqual(['main.tex:605 duplicate']);
  });

  it('holds a typed slip back until the caret leaves', async () => {
    const { editor, change } = await withoutReports(chapter(sound));
    await change(chapter(slip), true);
    expect(editor.findings).toEqual(['main.tex:605 duplicate']);
    await editor.connection.sendNotification('eqlens/caret', {});
    await expect.poll(() => editor.findings, patiently).toContain('main.tex:601 wrong-step');
  });

  it('heeds the comments far above it', async () => {
    const above = '% eqlens-ignore-file wrong-step\n';
    const { editor, change } = await withoutReports(chapter(sound, above));
    await change(chapter(slip, above));
    expect(editor.findings).toEqual(['main.tex:606 duplicate']);
  });

  it.each([300, 3000])('runs few queries after %i other formulas', async (count) => {
    const above = filler(count - 300);
    const { change } = await withoutReports(chapter(sound, above));
    await change(chapter(sound.replace('y', 'u'), above));
    const before = queryCounts.runs + queryCounts.confirmations;
    await change(chapter(sound.replace('y', 'w'), above));
    expect(queryCounts.runs + queryCounts.confirmations - before).toBeLessThan(150);
  });
});

describe('a hover that no report has caught up with', () => {
  it('names the lines on which the other places now stand', async () => {
    const { editor, change } = await withoutReports(chapter(sound));
    await change(chapter(sound.replace('y =', 'u\n\n=').replace('\n\n', '\n')));
    const { contents, range } = await editor.request('textDocument/hover', editor.at('main.tex', 'E = m g h'));
    expect([range.start.line, contents.value]).toEqual([605, expect.stringContaining('[line 604]')]);
  });

  it('reads the edited formula as it is now', async () => {
    const { editor, change } = await withoutReports(chapter(sound), { 'z.tex': pendulum });
    await change(chapter(pendulum));
    expect(await editor.hover('main.tex', 'T =')).toContain('z.tex:1');
  });
});

it('a search that no report has caught up with gives its first rows where they now stand', async () => {
  const { editor, change, release } = await withoutReports(chapter(sound));
  await change(chapter(sound.replace('y =', 'u\n=')));
  const partial = [];
  editor.connection.onProgress({}, 'rows', (found) => void partial.push(found));
  const whole = editor.request('eqlens/find', { latex: energy.slice(2, -2), partialResultToken: 'rows' });
  const linesIn = ({ rows }) => rows[0].children.map(({ spot }) => spot.range.start.line);
  release();
  expect([linesIn(await whole), linesIn(partial[0])]).toEqual([
    [603, 605],
    [603, 605],
  ]);
});

it('far findings come while the author types on', async () => {
  const editor = await editorOn({ 'main.tex': chapter('$a$'), 'z.tex': pendulum });
  await editor.edit('main.tex');
  for (let keys = 1; !editor.findings.includes('z.tex:1 duplicate'); keys++) {
    await editor.send('main.tex', chapter(`${pendulum}\n${'\n'.repeat(keys % 2)}$a + ${keys}$`));
    await expect.poll(() => editor.published.splice(0), { ...patiently, interval: 1 }).toContain('main.tex');
  }
  await editor.edit('main.tex', chapter(`${pendulum}\n$a$`));
  expect(editor.findings).toEqual(['main.tex:606 duplicate', 'z.tex:1 duplicate']);
});

it('after a burst of small edits the diagnostics are those of a fresh start', async () => {
  const pieces = [slip, sound, energy, pendulum, '\n', '$', '{', ' + 1', '% eqlens-ignore\n', ''];
  const edit = fc.tuple(fc.nat(300), fc.nat(3), fc.constantFrom(...pieces), fc.nat(30));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 10 }), async (edits) => {
      let text = chapter(slip);
      const editor = await editorOn({ 'main.tex': text, 'z.tex': pendulum });
      await editor.edit('main.tex');
      for (const [fromEnd, deleted, piece, pause] of edits) {
        const at = text.length - fromEnd;
        await editor.send('main.tex', (text = text.slice(0, at) + piece + text.slice(at + deleted)));
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
      await editor.notify('eqlens/caret', {});
      const fresh = await editorOn({ 'main.tex': text, 'z.tex': pendulum });
      const shownBy = ({ diagnostics }) => ['main.tex', 'z.tex'].map((name) => diagnostics.get(name) ?? []);
      expect(shownBy(editor)).toEqual(shownBy(fresh));
    }),
    { numRuns: 6 },
  );
});

it('a hover that is cancelled before it starts does nothing', async () => {
  const editor = await editorOn(slip);
  const snapshots = vi.spyOn(Project.prototype, 'snapshot');
  onTestFinished(() => snapshots.mockRestore());
  const cancellation = new CancellationTokenSource();
  const hover = editor.request('textDocument/hover', editor.at('main.tex', '6x'), cancellation.token);
  cancellation.cancel();
  await expect(hover).rejects.toMatchObject({ code: -32800 });
  expect(snapshots).not.toHaveBeenCalled();
});

it('notices of changed files that come one by one are followed together', async () => {
  const names = Array.from({ length: 100 }, (_, i) => `c${i}.tex`);
  const editor = await editorOn(Object.fromEntries(names.map((name) => [name, ''])));
  const refreshes = vi.spyOn(Project.prototype, 'refresh');
  onTestFinished(() => refreshes.mockRestore());
  for (const name of names) {
    editor.disk.set(`${root}/${name}`, '$x$');
    void editor.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: uriOf(name), type: 2 }],
    });
  }
  await editor.settled();
  expect(editor.status.formulas).toBe(100);
  expect(refreshes.mock.calls.length).toBeLessThan(10);
});
