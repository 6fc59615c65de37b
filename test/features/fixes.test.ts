import { expect, test } from 'vitest';
import { fixesFor } from '../../server/src/features/fixes';
import { applyEdits, findingsIn, reportOn } from '../fixture';

const r = String.raw;
const energy = r`E = \frac{1}{2} m v^2 + m g h`;

/** The file after the fix of its one finding whose title starts so; undefined if there is no such fix. */
async function fixed(name: string, text: string, title: string) {
  const { snapshot, findings } = await reportOn({ [name]: text });
  expect(findings).toHaveLength(1);
  const fix = fixesFor(snapshot, findings[0]).find((each) => each.title.startsWith(title));
  return fix && applyEdits(text, fix.edits);
}

test('a restated display gives way to a reference, and keeps its full stop', async () => {
  const first = r`\begin{equation} ${energy} \label{eq:energy} \end{equation}`;
  expect(await fixed('a.tex', `${first} Recall \\[ ${energy}. \\]`, 'Refer')).toBe(
    `${first} Recall \\eqref{eq:energy}.`,
  );
});

test('Quarto gets its own kind of reference', async () => {
  const first = `$$${energy}$$ {#eq-energy}\n\n`;
  expect(await fixed('a.qmd', `${first}$$${energy}$$\n`, 'Refer')).toBe(`${first}@eq-energy\n`);
});

test('no reference is offered to a formula without a label, or for one that has its own', async () => {
  expect(await fixed('a.tex', r`\[ ${energy} \] \[ ${energy} \]`, 'Refer')).toBeUndefined();
  expect(await fixed('a.tex', r`\[ ${energy} \label{a} \] \[ ${energy} \label{b} \]`, 'Refer')).toBeUndefined();
});

test.each([
  ['a.tex', `\\[ ${energy} \\]\r\n  \\[ ${energy} \\]\r\n`],
  ['a.tex', `% !TEX program = lualatex\n\\[ ${energy} \\]\nAgain \\[ ${energy} \\]\n`],
  ['a.md', `---\ntitle: Notes\n---\n$$${energy}$$\n\nAgain $$${energy}$$\n`],
  ['a.md', `$$${energy}$$\n\n> $$\n> ${energy}\n> $$\n`],
  ['a.md', `$$${energy}$$\n\n- $$${energy}$$\n`],
])('ignoring silences the finding and keeps the formulas and the first line of %s %j', async (name, text) => {
  for (const title of ['Ignore duplicate here', 'Ignore duplicate in this file']) {
    const after = (await fixed(name, text, title))!;
    expect(await findingsIn({ [name]: after })).toEqual([]);
    expect(await findingsIn({ [name]: after.replace('duplicate', 'conflict') })).toHaveLength(1);
    if (/^(---|% !)/.test(text)) expect(after.split('\n')[0]).toBe(text.split('\n')[0]);
    if (text.includes('\r')) expect(after).not.toMatch(/[^\r]\n/);
  }
});
