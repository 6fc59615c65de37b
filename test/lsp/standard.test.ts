import { describe, expect, it } from 'vitest';
import { paper, toll, withEntries } from '../standardFormulas';
import { editorOn, uriOf } from './editor';

const r = String.raw;
const plain = { capabilities: { textDocument: { hover: { contentFormat: ['plaintext'] } } } };
const standardIn = (hover: string) => /^.*tandard formula.*$/m.exec(hover)?.[0];

describe('a hover', () => {
  it.each([
    ['x - Wz', '**Standard formula**: the normal density, with mean `Wz`.'],
    ['u_t', '**Standard formula**: the heat equation (in one dimension), with diffusivity `κ`.'],
    ['2M/r', '**Standard formula**: the Schwarzschild metric, in units where `c = G = 1`.'],
    ['3 y', "**Contains a standard formula**: Planck's law, with temperature `T_e`."],
    ['7 + q', undefined],
  ])('on %s says %s', async (at, words) => {
    expect(standardIn(await (await editorOn(paper)).hover('main.tex', at))).toBe(words);
  });

  it('says the same in plain text', async () => {
    const hover = await (await editorOn(paper, plain)).hover('main.tex', 'x - Wz');
    expect(standardIn(hover)).toBe('Standard formula: the normal density, with mean Wz.');
  });

  it('spells a role with the author’s macro', async () => {
    const editor = await editorOn(r`\newcommand{\diff}{\mathsf{k}}` + paper.replace(r`\kappa`, r`\diff`));
    expect(standardIn(await editor.hover('main.tex', 'u_t'))).toContain('with diffusivity `\\diff`');
  });
});

describe('a project’s entry', () => {
  it('is followed as it comes, breaks, changes and goes', async () => {
    const editor = await editorOn({ 'a.tex': paper });
    const after = async (...entries: unknown[]) => {
      await editor.changeOnDisk('eqlens.json', withEntries(...entries)['eqlens.json']);
      await editor.settled();
      return standardIn(await editor.hover('a.tex', '7 + q'));
    };
    expect(await after(toll)).toBe('**Standard formula**: the toll of a bridge, with span `n + 1`.');
    expect(await after({ ...toll, name: 'broken', latex: '{' }, { ...toll, name: 'fare' })).toContain('the fare');
    expect(editor.diagnostics.get('eqlens.json')).toMatchObject([{ message: expect.stringContaining('"broken"') }]);
    expect(editor.messages).toEqual([expect.stringContaining('The entry "broken": its LaTeX is not understood')]);
    expect(await after()).toBeUndefined();
    expect(editor.diagnostics.get('eqlens.json')).toEqual([]);
  });

  it('may come from the editor’s settings', async () => {
    const editor = await editorOn(paper, { settings: { eqlens: { library: [7, toll] } } });
    expect(await editor.hover('main.tex', '7 + q')).toContain('the toll of a bridge');
    expect(editor.status.settingsMistakes).toEqual([expect.stringMatching(/^The editor’s settings: An entry without/)]);
  });

  it('keeps its name, its roles and its conventions as text', async () => {
    const name = '[a](command:b) <i>\n\n---\n\n# \u001b';
    const symbols = { a: { is: 'number', role: '![c](d) `e`' } };
    const conventions = [{ name: '**f** $(zap)', latex: toll.latex }];
    const editor = await editorOn(withEntries({ name, latex: 'a^2 + 1', symbols, conventions }));
    expect(standardIn(await editor.hover('a.tex', '7 + q'))).toBe(
      r`**Standard formula**: the \[a\](command:b) \<i\> --- \# � (\*\*f\*\* \$(zap)), ` +
        'with \\!\\[c\\](d) \\`e\\` `n + 1`.',
    );
  });
});

describe('a search', () => {
  const find = async (latex: string) => (await editorOn(withEntries(toll))).request('eqlens/find', { latex });

  it.each([
    ['The Normal Density', 'the normal density', 3, 'the normal density, with mean Wz'],
    ['bridge toll', 'the toll of a bridge', 12, 'the toll of a bridge, with span n + 1'],
    ['blackbody spectrum', "Planck's law", 9, "contains Planck's law, with temperature T_e"],
  ])('for "%s" lists what is recognized as it', async (query, name, line, words) => {
    const row = { description: expect.stringContaining(words), spot: { range: { start: { line: line - 1 } } } };
    expect(await find(query)).toMatchObject({ name, rows: [{ title: 'Recognized', children: [row] }] });
  });

  it('says which name it did not meet, and which it does not know', async () => {
    expect(await find('snell’s law')).toMatchObject({ name: "Snell's law", rows: [] });
    const unknownName = expect.stringMatching(
      /^No standard formula is called "heet equation"\. Nearest: "heat equation"/,
    );
    expect(await find('heet equation')).toMatchObject({ rows: [], unknownName });
  });

  it('follows the words around a formula, and the name that is asked for', async () => {
    const small = r`\[ w = \frac{a b}{4 \pi s u^2} \]`;
    const editor = await editorOn(paper);
    const countOf = async (latex: string) => (await editor.request('eqlens/find', { latex })).rows.length;
    await editor.edit('b.tex', `We have ${small}`);
    expect(await countOf("Coulomb's law")).toBe(0);
    await editor.edit('b.tex', `By Coulomb's law we have ${small}`);
    expect([await countOf("Coulomb's law"), await countOf("Snell's law")]).toEqual([1, 0]);
  });

  it('takes letters that are selected in a document for a formula', async () => {
    const editor = await editorOn(paper);
    const from = { uri: uriOf('main.tex'), range: editor.at('main.tex', 'MSE').range };
    const found = await editor.request('eqlens/find', await editor.request('eqlens/excerpt', from));
    expect([found.name, found.rows[0].id]).toEqual([undefined, 'inside']);
  });
});
