import { expect, test } from 'vitest';
import { listed, entriesOf } from './listed';

const r = String.raw;

async function describedIn(text: string | Record<string, string>) {
  return Object.fromEntries(
    (await listed(text)).flatMap(({ latex, description }) => (description ? [[latex, description]] : [])),
  );
}

test.each([
  [r`We lower the learning rate $\eta$ by half.`, { '\\eta': 'the learning rate' }],
  [r`\[ p V = T \] where $T$ and $p$ are temperature and pressure, respectively.`, { T: 'temperature', p: 'pressure' }],
  [r`Here $m$ is the mass and $q$ the charge.`, { m: 'the mass', q: 'the charge' }],
  [r`Let $N$ denote the number of samples.`, { N: 'the number of samples' }],
  [r`We write $n$ for the size of the graph.`, { n: 'the size of the graph' }],
  [r`We denote by $G$ the kernel of the map.`, { G: 'the kernel of the map' }],
  [r`It falls with the density ($\rho$) of the gas.`, { '\\rho': 'the density' }],
  [r`The total energy is given by $E = K + U$.`, { E: 'The total energy' }],
  [r`We bound the rank of the matrix $A$.`, { A: 'the matrix' }],
  [r`It grows with the number of layers $L$.`, { L: 'the number of layers' }],
  [r`Let $u$ and $v$ be unit vectors.`, { u: 'unit vectors', v: 'unit vectors' }],
  [r`This $\phi$ is known as a Bayes model.`, { '\\phi': 'a Bayes model' }],
  [r`Here $w$ is the \emph{weight}\label{w} of the edge~\cite{x}.`, { w: 'the weight of the edge' }],
])('what a symbol is called: %s', async (text, expected) => {
  expect(await describedIn(text)).toEqual(expected);
});

test.each([
  r`The norm of $x$ is the distance to the origin.`,
  r`For small $x$, the error is of second order.`,
  r`Then $f$ is continuous and $A$ is positive definite.`,
  r`We solve the equation $x = 2y$.`,
  r`Choose the largest $R$ that fits, or a different $m$.`,
  r`The table is \begin{tabular}{cccc} $a$ & $b$ \end{tabular} of the paper.`,
  r`Dabei ist $m$ die Masse und die Geschwindigkeit $v$ bleibt klein.`,
  r`其中 $m$ 是质量, $v$ 是速度。`,
])('words that name no symbol: %s', async (text) => {
  expect((await listed(text)).length).toBeGreaterThan(0);
  expect(await describedIn(text)).toEqual({});
});

test('Markdown, line breaks and comments make no difference', async () => {
  const expected = { '\\eta': 'the learning rate' };
  expect(await describedIn({ 'a.md': 'We lower the **learning\r\nrate** $\\eta$ by half.' })).toEqual(expected);
  expect(await describedIn('We lower the learning % or the step\r\n  rate~$\\eta$ by half.')).toEqual(expected);
});

test.each([
  ['A', r`Let $A \in \mathbb{R}^{m \times n}$.`, { kind: 'matrix', shape: r`m \times n`, source: 'declared' }],
  ['m', r`Let $A \in \mathbb{R}^{m \times n}$.`, { kind: 'number', source: 'inferred' }],
  ['A', r`Let $A$ be an $n \times n$ matrix.`, { kind: 'matrix', shape: r`n \times n` }],
  ['x', r`Take $x \in \mathbb{R}^3$.`, { kind: 'vector', shape: '3' }],
  ['X', r`Let $X \sim N(0, 1)$.`, { kind: 'random' }],
  ['f', r`Let $f : X \to Y$.`, { kind: 'function' }],
  ['S', r`We use a shape $S(t) \in [0, 1]$.`, { kind: 'function' }],
  ['U', r`Let $U \subset V$.`, { kind: 'set' }],
  ['i', r`\[ s = \sum_{i=1}^n x_i \]`, { kind: 'index', source: 'inferred' }],
  ['p', r`Here $p$ is the pressure.`, { kind: 'number', dimension: 'M L^-1 T^-2' }],
  ['Q', r`\[ y = \det Q \]`, { kind: 'matrix', source: 'inferred' }],
  ['x', r`\[ q = x^T A x \]`, { kind: 'vector', source: 'inferred' }],
  ['y', r`Let $A$ be a matrix and $x$ a vector. \[ y = A x \]`, { kind: 'vector', source: 'inferred' }],
  [r`\mathbf{B}`, r`\[ \mathbf{B} + \mathbf{C} \]`, { kind: 'matrix', source: 'convention' }],
  [r`\mathbf{E}`, r`It is set by the electric field $\mathbf{E}$.`, { kind: 'vector' }],
  [r`\hat{A}`, r`\[ \hat{A} + b \]`, { kind: 'unknown' }],
  [r`\hat{A}`, r`Let $\hat{H}$ be an operator. \[ \hat{A} b \]`, { kind: 'operator' }],
  [r`\rho`, r`\[ s = \nabla \cdot \rho u \]`, { kind: 'unknown' }],
  ['c', 'We predict the class $c$.', { kind: 'unknown', description: 'the class' }],
  ['P', 'Here $P$ is a change of basis matrix.', { kind: 'matrix' }],
  ['J', 'Here $J$ is the moment of inertia tensor.', { kind: 'tensor' }],
  ['r', 'Here $r$ is the rank of the basis matrix.', { kind: 'number' }],
  ['z', r`\[ Y = Z \cup z \]`, { kind: 'unknown' }],
  ['q', r`\[ F = q E + q v B \] \[ U = q V + q W \] \[ P = q I + E_q \]`, { kind: 'unknown' }],
  ['s', 'We take the subset $s$.', { kind: 'set' }],
  [r`\text{I}`, r`\[ \tau^\text{I} + b \]`, { kind: 'unknown' }],
  ['c', r`\[ c + d \]`, { kind: 'unknown', uses: 1 }],
  ['A', '% eqlens-assume A vector\nLet $A$ be a matrix.', { kind: 'vector', source: 'configured' }],
])('the entry of %s in %s', async (latex, text, expected) => {
  expect(await entriesOf(latex, text)).toMatchObject([expected]);
});

test('a font, an accent or a label makes another symbol, and an index does not', async () => {
  const symbols = await listed(r`\[ x + \hat x + \mathbf x + x_{\max} + x_i + x_j \]`);
  expect(symbols.filter(({ latex }) => latex.includes('x')).map(({ latex, uses }) => [latex, uses])).toEqual([
    ['x', 1],
    [r`\hat x`, 1],
    [r`\mathbf x`, 1],
    [r`x_{\max}`, 1],
    ['x_i', 2],
  ]);
});

test('a letter with two meanings has two entries, each where it is introduced', async () => {
  const text = 'We have $T^2$.\nLet $T$ be a matrix.\n\n\\section{Heat}\nLet $T$ be the temperature, so $T > 0$.';
  expect(await entriesOf('T', text)).toMatchObject([
    { line: 2, kind: 'matrix', uses: 2 },
    { line: 5, kind: 'number', description: 'the temperature', uses: 2 },
  ]);
});
