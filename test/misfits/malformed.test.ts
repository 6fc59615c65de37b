import { expect, test } from 'vitest';
import { alarmsIn } from '../derivations/passages';
import { rows } from '../findings/marked';
import { caught, expectSilence, mended } from './passages';

const r = String.raw;

test.each(rows`
  \[ y = a «+→+ +» b \]
  \[ y «=→= =» a + b \]
  \[ y = a «\times→\times \times» b \]
  \[ \lim_{x «\to→=» 2} f(x) = 1 \]
  \[ s = \sum_{i«=→-»1}^n x_i \]
  \[ y = «\sin→sin» x \]
  \[ y = «\log→log»(1 + x) \]
  We take $«\alpha→alpha» \ge 1$.
  \[ y = «\frac→frac»{a}{b} \]
  \newcommand{\loss}{\mathcal{L}} $\loss$, $\loss(a)$, $\loss(b)$, $\loss(c)$ and $«\loss→loss» > 0$.
  \[ y = x^«{10}→10» \]
  \[ y = 3 \times 10^«{-3}→-3» \]
  \[ B = A^«{-1}→-1» C \]
  \[ x_«{ij}→ij» = 0 \]
  \[ y = v_«{max}→max» t \]
  Let $x \in «\{0, 1\}→{0, 1}»$.
  \[ \psi = |a\rangle «|b→b»\rangle \]
`)('it is mended in %s', async (text) => {
  await mended('malformed', text);
});

test.each(rows`
  \[ y = a «-→- -» b \]
  \[ y = a «+→+ \times» b \]
  \[ a «\le→+ \le» b \]
  \[ y = (a + b «+ c→+») d \]
  \[ y = \frac{a b «- 1→-»}{c} \]
  We assume that $2 a \ll« 1→»$ and $b \ll 1$.
  \[ y = a + b «+ c→+». \]
  Values like $1 \le d «\le→\ge» 3$ are usual.
  Here $A_{ii} «= →»1$ holds.
  \[ \tan^2«\theta→» + 1 = \sec^2 \theta \]
  \[ I = \int \sec« x→» \, dx \]
  \[ I = \int_0^1 f(x)« \, dx→» \]
  \[ I = \int_0^1 \int_0^1 f(x, y)« \, dx \, dy→» \]
  \[ I = \int_0^1 f(x) \, dx«→ \, dx» \]
  \[ I = \int \frac{dy}{g(y)}«→ \, dy» \]
  \[ y = 1 + \sin(«x→») \]
  \[ y = 1 + \frac{a}{«b→»} \]
  \[ a = \frac{d^2 x}{dt«^2→»} \]
  \[ y = e^«{-x}→-x» \]
  \[ y = x^«{(n)}→(n)» \]
  \[ s = \sum_«{i=1}^n→i=1^n» x_i \]
  \[ y = 1 + |a + b«|→»^2 \]
`)('it is found, and only the author can mend it, in %s', async (text) => {
  expect((await caught('malformed', text)).fix).toBeUndefined();
});

test.each(rows`
  \[ y = 5 - -3 + -x \]
  The signature is $(-, +, +, +)$, and $g = (- + + +)$.
  Each step does $x += h$.
  As $x \to 0+$, or $x \to 2-$, the value $f(0+)$ is reached.
  The divergence $\nabla \cdot$ and the map $f(a, \cdot)$ are linear.
  Let $f(x) =$ the number of primes below $x$.
  \begin{align*} y &= a + b + \\ &\quad + c \end{align*}
  We know that $\sin' = \cos$, and that $\exp$ is positive.
  We write $\int_M \omega$ and $\int_a^b f$.
  \[ I = \int f(x) \, \mu(dx) + \int d^3x \, g(x) + \int_C P \, dx + Q \, dy \]
  \[ I = \int_0^1 \int_0^x f(x) \, dx \, dx \]
  \[ I = \int_0^12x \, dx + \log_28 + (a + b)^22 c \]
  \[ s = x_iy_i + a_nx^n + x_{max} + \omega_{pi} \]
  The decay $\mu^- \to e^- \nu$ has $A^+b$ in it.
  \[ p = mu, \qquad E = m c^2, \qquad u > 0 \]
  \[ a < b > c \]
  \[ p(y | {X, \theta}, \alpha) = 1 \]
  \[ y = \unknown + + \other \]
`)('nothing is malformed in %s', expectSilence);

test('what a file writes throughout is its habit', async () => {
  await expectSilence(r`$\int f(x)$, $\int g(x)$ and $\int h(x) = 1$. Also $log(a)$, $log(b)$ and $log(c)$.`);
});

test('a slip is reported among many sound forms, even if it is made three times', async () => {
  const usual = Array.from({ length: 12 }, (_, i) => r`$\log(a + ${i})$`).join(' ');
  expect(await alarmsIn(`${usual} $log(b)$, $log(c)$, $log(d)$`)).toHaveLength(3);
});

test('the message says what TeX makes of it', async () => {
  expect((await caught('malformed', r`\[ y = x^«{10}→10» \]`)).message).toBe(
    'Only 1 is raised here. A longer script needs braces.',
  );
});

test('a formula that the text shows as a mistake is left alone', async () => {
  await expectSilence(r`Students often write $y = sin x$ incorrectly.`);
});

test('a cross with nothing after it is the matrix of a cross product', async () => {
  await expectSilence(
    r`\[ \dot{R} = (\omega(t) \times) R \] Here $\omega \times \in S$, and $\hat\omega = \omega\times$.`,
  );
});

test.each([r`\mathbb{E}[]`, r`\Gamma()`, r`O()`, r`\mathbb{P}()`])(
  '%s with no argument costs nothing else',
  async (empty) => {
    await caught('malformed', r`\[ y = 1 + ${empty} \] \[ z = a «+→+ +» b \]`);
  },
);

test('a factor before an exponential is no macro without its backslash', async () => {
  await expectSilence(
    r`\newcommand{\De}{\Delta} $\De x$, $\De y$, $\De z$, $\De t$, $\De u$. With $D > 0$, \[ y = 1 + De^{kt} \]`,
  );
});

test('an upright E does not end an integrand', async () => {
  await expectSilence(r`\[ m = \int A(u) \, \mathrm{E}[y \mid u] \, p(u) \, du \]`);
});

test('an escaped underscore lowers nothing', async () => {
  await expectSilence(r`The curve $C\_13$ has the points $P \in C\_13$.`);
  await caught('malformed', r`The curve $C_«{13}→13»$ is smooth.`);
});

test('the relations that a macro sets around its argument are brackets', async () => {
  await expectSilence(
    r`\newcommand{\omitted}[1]{\ll #1 \gg} \[ y = a + b + \omitted{14} \] Here $\omitted{n}$ is short.`,
  );
});
