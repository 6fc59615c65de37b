import { describe, expect, test } from 'vitest';
import { alarmsIn, repaired, slipped, sound } from './passages';

const r = String.raw;
const linesOf = async (text: string) => (await alarmsIn(text)).map(({ line }) => line);

describe('a slip in a definition', () => {
  const definition = r`The energy is \begin{equation} U = \frac{k q^2}{2} «-|+» m g q + c q^3. \label{u} \end{equation}`;
  const force = r`Differentiating \eqref{u} gives \[ \frac{dU}{dq} = k q - m g + 3 c q^2. \]`;
  const perLength = r`Dividing \eqref{u} by $q$ gives \[ \frac{2U}{q} = k q - 2 m g + 2 c q^2. \]`;

  test('is blamed on it when two later equations ask for the same edit', async () => {
    const text = [definition, force, perLength].join('\n');
    expect(await linesOf(sound(text))).toEqual([]);
    const alarms = await alarmsIn(slipped(text));
    expect(alarms.map(({ line, related }) => [line, related.map((place) => place.line)])).toEqual([[1, [2, 3]]]);
    expect(repaired(slipped(text), alarms[0])).toBe(sound(text));
  });

  test('is blamed on the later line when there is only one', async () => {
    expect(await linesOf(slipped([definition, force].join('\n')))).toEqual([2]);
  });

  test('has no second witness in a line that follows from the first', async () => {
    const carried = r`Hence \[ 2 \frac{dU}{dq} + 2 m g = 2 k q + 6 c q^2. \]`;
    expect(await linesOf(slipped([definition, force, carried].join('\n')))).toEqual([2]);
  });
});

test('a slip that later equations inherit is one finding', async () => {
  const text = r`The lens obeys \begin{equation} \frac{1}{u} + \frac{1}{v} = \frac{2}{R}. \label{lens} \end{equation}
    Solving \eqref{lens} gives \begin{equation} v = \frac{R u}{2 u + R}. \label{v} \end{equation}
    The magnification is \[ M = \frac{v}{u}, \]
    so that \[ M = \frac{R}{2 u + R}. \]
    Hence \[ \frac{1}{M} = \frac{2 u}{R} + 1. \]`;
  expect(await linesOf(text)).toEqual([2]);
});

test('a premise that was itself shown is not blamed', async () => {
  const text = r`We have \[ W = a (p + q)^2 - 4 a p q \]
    so that \begin{equation} W = a p^2 - 2 a p q + a q^2. \label{w} \end{equation}
    Differentiating \eqref{w} gives \[ \frac{\partial W}{\partial p} = 2 a p + 2 a q. \]
    Differentiating \eqref{w} also gives \[ \frac{\partial W}{\partial q} = 2 a q + 2 a p. \]`;
  expect(await linesOf(text)).not.toContain(2);
  expect(await linesOf(text)).toContain(3);
});

test.each([
  r`(x + 3)^2 - 2x &= x^2 + 6x + 9 + 2x \\ &= x^2 + 8x + 9`,
  r`a (b - c) + c^2 &= a b + a c + c^2 \\ &= a b + c (a + c)`,
  r`\frac{d}{dx} (x^3 - 4x) &= 3x^2 + 4 \\ &= 4 + 3 x \cdot x`,
  r`2 (x - 1)(x + 1) &= 3 (x^2 - 1) \\ &= 3x^2 - 3`,
  r`(a - b)^2 + 1 &= a^2 + 2ab + b^2 + 1 \\ &= (a + b)^2 + 1`,
  r`\frac{x^2 - 1}{x - 1} + y &= x - 1 + y \\ &= x + y - 1`,
])('a slip in a first step that is carried on leaves the starting line alone: %s', async (rows) => {
  const text = r`\begin{align*} ${rows} \end{align*}`;
  const alarms = await alarmsIn(text);
  expect(alarms).toHaveLength(1);
  for (const { column } of [alarms[0], ...(alarms[0].fix?.edits ?? [])])
    expect(column).toBeGreaterThan(text.indexOf('&='));
});
