import { expect, test } from 'vitest';
import { formulasIn, readingsIn } from './listed';
import { tex } from './reading';

const inside = (environment, body) => tex`\begin{${environment}} ${body} \end{${environment}}`;

test.each([
  [
    'eqnarray',
    tex`k = s + \sum_{j=1}^J &&\left[ a_j \right. \nonumber\\ &&+\left. b_j \right]`,
    tex`k = s + \sum_{j=1}^J [a_j + b_j]`,
  ],
  ['eqnarray', tex`y = 2a && (b + c)`, tex`y = 2a (b + c)`],
  ['eqnarray', tex`y &=& \int_0^1 \\ && x \, dx`, tex`y = \int_0^1 x \, dx`],
  ['align', tex`y &= \lim_{n \to \infty} && a_n`, tex`y = \lim_{n \to \infty} a_n`],
  ['align', tex`y = \frac{1}{2} & (a + b) \\ & + c`, tex`y = \frac{1}{2} (a + b) + c`],
  ['align', tex`y = \sin & x`, tex`y = \sin x`],
  ['multline', tex`T := \prod_{x : A} \\ f(x) = x`, tex`T := \prod_{x : A} f(x) = x`],
  ['gather', tex`y = \prod_k \\ a_k`, tex`y = \prod_k a_k`],
  ['equation', tex`y = \sum_k \quad a_k`, tex`y = \sum_k a_k`],
])('a break in the %s %s does not cut the expression', async (environment, body, plain) => {
  expect(await readingsIn(inside(environment, body))).toEqual(await readingsIn(`$${plain}$`));
});

test.each([
  ['eqnarray', tex`a = b && c = d`, ['a = b', 'c = d']],
  ['eqnarray', tex`a = b && (n > 0)`, ['a = b']],
  ['align', tex`a = b & \text{by symmetry}`, ['a = b']],
  ['align', tex`a &= b && (1)`, ['a = b']],
  ['align', tex`a &= b & \quad & c`, ['a = b', 'c']],
  ['align', tex`a &= b & c &= d`, ['a = b', 'c = d']],
  ['equation', tex`\begin{array}{cc} a = b & c \end{array}`, ['a = b', 'c']],
])('a break in the %s %s parts a statement from what is beside it', async (environment, body, statements) => {
  expect(await readingsIn(inside(environment, body))).toEqual(statements);
});

test.each([
  tex`y = a + \sum_{j=1}^J`,
  tex`\int_0^1 = 1`,
  tex`\lim_{x \to 0}`,
  tex`2\bigcup_i`,
  tex`m = \max_x`,
  tex`\iint_D`,
])('an operator without a body is not understood: %s', async (latex) => {
  expect(await formulasIn(`$${latex}$`)).toMatchObject([{ status: 'partial', problem: /nothing to act on/ }]);
});

test.each([tex`\sum`, tex`\int`, tex`\sup`, tex`x^{\max}`, tex`\int_0^1 dx`])('%s lacks no body', async (latex) => {
  expect(await formulasIn(`$${latex}$`)).toMatchObject([{ status: 'understood' }]);
});
