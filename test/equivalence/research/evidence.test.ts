import { expect, test } from 'vitest';
import { rows } from '../../findings/marked';
import { tex } from '../verdicts';
import { verdictAfter } from './inContext';

const cellsOf = (row: string) => row.split(' ⟹ ');

test.each(
  rows`
  \hat x\hat p ⟹ \hat p\hat x
  ghg^{-1} ⟹ h
  \gamma^\mu\gamma^\nu ⟹ \gamma^\nu\gamma^\mu
  \sigma_x\sigma_y ⟹ \sigma_y\sigma_x
  e^{At} B e^{-At} ⟹ B
  (AB)^{-1} A ⟹ A (AB)^{-1}
  A^2-AB+BA-B^2 ⟹ A^2-B^2
`.map(cellsOf),
)('%s is not reordered, and the verdict says what it guessed', async (a, b) => {
  expect(await verdictAfter('', a, b)).toMatchObject({
    verdict: 'different',
    guesses: expect.arrayContaining([expect.any(String)]),
  });
});

test('what the text says needs no guess', async () => {
  const ruling = await verdictAfter('Let $g$ and $h$ be invertible matrices.', 'ghg^{-1}', 'h');
  expect([ruling.verdict, ruling.guesses]).toEqual(['different', undefined]);
  expect((await verdictAfter('Let $g$ and $h$ be real numbers.', 'ghg^{-1}', 'h')).verdict).toBe('equivalent');
});

test('two indices exchanged make no other name', async () => {
  expect((await verdictAfter('', 'Q_{ia}Q_{jb}T_{ab}', 'Q_{ia}T_{ab}Q_{bj}')).verdict).toBe('different');
});

test('a counterexample has the smallest matrices, with small whole entries that bear it out', async () => {
  const { counterexample } = await verdictAfter('', tex`\det(A + B)`, tex`\det A + \det B`);
  const [A, B] = ['A', 'B'].map((name) => counterexample!.at[name].match(/-?[\d.]+/g)!.map(Number));
  const det = ([a, b, c, d]: number[]) => a * d - b * c;
  expect([...A, ...B].map((entry) => [0, 1, 2].includes(entry))).toEqual(Array(8).fill(true));
  expect([counterexample!.a, counterexample!.b].map(Number)).toEqual(
    [det(A.map((entry, i) => entry + B[i])), det(A) + det(B)].map((value) => value + 0),
  );
});

test('that of an expansion gives its function as a formula, near the limit', async () => {
  const ruling = await verdictAfter(
    '',
    tex`\frac{f(x+h) - 2f(x) + f(x-h)}{h^2}`,
    tex`f''(x) + \frac{h^2}{24} f^{(4)}(x) + O(h^4)`,
  );
  expect(ruling.counterexample).toEqual({ at: { 'f(x)': 'x^4', h: '0.1', x: '3' }, a: '108.02', b: '108.01' });
  expect(ruling.assumptions).toContainEqual(expect.stringContaining('more slowly than the remainder'));
});

test('it says when its values are derivatives, and gives i no value', async () => {
  expect((await verdictAfter('', tex`\int x\,dx`, 'x^2')).assumptions).toEqual([
    'The values are those of the derivatives.',
  ]);
  expect(Object.keys((await verdictAfter('', 'e^{ix}', tex`\cos x - i\sin x`)).counterexample!.at)).toEqual(['x']);
});

test.each([
  [tex`Let $A \in \mathbb{R}^{2 \times 3}$ and $B \in \mathbb{R}^{4 \times 5}$.`, 'AB', 'BA', /shapes do not fit/],
  ['', tex`\epsilon_{ijk}\epsilon_{lmn}\epsilon_{pqr}A_{il}B_{jm}C_{kp}D_{nq}E_{rs}`, 'F_s', /too much work/],
  ['', tex`\int_0^T v\,dt`, 'vT', /is a constant/],
  ['Let $W$ be a Brownian motion.', tex`\mathbb{E}[W_s W_t]`, 's', /brownian/],
])('what cannot be decided is unknown, with the reason: %s %s', async (context, a, b, reason) => {
  expect(await verdictAfter(context, a, b)).toMatchObject({
    verdict: 'unknown',
    reason: expect.stringMatching(reason),
  });
});
