import { describe, expect, it } from 'vitest';
import { plotOf } from '../../server/src/features/plot';
import { parseFormula } from '../../server/src/formula/read';
import { editorOn, uriOf } from './editor';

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

describe('the plot of a comparison', () => {
  const r = String.raw;
  /** The formulas stand after some text, and are taken from there. */
  async function comparisonOf(a: string, b: string, before = '') {
    const editor = await editorOn(`${before} Then $ ${a} $ and\n$ ${b}$.`);
    const part = (latex: string, words: string) => ({
      latex,
      from: { uri: uriOf('main.tex'), ...editor.at('main.tex', words) },
    });
    return editor.request('eqlens/compare', { a: part(a, ` ${a} $`), b: part(b, ` ${b}$`) });
  }
  const valueAt = (curve, x: number) => curve.flat().find((point) => point[0] === x)?.[1];

  it.each([
    ['|x - 10|', '10 - x'],
    ['|x + 500|', 'x + 500'],
    [r`\sqrt{x - 5000}`, r`\sqrt{x - 5001}`],
    ['e^{x^2}', 'e^{x^2} + 1'],
    [r`10^{-12} x`, r`10^{-12} x^2`],
    [r`\lfloor x \rfloor`, r`\lceil x \rceil - 1`],
    ['n! + 1', 'n!'],
  ])('of %s and %s holds the counterexample, and shows them apart', async (a, b) => {
    const { plot, judgement } = await comparisonOf(a, b);
    const x = Number(judgement.counterexample.at[plot.variable]);
    expect([plot.marked, plot.domain[0] < x, x < plot.domain[1]]).toEqual([x, true, true]);
    const [first, second] = [valueAt(plot.curves.a, x), plot.isGap ? 0 : valueAt(plot.curves.b, x)];
    expect([first, second].filter((y) => y >= plot.range[0] && y <= plot.range[1])).toHaveLength(2);
    expect(Math.abs(first - second) / (plot.range[1] - plot.range[0])).toBeGreaterThan(0.01);
  });

  it('stays near the place where two formulas part', async () => {
    const { marked, domain } = (await comparisonOf('|x - 10|', '10 - x')).plot;
    expect([marked, domain[0], domain[1] < 30]).toEqual([20, -4, true]);
  });

  it('finds where two formulas in different letters part', async () => {
    expect((await comparisonOf('|x - 10|', '10 - t')).plot.marked).toBeGreaterThan(10);
  });

  it('draws the difference of two that are too close', async () => {
    const { plot } = await comparisonOf('x + 0.001', 'x');
    expect([plot.isGap, plot.curves.b]).toEqual([true, []]);
    expect(valueAt(plot.curves.a, plot.marked)).toBeCloseTo(0.001, 9);
  });

  it.each([
    [r`\sum_{k=1}^n k`, r`\frac{n(n+1)}{2}`, 6],
    [r`\prod_{k=1}^m 2`, '2^m', 8],
    ['(-1)^n', r`\cos(\pi n)`, -1],
  ])('of %s and %s has a point at each whole number', async (a, b, atThree) => {
    const { curves } = (await comparisonOf(a, b)).plot;
    for (const curve of [curves.a, curves.b]) {
      expect(curve.length).toBeGreaterThan(8);
      expect(curve.filter((stretch) => stretch.length > 1 || !Number.isInteger(stretch[0][0]))).toEqual([]);
      expect(valueAt(curve, 3)).toBeCloseTo(atThree, 9);
    }
  });

  it.each([
    ['Let $u := x + 1$.', 'u^2', 'x^2 + 2x + 1', 9],
    ['Let $u := x + 1$.', 'u^2', 'x^2 + 1', 9],
    ['Let $f(t) = t^3$.', 'f(x)', 'x^3 + x', 8],
    ['Let $a := 5$.', 'a x', 'a x^2', 10],
  ])('puts in the definitions: %s %s and %s', async (before, a, b, atTwo) => {
    const { plot } = await comparisonOf(a, b, before);
    expect(plot.variable).toBe('x');
    const [, y] = plot.curves.a.flat().find(([x]) => Math.abs(x - 2) < 1e-9);
    expect(y).toBeCloseTo(atTwo, 6);
  });

  it('has a counterexample that keeps to the definitions', async () => {
    const { counterexample, assumptions } = (await comparisonOf('u^2', 'x^2 + 1', 'Let $u := x + 1$.')).judgement;
    expect(Object.keys(counterexample.at)).toEqual(['x']);
    expect(assumptions).toEqual(['The values are found using the definition of u.']);
  });

  it('keeps to what is assumed', async () => {
    const { headline, plot } = await comparisonOf('|x|', 'x', '% eqlens-assume x > 0\n');
    expect([headline, plot.curves.a.flat().every(([x]) => x > 0)]).toEqual(['Equivalent', true]);
  });
});
