import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, it } from 'vitest';
import { editorOn } from './editor';

const controls = '\u0007\u001b\u007f\u0085\u009b\u061c\u200f\u202e\u2066';

it.each(['markdown', 'plaintext'])(
  'a %s hover holds no control character of a name, label or formula',
  async (format) => {
    const formula = `E = m g h + p^2 + \\text{a${controls}b}`;
    const editor = await editorOn(
      { 'a.tex': `\\[ ${formula} \\]`, [`b${controls}.tex`]: `\\[ ${formula} \\label{eq:${controls}é} \\]` },
      { capabilities: { textDocument: { hover: { contentFormat: [format] } } } },
    );
    const hover = await editor.hover('a.tex', 'E');
    expect(hover).toMatch(/eq:\uFFFD+é/);
    expect([...controls].filter((control) => hover.includes(control))).toEqual([]);
  },
);

it('backticks that a dropped character kept apart do not end a label', async () => {
  const formula = 'E = m g h + p^2';
  const label = 'a`\u202e`[x](command:quit)';
  const editor = await editorOn({ 'a.tex': `\\[ ${formula} \\]`, 'b.tex': `\\[ ${formula} \\label{${label}} \\]` });
  expect(JSON.stringify(fromMarkdown(await editor.hover('a.tex', 'E')))).toContain(
    '"type":"inlineCode","value":"a``[x](command:quit)"',
  );
});
