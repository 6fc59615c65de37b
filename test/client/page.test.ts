import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { reportOn } from '../fixture';
import { editorOn } from '../lsp/editor';

const page = readFileSync(manifest.vsce.readmePath, 'utf8');

it("each picture on the extension's page shows what EqLens says of its text, and where", async () => {
  const pictures = [...page.matchAll(/<pre>\n(.*?)<\/pre>\n\n> (?!\*)(.*?)\n/gs)];
  expect(pictures).toHaveLength(2);
  for (const [, html, message] of pictures) {
    const lines = html.replace(/<.*?>/g, '').replaceAll('&amp;', '&').split('\n');
    const line = lines.findIndex((each) => each.includes('~~~'));
    const [squiggle] = lines.splice(line, 1);
    const { findings } = await reportOn(lines.join('\n'));
    expect(findings).toMatchObject([
      { message, line, column: squiggle.indexOf('~') + 1, endColumn: squiggle.length + 1 },
    ]);
  }
});

it('the hover on the page is the one that its formula gets', async () => {
  const [, latex, words] = /<pre>\n(.*)\n<\/pre>\n\n> (\*.*)\n/.exec(page);
  expect(await (await editorOn(`\\[ ${latex} \\]`)).hover('main.tex', 'Wz')).toContain(words);
});

it('the commands and settings that the page names are there', () => {
  const titles = manifest.contributes.commands.map(({ title }) => title);
  const named = Array.from(
    page.replace(/\s+/g, ' ').matchAll(/\*\*(?:EqLens: ([^*]+)|([^*]+ Formula[^*]*))\*\*/g),
    (match) => match[1] ?? match[2],
  );
  expect(named.length).toBeGreaterThan(3);
  expect(titles).toEqual(expect.arrayContaining(named));
  const settings = Object.keys(manifest.contributes.configuration.properties).join(' ');
  for (const [name] of page.matchAll(/eqlens\.(?!json)\w+/g)) expect(settings).toContain(name);
});
