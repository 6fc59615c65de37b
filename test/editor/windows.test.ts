import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { countOf, textOf, vsCodeOn } from './session';

const r = String.raw;

describe('in a VS Code that asks for trust', () => {
  const files = {
    'main.tex': [r`\input{../macros/defs}`, r`$144 + \total = 169$`, r`$144 + 25 = 168$`].join('\n'),
    '../macros/defs.tex': r`\newcommand{\total}{24}`,
    '../words/README.md': 'No mathematics.',
  };
  const session = vsCodeOn('windows', ({ write }) => write(files), { asksForTrust: true });

  async function openExampleFromView() {
    const { code } = session;
    await code.page.locator('.activitybar').getByRole('tab', { name: 'EqLens' }).click();
    await code.page.locator('.sidebar').getByRole('button', { name: 'Open an Example' }).waitFor();
    expect(await code.page.locator('.sidebar').innerText()).not.toContain('Reading the workspace');
    await code.clickRow(
      code.page.locator('.sidebar').getByRole('button', { name: 'Open an Example' }),
      code.page.locator('.tab'),
    );
    await countOf(code.warnings).toBe(1);
    await code.closeAll();
  }

  it('an untrusted workspace is checked, but for what lies outside it', async () => {
    const { code } = session;
    await code.page.getByRole('button', { name: /^No, I don.t trust/ }).click();
    await code.open('main.tex');
    await code.waitUntilRead();
    await code.status.click();
    await code.expand(/^Not read/);
    await textOf(code.row(/defs\.tex/)).toContain('outside an untrusted workspace');
    await countOf(code.warnings).toBe(1);
  });

  it('once it is trusted, the macros outside are read', async () => {
    const { code } = session;
    await code.run('Workspaces: Manage Workspace Trust');
    await code.page
      .getByRole('button', { name: /^Trust/ })
      .first()
      .click();
    await expect.poll(() => code.summary()).toMatch(/2 warnings/);
  });

  it('with no folder open, the view offers the example', async () => {
    await session.code.openFolder();
    await openExampleFromView();
  });

  it('and so it does in a folder without mathematics', async () => {
    await session.code.openFolder(join(session.folder, '../words'));
    await session.code.page.getByRole('button', { name: /^No, I don.t trust/ }).click();
    await openExampleFromView();
  });
});
