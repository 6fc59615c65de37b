import { expect } from 'vitest';
import { printed, readsAs, readsLike, readsUnlike, table } from './reading';

table(
  'notation of papers is read as its plainer spelling is',
  String.raw`
  tr(AB) ⟹ \operatorname{tr}(AB)
  \frac12 \,_2F_1(z) ⟹ \frac12 \cdot {}_2F_1(z)
  \alpha_p(\mathrm{i}u) ⟹ \alpha_p\!(\mathrm{i}u)
  u(t + \Delta t) - u ⟹ u\!(t + \Delta t) - u
  vec(X) ⟹ \mathrm{vec}(X)
  \widehat{Err}(x) ⟹ \hat{\mathrm{Err}}(x)
  (\mathbf p^T ~ 1) ⟹ \begin{pmatrix} \mathbf p^T & 1 \end{pmatrix}
  e^{-i\phi} {}_{s}Y ⟹ e^{-i\phi} \cdot {}_{s}Y
  \begin{aligned} a &= b \\ & \hookrightarrow + c \end{aligned} ⟹ a = b + c
  \begin{aligned} a &= b \\ \text{(by the chain rule)} &= c \end{aligned} ⟹ a = b = c
`,
  (written, plain) => expect.soft(printed(written), written).toBe(printed(plain)),
);

readsAs(
  'a capital under the sign of a boundary is no variable',
  String.raw`\partial_D\Omega ⟹ (differential:\partial (index \Omega D))`,
);

readsUnlike(
  'a ket keeps its leading zeros and the order of its labels',
  String.raw`
  |00\rangle ⟹ |0\rangle
  \bra{01} ⟹ \bra{1}
  \langle 001|H|01\rangle ⟹ \langle 01|H|01\rangle
  |01, 00\rangle ⟹ |1, 0\rangle
  |0\dots 01\rangle ⟹ |10\dots 0\rangle
  |ij\rangle ⟹ |ji\rangle
  |n0\rangle ⟹ |0n\rangle
  `,
);

readsLike(
  'the spaces and commas between the labels of a ket mean nothing',
  String.raw`
  |0\,0\rangle ⟹ |00\rangle
  |1\;0\rangle ⟹ |10\rangle
  |ij\rangle ⟹ |i, j\rangle
  |2n\rangle ⟹ |2 \cdot n\rangle
  `,
);

readsAs(
  'a transposed letter is called only with a point or a time',
  String.raw`
  g^T (x - a) ⟹ (mul (transpose g) (group (add x (neg a))))
  f^\top(Ax) ⟹ (mul (transpose f) (group (mul A x)))
  g^T(x) ⟹ (call (transpose g) x)
  g^T(x, u) ⟹ (call (transpose g) x u)
  g^T(t - s) ⟹ (call? (transpose g) (add t (neg s)))
  `,
);

readsAs(
  'an arctangent of two arguments is one function in every spelling',
  String.raw`
  \arctan(y, x) ⟹ (atan2 y x)
  \tan^{-1}\left(y, x\right) ⟹ (atan2 y x)
  \operatorname{atan2}(y, x) ⟹ (atan2 y x)
  \mathrm{arctan2}(y, x) ⟹ (atan2 y x)
  \text{atan2}(y, x) ⟹ (atan2 y x)
  \arctan2(y, x) ⟹ (atan2 y x)
  \operatorname{atan}_2(y, x) ⟹ (atan2 y x)
  atan2(y, x) ⟹ (atan2 y x)
  \arctan 2 ⟹ (arctan 2)
  \arctan(0,5) ⟹ (arctan 0 5)
  `,
);
