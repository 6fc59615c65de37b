import { execFileSync } from 'node:child_process';
import { evaluate } from '@mdx-js/mdx';
import remarkMath from 'remark-math';
import { describe, expect, test } from 'vitest';
import { fixedBy, ignoreHere, ignoreInFile, refer, repair } from '../fixes/applying';
import { energy, markdownToIgnore, pandocToIgnore } from '../fixes/documents';

function pandoc(text: string, ...options: string[]) {
  return execFileSync('pandoc', ['--wrap=none', ...options], { input: text, encoding: 'utf8' });
}

/** A whole page, so that its title counts. A browser shows neither comments nor empty lines. */
const asHtml = (dialect: string) => (text: string) =>
  pandoc(text, `--from=${dialect}`, '--mathjax', '--standalone', '--metadata=pagetitle:a')
    .replace(/<!-- eqlens-.*?-->/g, '')
    .replace(/\n+/g, '\n');

const asLatex = (text: string) => pandoc(text, '--from=markdown', '--to=latex');

/** Compiles and runs MDX, with elements as tags. */
async function asMdx(text: string) {
  const jsx = (type, { children = [], ...attributes }) => {
    const inner = [children].flat().join('');
    return type === 'page' ? inner : `<${type} ${JSON.stringify(attributes)}>${inner}</${type}>`;
  };
  const page = await evaluate(text, { Fragment: 'page', jsx, jsxs: jsx, remarkPlugins: [remarkMath] });
  return String(page.default({})).replace(/>\n+</g, '><').trim();
}

const inMdx = {
  'an export and a component': 'export const n = 2;\n\n<div title={n}>\n  $2 + 3 \\cdot 4 = 2 + 12 = 15$\n</div>\n',
};

describe.each([
  ["Pandoc's HTML", 'a.md', asHtml('markdown'), { ...markdownToIgnore, ...pandocToIgnore }],
  ["Pandoc's LaTeX", 'a.md', asLatex, { ...markdownToIgnore, ...pandocToIgnore }],
  ["GitHub's Markdown", 'a.md', asHtml('gfm+tex_math_dollars'), markdownToIgnore],
  ['MDX', 'a.mdx', asMdx, { ...markdownToIgnore, ...inMdx }],
])('in %s', (_, name, render, documents) => {
  test.each(Object.entries(documents))('ignoring changes nothing with %s', async (_, text) => {
    const before = await render(text);
    const [inFile] = await fixedBy(ignoreInFile, name, text);
    for (const { after } of [inFile, ...(await fixedBy(ignoreHere, name, text))]) {
      expect(await render(after)).toBe(before);
    }
  });

  test.each([
    ['So $(x+1)^2 = x^2 - 2x + 1$ holds.\n', 'So $(x+1)^2 = x^2 + 2x + 1$ holds.\n'],
    ['$$\n(x+1)^2 = x^2\n-x^3\n+2x + 1\n$$\n', '$$\n(x+1)^2 = x^2\n+2x + 1\n$$\n'],
  ])('the repair of %j renders as intended', async (text, intended) => {
    const [{ after }] = await fixedBy(repair, name, text);
    expect(await render(after)).toBe(await render(intended));
  });
});

test.each([
  ['in a sentence', `Recall $$${energy}.$$ More.`, 'Recall @eq-a. More.'],
  ['between words that touch it', `Recall$$${energy}$$here.`, 'Recall @eq-a here.'],
  ['at the start of a paragraph', `Recall\n\n$$\n${energy}.\n$$\nMore.`, 'Recall</p>\n<p>[@eq-a]. More.'],
])("Pandoc reads Quarto's reference %s as a citation", async (_, later, shown) => {
  const [{ after }] = await fixedBy(refer, 'a.qmd', `$$${energy}$$ {#eq-a}\n\n${later}\n`);
  const page = pandoc(after, '--from=markdown', '--mathjax');
  expect(page).toContain('data-cites="eq-a"');
  expect(page.replace(/<\/?span[^>]*>/g, '')).toContain(`<p>${shown}</p>`);
});

describe.each([
  ['grid', (cell: string) => `+${'-'.repeat(42)}+---+\n| ${cell.padEnd(40)} | 1 |\n+${'-'.repeat(42)}+---+\n`],
  ['simple', (cell: string) => `${'a'.padEnd(40)} b\n${'-'.repeat(40)} ---\n${cell.padEnd(40)} 12\n`],
])('in a %s table, whose cells Pandoc finds by counting characters', (_, tableWith) => {
  const render = asHtml('markdown');
  const intended = tableWith('$(x+1)^2 = x^2 + 2x + 1$');

  test('a repair of the same length renders as intended', async () => {
    const [{ after }] = await fixedBy(repair, 'a.md', tableWith('$(x+1)^2 = x^2 - 2x + 1$'));
    expect(render(after)).toBe(render(intended));
  });

  test('one that would move the next cell is not offered', async () => {
    const text = tableWith('$(x+1)^2 = x^2 - x^3 + 2x + 1$');
    expect(render(text.replace(' - x^3', ''))).not.toBe(render(intended));
    expect(await fixedBy(repair, 'a.md', text)).toMatchObject([{ finding: { code: 'wrong-step' }, after: undefined }]);
  });
});
