import { describe, expect, it } from 'vitest';
import { editorOn } from './editor';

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

  it('is not cut in Find All References', async () => {
    const editor = await editorOn(text);
    const params = { ...editor.at('main.tex', 'x^2'), context: { includeDeclaration: true } };
    expect(await editor.request('textDocument/references', params)).toHaveLength(230);
  });
});
