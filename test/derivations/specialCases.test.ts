import { expect, test } from 'vitest';
import { alarmsIn } from './passages';

const r = String.raw;

const premises = r`The mean number is \begin{equation} N = 4 \lambda^2 \sin^2\frac{\omega t}{2}, \label{n} \end{equation}
  and the energy is \begin{equation} W = \hbar \nu N + \frac{\kappa q^2}{2}. \label{w} \end{equation}`;

test('a result without the time is not told that it lacks a function of the time', async () => {
  const peak = r`Substituting \eqref{n} into \eqref{w} gives \[ W = 4 \hbar \nu \lambda^2 + \frac{\kappa q^2}{2}. \]`;
  expect(await alarmsIn(`${premises} ${peak}`)).toEqual([]);
});

test('one that has the time is', async () => {
  const lacking = r`Substituting \eqref{n} into \eqref{w} gives \[ W t = 4 \hbar \nu \lambda^2 t + \frac{\kappa q^2 t}{2}. \]`;
  expect(await alarmsIn(`${premises} ${lacking}`)).toMatchObject([{ code: 'does-not-follow' }]);
});
