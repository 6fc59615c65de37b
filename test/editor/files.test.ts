import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { countOf, notebookOf, textOf, vsCodeOn } from './session';
import type { Workbench } from './vsCode';

const r = String.raw;
const energy = r`$$E = \frac{1}{2} m v^2 + m g h$$`;
const slip = r`$$y = (x + 3)^2 - 4x = x^2 - 6x + 9 - 4x = x^2 + 2x + 9$$`;
const halves = r`$$z = \frac{1}{2} a + \frac{1}{2} b + \frac{1}{2} c + \frac{1}{2} d$$`;
const total = (value: number) => r`\newcommand{\total}{${value}}`;

describe('in VS Code, as files and settings change', () => {
  const session = vsCodeOn('files', ({ write, folder }) => {
    write({
      'main.tex': r`\documentclass{article}\input{../macros/defs}\begin{document}$144 + \total = 169$\end{document}`,
      '../macros/defs.tex': total(25),
      'lab.ipynb': notebookOf(energy),
      '.vscode/settings.json': '{ "git.enabled": true }',
    });
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args], { cwd: folder });
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'Start'],
    ])
      git(...args);
  });
  let code: Workbench;
  let made: string[] = [];

  const summary = () => expect.poll(() => code.summary());
  const pathOf = (name: string) => join(session.folder, name);
  /** Writes files that last for one test, and waits until they are counted. */
  async function add(files: Record<string, string>, expected: RegExp) {
    made.push(...Object.keys(files));
    session.write(files);
    await summary().toMatch(expected);
  }

  beforeEach(async () => {
    ({ code } = session);
    await code.closeAll();
    for (const name of made) rmSync(pathOf(name), { force: true });
    made = [];
    await summary().toMatch(/2 formulas in 2 files. No findings/);
  });

  it('a moved cell takes its finding along, whose row leads to its line, and the fix mends that cell', async () => {
    await add({ 'moved.ipynb': notebookOf(`One\n\n${halves}`, `Two\n\n${slip}`) }, /1 warning/);
    await code.showFindingsIn('moved.ipynb');
    await code.clickRow(code.row(/^Wrong step, cell 2/), code.warnings);
    await code.run('Move Cell Up');
    const selected = code.page.locator('.notebookOverlay .monaco-editor.focused .selected-text');
    await code.clickRow(code.row(/^Wrong step, cell 1, line 3/), selected);
    await code.warnings.waitFor();
    await code.offerFix(/^Change/);
    await code.page.keyboard.press('Enter');
    await summary().toMatch(/No findings/);
    await code.run('File: Save All');
    const cells = () =>
      JSON.parse(readFileSync(pathOf('moved.ipynb'), 'utf8')).cells.map(({ source }) => [source].flat().join(''));
    await expect.poll(cells).toEqual([`Two\n\n${slip.replace('- 6x', '+ 6x')}`, `One\n\n${halves}`]);
  });

  it('a fix is not applied to text that changed while its menu was open', async () => {
    await add({ 'stale.md': `${slip}\n` }, /1 warning/);
    await code.open('stale.md');
    await code.click('6x');
    await code.offerFix(/^Change/);
    session.write({ 'stale.md': `${halves}\n` });
    await code.pointOf(r`\frac`);
    await code.page.keyboard.press('Enter');
    await code.page.getByText('did not apply it').first().waitFor();
    await code.run('Notifications: Clear All Notifications');
    await code.click(r`\frac`);
    expect(await code.text()).toBe(`${halves}\n`);
  });

  it.each(['notes.mdx', 'notes.myst', 'notes.latex', 'notes.Rtex'])(
    'a warning in %s goes with its repair',
    async (name) => {
      await add({ [name]: `${slip}\n` }, /1 warning/);
      await code.open(name);
      await code.warnings.waitFor();
      await code.click('6x');
      await code.offerFix(/^Change/);
      await code.page.keyboard.press('Enter');
      await countOf(code.warnings).toBe(0);
    },
  );

  it('a file that is opened through a link does not restate itself', async () => {
    await add({ 'real.md': `${halves}\n\n${slip}` }, /4 formulas in 3 files/);
    made.push('link.md');
    symlinkSync('real.md', pathOf('link.md'));
    await code.open('link.md');
    await code.warnings.waitFor();
    expect(await code.summary()).toMatch(/4 formulas in 3 files. 1 warning\./);
  });

  it('nor does one that is renamed after a row opened it', async () => {
    await add({ 'before.md': `${halves}\n\n${slip}` }, /1 warning/);
    await code.showFindingsIn('before.md');
    await code.clickRow(code.row(/^Wrong step/), code.warnings);
    made.push('after.md');
    renameSync(pathOf('before.md'), pathOf('after.md'));
    await code.row(/^after\.md/).waitFor();
    await summary().toMatch(/4 formulas in 3 files. 1 warning\./);
  });

  it('nor does a notebook whose changes are shown beside its last commit', async () => {
    session.write({ 'lab.ipynb': notebookOf(`Changed\n\n${energy}`) });
    await code.run('Source Control: Focus on Changes View');
    await code.clickRow(
      code.row(/lab\.ipynb/),
      code.page.locator('.notebook-text-diff-editor .view-line', { hasText: 'Changed' }),
    );
    await code.run('EqLens: Check Workspace');
    await textOf(code.page.locator('.notifications-toasts')).toMatch(/read 2 formulas in 2 files. No findings/);
    await code.run('Notifications: Clear All Notifications');
  });

  it('a macro file outside the workspace is followed', async () => {
    session.write({ '../macros/defs.tex': total(24) });
    await summary().toMatch(/1 warning/);
    session.write({ '../macros/defs.tex': total(25) });
    await summary().toMatch(/No findings/);
  });

  it('a mistake in the settings leaves the others on, and is shown until it is mended', async () => {
    const off = '"severity": { "wrong-step": "off" }';
    await add(
      { 'eqlens.json': `{\n  ${off},\n  "minSise": 3\n}`, 'slip.md': slip },
      /3 formulas.*No findings.*minSise/s,
    );
    await code.run('Notifications: Clear All Notifications');
    await textOf(code.status).toContain('mistake in the settings');
    await code.status.click();
    await code.clickRow(code.row(/^Mistake in the settings/), code.caretInLine(3));
    session.write({ 'eqlens.json': `{ ${off} }` });
    await countOf(code.row(/^Mistake in the settings/)).toBe(0);
  });

  it('the example is checked whatever `include` says', async () => {
    await add({ 'eqlens.json': '{ "include": ["main.tex"] }' }, /1 formula in 1 file/);
    await code.run('EqLens: Open an Example');
    await countOf(code.warnings).toBe(1);
  });

  it('the Settings page takes the macro that its description gives as an example', async () => {
    await add({ 'half.md': r`$\half{50} + 144 = 196$` }, /3 formulas.*No findings/);
    await code.run('Preferences: Open Settings (UI)');
    await code.page.locator('.settings-editor .settings-header .monaco-editor.focused').waitFor();
    await code.page.keyboard.insertText('@id:eqlens.macros');
    const setting = code.page.locator('.setting-item-contents[data-key="eqlens.macros"]');
    const [, name, body] = /such as (\S+) for (.+?)\. /.exec(await setting.innerText()) ?? [];
    await setting.getByRole('button', { name: 'Add Item' }).click();
    await setting.getByPlaceholder('Key').fill(name);
    await setting.getByPlaceholder('Value').fill(body);
    await setting.getByRole('button', { name: 'OK' }).click();
    await summary().toMatch(/1 warning/);
    expect(await setting.getAttribute('class')).not.toContain('invalid-input');
    expect(await code.summary()).not.toContain('settings');
  });
});
