import { describe, expect, test } from 'vitest';
import { marked, rows } from './marked';

async function isSound(text: string) {
  expect(await marked('wrong-step', text)).toEqual([]);
}

describe('what stands between ⟦ and ⟧ is all that makes a link sound', () => {
  async function isExcused(text: string) {
    await isSound(text.replace(/[⟦⟧]/g, ''));
    expect(await marked('wrong-step', text.replace(/⟦.*?⟧/g, ''))).toHaveLength(1);
  }

  test.each(rows`
    ⟦Find all $x$ such that⟧ \[ \frac{x+1}{x-2} = \frac{2x+2}{2x+4} \]
    ⟦The curves intersect at⟧ \[ x(x^2 - 3x + 2) = x^3 + 3x^2 + 2x \]
    \[ (x+1)^2 + x = x^2 + 3x - 1 ⟦\implies x = 0⟧ \]
    \[ ⟦0 \stackrel{!}{=}⟧ 2 x y + 2 x - 2 y = x y + x - y \]
  `)('an equation: %s', isExcused);

  test.each(rows`
    ⟦It is tempting to write⟧ \[ y = (a+b)^2 + c^2 = a^2 + b^2 + c^2 - 2ab \]
    ⟦True or false?⟧ Here $\sqrt{9 + 16} = 7$.
    This gives $2(2)+1 = 7$⟦, so it is not a solution⟧.
  `)('a mistake that is shown: %s', isExcused);

  test.each(rows`
    ⟦To first order in $h$,⟧ \[ (x+h)^2 = x^2 + 2xh + h^2 = x^2 + 2xh \]
    ⟦Since $\epsilon^2 = 0$,⟧ \[ (a+\epsilon)^2 = a^2 + 2a\epsilon + \epsilon^2 = a^2 + 2a\epsilon \]
    \[ ⟦\int \sin x\cos x\,dx =⟧ \frac{\sin^2 x}{2} = -\frac{\cos^2 x}{2} \]
  `)('a reason that is given: %s', isExcused);

  test.each(rows`
    ⟦We work in $\mathbb{Z}/5\mathbb{Z}$.⟧ Let us compute. \[ 2 \cdot 3 + 1 = 2 \]
    ⟦In a field of characteristic 2,⟧ \[ (a+b)^2 = a^2 + 2ab + b^2 = a^2 + b^2 \]
    \[ 101 + 11 = 1000 ⟦\text{ in binary}⟧ \]
    \[ 5 \cdot 6 + 1 = 9 ⟦\pmod{11}⟧ \]
    \[ ⟦\mathbf⟧{3} \times 3 = 8 + 1 + 1 \]
  `)('another arithmetic: %s', isExcused);

  test.each(rows`
    The share is $\frac{3}{16} = 18.75$⟦ percent⟧.
    \[ 5 \times 10^3 \cdot 2 = 10⟦\,\mathrm{kN}⟧ \]
  `)('a unit: %s', isExcused);
});

describe('sound writing that only looks like a slip', () => {
  test.each(rows`
    \[ x^2 + 3x + 2 = 2x^2 - x + 5 \]
    \[ A(x+1) + B(x-1) = (A+B)x + (A-B) = 2x + 3 \]
    \[ y = e^{2x + C} = C e^{2x} \]
    \[ y = \frac{1}{2}(x^2 + c) = \frac{x^2}{2} + c \]
    \[ \int \frac{dx}{2x} = \frac12\ln|2x| + C = \frac12 \ln|x| + C \]
    \[ a = \frac{2}{\pi}\left(\sin(k\pi) + \frac{1}{k}\right) = \frac{2}{\pi k} \]
    \[ y = \sqrt{(x-3)^2} + x = 3 - x + x \]
    \[ s = p(p + q) + q(p + q) = p + q \]
    \[ I = \int_{-a}^a f(x)\,dx = 2\int_0^a f(x)\,dx \]
    \[ y = \lambda \vec{u} e^{\lambda x} = \mathbf{A} \vec{u} e^{\lambda x} \]
    \[ S = X(e^{t}) X(e^{-t}) = |X(e^{t})|^2 \]
  `)('it may rest on something unsaid: %s', isSound);

  test.each(rows`
    \[ \lim_{n\to\infty} \frac{n^2+1}{2n^2+n} = \lim_{n\to\infty} \frac{n^2}{2n^2+n} = \frac12 \]
    \[ \lim_{x\to\infty} \frac{x^2+x}{e^x} = \lim_{x\to\infty} \frac{2x+1}{e^x} = 0 \]
    \[ \int_{-1}^1 (x^3 + 4x^2 + 1)\,dx = \int_{-1}^1 (-x^3 + 4x^2 + 1)\,dx \]
    \[ O(2n^2 + n) = O(n^2 + n) = O(n^2) \]
    \[ w^* = \arg\min_w \frac12 (y - w x)^2 = \arg\min_w (y - w x)^2 \]
  `)('only the bodies differ: %s', isSound);

  test.each(rows`
    \[ [A,B] = AB - BA = AB + AB = 2AB \]
    \[ (ab)^2 = abab = a a^{-1} b b = b^2 \]
    \[ y = (g^0 g^1 g^2 g^3)(g^0 g^1) = g^2 g^3 \]
    \[ (12)(23) = (123) \]
    \[ \left(\frac{2}{7}\right) = 1 \]
    \[ 1 + 1 = 0 \]
    \[ \begin{bmatrix}1&2\\2&5\end{bmatrix} = \begin{bmatrix}1&2\\0&1\end{bmatrix} \]
  `)('the notation is that of another algebra: %s', isSound);

  test.each(rows`
    \[ \frac{1}{0.0821 \cdot 273} = 0.0447 \]
    \[ \frac{2}{3} = 0.666\dots \]
    \[ \frac{7}{2} = 3\frac{1}{2} \]
    \[ \frac{1}{4} = 0.25 = 25\% \]
    \[ 250 \cdot 4 = 1.000 \]
    \[ 3! = 3.2 = 6 \]
    \[ -\log \frac{1}{8} = 3 \]
    \[ \arctan(1) = 45 \]
    \[ \sqrt{4} = \pm 2 \]
    \[ \ln 2 \approx 0.583 \]
    \[ \int_0^{30} e^{-x}\,dx \approx 2.534 \]
  `)('numbers are rounded, or read in another way: %s', isSound);
});

test('a mod at the end alone is the modulus of its chain', async () => {
  await isSound(String.raw`\[ 3 \cdot 4 = 12 = 2 \mod 5 \] \[ 3 \cdot 5 = 15 = 1 \text{ mod 7} \]`);
  expect(await marked('wrong-step', String.raw`\[ 2 \cdot 9 \bmod 5 = 18 \bmod 5 = 4 \]`)).toHaveLength(1);
});
