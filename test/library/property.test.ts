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
