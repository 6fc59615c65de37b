import { describe, expect, test } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { shippedLibrary } from '../../server/src/library/library';
import { listOfProfiles } from '../../server/src/recognition/patterns/listed';
import profiles from '../../server/src/recognition/patterns/profiles.json';
import { recognize, recognizeFormula } from '../../server/src/recognition/recognize';
import { open } from '../fixture';

const r = String.raw;

async function recognized(lead: string, formula: string) {
  const { snapshot, cursor } = await open(`${lead}\n\\[ ‸${formula} \\]\n`);
  return recognize(snapshot, snapshot.occurrenceAt(cursor)!.occurrence, snapshot.library.forms);
}

describe('a standard formula is recognized', () => {
  test.each([
    [
      'with a sum for a symbol',
      'normal density',
      '',
      r`p = \frac{1}{\sqrt{2\pi(a^2 + s^2)}} e^{-\frac{(y - w z)^2}{2(a^2 + s^2)}}`,
    ],
    ['in another algebraic form', 'logistic function', 'The sigmoid is', r`s = \frac{e^u}{e^u + 1}`],
    [
      'with its square multiplied out',
      'normal density',
      'It is Gaussian:',
      r`p = \frac{1}{\sqrt{2\pi} s} e^{(2 y m - y^2 - m^2)/(2 s^2)}`,
    ],
    ['with j for i and without a range', 'discrete Fourier transform', '', r`X[m] = \sum_k x[k] e^{-j 2\pi k m / N}`],
    [
      'with angle brackets for means',
      'variance in terms of moments',
      '',
      r`\operatorname{Var}(v) = \langle v^2 \rangle - \langle v \rangle^2`,
    ],
    [
      'with one more condition throughout',
      "Bayes' rule",
      '',
      r`p(w \mid D, H) = \frac{p(D \mid w, H) p(w \mid H)}{p(D \mid H)}`,
    ],
    ['with subscripts for derivatives', 'wave equation', 'The wave equation is', r`w_{tt} = a^2 w_{xx}`],
    ['with its terms moved', 'law of cosines', '', r`\cos\phi = \frac{r^2 + s^2 - d^2}{2 r s}`],
    ['with primes for transposes', 'Kalman gain', 'The Kalman gain is', r`L = S C' (C S C' + V)^{-1}`],
    ['with its constants set to 1', "Planck's law", "Planck's law is", r`B = \frac{2 h \nu^3}{e^{h \nu / T} - 1}`],
    [
      'as the first terms of a series',
      'exponential series',
      '',
      r`e^u = 1 + u + \frac{u^2}{2} + \frac{u^3}{6} + \dots`,
    ],
  ])('%s', async (_, name, lead, formula) => {
    expect((await recognized(lead, formula))?.form.entry.name).toBe(name);
  });

  test('with what stands for each symbol', async () => {
    const found = await recognized('', r`p = \frac{1}{s\sqrt{2\pi}} \exp(-(y - W z)^2 / (2 s^2))`);
    expect(found!.bindings.map(({ symbol, latex }) => [symbol.latex, latex])).toEqual([
      ['x', 'y'],
      [r`\mu`, 'W z'],
      [r`\sigma`, 's'],
    ]);
  });
});

describe('nothing is recognized in', () => {
  test.each([
    ['a product', 'y = a b'],
    ['another identity', r`\tan\theta = \frac{\sin\theta}{\cos\theta}`],
    ['a line', 'y = a x + b'],
    ['a polynomial', 'p = a_0 + a_1 t + a_2 t^2'],
    ['a density with a cube', r`p = \frac{1}{\sqrt{2\pi} a} e^{-(y - m)^3 / (2 b^2)}`],
    ['matrices in another order', r`(A + U C V)^{-1} = A^{-1} - U A^{-1} (C^{-1} + V A^{-1} U)^{-1} V A^{-1}`],
  ])('%s', async (_, formula) => {
    expect((await recognized('Then', formula))?.form.entry.name).toBeUndefined();
  });

  test('a huge or half-typed formula', async () => {
    const huge = Array.from({ length: 400 }, (_, at) => `x_{${at}} e^{-y_{${at}}}`).join(' + ');
    for (const latex of [`s = ${huge}`, r`p = \frac{1}{\sqrt{`, r`0^0 = \frac{0}{0}`])
      expect(await recognizeFormula(parseFormula(latex), shippedLibrary.forms)).toBeUndefined();
  });
});

test('the listed profiles are those of the entries; `npm run manifest` lists them anew', () => {
  expect(profiles).toEqual(listOfProfiles(shippedLibrary));
});
