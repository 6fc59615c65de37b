import { expect, test } from 'vitest';
import { reportOn } from '../fixture';

const r = String.raw;
const messagesIn = async (text: string) => (await reportOn(text)).findings.map(({ message }) => message);
const law = (speed: string, other = 'b') =>
  r`\[ c^2 = ${speed}^2 + ${other}^3 - 2 ${speed} ${other} \cos\gamma + \frac{${speed}}{${other} + 1} \]`;

test.each([
  ['v_0', 'u_1'],
  ['v_{0}', 'u_1'],
  [r`\bar v`, r`\tilde{u}`],
  [r`v_\text{in}`, r`v_{\rm out}`],
  [r`\vzero`, 'θ'],
])('a renaming names %s and %s as they are written', async (first, second) => {
  const text = `\\newcommand{\\vzero}{v_0}\n${law(first)}\n${law(second)}`;
  expect(await messagesIn(text)).toEqual([`This is the formula at line 2 with ${second} for ${first}.`]);
});

test('two letters that trade places are named once', async () => {
  expect(await messagesIn(`${law('a', 'b')}\n${law('b', 'a')}`)).toEqual([
    'This is the formula at line 1 with a and b swapped.',
  ]);
});

test.each([
  ['wrong step', r`\[ y = (v_0 + 3)^2 - 4v_0 = v_0^2 - 6v_0 + 9 - 4v_0 = v_0^2 + 2v_0 + 9 \]`],
  ['near-miss', r`\[ E = \frac{1}{2} m v_0^2 + m g h \] Recall that \[ E = \frac{1}{2} m v_0^2 - m g h \]`],
  [
    'symbol that a macro writes',
    r`\def\sq{(v_0 + 3)^2} \[ y = \sq - 4v^1_0 = v^2_0 - 6v^1_0 + 9 - 4v^1_0 = v^2_0 + 2v^1_0 + 9 \]`,
  ],
])('the counterexample of a %s has no braces that the author left out', async (_, text) => {
  const [message] = await messagesIn(text);
  expect(message).toContain('v_0 = ');
  expect(message).not.toContain('v_{0}');
});
