import { expect, test } from 'vitest';
import { Draws } from '../../bench/planting/draws';
import { plantTypos, typoKinds } from '../../bench/planting/typos';
import { open } from '../fixture';

const text = String.raw`
\[ S = 2 \cdot 2.5 + 1.5 = 5 + 1.5 = 6.5 \]
\[ y = 1.5x + 2x = (1.5 + 2) x = 3.5x \]
\[ w = (a + b)^2 - 2ab = a^2 + 2ab + b^2 - 2ab = a^2 + b^2 \]
\[ v = \frac{d}{dx} x e^x = e^x + x e^x = (1 + x) e^x \]
\[ z = \sin 2x + \cos^2 x = 2 \sin x \cos x + 1 - \sin^2 x \]
\[ L = \ln(p^2 q) - \ln q = 2 \ln p + \ln q - \ln q \]
\[ K = \int_0^1 (3t^2 + 4t) \, dt = \Big[ t^3 + 2t^2 \Big]_0^1 = 3 \]
\[ J = \int 3u^2 \, du \Big|_{u = x^2 + 1} = u^3 \Big|_{u = x^2 + 1} = (x^2 + 1)^3 \]
\[ H = x^2 + 3x + \int 2s \, ds = x (x + 3) + s^2 \]

Let $A, B \in \mathbb{R}^{n \times n}$. Then
\[ M = (A + B)(A - B) = A^2 - AB + BA - B^2 = A(A - B) + B(A - B) \]

The radius $r = r(t)$ grows, so
\[ g = \frac{d}{dt}(t^2 r) = 2 t r + t^2 \frac{dr}{dt} \]
`;

test('no step is still verified after a typo that changes its value', async () => {
  const { project } = await open(text);
  const planted = [];
  for (let seed = 0; seed < 10; seed++) planted.push(...(await plantTypos(project, Infinity, new Draws(seed))));
  expect(planted.length).toBeGreaterThan(150);
  expect(new Set(planted.map(({ typo }) => typo.kind))).toEqual(new Set(typoKinds));
  expect(planted.filter(({ outcome }) => outcome === 'verified').map(({ written }) => written)).toEqual([]);
});
