import { expect, test } from 'vitest';
import { readEntry } from '../../server/src/library/forms';
import { editsOf } from './edits';
import { failureOf } from './property';

const formOf = (latex: string) => readEntry({ name: 'example', latex, symbols: {} }).forms[0]!;

test.each([
  ['a e^{-a x}', 'a e^{-2a x}', { put: 'a := 3', claim: '\\int_0^\\infty <<this>> dx = 1' }],
  ["f''(x) = -f(x)", "f''(x) = f(x)", { put: 'f(t) := \\sin t', claim: '<<this>>' }],
  ['2x y \\le x^2 + y^2', '2x y \\ge x^2 + y^2', { claim: '<<this>>' }],
  ['y = 2x', 'y = 3x', { claim: '<<this>> \\iff x = y/2' }],
  ['\\sum_{i=1}^n x_i', '\\sum_{i=0}^n x_i', { put: 'n := 3; x_k := k + 1', claim: '<<this>> = 9' }],
  ['x - y', 'y - x', { claim: '<<this: x := y; y := x>> = y - x' }],
  ['\\max_x (x y - x^2)', '\\min_x (x y - x^2)', { put: 'y := 4', over: 'x := 1, 2, 3', claim: '<<this>> = 4' }],
  ['\\arg\\min_x (x - 2)^2', '\\arg\\max_x (x - 2)^2', { over: 'x := 1, 2, 4', claim: '<<this>> = 2' }],
  ['\\sum_{x \\in A} x^2', '\\prod_{x \\in A} x^2', { over: 'x := 1, 2, 3', claim: '<<this>> = 14' }],
  ['\\sum_{k=0}^\\infty k', '\\sum_{k=0}^2 k', { over: 'k := 1, 3', claim: '<<this>> = 4' }],
  ['\\int_A x dx', '\\int_A x^2 dx', { over: 'x := [0, 1]', claim: '<<this>> = 1/2' }],
  ['\\mathbb{E}[x y]', '\\mathbb{E}[x^2]', { over: 'x := 1, 3; y := 1, 3', claim: '<<this>> = 4' }],
  ['\\max_a \\mathbb{E}[a x]', '\\mathbb{E}[\\max_a a x]', { over: 'a := -1, 1; x := -1, 3', claim: '<<this>> = 1' }],
])('%s has a property that %s lacks', (right, wrong, property) => {
  expect(failureOf(property, formOf(right))).toBeUndefined();
  expect(failureOf(property, formOf(wrong))).toMatch(/^different/);
});

test('what evaluation cannot decide is a failure', () => {
  expect(failureOf({ claim: '\\int_0^\\infty <<this>> dx = 1' }, formOf('\\sin(x^2)'))).toMatch(/^unknown/);
});

test('no edit fails a property that says nothing', () => {
  const form = formOf('x^2 - y');
  const failures = editsOf(form.written).map((edited) => failureOf({ claim: '<<this>> = <<this>>' }, form, edited));
  expect(failures).toEqual([undefined, undefined, undefined]);
});
