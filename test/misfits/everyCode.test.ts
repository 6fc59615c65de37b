import { expect, test } from 'vitest';
import { alarmsIn } from '../derivations/passages';
import { findingsIn } from '../fixture';
import { mended } from './passages';

const r = String.raw;

const slips = Object.entries({
  malformed: ['', 'y = a + + b'],
  'index-mismatch': ['', r`Q = \sum_{j=1}^n q_i`],
  'stray-symbol': ['', r`\Delta x = a_x - x, \qquad \Delta y = a_x - y`],
  'shape-mismatch': [r`Let $A \in \mathbb{R}^{m \times n}$ and $b \in \mathbb{R}^m$.`, 'g = A b'],
  'dimension-mismatch': ['Let $m$ be the mass, $v$ the speed and $E$ the energy.', r`E = \frac{1}{2} m v`],
});

test.each(slips)('%s is found in Markdown too, whatever its line ends', async (code, [words, formula]) => {
  const text = `\uFEFF${words}\r\n\r\n$$${formula}$$\r\n`;
  expect(await findingsIn({ 'notes.md': text })).toEqual([`notes.md:3 ${code}`]);
});

test.each(slips)('%s is silenced by a comment, and by the settings', async (code, [words, formula]) => {
  const text = (comment: string) => `${words}\n${comment}\n\\[ ${formula} \\]\n`;
  expect(await alarmsIn(text('% a remark'))).toHaveLength(1);
  expect(await alarmsIn(text(`% eqlens-ignore ${code}`))).toEqual([]);
  const settings = JSON.stringify({ severity: { [code]: 'off' } });
  expect(await alarmsIn({ 'main.tex': text(''), 'eqlens.json': settings })).toEqual([]);
});

test.each(slips)('%s says nothing of a formula that was not read whole', async (_, [words, formula]) => {
  expect(await alarmsIn(`${words} \\[ ${formula.replaceAll('= ', r`= \unknown{z} `)} \\]`)).toEqual([]);
});

test('sizes and dimensions can be given in a comment', async () => {
  await mended(
    'shape-mismatch',
    '% eqlens-assume A is an m by n matrix; b vector of length m\n' + r`\[ g = A«^\top→» b \]`,
  );
  await mended(
    'dimension-mismatch',
    '% eqlens-assume s in m; a in m/s^2; t in s\n' + r`\[ s = \frac{1}{2} a t«^2→» \]`,
  );
});
