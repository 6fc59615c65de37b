// What keeps recognition cheap: keys, the names in a text, and the screens before a search.

import { describe, expect, test, vi } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { ShippedForm } from '../../server/src/library/forms';
import { shippedLibrary } from '../../server/src/library/library';
import { cluedQuery } from '../../server/src/recognition/clues';
import { splits } from '../../server/src/recognition/matching/goal';
import { matchOf } from '../../server/src/recognition/matching/match';
import { fullName, hint, namedIn } from '../../server/src/recognition/naming';
import { packedBuild, unlikenessOf, unpackedBuild } from '../../server/src/recognition/patterns/build';
import { patternsOf } from '../../server/src/recognition/patterns/pattern';
import { Pieces } from '../../server/src/recognition/pieces';
import { recognitionLimits } from '../../server/src/settings/limits/recognition';
import { findingsIn, open } from '../fixture';

const r = String.raw;
const pieceOf = (latex: string) => new Pieces(parseFormula(latex), 'warning').about('numbers')[0];
const [normal] = shippedLibrary.formsNamed((name) => name === 'normal density').flatMap(patternsOf);
const density = r`\frac{1}{\sigma\sqrt{2\pi}} e^{-\frac{(x - \mu)^2}{2\sigma^2}}`;

function stepsOn(latex: string) {
  const work = { left: 10_000 };
  const match = matchOf(normal, pieceOf(latex), { least: 0, allowsSlip: true }, work);
  return { isMatched: match !== undefined, steps: 10_000 - work.left };
}

describe('the key of a shape', () => {
  const keyOf = (latex: string) => pieceOf(latex).sides[0].key;

  test.each([
    ['a + b c', 'c b + a'],
    [r`\frac{x}{\sqrt{2}}`, r`\frac{\sqrt{2}}{2} x`],
    ['x x + x^2', '2 x^2'],
  ])('is the same for %s and %s', (a, b) => expect(keyOf(a)).toBe(keyOf(b)));

  test.each([
    ['a^b', 'b^a'],
    ['a b + c d', 'a c + b d'],
    ['f(x, y)', 'f(y, x)'],
    ['x + 1', 'x + 1.000001'],
  ])('tells %s from %s', (a, b) => expect(keyOf(a)).not.toBe(keyOf(b)));
});

test('items are shared out in every way once, in their order', () => {
  const ways = (size: number) => [...splits([...'abc'], size)].map((way) => way.map((each) => each.join('')).join('|'));
  expect([0, 1, 2, 3, 4].map(ways)).toEqual([
    ['|abc'],
    ['a|bc', 'b|ac', 'c|ab'],
    ['ab|c', 'ac|b', 'bc|a'],
    ['abc|'],
    [],
  ]);
});

test('a name counts in full, by its surname alone, and for less from afar', () => {
  const worth = (name: string, near: string, far = '') => namedIn([near, far], shippedLibrary).get(name);
  expect(worth('normal density', 'These have normal densities')).toBe(fullName);
  expect(worth('Kalman gain', 'As Kálmán showed')).toBe(hint);
  expect(worth('Kalman gain', 'Then', 'the Kalman gain')).toBeLessThan(fullName);
  expect(worth('Kalman gain', 'The gain is')).toBeUndefined();
});

describe('a formula', () => {
  const unlike = r`\pi e^{a b + c d + \sin(a) + \ln(b) + \cos(c d)} \tan(a + b) (c + d)^3`;

  test('is built like an entry in other letters, nearly so with a slip, and else not', () => {
    const unlikeness = (latex: string) => unlikenessOf(unpackedBuild(packedBuild(normal.build)), pieceOf(latex).build);
    expect(unlikeness(density.replaceAll(r`\sigma`, ' s_1'))).toBe(0);
    expect(unlikeness(density.replace(')^2', ')'))).toBeLessThanOrEqual(2);
    expect(unlikeness(unlike)).toBeGreaterThan(5);
  });

  test('that is an entry in its own letters ends the search at once', () => {
    expect(stepsOn(density)).toEqual({ isMatched: true, steps: expect.toSatisfy((steps) => steps < 40) });
  });

  test('that is built unlike an entry gets few steps', () => {
    const isFew = (steps: number) => steps < recognitionLimits.matchSteps / 10;
    expect(stepsOn(unlike)).toEqual({ isMatched: false, steps: expect.toSatisfy(isFew) });
  });

  test('that is quoted rightly is checked without parsing an entry', async () => {
    const parsed = vi.spyOn(ShippedForm.prototype, 'written', 'get');
    const passage = (formula: string) => `The errors have a normal density,\n\\[ p(x) = ${formula} \\]\n`;
    expect(await findingsIn(passage(density))).toEqual([]);
    expect(parsed).not.toHaveBeenCalled();
    expect(await findingsIn(passage(density.replace('x -', 'x +')))).toEqual(['main.tex:2 misquoted']);
    expect(parsed).toHaveBeenCalled();
    parsed.mockRestore();
  });
});

test('a result that rests on clues is kept until something else is said to bear on it', async () => {
  const { snapshot, cursor } = await open(`The errors are Gaussian,\n\\[ ‸${density} \\]\n`);
  const { occurrence } = snapshot.occurrenceAt(cursor);
  const named = cluedQuery((_formula, _library, clues) => clues().named);
  const first = named(snapshot, occurrence);
  expect(first.has('normal density')).toBe(true);
  expect(named(snapshot, occurrence)).toBe(first);
  expect(named(snapshot, occurrence, 1)).not.toBe(first);
});
