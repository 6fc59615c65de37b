import { expect, test } from 'vitest';
import { fixedBy, repair } from './applying';
import { latexToRepair } from './documents';

const tex = String.raw;
const sound = '(x+1)^2 = x^2 + 2x + 1';

test.each(Object.entries(latexToRepair))('%s is repaired', async (_, [text, after]) => {
  expect(await fixedBy(repair, 'a.tex', text)).toMatchObject([{ after }]);
});

test.each([
  ['a label', 'a.tex', tex`\[ ${sound} + \label{a} x^3 \]`],
  ['a comment', 'a.tex', `\\[ ${sound} + % why\n x^3 \\]`],
  ['an index entry', 'a.tex', tex`\[ ${sound} + \index{cube} x^3 \]`],
  ['the end of a numbered row', 'a.tex', tex`\begin{align} ${sound} + \\ & x^3 \end{align}`],
  ['a label of bookdown', 'a.Rmd', tex`\begin{equation} ${sound} + (\#eq:a) x^3 \end{equation}`],
])('no repair takes %s with it', async (_, name, text) => {
  expect(await fixedBy(repair, name, text)).toMatchObject([{ finding: { code: 'wrong-step' }, after: undefined }]);
});
