import { expect, it } from 'vitest';
import { plotOf } from '../../server/src/features/plot';
import { parseFormula } from '../../server/src/formula/read';

const plot = (a: string, b: string) => plotOf(parseFormula(a).tree, parseFormula(b).tree);

it('a plot has the values of both formulas, whatever each calls its variable', () => {
  const { variable, curves } = plot('x^2', '2t');
  expect(variable).toBe('x');
  expect(curves.a[0]).toContainEqual([2, 4]);
  expect(curves.b[0]).toContainEqual([-1, -2]);
});

it('a plot of y = f(x) shows f, and one of an equation the difference of its sides', () => {
  expect(plot('y = x^2', 'f(x) = 2x').curves.a[0]).toContainEqual([2, 4]);
  const { shows, curves } = plot('x^2 = 4', 'x = 2');
  expect([shows, curves.a[0]]).toEqual(['difference', expect.arrayContaining([[2, 0]])]);
});

it('a plot looks where the formulas are defined', () => {
  expect(plot('\\sqrt{x - 10}', '\\ln(x - 10)').domain[0]).toBeGreaterThan(4);
});

it('a curve is broken at a pole', () => {
  expect(plot('\\tan x', 'x').curves.a).toHaveLength(3);
});

it.each([
  ['x + y', 'x'],
  ['1 + 2', '3'],
  ['\\sqrt{-1 - x^2}', 'x'],
  ['x^2 = 4', 'x^2'],
])('there is no plot of %s and %s', (a, b) => {
  expect(plot(a, b)).toBeUndefined();
});
