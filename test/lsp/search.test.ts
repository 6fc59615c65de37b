import { describe, expect, it } from 'vitest';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import { editorOn, uriOf } from './editor';

const r = String.raw;
const lines = (...formulas: string[]) => formulas.map((latex) => `$${latex}$\n`).join('');

/** The lines, counted from 1, of the rows in each group. */
async function linesFound(editor, query) {
  const { rows } = await editor.request('eqlens/find', typeof query === 'string' ? { latex: query } : query);
  return Object.fromEntries(
    rows.map(({ id, children }) => [id, children.map(({ spot }) => spot.range.start.line + 1)]),
  );
}

async function excerptAt(editor, name: string, words: string) {
  const { position } = editor.at(name, words);
  return editor.request('eqlens/excerpt', { uri: uriOf(name), range: { start: position, end: position } });
}

describe('a query that cannot be read', () => {
  const text = lines('x = 1', 'y', r`\frac{1}{x}`, r`\foo{x} + 1`, r`1 + \foo{x}`, 'a + (b', 'a + (b');

  it.each(['x + + =', '😀', '+', r`\frac{1}{`, 'x^', '(x', 'x + 😀', r`\foo{x} + + =`, r`\[ x =\]`])(
    'gets the reason and no rows: %s',
    async (latex) => {
      const found = await (await editorOn(text, { loadScorer })).request('eqlens/find', { latex });
      expect(found).toMatchObject({ rows: [], problem: expect.stringMatching(/\w/) });
    },
  );

  it('is not one that only has an undefined command', async () => {
    expect((await linesFound(await editorOn(text), r`\foo{x} + 1`)).same).toEqual([4, 5]);
  });

  it('finds its copies, and nothing else, if it stands in a document', async () => {
    const editor = await editorOn(text);
    const found = await editor.request('eqlens/find', await excerptAt(editor, 'main.tex', 'a + (b'));
    expect(found).toMatchObject({ problem: expect.stringContaining('partner'), rows: [{ description: '1' }] });
  });
});

it.each([
  r`\[ y = x^2 + 1 \]`,
  r`\[ y = x^2 + 1, \label{eq:y} \].`,
  r`\( y = x^2 + 1 \)`,
  r`\\[ y = x^2 + 1 \\]`,
  r`\\(y = x^2 + 1\\)`,
  '$y = x^2 + 1$',
  '$$\ny = x^2 + 1\n$$ {#eq-y}',
  '$`y = x^2 + 1`$',
  '{math}`y = x^2 + 1`',
  '```math\ny = x^2 + 1\n```',
  r`\begin{math} y = x^2 + 1 \end{math}`,
  r`\begin{dmath} y = x^2 + 1 \end{dmath}`,
  r`\begin{align*} y &= x^2 + 1 \end{align*}`,
  r`\begin{multline} y = x^2 \\ + 1 \end{multline}`,
  r`\be y = x^2 + 1 \ee`,
])('a query may come in its delimiters: %s', async (latex) => {
  const editor = await editorOn(r`\def\be{\[}\def\ee{\]} $y = 1 + x^2$`);
  const { rows } = await editor.request('eqlens/find', { latex });
  expect(rows[0].children).toMatchObject([{ description: 'main.tex:1 · same up to order' }]);
  const { headline } = await editor.request('eqlens/compare', { a: { latex }, b: { latex: 'y - 1 = x^2' } });
  expect(headline).toBe('Equivalent');
});

describe('a typed query', () => {
  const files = {
    'a.tex': r`\newcommand{\one}{1} \newcommand{\half}{\frac{\one}{2}} \renewcommand{\vec}[1]{#1} $\half m v^2$`,
    'b.tex': r`\newcommand{\speed}{v} \newcommand{\mass}{M} $\speed$`,
    'c.tex': r`\newcommand{\mass}{m} $\mass$ \newcommand{\late}{v^2}`,
    'notes.md': r`Some $\vec{p}$ here.`,
  };
  const typedIn = async (name: string, latex: string) => {
    const start = { line: 0, character: 0 };
    const from = { uri: uriOf(name), range: { start, end: start } };
    const { rows } = await (await editorOn(files)).request('eqlens/find', { latex, from });
    return rows[0].children[0].description;
  };

  it.each(Object.keys(files))('has the macros of all documents while %s is active', async (name) => {
    expect(await typedIn(name, r`\half m \speed^2`)).toBe('a.tex:1 · same up to order');
    expect(await typedIn(name, r`\half m \late`)).toBe('a.tex:1 · same up to order');
  });

  it('takes a command as the active file does, if that defines or uses it', async () => {
    expect(await typedIn('b.tex', r`\half \mass v^2`)).toBe('a.tex:1 · with m for M');
    expect(await typedIn('c.tex', r`\half \mass v^2`)).toBe('a.tex:1 · same up to order');
    expect(await typedIn('notes.md', r`\vec{p}`)).toBe('notes.md:1 · same as written');
  });
});

describe('a lone symbol', () => {
  const text = lines(r`\upmu^1`, 'P', 'Q', 'Q^1', 'Q + 1', 'a_n', r`\frac{b c}{c}`);

  it('finds only what has its name', async () => {
    const editor = await editorOn(text, { loadScorer });
    expect(await linesFound(editor, 'Q')).toEqual({ same: [3, 4], inside: [5] });
    expect(await linesFound(editor, 'x_k')).toEqual({});
  });

  it('is found only under its name', async () => {
    const { same } = await linesFound(await editorOn(text, { loadScorer }), 'P^1');
    expect([same.includes(2), same.includes(3)]).toEqual([true, false]);
  });
});

describe('a chain', () => {
  const chain = r`E = K + U = \frac{p^2}{2m} + m g h = \hbar \omega`;
  const statements = [
    'E = U + K',
    r`E - m g h = \frac{p^2}{2m}`,
    r`E = \hbar \omega`,
    r`K + U = m g h + \frac{p^2}{2m}`,
    r`\hbar \omega = K + U`,
  ];

  it('is searched by all that it states', async () => {
    const { same } = await linesFound(await editorOn(lines(...statements, 'a = b + c', 'K = U')), chain);
    expect(same.toSorted()).toEqual([1, 2, 3, 4, 5]);
  });

  it.each(statements)('is found by %s', async (latex) => {
    expect((await linesFound(await editorOn(lines(chain)), latex)).same).toEqual([1]);
  });

  it('of inequalities states its links and what follows from them, and no more', async () => {
    const editor = await editorOn(lines('a^2 < b + 1', r`b + 1 \le c^3`, 'a^2 < c^3', r`a^2 \le c^3`, 'a^2 = c^3'));
    expect((await linesFound(editor, r`a^2 < b + 1 \le c^3`)).same.toSorted()).toEqual([1, 2, 3]);
  });

  it('comes after a copy of the whole, and is only similar to one that ends otherwise', async () => {
    const editor = await editorOn(lines(statements[0], chain, 'E = K + U = 0'));
    expect(await linesFound(editor, chain)).toEqual({ same: [2, 1], similar: [3] });
  });
});

describe('what merely has the same value', () => {
  const limit = r`\lim_{x \to 0} \frac{\sin 2x}{x}`;
  const otherLimit = r`\lim_{x \to 1} \frac{x^2 - 1}{x - 1}`;
  const pythagoras = r`\sin^2\theta + \cos^2\theta`;
  const groupsOf = async (query: string, written: string) =>
    Object.keys(await linesFound(await editorOn(lines(written), { loadScorer }), query));

  it.each([
    [`${pythagoras} = 1`, '1^x = 1'],
    [`1 = ${pythagoras}`, '1 = 1^x'],
    [pythagoras, r`\cosh^2 t - \sinh^2 t`],
    [limit, otherLimit],
    [`${limit} = 2`, `${otherLimit} = 2`],
    [`L = ${limit}`, `L = ${otherLimit}`],
    [r`\int_0^1 4x\,dx`, r`\sum_{n=0}^\infty 2^{-n}`],
    ['1 + 1 = 2', r`\sqrt{4} = 2`],
  ])('is no match: %s and %s', async (query, written) => {
    expect((await groupsOf(query, written)).filter((id) => id !== 'similar')).toEqual([]);
  });

  it.each([
    [`${pythagoras} = 1`, r`1 = \cos^2 t + \sin^2 t`],
    ['(a + b)^2 = a^2 + 2ab + b^2', 'a^2 + 2ab + b^2 = (a + b)^2'],
    [limit, r`\lim_{t \to 0} \frac{2 \sin t \cos t}{t}`],
    [`${limit} = 2`, r`\lim_{t \to 0} \frac{2 \sin t \cos t}{t} = 2`],
    [r`\int_0^1 4x\,dx`, r`4 \int_0^1 t\,dt`],
    [r`\sqrt{8}`, r`2 \sqrt{2}`],
  ])('leaves one claim in two forms a match: %s and %s', async (query, written) => {
    expect(await groupsOf(query, written)).toEqual(['same']);
  });
});

it('another modulus or condition is no match, in a search and in a hover', async () => {
  const [congruence, equation] = [r`a^p \equiv a + 1`, 'y = x^2 + 1'];
  const conditions = ['x > 0', 'x < 0', '0 < x'].map((condition) => r`${equation}, \quad ${condition}`);
  const editor = await editorOn(lines(...[5, 7, 5].map((m) => r`${congruence} \pmod ${m}`), ...conditions));
  const { rows } = await editor.request('eqlens/find', { latex: r`${congruence} \pmod{7}` });
  expect(rows[0].children).toMatchObject([{ description: 'main.tex:2 · same as written' }]);
  expect(rows[1].children[0].description).toBe('main.tex:1 · their moduli differ');
  expect((await linesFound(editor, await excerptAt(editor, 'main.tex', 'y ='))).same).toEqual([6]);
  expect((await editor.hover('main.tex', 'a^p')).match(/line \d/g)).toEqual(['line 3']);
  expect((await editor.hover('main.tex', 'y =')).match(/line \d/g)).toEqual(['line 6']);
});

it('the results of several folders are merged by rank, and may use the macros of any', async () => {
  const files = { '/one/a.tex': lines('t^2 + 1', 'x^2 + 1'), '/two/a.tex': r`\def\sq{^2} $1 + x\sq$` };
  const editor = await editorOn(files, { folders: ['/one', '/two'] });
  const { rows } = await editor.request('eqlens/find', { latex: r`x\sq + 1` });
  expect(rows[0].children.map(({ pair }) => pair[1].latex)).toEqual(['x^2 + 1', r`1 + x\sq`, 't^2 + 1']);
});

describe('a long list of results', () => {
  const text = '$x^2 + 1$\n'.repeat(230) + '$\\sqrt{x^2 + 1}$\n'.repeat(3) + '$x^2 + 2$\n'.repeat(20);
  const query = { latex: 'x^2 + 1' };

  it('keeps every group, with its true count', async () => {
    const { rows } = await (await editorOn(text)).request('eqlens/find', query);
    expect(rows.map(({ title, description }) => `${title}: ${description}`)).toEqual([
      'Equivalent: 230',
      'Inside a larger formula: 3',
      'Similar: 20',
    ]);
  });

  it('gives the rest on request, each row once and under an id of its own', async () => {
    const editor = await editorOn(text);
    const withAllBelow = async (rows) => {
      const all = [...rows];
      for (const { id, children = [] } of rows) {
        const asked = children === 'on request' && (await editor.request('eqlens/find', { ...query, parent: id }));
        all.push(...(await withAllBelow(asked ? asked.rows : children)));
      }
      return all;
    };
    const rows = await withAllBelow((await editor.request('eqlens/find', query)).rows);
    expect(rows.filter(({ icon }) => icon === 'more').map(({ title }) => title)).toEqual([
      '130 more',
      '30 more',
      '5 more',
    ]);
    expect(rows.flatMap(({ spot }) => spot?.range.start.line ?? [])).toEqual([...Array(253).keys()]);
    expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
  });

  it('counts every form, however many differ in their letters', async () => {
    const editor = await editorOn(lines(...Array.from({ length: 250 }, (_, i) => `a_{${i}}^2 + 1`)));
    expect((await editor.request('eqlens/find', query)).rows[0].description).toBe('250');
  });

  it('is not cut in Find All References', async () => {
    const editor = await editorOn(text);
    const params = { ...editor.at('main.tex', 'x^2'), context: { includeDeclaration: true } };
    expect(await editor.request('textDocument/references', params)).toHaveLength(230);
  });
});
