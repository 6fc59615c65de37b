import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { editorOn, fullCapabilities, slip, uriOf } from './editor';

const r = String.raw;
const automatically = 2;

// The pause comes only when a test asks for it.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** An editor in which `keys` were typed one by one at the ‸, and the findings after each. */
async function typed(text: string, keys: string, others = {}) {
  const [before, after] = text.split('‸');
  const editor = await editorOn({ 'main.tex': before + after, ...others });
  await editor.edit('main.tex');
  const seen = [];
  for (let length = 1; length <= keys.length; length++) {
    await editor.edit('main.tex', before + keys.slice(0, length) + after);
    seen.push(editor.findings.join());
  }
  const pause = async () => {
    vi.advanceTimersByTime(5000);
    await editor.settled();
  };
  const moveTo = (words: string) =>
    editor.notify('eqlens/caret', { uri: uriOf('main.tex'), position: editor.at('main.tex', words).position });
  return { editor, seen: [...new Set(seen)], pause, moveTo };
}

it.each([
  [r`\[ ‸ \]`, r`12 \cdot 12 + 25 = 144 + 25 = 169`],
  ['So $x‸$ holds.', '(x + 1) = x^2 + x = (x + 1) x'],
  ['\\begin{align}\n y &= (x + 3)^2 \\\\\n ‸\n\\end{align}', '&= x^2 + 6x + 9'],
])('nothing comes and goes while a sound line is typed: %s', async (text, keys) => {
  const { editor, seen, pause } = await typed(text, keys);
  await pause();
  expect([seen, editor.findings]).toEqual([[''], []]);
});

it('a slip that was typed shows at a pause', async () => {
  const { editor, seen, pause } = await typed(r`\[ 144 + 25 ‸ \]`, '= 168');
  await pause();
  expect([seen, editor.findings]).toEqual([[''], ['main.tex:1 wrong-step']]);
});

it('it shows when the caret leaves the mathematics, and not when it moves inside', async () => {
  const { editor, moveTo } = await typed('\\[ 144 + 25 ‸ \\]\nText.', '= 168');
  await moveTo('25');
  expect(editor.findings).toEqual([]);
  await moveTo('Text');
  expect(editor.findings).toEqual(['main.tex:1 wrong-step']);
});

it('it shows when the closing delimiter is typed', async () => {
  expect((await typed('So $144 + 25 ‸', '= 168$')).seen).toEqual(['', 'main.tex:1 wrong-step']);
});

it('a warning that was there stays while its line or a neighbouring row is typed in', async () => {
  expect((await typed(r`\[ 144 + 25 = 16‸ \]`, '800')).seen).toEqual(['main.tex:1 wrong-step']);
  const rows = '\\begin{gather}\n‸ \\\\\n144 + 25 = 168\n\\end{gather}';
  expect((await typed(rows, '11 + 11 = 22')).seen).toEqual(['main.tex:3 wrong-step']);
});

it('what the typing causes in another file is held too', async () => {
  const other = { 'z.tex': r`\[ E = \frac{1}{2} m v^2 + m g h \]` };
  const { editor, seen, pause } = await typed(r`\[ E = \frac{1}{2} m v^2 + m ‸ \]`, 'g h', other);
  await pause();
  expect([seen, editor.findings]).toEqual([[''], ['z.tex:1 duplicate']]);
});

it('a pasted slip shows at once', async () => {
  const editor = await editorOn('Text.');
  await editor.edit('main.tex');
  await editor.edit('main.tex', `Text. ${slip}`);
  expect(editor.findings).toEqual(['main.tex:1 wrong-step']);
});

it('a held warning is not counted and lights no bulb, but an author who asks gets its fix', async () => {
  const { editor } = await typed(r`\[ 144 + 25 ‸ \]`, '= 168');
  const { position } = editor.at('main.tex', '168');
  expect(editor.status.warnings).toBe(0);
  expect(await editor.actionsAt('main.tex', position, automatically)).toEqual([]);
  expect(await editor.actionsAt('main.tex', position)).not.toEqual([]);
});

it('a fix names the version of the text that it was made for', async () => {
  const workspace = { ...fullCapabilities.workspace, workspaceEdit: { documentChanges: true } };
  const editor = await editorOn(slip, { capabilities: { workspace } });
  await editor.edit('main.tex');
  await editor.edit('main.tex', `\n${slip}`);
  const [fix] = await editor.actionsAt('main.tex', editor.at('main.tex', '6x').position);
  expect(fix.edit).toMatchObject({ documentChanges: [{ textDocument: { uri: uriOf('main.tex'), version: 2 } }] });
});
