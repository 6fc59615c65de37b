import { expect } from 'vitest';
import { printed, readsAs, table } from './reading';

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
