import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';
import { startVsCode } from './vsCode';

it("the extension's page speaks to an author, and all its pictures show", async () => {
  const home = join(inject('scratch'), 'page');
  const folder = join(home, 'mechanics');
  cpSync(join(__dirname, 'workspace'), folder, { recursive: true });
  const vsix = join(inject('scratch'), `eqlens-${manifest.version}-universal.vsix`);
  const { workbench, stop } = await startVsCode({
    editors: inject('editors'),
    browser: inject('browser'),
    vsix,
    home,
    folder,
  });
  onTestFinished(stop);
  const { page } = workbench;
  await page.setViewportSize({ width: 1400, height: 2100 });
  await page
    .locator('.activitybar')
    .getByRole('tab', { name: /^Extensions/ })
    .click();
  await page.locator('.extension-list-item', { hasText: 'EqLens' }).first().click();
  const body = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame').locator('body');
  await body.locator('h1').waitFor();
  await page.screenshot({ path: join(__dirname, '../../.cache/screenshots/extension-page.png') });

  expect(await body.innerText()).toMatch(/^Catch the slip/);
  expect(await body.innerText()).not.toMatch(/\bnpm\b/);
  const shown = await body.evaluate((element) => ({
    brokenImages: [...element.querySelectorAll('img')].filter((image) => image.naturalWidth === 0).length,
    deadLinks: element.querySelectorAll('a:not([href])').length,
    marked: Array.from(element.querySelectorAll('pre mark'), (mark) => getComputedStyle(mark).backgroundColor),
  }));
  expect(shown).toEqual({ brokenImages: 0, deadLinks: 0, marked: Array(3).fill('rgb(255, 255, 0)') });
});
