import { expect, test } from 'vitest';
import { findingsIn, reportOn } from '../fixture';

const energy = String.raw`E = \frac{1}{2} m v^2 + m g h`;
const latex = `\\[ ${energy} \\]\n`;
const markdown = `$$${energy}$$\n\n`;

test('a comment silences the next display and no other', async () => {
  expect(await findingsIn(`${latex}% eqlens-ignore\nAgain,\n${latex}${latex}`)).toEqual(['main.tex:5 duplicate']);
  expect(await findingsIn({ 'a.md': `${markdown}<!-- eqlens-ignore -->\n${markdown}${markdown}` })).toEqual([
    'a.md:6 duplicate',
  ]);
});

test('a comment with codes silences those alone', async () => {
  expect(await findingsIn(`${latex}% eqlens-ignore near-miss, duplicate\n${latex}`)).toEqual([]);
  expect(await findingsIn(`${latex}% eqlens-ignore near-miss\n${latex}`)).toEqual(['main.tex:3 duplicate']);
});

test('a comment silences the inline math of the next line, and then not the display after it', async () => {
  const slip = 'So $2 + 3 \\cdot 4 = 2 + 12 = 15$.\n';
  expect(await findingsIn(`${latex}${slip}${latex}`)).toEqual(['main.tex:2 wrong-step', 'main.tex:3 duplicate']);
  expect(await findingsIn(`${latex}% eqlens-ignore\n${slip}${latex}`)).toEqual(['main.tex:4 duplicate']);
});

test('a file can be silenced from any line, and still counts as the first occurrence', async () => {
  const silenced = `${latex}${latex}% eqlens-ignore-file\n`;
  expect(await findingsIn({ 'a.tex': silenced, 'b.tex': latex })).toEqual(['b.tex:1 duplicate']);
});

test.each([
  ['% eqlens-ignore duplicates', /"duplicates" after eqlens-ignore is not a finding's code. Allowed: duplicate, /],
  ['% eqlens-disable', /"eqlens-disable" is not a directive. Allowed: eqlens-ignore, /],
])('the mistake in "%s" is named, and it silences nothing', async (comment, message) => {
  const { mistakes, findings } = await reportOn(`${latex}${comment}\n${latex}`);
  expect(mistakes).toMatchObject([{ line: 2, message: expect.stringMatching(message) }]);
  expect(findings).toHaveLength(1);
});
