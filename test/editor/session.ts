import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import manifest from '../../package.json';
import { nativeTarget } from './setup';
import { startVsCode, type Workbench } from './vsCode';

const screenshots = join(__dirname, '../../.cache/screenshots');

export const textOf = (locator) => expect.poll(() => locator.innerText());
export const countOf = (locator) => expect.poll(() => locator.count());

export function notebookOf(...cells: string[]) {
  const markdown = cells.map((source) => ({ cell_type: 'markdown', metadata: {}, source }));
  return JSON.stringify({ cells: markdown, metadata: {}, nbformat: 4, nbformat_minor: 4 });
}

/** One VS Code for the tests of a suite, on a folder that `fill` makes. Each test leaves a screenshot. */
export function vsCodeOn(name: string, fill, { target = nativeTarget, asksForTrust = false } = {}) {
  const home = join(inject('scratch'), name);
  const folder = join(home, 'mechanics');
  const session = {
    code: undefined as Workbench,
    folder,
    write(files: Record<string, string>) {
      for (const [file, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), text);
      }
    },
  };
  let stop;

  beforeAll(async () => {
    fill(session);
    const vsix = join(inject('scratch'), `eqlens-${manifest.version}-${target}.vsix`);
    const programs = { editors: inject('editors'), browser: inject('browser') };
    ({ workbench: session.code, stop } = await startVsCode({ ...programs, vsix, home, folder, asksForTrust }));
  });

  afterEach(async ({ task }) => {
    await session.code.page.screenshot({ path: join(screenshots, name, `${task.name.replace(/\W+/g, '-')}.png`) });
  });

  afterAll(() => stop?.());
  return session;
}
