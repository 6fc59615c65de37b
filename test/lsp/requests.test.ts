import { describe, expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { editorLimits } from '../../server/src/settings/limits/editor';
import { editorOn, energy, energyReordered, pendulum, slip, uriOf } from './editor';

const title = (row) => row.title;

describe('quick fixes', () => {
  async function afterFix(text: string, words: string, choose) {
    const editor = await editorOn({ 'a.tex': energy });
    void editor.send('b.tex', text);
    const actions = await editor.actionsAt('b.tex', editor.at('b.tex', words).position);
    const edits = actions.find(choose).edit.changes[uriOf('b.tex')];
    const fixed = TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);
    await editor.edit('b.tex', fixed);
    return { fixed, findings: editor.findings };
  }

  it('mend a wrong step in the text that was just sent', async () => {
    const { fixed, findings } = await afterFix(slip, '6x', ({ edit }) => edit);
    expect([fixed, findings]).toEqual([slip.replace('- 6x', '+ 6x'), []]);
  });

  it('silence a finding', async () => {
    const { fixed, findings } = await afterFix(energy, 'E', ({ title }) => title === 'Ignore duplicate here');
    expect([fixed, findings]).toEqual([`% eqlens-ignore duplicate\n${energy}`, []]);
  });

  it.each([true, false])('offer a comparison only to an editor with the view: %s', async (views) => {
    const editor = await editorOn({ 'a.tex': energy, 'b.tex': energy }, { options: { views } });
    await editor.request('eqlens/checkWorkspace');
    const actions = await editor.actionsAt('b.tex', { line: 0, character: 5 });
    expect(actions.some(({ command }) => command)).toBe(views);
  });
});

describe('search', () => {
  const book = {
    'a.tex': `\\newcommand{\\half}{\\frac{1}{2}}\n${energy}`,
    'b.tex': `\\section{Falling}\n${energyReordered}\n${pendulum}`,
    'c.tex': String.raw`\[ E = \frac{1}{2} m v^2 - m g h \]`,
  };
  const excerptOf = (editor, name: string, range) => editor.request('eqlens/excerpt', { uri: uriOf(name), range });

  it('from the cursor lists equivalents with their section, then similar formulas', async () => {
    const editor = await editorOn(book);
    const { position } = editor.at('a.tex', 'v^2');
    const { rows } = await editor.request(
      'eqlens/find',
      await excerptOf(editor, 'a.tex', { start: position, end: position }),
    );
    expect(rows.map(title)).toEqual(['Equivalent', 'Similar']);
    expect(rows[0].children.map(({ description }) => description)).toEqual(['b.tex:2 · same up to order · Falling']);
    expect(rows[1].children[0].spot.uri).toBe(uriOf('c.tex'));
  });

  it('for a selected part finds it inside larger formulas', async () => {
    const editor = await editorOn(book);
    const excerpt = await excerptOf(editor, 'a.tex', editor.at('a.tex', '\\frac{1}{2} m v^2').range);
    const { rows } = await editor.request('eqlens/find', excerpt);
    const inside = rows.find(({ id }) => id === 'inside');
    expect(inside.children.map(({ spot }) => spot.uri)).toEqual(
      expect.arrayContaining([uriOf('b.tex'), uriOf('c.tex')]),
    );
  });

  it('leaves the delimiters out of a selection, and takes nothing from prose', async () => {
    const editor = await editorOn(book);
    expect((await excerptOf(editor, 'b.tex', editor.at('b.tex', pendulum).range)).latex).toBe(pendulum.slice(3, -3));
    expect(await excerptOf(editor, 'b.tex', editor.at('b.tex', 'Falling').range)).toBeNull();
  });

  it("reads typed LaTeX with the project's macros", async () => {
    const { rows } = await (await editorOn(book)).request('eqlens/find', { latex: 'E = \\half m v^2 + h g m' });
    expect(rows[0].children.map(({ spot }) => spot.uri)).toEqual([uriOf('a.tex'), uriOf('b.tex')]);
  });

  it('says why a query cannot be read', async () => {
    const found = await (await editorOn(book)).request('eqlens/find', { latex: '{'.repeat(500) });
    expect(found).toMatchObject({ rows: [], problem: expect.stringMatching(/\w/) });
  });

  it('and Find All References give the same equivalents', async () => {
    const editor = await editorOn(book);
    const uris = async (includeDeclaration: boolean) => {
      const params = { ...editor.at('a.tex', 'v^2'), context: { includeDeclaration } };
      return (await editor.request('textDocument/references', params)).map(({ uri }) => uri);
    };
    expect(await uris(false)).toEqual([uriOf('b.tex')]);
    expect(await uris(true)).toEqual([uriOf('a.tex'), uriOf('b.tex')]);
  });
});

describe('a comparison', () => {
  const compare = async (a: string, b: string) =>
    (await editorOn({}, { folders: [] })).request('eqlens/compare', { a: { latex: a }, b: { latex: b } });

  it('of different formulas has a counterexample, and marks the nodes that differ', async () => {
    const { headline, judgement, a, b } = await compare('x^2 + 3 y', 'x^2 + 5 y');
    expect([headline, Object.keys(judgement.counterexample.at).sort()]).toEqual(['Different', ['x', 'y']]);
    const marked = [a, b].map(({ nodes }) => nodes.filter(({ differs }) => differs).map(({ label }) => label.latex));
    expect(marked).toEqual([['3'], ['5']]);
  });

  it('is offered between the two sides of the step at the cursor, but not at a selection', async () => {
    const editor = await editorOn(slip);
    const { position, range } = editor.at('main.tex', '6x');
    const stepAt = async (range) => (await editor.request('eqlens/excerpt', { uri: uriOf('main.tex'), range })).step;
    const sides = await stepAt({ start: position, end: position });
    expect(sides.map(({ latex }) => latex)).toEqual(['(x + 3)^2 - 4x', 'x^2 - 6x + 9 - 4x']);
    expect(await stepAt(range)).toBeUndefined();
  });

  it('of renamed formulas has the renaming, and marks nothing', async () => {
    const { judgement, b } = await compare('x^2 + \\sin x', 't^2 + \\sin t');
    expect([judgement.renaming, b.nodes.some(({ differs }) => differs)]).toEqual([{ x: 't' }, false]);
  });

  it('uses the definitions in force where the formulas stand, and says so', async () => {
    const editor = await editorOn('Let $u := x + 1$. Then $u^2$ and $x^2 + 2x + 1$.');
    const part = (latex: string) => ({ latex, from: { uri: uriOf('main.tex'), ...editor.at('main.tex', latex) } });
    const [a, b] = [part('u^2'), part('x^2 + 2x + 1')];
    expect((await editor.request('eqlens/compare', { a, b })).headline).toBe('Equivalent, using the definition of u');
    expect((await compare(a.latex, b.latex)).headline).toBe('Different');
  });

  it('draws no trees past the limit, and still gives its verdict', async () => {
    const long = Array.from({ length: editorLimits.drawnNodes }, (_, n) => `x^{${n}}`).join('+');
    expect(await compare(long, long)).toMatchObject({ headline: 'Equivalent', a: { nodes: [] } });
  });
});

describe('the formulas view', () => {
  async function rowsAt(editor, ...way: (string | number)[]) {
    let rows = await editor.request('eqlens/overview', {});
    for (const step of way) {
      const { id } = typeof step === 'number' ? rows.at(step) : rows.find((row) => title(row) === step);
      rows = await editor.request('eqlens/overview', { parent: id });
    }
    return rows;
  }

  it('groups restated formulas, and lists findings by file with warnings first', async () => {
    const editor = await editorOn({ 'a.tex': energy, 'b.tex': `${energyReordered}\n${energy}`, 'c.tex': slip });
    expect((await rowsAt(editor, 'Findings')).map(title)).toEqual(['c.tex', 'b.tex']);
    expect(await rowsAt(editor, 'Findings', 0)).toMatchObject([
      {
        title: 'Wrong step, line 1',
        formula: expect.stringMatching(/^[^=]*6x[^=]*$/),
        details: [expect.stringMatching(/^This/)],
      },
    ]);
    expect((await rowsAt(editor, 'Restated formulas', 0)).map((row) => `${row.title} · ${row.description}`)).toEqual([
      'a.tex:1 · first stated',
      'b.tex:1 · same up to order',
      'b.tex:2 · same as written',
    ]);
  });

  it('counts warnings apart from notes, and tells files of one name apart by their folder', async () => {
    const editor = await editorOn({ 'a.tex': energy, 'one/index.tex': slip, 'two/index.tex': energyReordered });
    expect((await rowsAt(editor))[0].description).toBe('1 warning and 1 note');
    expect((await rowsAt(editor, 'Findings')).map((row) => row.description)).toEqual(['1 · one', '1 · two']);
  });

  it('counts the verified steps, and lists the unchecked ones under their reason', async () => {
    const editor = await editorOn('\\[ w = (a + b)^2 = a^2 + 2ab + b^2 = \\lambda \\mu + 7 \\]');
    expect((await rowsAt(editor)).find((row) => title(row) === 'Steps').description).toBe('1 of 3 verified');
    const [step] = await rowsAt(editor, 'Steps', 'Not checked', 0);
    expect(step.pair[1].latex).toBe('\\lambda \\mu + 7');
  });

  it('names the files that could not be read', async () => {
    const editor = await editorOn({ 'a.tex': energy, 'broken.ipynb': '{' });
    expect((await rowsAt(editor, 'Not read')).map(title)).toEqual(['broken.ipynb']);
  });

  it('gives the share of formulas that were not understood, what is lacking, and the way to supply it', async () => {
    const text = '\\documentclass{article}\n\\usepackage{lab}\n$\\vect{a}$ $x$\n$y$ $z$';
    const editor = await editorOn({ 'a.tex': text });
    expect((await rowsAt(editor)).at(-1)).toMatchObject({
      title: 'Not read',
      description: '25% of formulas, 1 undefined command',
    });
    expect(await rowsAt(editor, 'Not read')).toMatchObject([
      {
        title: 'lab.sty',
        spot: { range: { start: { line: 1 } } },
        details: [expect.any(String), expect.stringContaining('TEXINPUTS')],
      },
      { title: 'Undefined commands', description: '\\vect (1)' },
      { opensSettings: 'eqlens.macro' },
      { title: 'a.tex:3', description: '\\vect is not defined' },
    ]);
    expect((await rowsAt(editor, 'Not read', 'Undefined commands', '\\vect')).map(title)).toEqual(['a.tex:3']);
    expect(editor.log.filter((line) => line.startsWith('Not understood: 1 formula (25%)'))).toHaveLength(1);
    expect(editor.messages).toEqual([]);
  });

  it('says nothing of that when all was read', async () => {
    const editor = await editorOn({ 'a.tex': `\\usepackage{lab} ${energy}` });
    expect((await rowsAt(editor)).map(title)).not.toContain('Not read');
    expect(editor.log).toEqual([]);
  });

  it('shows a long list a page at a time', async () => {
    const editor = await editorOn(`${energy}\n`.repeat(editorLimits.rowsPerPage + 4));
    expect(title((await rowsAt(editor, 'Findings', 0)).at(-1))).toBe('3 more');
    expect(await rowsAt(editor, 'Findings', 0, -1)).toHaveLength(3);
  });
});
