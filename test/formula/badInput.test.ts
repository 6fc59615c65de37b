import { expect, test } from 'vitest';
import { parseFormula, readFormulas } from '../../server/src/formula/read';
import { formulaLimits } from '../../server/src/settings/limits/formula';
import { tokenize } from '../../server/src/tex/tokenize';
import { shape, table, tex } from './reading';

table(
  'half-typed mathematics is partial, and says why',
  tex`
  x + ⟹ an operand is missing
  x = ⟹ an operand is missing
  x + = 2 ⟹ an operand is missing
  x^ ⟹ an argument is missing
  \frac{a}{ ⟹ a brace is not closed
  x} ⟹ } closes nothing
  (x + 1 ⟹ the bracket ( has no partner
  \left( x \right. ⟹ a bracket has no partner
  \begin{pmatrix} 1 & 2 ⟹ the environment pmatrix is not closed
  1 2 ⟹ two numbers stand side by side
  \mine{x}{y} ⟹ \mine is not defined
  \mine[style=bold]{x} ⟹ \mine is not defined
  \mine*[style=bold] {x} ⟹ \mine is not defined
  A \ar[r] ⟹ \ar is not defined
  m = ${'`r mean(x)`'} ⟹ R Markdown computes a part of it
  \begin{tikzcd} A \end{tikzcd} ⟹ the environment tikzcd is not a formula`,
  (latex, problem) => expect.soft(parseFormula(latex), latex).toMatchObject({ status: 'partial', problem }),
);

test('what was typed so far is in the partial tree', () => {
  expect(shape(parseFormula('y = 2x +').tree)).toBe('(= y (add (mul 2 x) _))');
});

test('an unknown command without arguments is a symbol', () => {
  expect(parseFormula(tex`\mine + 1`).status).toBe('understood');
});

test('a fault costs only the statement that it is in', () => {
  const formulas = readFormulas(tokenize(tex`a &= b \\ c &= \mine{x} \\ x &= y`));
  expect(formulas.map(({ status }) => status)).toEqual(['understood', 'partial', 'understood']);
});

test('a region of blanks has no formula, and one of punctuation has a failed one', () => {
  expect(readFormulas(tokenize(' '))).toEqual([]);
  expect(readFormulas(tokenize(tex`\quad.`))).toMatchObject([{ status: 'failed' }]);
});

const { tokens, nesting, depth } = formulaLimits;
const nested = (before: string, after: string, count: number) => before.repeat(count) + 'x' + after.repeat(count);

test.each([
  ['a long sum', `${tokens} tokens`, (count) => nested('x+', '', count), tokens / 2 - 1],
  ['nested brackets', `${nesting} brackets`, (count) => nested('(', ')', count), nesting / 2],
  ['nested fractions', `${nesting} brackets`, (count) => nested('\\frac{1}{', '}', count), nesting / 2],
  ['a tower of powers', `${nesting} brackets`, (count) => nested('x^{', '}', count), nesting / 2],
  ['a row of divisions', `${depth} operations`, (count) => nested('', '/x', count), depth - 10],
  ['a row of minus signs', `${depth} operations`, (count) => nested('-', '', count), depth - 10],
  ['a row of sines', `${depth} operations`, (count) => nested('\\sin ', '', count), depth - 10],
])('%s is refused past the limit of %s, and read within it', (_, limit, latex, within) => {
  expect(parseFormula(latex(within)).status).toBe('understood');
  const { status, problem } = parseFormula(latex(3 * within));
  expect(status).toBe('failed');
  expect(problem).toContain(`limit of ${limit}`);
});
