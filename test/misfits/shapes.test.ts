import { expect, test } from 'vitest';
import { rows } from '../findings/marked';
import { caught, expectSilence, mended } from './passages';

const r = String.raw;
const declared = r`Let $A \in \mathbb{R}^{m \times n}$, $W \in \mathbb{R}^{m \times m}$, $x \in \mathbb{R}^n$ and $b \in \mathbb{R}^m$. `;

test.each(rows`
  \[ g = A«^\top→» (A x - b) \]
  \[ c = (A^T A)^{-1} A«^T→» b \]
  \[ e = b - A«→^T» x \]
  \[ S = A«^\top→» W A \]
  \[ q = b«^\top→» W b \]
  \[ y = «A x→x A» + b \]
  \newcommand{\T}{^{\mathsf T}} \[ G = A\T A, \qquad h = A«\T→» b \]
  \[ G = A'A, \qquad h = A«'→»b \]
  \[ r = b - A x \] \[ g = A«^\top→» r \]
  \section{Next} \[ r = b - A x \] \[ g = A«^\top→» r + x \]
`)('with declared sizes it is mended in %s', async (text) => {
  await mended('shape-mismatch', declared + text);
});

test.each(rows`
  \[ y = «A x→x» + b \]
  \[ x«^\top x→» = 3 \]
  Then $A x + «b→x» = 0$.
  \[ K = A^\top A + \mu I_«n→m» \]
  \[ M = \begin{pmatrix} W & A \\ A^\top & 0_{n \times «n→m»} \end{pmatrix} \]
`)('with declared sizes it is found in %s', async (text) => {
  await caught('shape-mismatch', declared + text);
});

test.each(rows`
  With $\vec F$ and $\vec v$, \[ «\vec F→F» = m \vec a + k \vec v \]
  \[ \vec c = \vec a «\times→\cdot» \vec b \]
  \[ s = \mathbf{u}^\top \mathbf{u}, \qquad t = \mathbf{u}«^\top→» \mathbf{v} + \mathbf{u}^\top \mathbf{w} \]
`)('by fonts alone it is mended in %s', async (text) => {
  await mended('shape-mismatch', text);
});

test.each(rows`
  \[ «\vec v \cdot \vec v→\vec v» = 9 \]
  \[ M = \begin{pmatrix} 1 & 2 & 3 \\ 4 «& →»x & 6 \\ 7 & 8 & 9 \end{pmatrix} \]
  \[ |\psi\rangle = \sum_n c_n «|n\rangle→\langle n|» \]
`)('it is found in %s', async (text) => {
  await caught('shape-mismatch', text);
});

test.each(rows`
  \[ y = \alpha A x + \beta b, \qquad z = x^\top x \, b, \qquad u = b \, x^\top x \]
  \[ y = A P A^\top b, \qquad z = \sigma(A x + b), \qquad w = \sigma(x) \]
  \[ A x - b = 0, \qquad K = W + \lambda I \]
  If $m = n$, then \[ y = A A x. \]
  Is $A + A^\top$ symmetric?
  \[ y = A \unknown A \]
  Now let $A \in \mathbb{R}^{n \times m}$. \[ y = A b + x \]
`)('with declared sizes all fits in %s', (text) => expectSilence(declared + text));

test.each(rows`
  \[ \partial_t (\rho \mathbf{v}) = -\nabla \cdot (\rho \mathbf{v} \mathbf{v}) + \mathbf{f} \]
  \[ \tau = \vec r \times \vec F, \qquad \nabla \times \vec F = 2x + 1 \]
  \[ W = \vec F(\vec r(t)) \cdot \vec v(t), \qquad \vec r(0) = \langle a, b \rangle \]
  Let $X \in \mathbb{R}^{n \times d}$, $W \in \mathbb{R}^{d \times q}$ and $b \in \mathbb{R}^{1 \times q}$. \[ O = X W + b \]
  \[ M = \begin{pmatrix} 1 & 2 & 3 \\ & 4 & 5 \\ & & 6 \end{pmatrix}, \quad N = \begin{pmatrix} a & \dots & b \\ \vdots \\ c & \dots & d \end{pmatrix} \]
  \[ E = \langle \psi | H + V | \psi \rangle \]
`)('all fits in %s', expectSilence);

test('the message shows the sizes, and links to their declarations', async () => {
  const found = await caught('shape-mismatch', `${declared}\n\n` + r`\[ g = A«^\top→» b \]`);
  expect(found.message).toBe(
    r`These cannot be multiplied: one is m × n and the other m × 1. Here A is m × n and b is m × 1. Change A to A^\top to make them fit.`,
  );
  expect(found.related.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '1 A is m × n by this',
    '1 b is m × 1 by this',
  ]);
});

test('what the one section called Problem declares holds in the rest of a paper', async () => {
  await mended('shape-mismatch', r`\section{Problem} ${declared} \section{Method} \[ g = A«^\top→» b \]`);
});

test('a dot after a bold letter that tensors usually have may leave a vector', async () => {
  await expectSilence(r`The current is \[ \mathbf{j} = \pmb\sigma \cdot \mathbf{E} \]`);
});

test('where a plain letter is declared a vector, others may be vectors too', async () => {
  await expectSilence(
    r`With $\mathbf{a}$ and $\mathbf{b}$ fixed, let $M \in \mathbb{R}^{n \times n}$ and $h \in \mathbb{R}^n$ in \[ M \dot{u} + h = 0 \]`,
  );
});
