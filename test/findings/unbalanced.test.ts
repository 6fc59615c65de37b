import { expect, test } from 'vitest';
import { reportOn } from '../fixture';
import { marked, rows } from './marked';

const r = String.raw;

test.each(rows`
  \[ y = ‸(a + b (c + d) \]
  \[ y = \sin(x + 1)‸) \]
  \[ y = \frac{‸(a + b}{c} + 1 \]
  \[ y = e^{‸(x + 1} \]
  \[ y = 2‸[a + b (c + d) \]
  \[ S = ‸\{ x \mid x > 0 \]
  \[ y = ‸\lfloor x + 1 \]
  We know (for now) that $f‸(x = 2 g(x)$ holds.
  \begin{align*} y &= ‸(a + b \\ &\quad + c \end{align*}
`)('the bracket without a partner is underlined in %s', async (text) => {
  const { findings } = await reportOn(text);
  expect(findings.map(({ code, column }) => [code, column])).toEqual([['unbalanced', text.indexOf('‸') + 1]]);
});

test('the message says which way the partner is missing', async () => {
  const messages = (await marked('unbalanced', '$y = (a + b$\n\n$y = f(a) + b]$')).map(({ message }) => message);
  expect(messages).toEqual(['This ( is never closed.', 'This ] closes nothing.']);
});

test('a bracket that comes out of a macro is reported at the macro', async () => {
  const [found] = await marked('unbalanced', r`\newcommand{\open}{(} \[ y = 2 \open a + b \]`);
  expect(found.underlined).toBe(r`\open`);
});

test.each(rows`
  \[ x \in [0, 1) \cup (2, 3] \]
  \[ x \in ]0, 1[ \cup [2, 3[ \]
  \[ x \in \left]-\infty; 0\right] \]
  \[ \langle a | H | b \rangle + |c\rangle + \langle d| \]
  \[ |0\rangle \]
  \[ x^2 \Big]_0^1 = 1 \]
  \[ \left. x^2 \right|_0^1 = 1 \]
  \[ f = \left\{ \begin{array}{ll} 1 & x > 0 \\ 0 & x \le 0 \end{array} \right. \]
  \begin{align*} y &= \left( a + b \right. \\ &\quad \left. + c \right) \end{align*}
  \begin{align*} y &= \Big( a + b \\ &\quad + c \Big) \end{align*}
  \[ a) \quad x + 1 \qquad b) \quad x + 2 \]
  \[ n = \lfloor x \rceil \]
  The point $(a,$ $b)$ lies on it.
  It is small (as is $x + 1)$.
  The bracket $[$ includes the end.
  \[ y = (a + b \text{ as before)} \]
`)('no bracket lacks a partner in %s', async (text) => {
  expect(await marked('unbalanced', text)).toEqual([]);
});

test.each(rows`
  \[ y = ‸(a + b, \quad x \in [0, 1) \]
  \[ x \in [0, 1), \quad y = ‸(a + b \]
  \[ y = a + b‸), \quad x \in (0, 1] \]
  \[ y = ‸[a + b, \quad x \in (0, f(1)] \]
  \[ y = ‸(a + b, \quad x \in ]0, 1[ \]
  \[ y = ‸[a + b, \quad x \in ]0, 1] \]
  \[ y = ‸(a + b \quad \text{on [0, 1)} \]
  Let $y = ‸(a + b$ for $x \in [0, 1)$.
  \[ y = \left[ 1 + f‸(a, 0 \right] \]
  For $x \in (0, 1]$ let $y = a + b‸) c$.
  Let $y = ‸[a + b$ for $x \in ]0, 1]$.
`)('an interval does not hide the bracket in %s', async (text) => {
  const { findings } = await reportOn(text);
  expect(findings.map(({ code, column }) => [code, column])).toEqual([['unbalanced', text.indexOf('‸') + 1]]);
});

test.each(rows`
  \[ f([0, 1)) = (0, 2] \]
  \[ f : ]0, 1] \to [0, \infty[ \]
  \[ (x \in ]0, 1[) \land (y \in [0, 1[) \]
  \[ [x \in ]0, 1]] = 1 \]
  The pair $(a,$ with $a \in (0, 1]$, and $b)$.
`)('nor does it make one lack a partner in %s', async (text) => {
  expect(await marked('unbalanced', text)).toEqual([]);
});
