import { describe, expect, it } from 'vitest';
import { editorOn, patiently } from './editor';
import { withLinks } from './links';

const r = String.raw;
const defining = (value: number) => r`\newcommand{\total}{${value}}`;
/** Right if \total is 25. */
const sum = r`\[ 144 + \total = 169 \]`;
const whole = (preamble = '') => r`\documentclass{article}${preamble}\begin{document}${sum}\end{document}`;
const outside = { baseUri: 'file:///macros', pattern: '*' };

describe.each([
  ['an include', { 'a.tex': whole(r`\input{../macros/defs}`) }, {}],
  ['a macro file', { 'a.tex': sum, 'eqlens.json': '{ "macroFiles": ["../macros/defs.tex"] }' }, {}],
  ['a linked file', { 'a.tex': whole(r`\input{defs}`) }, { 'defs.tex': '/macros/defs.tex' }],
])('%s outside the workspace', (_, files, links) => {
  const start = (options = {}) =>
    editorOn({ ...files, '/macros/defs.tex': defining(24) }, { files: withLinks(links), options });

  it('is watched, and followed when it changes, goes and comes back', async () => {
    const editor = await start();
    expect(editor.findings).toEqual(['a.tex:1 wrong-step']);
    await expect.poll(() => [...editor.watched.values()], patiently).toContainEqual(outside);
    await editor.changeOnDisk('/macros/defs.tex', defining(25));
    expect(editor.findings).toEqual([]);
    await editor.changeOnDisk('/macros/defs.tex');
    await editor.changeOnDisk('/macros/defs.tex', defining(24));
    expect(editor.findings).toEqual(['a.tex:1 wrong-step']);
  });

  it('is followed while it is edited', async () => {
    const editor = await start();
    await editor.edit('/macros/defs.tex', defining(25));
    expect(editor.findings).toEqual([]);
    await editor.close('/macros/defs.tex');
    expect(editor.findings).toEqual(['a.tex:1 wrong-step']);
  });

  it('is neither watched nor read without trust, even while it is open', async () => {
    const editor = await start({ trusted: false });
    await editor.edit('/macros/defs.tex', defining(24));
    expect([editor.diagnostics.get('a.tex') ?? [], [...editor.watched.values()]]).toEqual([[], ['**/*']]);
  });
});

it('a folder is no longer watched when nothing is read from it', async () => {
  const editor = await editorOn({ 'a.tex': whole(r`\input{../macros/defs}`), '/macros/defs.tex': defining(25) });
  await expect.poll(() => editor.watched.size, patiently).toBe(2);
  await editor.changeOnDisk('a.tex', whole());
  await expect.poll(() => [...editor.watched.values()], patiently).toEqual(['**/*']);
});

describe("LaTeX Workshop's newcommandFile", () => {
  const settings = { 'latex-workshop.hover.preview.newcommand.newcommandFile': 'preview.tex' };
  const papers = {
    'one/main.tex': whole(),
    'one/preview.tex': defining(24),
    'two/main.tex': r`\documentclass{article}\begin{document}\input{parts/sum}\end{document}`,
    'two/parts/sum.tex': r`\[ 100 + \total = 125 \]`,
    'two/preview.tex': defining(25),
  };

  it('counts from the folder of each root document, and is followed', async () => {
    const editor = await editorOn(papers, { settings });
    expect([editor.findings, editor.messages]).toEqual([['one/main.tex:1 wrong-step'], []]);
    await editor.changeOnDisk('two/preview.tex', defining(26));
    expect(editor.findings).toEqual(['one/main.tex:1 wrong-step', 'two/parts/sum.tex:1 wrong-step']);
  });

  it('may be missing', async () => {
    const editor = await editorOn({ 'main.tex': whole() }, { settings });
    expect([editor.findings, editor.messages]).toEqual([[], []]);
  });

  it('holds in Markdown too if it lies at the top, and beside macroFiles', async () => {
    const files = { 'a.md': sum, 'preview.tex': defining(24), 'b.tex': '', 'eqlens.json': '{"macroFiles": ["b.tex"]}' };
    expect((await editorOn(files, { settings })).findings).toEqual(['a.md:1 wrong-step']);
  });
});
