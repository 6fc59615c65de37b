import { describe, expect, test } from 'vitest';
import { findingsIn, reportOn } from '../fixture';

const r = String.raw;
const energy = r`E = \frac{1}{2} m v^2 + m g h`;
const paper = (body: string) => `\\documentclass{article}\\begin{document}\n${body}\n\\end{document}`;
const labelled = (latex: string) => r`\begin{equation} ${latex} \label{eq:energy} \end{equation}`;

describe('between documents, the labelled equation is the first statement', () => {
  test.each([
    [energy, 'duplicate'],
    [r`${energy} \tag{3}`, 'duplicate'],
    [r`${energy} \label{eq:energy}`, 'duplicate'],
    ['2E - 2 m g h = m v^2', 'equivalent'],
    [r`E = \frac{1}{2} m v^2 - m g h`, 'near-miss'],
  ])('a README with %s has the %s', async (quote, code) => {
    const { findings } = await reportOn({ 'README.md': `$$${quote}$$`, 'paper.tex': paper(labelled(energy)) });
    expect(findings).toMatchObject([{ file: '/project/README.md', code, related: [{ file: '/project/paper.tex' }] }]);
    expect(findings[0].message).toContain('eq:energy (paper.tex, line 2)');
  });

  test('whatever the languages', async () => {
    const files = { 'abstract.tex': paper(`\\[ ${energy} \\]`), 'book.qmd': `$$${energy}$$ {#eq-energy}` };
    expect(await findingsIn(files)).toEqual(['abstract.tex:2 duplicate']);
  });

  test('and the quoting file keeps the order of its other formulas', async () => {
    const period = r`$$T = 2 \pi \sqrt{\frac{L}{g + a}}$$`;
    const files = { 'a.md': `${period}\n\n$$${energy}$$`, 'b.md': `${period}\n\n$$${energy}$$ {#eq-energy}` };
    expect(await findingsIn(files)).toEqual(['a.md:3 duplicate', 'b.md:1 duplicate']);
  });
});

test('inside one document reading order holds, labelled or not', async () => {
  const files = { 'README.md': `$$${energy}$$`, 'paper.tex': paper(`\\[ ${energy} \\]\n${labelled(energy)}`) };
  expect(await findingsIn(files)).toEqual(['README.md:1 duplicate', 'paper.tex:3 duplicate']);
});

test('where both or neither have a label, path order holds', async () => {
  expect(await findingsIn({ 'a.tex': paper(labelled(energy)), 'b.tex': paper(labelled(energy)) })).toEqual([
    'b.tex:2 duplicate',
  ]);
  expect(await findingsIn({ 'a.md': `$$${energy}$$`, 'b.tex': paper(`\\[ ${energy} \\]`) })).toEqual([
    'b.tex:2 duplicate',
  ]);
});
