import { describe, expect, test } from 'vitest';
import { check } from '../../server/src/features/check';
import { fixesFor } from '../../server/src/features/fixes';
import { applyEdits, findingsIn, open, reportOn, root } from '../fixture';
import { fixedBy, ignoreHere, ignoreInFile } from './applying';
import { latexToIgnore, markdownToIgnore, pandocToIgnore } from './documents';

const a = '(x+1)^2 = x^2 - 2x + 1';
const b = '(y+2)^2 = y^2 - 4y + 4';
const named = (name: string, documents: Record<string, string>) =>
  Object.entries(documents).map(([what, text]) => [what, name, text]);
const messagesIn = async (name: string, text: string) =>
  (await reportOn({ [name]: text })).findings.map(({ message }) => message.replace(/line \d+/, ''));

describe.each([
  ...named('a.tex', latexToIgnore),
  ...named('a.md', { ...markdownToIgnore, ...pandocToIgnore, 'a math block': `\`\`\`{math}\n${a}\n\n${b}\n\`\`\`\n` }),
  ...named('a.mdx', markdownToIgnore),
])('with %s in %s', (_, name, text) => {
  test('"Ignore here" silences the chosen finding and no other', async () => {
    const all = await messagesIn(name, text);
    expect(all.length).toBeGreaterThan(1);
    for (const [i, { after }] of (await fixedBy(ignoreHere, name, text)).entries()) {
      expect(await messagesIn(name, after)).toEqual(all.toSpliced(i, 1));
      if (text.includes('\r')) expect(after).not.toMatch(/[^\r]\n/);
    }
  });

  test('the findings can be silenced one after another', async () => {
    expect(await messagesIn(name, text)).not.toEqual([]);
    let edited = text;
    for (let left = (await messagesIn(name, text)).length; left > 0; left--) {
      const fixed = await fixedBy(ignoreHere, name, edited);
      expect(fixed).toHaveLength(left);
      edited = fixed.at(-1).after;
    }
    expect(await reportOn({ [name]: edited })).toMatchObject({ findings: [], mistakes: [] });
  });

  test('"Ignore in this file" silences all of its code', async () => {
    const [{ finding, after }] = await fixedBy(ignoreInFile, name, text);
    expect((await findingsIn({ [name]: after })).join()).not.toContain(finding.code);
  });
});

const comment = '<!-- eqlens-ignore wrong-step at "x^2 - 2x + 1" -->';

test.each([
  ['after a formula in running text', 'a.md', `So\n$${a}$ holds.`, `So\n$${a}$${comment} holds.`],
  ['above a table', 'a.md', `a | b\n--|--\n$${a}$ | 1\n`, `${comment}\n\na | b\n--|--\n$${a}$ | 1\n`],
  ['after the words above a display', 'a.md', `- So\n  $$${a}$$`, `- So${comment}\n  $$${a}$$`],
  ['above the target of MyST', 'a.md', `(top)=\n\n## $${a}$`, `${comment}\n\n(top)=\n\n## $${a}$`],
  ['in braces in MDX', 'a.mdx', `$$\n${a}\n$$`, `{/* eqlens-ignore wrong-step */}\n\n$$\n${a}\n$$`],
])('the comment goes %s', async (_, name, text, after) => {
  expect(await fixedBy(ignoreHere, name, text)).toMatchObject([{ after }]);
});

test.each([
  ['YAML', '---\ntitle: a\n---\n'],
  ['TOML', '+++\ntitle = "a"\n\n[extra]\n+++\n'],
  ['JSON', '{\n  "title": "a"\n}\n'],
  ['a title block of Pandoc', '% Title\n% Author\n\n'],
  ['keys and values', 'Title: a\nDate: b\n\n'],
  ['the heading that gives a page its title', '---\na: b\n---\n\n# Title\n\n'],
])('"Ignore in this file" goes below %s', async (_, head) => {
  const after = `${head}<!-- eqlens-ignore-file wrong-step -->\n\nSo $${a}$.\n`;
  expect(await fixedBy(ignoreInFile, 'a.md', `${head}So $${a}$.\n`)).toMatchObject([{ after }]);
});

test.each(['a.tex', 'a.md'])('a byte order mark that an editor sends stays first in %s', async (name) => {
  const { project } = await open({ [name]: '' });
  const text = `\uFEFF$$${a}$$\n`;
  project.open(`${root}/${name}`, text);
  const { snapshot, findings } = await check(project.snapshot());
  const fixes = fixesFor(snapshot, findings[0]).slice(1);
  expect(fixes.map(({ edits }) => applyEdits(text, edits).lastIndexOf('\uFEFF'))).toEqual([0, 0]);
});

test('a finding of a notebook is silenced in its own cell', async () => {
  const notebook = (...sources: string[]) => ({
    'a.ipynb': JSON.stringify({ cells: sources.map((source) => ({ cell_type: 'markdown', source })) }),
  });
  const cell = `$${a}$ and\n$${b}$`;
  const { snapshot, findings } = await reportOn(notebook(cell, cell));
  const { edits } = fixesFor(snapshot, findings[3]).find(({ title }) => ignoreHere.test(title));
  expect(edits).toMatchObject([{ cell: 2 }]);
  expect((await reportOn(notebook(cell, applyEdits(cell, edits)))).findings).toEqual(findings.slice(0, 3));
});

test('a quotation stays with its finding when rows are added and spaces change', async () => {
  const text = `\\begin{gather}\n${a} \\\\\n${b}\n\\end{gather}`;
  const { after } = (await fixedBy(ignoreHere, 'a.tex', text))[1];
  const edited = after
    .replace(a, `${b.replaceAll('y', 'z')} \\\\\n${a}`)
    .replace(`${b}\n`, `${b.replaceAll(' ', '')}\n`);
  expect(await findingsIn(edited)).toEqual(['main.tex:3 wrong-step', 'main.tex:4 wrong-step']);
});

test.each([
  ['above an align', 'a.tex', `% eqlens-ignore wrong-step\n\\begin{gather} ${a} \\\\ ${b} \\end{gather}`],
  ['inside an align', 'a.tex', `\\begin{gather} ${a} \\\\\n% eqlens-ignore\n${b} \\end{gather}`],
  ['above a line', 'a.md', `<!-- eqlens-ignore -->\n$${a}$ and $${b}$`],
  ['above a math block', 'a.md', `<!-- eqlens-ignore -->\n\`\`\`{math}\n${a}\n\n${b}\n\`\`\``],
  ['of HTML in MDX', 'a.mdx', `<!-- eqlens-ignore -->\n$${a}$ and $${b}$`],
  ['of MyST', 'a.md', `Words.\n\n% eqlens-ignore\n$${a}$ and $${b}$`],
])('a plain comment %s silences all of it', async (_, name, text) => {
  expect(await findingsIn({ [name]: text })).toEqual([]);
  expect(await findingsIn({ [name]: text.replace('eqlens', 'other') })).toHaveLength(2);
});

test('a quotation that is gone silences nothing, and a malformed one is named', async () => {
  expect(await reportOn(`% eqlens-ignore at "z^2"\n$${a}$`)).toMatchObject({ findings: [{}], mistakes: [] });
  expect(await reportOn(`% eqlens-ignore wrong-step at x^2\n$${a}$`)).toMatchObject({
    findings: [{}],
    mistakes: [{ message: expect.stringContaining('in double quotes') }],
  });
});

test('a comment does not stand between two variants that are stated side by side', async () => {
  const [plus, minus] = ['+', '-'].map((sign) => `\\[ E = \\frac{1}{2} m v^2 ${sign} m g h \\]\n`);
  expect(await findingsIn(`${plus}and\n% eqlens-ignore unbalanced\n${minus}`)).toEqual([]);
});

test('the statements that one macro writes draw one finding, which "Ignore here" silences', async () => {
  const text = String.raw`\def\laws{E = \frac12 m v^2 + m g h, \quad F = -k x + b v + c v^2}
    \[ \laws \]
    \[ \laws \]`;
  const fixed = await fixedBy(ignoreHere, 'a.tex', text);
  expect(fixed).toHaveLength(1);
  expect(await findingsIn(fixed[0].after)).toEqual([]);
});
