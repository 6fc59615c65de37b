import { expect, test } from 'vitest';
import { alarmsIn, repaired, slipped, sound } from './passages';

const r = String.raw;
const field = (name: string, factor: string, sign = '-') =>
  r`Next, \[ ${name} = \frac{${factor}}{|\mathbf r ${sign} \mathbf s|} \]`;

test.each([
  [
    'a result that running text quotes',
    r`The best output is \[ q^* = \frac{a - c}{b (n + 1)}. \] \section{Entry} Each firm makes $q^* = (a - c)/(b(n «+|-» 1))$.`,
  ],
  [
    'a piece of an earlier formula inside a later one',
    r`The rate is \[ \Gamma = \frac{g^2 \kappa}{\Delta^2 + \kappa^2 / 4}. \]
      \section{Loss} We measure \[ P = \exp\left(-\frac{g^2 \kappa}{\Delta^2 «+|-» \kappa^2 / 4} \tau\right) + B. \]`,
  ],
  [
    'a small piece that the file keeps writing in one way',
    ['A', 'B', 'D'].map((name) => field(name, `${name}_0`)).join('\n') + field('G', 'm c', '«-|+»'),
  ],
])('%s is a near-miss if it is miscopied', async (_, text) => {
  expect(await alarmsIn(sound(text))).toEqual([]);
  const alarms = await alarmsIn(slipped(text));
  expect(alarms.map(({ code }) => code)).toEqual(['near-miss']);
  expect(repaired(slipped(text), alarms[0])).toBe(sound(text));
});

test.each([
  ['a small piece with one other place', field('A', 'a') + field('G', 'm', '+')],
  [
    'a version that stands twice',
    ['A', 'B', 'D'].map((name) => field(name, 'a')).join('') + field('G', 'm', '+') + field('H', 'k', '+'),
  ],
  [
    'the conjugate',
    ['A', 'B', 'D'].map((name) => r`\[ ${name} = ${name}_0 e^{i \omega t} \]`).join(' Next, ') +
      r` Next, \[ G = g e^{-i \omega t} \]`,
  ],
  [
    'another member of a family',
    [1, 2, 3].map((n) => r`\[ B_${n} = ${n} c \, N_{n - 2} \]`).join(' Next, ') + r` Next, \[ G = k N_{n + 2} \]`,
  ],
  [
    'an ellipse and a hyperbola',
    r`One is \[ \frac{(x-h)^2}{a^2} + \frac{(y-k)^2}{b^2} = 1. \] \section{More} Take \[ \frac{(x-h)^2}{a^2} - \frac{(y-k)^2}{b^2} = 1. \]`,
  ],
])('%s is left alone', async (_, text) => {
  expect(await alarmsIn(text)).toEqual([]);
});

test('minSize holds for a miscopied piece too', async () => {
  const text = ['A', 'B', 'D'].map((name) => field(name, `${name}_0`)).join('\n') + field('G', 'm c', '+');
  expect(await alarmsIn({ 'main.tex': text, 'eqlens.json': '{ "minSize": 40 }' })).toEqual([]);
});
