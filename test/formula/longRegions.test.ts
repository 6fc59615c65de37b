import { expect, test } from 'vitest';
import { findingsIn, reportOn } from '../fixture';
import { formulasIn } from './listed';
import { tex } from './reading';

const align = (rows) => `\\begin{align}\n${rows.join(' \\\\\n')}\n\\end{align}`;
const rowsOf = (row) => Array.from({ length: 2000 }, (_, index) => row(index + 1));

test('a slip is found in row 1,900 of 2,000 statements', async () => {
  const rows = rowsOf((n) => tex`a_{${n}} &= ${n} \cdot 2 + 3 = ${2 * n} + 3 = ${2 * n + (n === 1900 ? 4 : 3)}`);
  const { findings } = await reportOn(align(rows));
  expect(findings).toMatchObject([{ line: 1901, code: 'wrong-step', fix: { title: 'Change 3804 to 3803' } }]);
});

test('a slip is found in row 1,900 of one chain', async () => {
  const rows = rowsOf(
    (n) => tex`${n === 1 ? 'y' : ''} &= (x + ${n})^2 - ${2 * n} x ${n === 1900 ? '+' : '-'} ${n * n}`,
  );
  expect(await findingsIn(align(rows))).toEqual(['main.tex:1901 wrong-step']);
});

test('an unclosed bracket is found in a region that is read in parts', async () => {
  const rows = rowsOf((n) => tex`a_{${n}} &= ${n === 7 ? '(' : ''}b_{${n}} + c_{${n}}`);
  expect(await findingsIn(align(rows))).toEqual(['main.tex:8 unbalanced']);
});

test.each([
  ['too long', 'x+'.repeat(15_000) + 'x'],
  ['nested too deeply', '{'.repeat(99) + 'x' + '}'.repeat(99)],
  ['too deep', 'x' + '/x'.repeat(999)],
  ['a macro that runs away', tex`\again`],
])('a row that is %s costs only its own statement', async (_, side) => {
  const formulas = await formulasIn(tex`\def\again{\again}` + align(['a &= 1', `b &= ${side}`, '&= 2', 'c &= 3']));
  const statuses = formulas.map(({ line, status }) => `${line} ${status}`);
  expect(statuses).toEqual(['2 understood', '3 failed', '5 understood']);
});

test('rows that all run away share one budget', async () => {
  const formulas = await formulasIn(tex`\def\a#1{\a{#1#1}}` + align(rowsOf(() => tex`\a x=1`)));
  expect(formulas.length).toBeLessThan(1000);
  expect(formulas.at(-1)!.problem).toMatch(/^the rows from here on are past the limits/);
});

test('a slip is found once on either side of a cut in a chain', async () => {
  const chain = (wrong) =>
    align(rowsOf((n) => tex`${n === 1 ? 'y' : ''} &= (x + ${n})^2 - ${2 * n} x ${n === wrong ? '+' : '-'} ${n * n}`));
  const { line } = (await formulasIn(chain(0)))[1];
  for (const at of [line, line + 1]) expect(await findingsIn(chain(at - 1))).toEqual([`main.tex:${at} wrong-step`]);
});
