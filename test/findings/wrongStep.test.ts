import { describe, expect, test } from 'vitest';
import { countStats } from '../../server/src/features/stats';
import { stepsOf } from '../../server/src/features/steps';
import { findingLimits } from '../../server/src/settings/limits/findings';
import { findingsIn, open, reportOn } from '../fixture';
import { bothVersions, marked, rows } from './marked';

const r = String.raw;

describe('the quick fix undoes the slip, and nothing is left to report', () => {
  async function isUndone(text: string) {
    const { wrong, right } = bothVersions(text);
    expect((await marked('wrong-step', wrong)).map(({ fixed }) => fixed)).toEqual([right]);
    expect(await findingsIn(right)).toEqual([]);
  }

  test.each(rows`
    \[ (a-b)^2 + 4ab = a^2 - 2ab + b^2 + 4ab = a^2 «-|+» 2ab + b^2 \]
    \[ y = (x+3)^2 - 6x = x^2 + «6|9» \]
    \[ E = \frac{1}{2} m (\omega A)^2 = \frac12 m \omega«|^2» A^2 \]
    \[ g = \frac{2xh + h^2}{h} = 2x + h«^2|» \]
    \[ y = x(c + 2) + 3c = c«s|x» + 2x + 3c \]
    \[ V = \pi r^2 h + \frac43 \pi r^3 = \pi r^2 (h + \frac43 «|»r«^2|») \]
    \[ y = 3(x + 2)(x - 1) = «|3»(x^2 + x - 2) \]
    \[ S = p\frac{1-(1+r)^{-48}}{(1+r)-1} = p\frac{1-(1+r)^{-«84|48»}}{r} \]
    \[ x^3 - 8 = (x-2)(x^2«-|+»2x+4) \]
    \[ \cos(a+b) = \cos a\cos b «+|-» \sin a \sin b \]
    \[ x^2 - 5x + 6 = (x-2)(x«+|-»3) = 0 \]
    \[ D = \sqrt{(2t)^2 + (t^2-1)^2} = \sqrt{t^4 «-|+» 2t^2 + 1} \]
    \[ s = 1 + (1+i)^2 = 2 + 2i + i^2 = 1 «-|+» 2i \]
  `)('algebra: %s', isUndone);

  test.each(rows`
    \[ \frac{d}{dx} \sin(3x) = 3\«sin|cos»(3x) \]
    \[ \frac{d}{dx}(f(x)g(x)) = f'(x)g(x) «-|+» f(x)g'(x) \]
    \[ \int x e^{x}\,dx = x e^x «+|-» e^x + C \]
    \[ \int_0^1 x^2\,dx = \frac{1}{«2|3»} \]
    \[ \sum_{k=1}^n k = \frac{n(n«-|+»1)}{2} \]
    \[ \lim_{x\to 2} \frac{x^2-4}{x-2} = \lim_{x\to 2} (x«-|+»2) = 4 \]
    \[ \lim_{x\to\infty} \frac{2x^2+1}{x^2+3x} = \lim_{x\to\infty} \frac{2+1/x^2}{1«-|+»3/x} = 2 \]
    \[ L = \sum_i (y_i - w x_i)^2 = \sum_i (y_i^2 «+|-» 2 w x_i y_i + w^2 x_i^2) \]
  `)('calculus: %s', isUndone);

  test.each(rows`
    $2^{10} = «1042|1024»$
    \[ P = 0.3 \times 0.2 + 0.7 \times 0.1 = «0.15|0.13» \]
    \[ \frac12 + \frac13 + \frac{1}{24} = «\frac{5}{6}|\frac{7}{8}» \]
    \[ \begin{pmatrix}1&2\\3&4\end{pmatrix}\begin{pmatrix}1\\1\end{pmatrix} = \begin{pmatrix}3\\«8|7»\end{pmatrix} \]
    \[ d = \frac{150}{7}\ \text{km} = «2.14|21.43»\ \text{km} \]
    \[ \frac{31}{4} - \frac{\pi}{3} \approx «3.703|6.703» \]
  `)('arithmetic: %s', isUndone);

  test.each(rows`
    \newcommand{\half}{\frac12} \[ y = \half  (x + 2)^2 = \half  x^2 «-|+»  2 x + 2 \]
    \[ y = \frac{2x+4}{(x^2«+|-»x-6)^2} = \frac{2x+4}{(x-3)^2(x+2)^2} = \frac{2}{(x-3)^2(x+2)} \]
    \[ (x+1)^2 - 1 = x^2 + «3|2»x + 1 - 1 = x(x+2) \]
  `)('macros and spacing stay, and the side at fault is mended once: %s', isUndone);
});

test('the finding underlines the side at fault and gives a counterexample', async () => {
  expect(await marked('wrong-step', r`\[ (x+3)^2 - 6x = x^2 + 6x + 9 - 6x = x^2 - 9 \]`)).toMatchObject([
    {
      underlined: 'x^2 - 9',
      message:
        'This does not equal the expression before it. At x = 2 this is -5 and that one is 13. ' +
        'Change - 9 to + 9 to make them equal.',
    },
  ]);
});

test('no fix reaches into the body of a macro', async () => {
  const text = r`\newcommand{\sq}{x^2 - 2x + 1} \[ y = (x+1)(x+1) = (x+1)^2 = \sq \]`;
  expect(await marked('wrong-step', text)).toMatchObject([{ underlined: r`\sq`, fixed: undefined }]);
});

test('words in a comment excuse nothing', async () => {
  expect(await marked('wrong-step', '% this is wrong\n$2^{10} = 1042$')).toHaveLength(1);
  expect(await marked('wrong-step', '<!-- this is wrong --> So $2^{10} = 1042$', 'a.md')).toHaveLength(1);
});

test('each step says what became of it, and only identities count as verified', async () => {
  const text = r`Let \[ y = (x+1)^2 = x^2 + 2x + 1 = x(x+2) - 1 = 0 \]`;
  const { snapshot } = await open(text);
  const [occurrence] = snapshot.occurrencesIn(snapshot.documents[0]);
  const states = stepsOf(snapshot, occurrence).map(({ state }) => state);
  expect(states).toEqual(['definition', 'verified', 'wrong', 'unchecked']);
  expect(countStats(await reportOn(text))).toMatchObject({ steps: 4, stepsVerified: 1 });
});

test('only the first unequal links of a formula are searched', async () => {
  const sides = Array.from({ length: 40 }, (_, i) => `${100 + 7 * i} + 1`);
  expect(await marked('wrong-step', `$$${sides.join(' = ')}$$`)).toHaveLength(findingLimits.searchedLinks);
});
