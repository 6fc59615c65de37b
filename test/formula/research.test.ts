import { expect } from 'vitest';
import { printed, table } from './reading';

table(
  'notation of papers is read as its plainer spelling is',
  String.raw`
  tr(AB) ⟹ \operatorname{tr}(AB)
  vec(X) ⟹ \mathrm{vec}(X)
  \widehat{Err}(x) ⟹ \hat{\mathrm{Err}}(x)
  (\mathbf p^T ~ 1) ⟹ \begin{pmatrix} \mathbf p^T & 1 \end{pmatrix}
  e^{-i\phi} {}_{s}Y ⟹ e^{-i\phi} \cdot {}_{s}Y
  \begin{aligned} a &= b \\ & \hookrightarrow + c \end{aligned} ⟹ a = b + c
  \begin{aligned} a &= b \\ \text{(by the chain rule)} &= c \end{aligned} ⟹ a = b = c
`,
  (written, plain) => expect.soft(printed(written), written).toBe(printed(plain)),
);
