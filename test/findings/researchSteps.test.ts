import { expect, test } from 'vitest';
import { stepsOf } from '../../server/src/features/steps';
import { findingsIn, open, reportOn } from '../fixture';
import { bothVersions, marked, rows } from './marked';

const r = String.raw;

async function lastStepIn(text: string) {
  const { snapshot } = await open(text);
  return stepsOf(snapshot, snapshot.occurrencesIn(snapshot.documents[0]).at(-1)!).at(-1)!;
}

test.each(rows`
  \[ \nabla\times(\nabla\times\mathbf E) = \nabla(\nabla\cdot\mathbf E) «+|-» \nabla^2\mathbf E \]
  \[ \operatorname{Var}(X) = E[(X - E[X])^2] = E[X^2] «+|-» E[X]^2 \]
  \[ \epsilon_{ijk}\epsilon_{imn} = \delta_{jm}\delta_{kn} «+|-» \delta_{jn}\delta_{km} \]
  \[ [\hat A\hat B, \hat C] = \hat A[\hat B,\hat C] «-|+» [\hat A,\hat C]\hat B \]
  \[ \sum_{i=1}^n (x_i-\bar x)^2 = \sum_{i=1}^n x_i^2 «+|-» n\bar x^2 \]
  \[ L = \mathbb{E}_q[\log p(x \mid z) + \log p(z) «+|-» \log q(z)] = \mathbb{E}_q[\log p(x \mid z)] - D_{KL}(q(z) \| p(z)) \]
  \[ \frac{f(x+h) - f(x-h)}{2h} = f'(x) + \frac{h^2}{«3|6»} f^{(3)}(x) + O(h^4) \]
  \[ T = \partial^\beta\psi\,\partial_\beta\psi - 3(\partial^\beta\psi\,\partial_\beta\psi + U) = -2\partial^\beta\psi\,\partial_\beta\psi - «2|3»U \]
  \[ d = |g(t) - u(t)| \le |g(t) - f(t)| «-|+» |f(t) - u(t)| \]
  \[ s = (\mathbf x^T \mathbf y)^2 «\ge|\le» \|\mathbf x\|^2\|\mathbf y\|^2 \]
`)('the slip is found and mended: %s', async (text) => {
  const { wrong, right } = bothVersions(text);
  expect((await marked('wrong-step', wrong)).map(({ fixed }) => fixed)).toEqual([right]);
  expect(await findingsIn(right)).toEqual([]);
});

test.each(rows`
  \[ J = I(X; Y \mid B) + I(Z; Y \mid B, X) + I(W; Y \mid B, X, Z) = I(X; Y \mid B) + I(W; Y \mid B, X, Z) \]
  \[ F = \nabla\times(\nabla\times\mathbf E) = -\nabla^2\mathbf E \]
  \[ \omega = (RC)^{-1} t = t R^{-1} C^{-1} \]
  Here $0 < x < 1$, so \[ y = x \cdot x \le x \]
  For a contradiction, \[ 2ab \le a^2 + b^2 < 2ab \]
`)('what may rest on a hypothesis draws no warning: %s', async (text) => {
  expect(await findingsIn(text)).toEqual([]);
});

test.each([
  [r`\[ s = 2ab \le a^2 + b^2 \]`, 'at every value that was tried'],
  [r`\[ J = H(X) - H(X \mid Y) = H(Y) - H(Y \mid X) \]`, 'if H is entropy'],
  [
    r`Let $X$ and $Y$ be independent. Then \[ m = \mathbb{E}[XY] = \mathbb{E}[X]\,\mathbb{E}[Y] \]`,
    'by what the text says of its symbols',
  ],
  [
    r`We have $\operatorname{Var}(Y) = 2\operatorname{Var}(X)$ and $\operatorname{Var}(X) = \operatorname{Cov}(X, X)$, so \[ v = \operatorname{Var}(3Y) = 18\operatorname{Var}(X) \]`,
    r`using \operatorname{Var}(Y) = 2\operatorname{Var}(X)`,
  ],
  [r`\[ p(\theta \mid x) \propto e^{-(x - \theta)^2} \propto e^{2x\theta - \theta^2} \]`, undefined],
])('%s is verified, and says on what', async (text, reason) => {
  expect(await lastStepIn(text)).toMatchObject({ state: 'verified', reason });
});

test.each(rows`
  \[ G = \frac{\partial \hat U_j}{\partial \epsilon_j} = \frac{\partial}{\partial \epsilon_j} e^{-i \hat H_j \hat U_j} \]
  \[ C = \frac{\alpha_p(0)}{1 + u^2} = \frac{3\alpha_p(0)}{2 + u} \]
  With $r\,\mathbb{E}[X] = 0$, \[ m = \mathbb{E}[r X] = r^2\,\mathbb{E}[X] \]
  We saw $a = \mathbb{E}[X^2] = \mathbb{E}[X]^2 + 1$. So \[ b = \mathbb{E}[X^2] = \mathbb{E}[X]^2 + 1 \]
`)('a step is not verified by a reading that makes nothing of it, or by its own copy: %s', async (text) => {
  expect((await lastStepIn(text)).state).not.toBe('verified');
});

test('a gradient in the argument of a field is no position', async () => {
  const { skipped } = await reportOn(
    r`\[ \nabla\cdot f(\nabla\times\mathbf u) + a = \nabla\cdot(\mu(\nabla T)) = b + c \]`,
  );
  expect(skipped).toEqual([]);
});

test.each(rows`
  Let $T(x, y) = x^2 y$ and $\vec u = \langle 3, 4 \rangle$. \[ D = \nabla T(1, 2) \cdot \vec u = 16 \]
  \[ \Psi(k, q, x, z) = e^{i(kx + qz)} \] Then \[ \Psi(k, q, x, z)^* = \Psi(-k, -q, x, z) \]
  \[ s = \lim_{x \to 1} \frac{n(n+1)x^n - n(n+1)x^{n-1}}{2(x-1)} = \lim_{x \to 1} \frac{n^2(n+1)x^{n-1} - n(n+1)(n-1)x^{n-2}}{2} \]
`)('a gradient at a point, a real coordinate and a rule for limits draw no warning: %s', async (text) => {
  expect(await findingsIn(text)).toEqual([]);
});

test.each([
  [
    r`\mathbf F = \nabla\times(\nabla\times\mathbf E) + \mu\,\nabla\cdot(\rho\mathbf u)\,\mathbf u`,
    r`\mathbf F = \nabla(\nabla\cdot\mathbf E) - \nabla^2\mathbf E + \mu\,\nabla\cdot(\rho\mathbf u)\,\mathbf u`,
  ],
  [
    r`V = \mathbb{E}[(X - \mathbb{E}[X])^2] + \lambda \operatorname{Cov}(X, Y)`,
    r`V = \mathbb{E}[X^2] - \mathbb{E}[X]^2 + \lambda \operatorname{Cov}(Y, X)`,
  ],
  [
    r`\mathbf P = (\mathbf A^T \mathbf B + \mathbf C)^T \mathbf A^{-1} + \alpha \mathbf B`,
    r`\mathbf P = \mathbf B^T + \mathbf C^T \mathbf A^{-1} + \alpha \mathbf B`,
  ],
])('%s is found again in another form', async (first, second) => {
  expect(await findingsIn(`\\[ ${first} \\]\nLater, \\[ ${second} \\]`)).toEqual(['main.tex:2 equivalent']);
});
