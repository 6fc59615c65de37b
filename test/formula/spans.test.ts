import { expect, test } from 'vitest';
import { readPreamble } from '../../server/src/document/preamble';
import { parseFormula, readFormulas } from '../../server/src/formula/read';
import { breadthFirst } from '../../server/src/formula/tree';
import { tokenize } from '../../server/src/tex/tokenize';
import { table, tex } from './reading';

const macros = readPreamble(tex`
  \def\dee#1{\mathrm{d}#1} \def\half{\frac12} \def\inv#1{#1^{-1}} \def\same#1#2{#1 = #2} \def\sq#1{(#1)^2}`);

table(
  'the span of each node, level by level, is the source that it was read from',
  tex`
  a - 2b ⟹ a - 2b ▪ a ▪ - 2b ▪ 2b ▪ 2 ▪ b
  \frac{x_1}{\sqrt y} ⟹ \frac{x_1}{\sqrt y} ▪ x_1 ▪ \sqrt y ▪ y
  \left( a \right)^2 ⟹ \left( a \right)^2 ▪ \left( a \right) ▪ 2 ▪ a
  \mathbf{x}_0 + 1{,}000 ⟹ \mathbf{x}_0 + 1{,}000 ▪ \mathbf{x}_0 ▪ 1{,}000
  \cos{x} + {\vec y}' ⟹ \cos{x} + {\vec y}' ▪ \cos{x} ▪ {\vec y}' ▪ x ▪ \vec y
  \textcolor{red}{a} b ⟹ \textcolor{red}{a} b ▪ a ▪ b
  \dot{r}_i ⟹ \dot{r}_i ▪ \dot{r}_i ▪ r ▪ i`,
  check,
);

table(
  "what a macro wrote has the span of its call, and the call's arguments keep their own",
  tex`
  \half x ⟹ \half x ▪ \half ▪ x ▪ \half ▪ \half
  \int y \dee{x} ⟹ \int y \dee{x} ▪ y ▪ x
  \same{a}{b} ⟹ \same{a}{b} ▪ a ▪ b
  \inv{p} ⟹ \inv{p} ▪ p ▪ \inv{p} ▪ \inv{p}
  \sq{a+b} ⟹ \sq{a+b} ▪ \sq{a+b} ▪ \sq{a+b} ▪ a+b ▪ a ▪ b`,
  check,
);

function check(source: string, expected: string) {
  const texts = breadthFirst(parseFormula(source, macros).tree).map(({ start, end }) => source.slice(start, end));
  expect.soft(texts.filter(Boolean).join(' ▪ ')).toBe(expected);
}

test("a statement's span leaves out its punctuation and its conditions, and takes in a box round it", () => {
  const source = tex`a &= b \\ &= c, \quad c > 0 \\ \boxed{x = y}.`;
  const texts = readFormulas(tokenize(source)).map(({ start, end }) => source.slice(start, end));
  expect(texts).toEqual([tex`a &= b \\ &= c`, tex`\boxed{x = y}`]);
});
