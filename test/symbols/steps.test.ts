import { describe, expect, test } from 'vitest';
import { findingsIn, reportOn } from '../fixture';
import { lastStepIn } from './listed';

const r = String.raw;
const square = r`\[ S = (A+B)(A+B) = A^2 + 2AB + B^2 \]`;
const moving = r`\[ z = \frac{d}{dt}(t^2 r) = 2 t r \]`;
const withSymbols = (symbols: object, text: string) => ({
  'eqlens.json': JSON.stringify({ symbols }),
  'main.tex': text,
});

describe('a step is judged by what its symbols stand for', () => {
  test.each([
    [r`Let $A, B \in \mathbb{R}^{n\times n}$.`, 'wrong'],
    ['Let $A$ and $B$ be square matrices.', 'wrong'],
    ['% eqlens-assume A, B symmetric matrices\n', 'wrong'],
    ['Let $A$ and $B$ be commuting matrices.', 'verified'],
    ['Let $A$ and $B$ be diagonal matrices.', 'verified'],
    ['Let $A$ and $B$ be real numbers.', 'verified'],
    ['', 'verified if A and B commute'],
  ])('a square after "%s" is %s', async (lead, state) => {
    expect(await lastStepIn(`${lead} ${square}`)).toBe(state);
  });

  test.each([
    ['The radius $r = r(t)$ grows.', 'wrong'],
    ['Here $r$ depends on $t$.', 'wrong'],
    ['Here $r$ is a function of $t$.', 'wrong'],
    ['% eqlens-assume r depends on x, t\n', 'wrong'],
    ['Here $r$ is a constant.', 'verified'],
  ])('a derivative after "%s" is %s', async (lead, state) => {
    expect(await lastStepIn(`${lead} ${moving}`)).toBe(state);
  });

  test('the message says what was overlooked', async () => {
    const [{ message }] = (await reportOn(`Let $A$ and $B$ be matrices. ${square}`)).findings;
    expect(message).toContain('It would if A and B commuted');
  });

  test('the sound step with matrices is verified', async () => {
    expect(await lastStepIn(r`Let $A$ and $B$ be matrices. \[ S = (A+B)(A+B) = A^2 + AB + BA + B^2 \]`)).toBe(
      'verified',
    );
  });

  test('what holds by the size of a matrix is not refuted at another size', async () => {
    expect(await lastStepIn(r`Let $A \in \mathbb{R}^{n \times n}$. \[ d = \det(2A) = 2^n \det A \]`)).not.toBe('wrong');
  });

  test('a formula with an undefined command is never refuted', async () => {
    const step = (factor: string) => r`\[ y = (x + 1)^2 + ${factor} = x^2 + 3x + 1 + ${factor} \]`;
    expect([await lastStepIn(step('c')), await lastStepIn(step(r`\foo`))]).toEqual(['wrong', 'unchecked']);
  });
});

test.each([
  [r`S = 2 \cdot 2.5 = 20`, 'wrong'],
  ['y = 1.5x + 2x = 7x', 'wrong'],
  [r`y = \frac{d}{dx} x e^x = e^x`, 'wrong'],
  ['y = 1/2x + x = 1.5 x', 'unchecked'],
  [r`y = \int 2u \, du \Big|_{u = \sin x} = \cos^2 x`, 'wrong'],
  [r`y = \int 2u \, du \Big|_{u = \sin x} = \sin^2 x`, 'verified'],
  [r`y = x^2 + \int 2u \, du = x^3 + u^2`, 'unchecked'],
  [r`y = \int 2 x t \, dx = x^2 t + t^2`, 'verified'],
])('a far-fetched reading verifies nothing: %s is %s', async (chain, state) => {
  expect(await lastStepIn(r`\[ ${chain} \]`)).toBe(state);
});

describe('a declaration holds', () => {
  const matrices = 'Let $A$ and $B$ be matrices.';

  test.each([
    ['in a later file', { 'main.tex': r`\documentclass{article} ${matrices} \input{a}`, 'a.tex': square }, 'wrong'],
    ['in a later section', r`${matrices} \section{Next} ${square}`, 'wrong'],
    ['after "where"', `${square} where $A$ and $B$ are matrices.`, 'wrong'],
    ['not in an earlier paragraph', `${square}\n\n${matrices}`, 'verified if A and B commute'],
    ['not beyond its example', r`\begin{example} ${matrices} \end{example} ${square}`, 'verified if A and B commute'],
    ['not after another', `${matrices}\n\nNow let $A$ and $B$ be numbers. ${square}`, 'verified'],
    ['in a later chapter too loosely for a warning', r`\chapter{One} ${matrices} \chapter{Two} ${square}`, 'unchecked'],
  ])('%s', async (_, fixture, state) => {
    expect(await lastStepIn(fixture)).toBe(state);
  });
});

describe('the settings and comments reach evaluation', () => {
  test('a function is no factor', async () => {
    const text = r`\[ y = s(a + b) = s a + s b \]`;
    expect(await lastStepIn(text)).toMatch(/^verified/);
    expect(await lastStepIn(withSymbols({ functions: ['s'] }, text))).toBe('unchecked');
  });

  test('a function is no constant', async () => {
    expect(await lastStepIn(withSymbols({ functions: ['r'] }, moving))).not.toMatch(/^verified/);
  });

  test('a declaration in the settings is as good as a comment', async () => {
    expect(await lastStepIn(withSymbols({ declarations: ['A, B matrices'] }, square))).toBe('wrong');
  });

  test.each([
    ['the settings', (text: string) => withSymbols({ constants: ['e', r`\pi`] }, text)],
    ['a comment', (text: string) => `% eqlens-assume e, \\pi constant\n${text}`],
    ['a sentence', (text: string) => r`Here $e$ and $\pi$ are constants. ${text}`],
  ])('e and π keep their values when %s make constants of them', async (_, declared) => {
    expect(await lastStepIn(declared(r`\[ y = \ln e + \cos \pi = 1 - 1 \]`))).toBe('verified');
  });

  test('π is no number once the text has made a share of it', async () => {
    const text = r`\[ y = \pi^1 + \pi^2 = \pi + \pi^2 \]`;
    expect(await lastStepIn(text)).toBe('verified');
    expect(await lastStepIn(r`Let $\pi^1$ be the share of the first firm. ${text}`)).toBe('unchecked');
  });

  test('an assumption reaches near misses', async () => {
    const powers = [
      r`\[ F = 3 y^2 z + \sin(z) + 7 y + \cos(2 \pi w) \]`,
      r`\[ F = 3 y^2 z + \sin(z) + 7 y + \cos(4 \pi w) \]`,
    ].join('\nAs we saw above, the force is\n');
    expect(await findingsIn(powers)).toEqual(['main.tex:3 near-miss']);
    expect(await findingsIn(`% eqlens-assume w integer\n${powers}`)).not.toContain('main.tex:4 near-miss');
  });
});

test('products of matrices in another order are no duplicates', async () => {
  const displays = '\n\\[ M = ABC+2B+3C \\]\n\\[ M = CBA+2B+3C \\]';
  expect(await findingsIn(displays)).toEqual(['main.tex:3 duplicate']);
  expect(await findingsIn(r`Let $A, B \in \mathbb{R}^{n\times n}$.` + displays)).toEqual([]);
});

describe('a display that begins with = continues the one before it', () => {
  const continued = (last: string, between = 'and, multiplying out,') =>
    r`We have \[ q = (x+3)(x-3) + 2x \] ${between} \[ = ${last}. \]`;

  test('so it is verified or reported', async () => {
    expect(await lastStepIn(continued('x^2 + 2x - 9'))).toBe('verified');
    expect(await lastStepIn(continued('x^2 + 2x + 9'))).toBe('wrong');
  });

  test('but not across a heading', async () => {
    expect(await findingsIn(continued('x^2 + 2x + 9', r`\section{Next}`))).toEqual([]);
  });
});

test.each([
  ['For binary classification the loss is', 'wrong'],
  ['The false positive rate is', 'wrong'],
  ['For a group of patients the cost is', 'wrong'],
  ['The area of $S_1$ is', 'wrong'],
  ['The following statement is false:', 'unchecked'],
  ['In a field of characteristic two,', 'unchecked'],
])('only words about the formula spare it a warning: after "%s" a slip is %s', async (lead, state) => {
  expect(await lastStepIn(r`${lead} \[ L = (p+3)^2 - 6p = p^2 + 6p + 9 - 6p = p^2 - 9. \]`)).toBe(state);
});
