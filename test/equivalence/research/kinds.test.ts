import { tex } from '../verdicts';
import { decides } from './inContext';

decides(
  'matrices',
  tex`
  \operatorname{tr}(ABC) ⟹ \operatorname{tr}(CAB) ⟹ \operatorname{tr}(BAC) ⟹ Let $A$, $B$ and $C$ be square matrices.
  |cA| ⟹ c^n|A| ⟹ c|A| ⟹ Let $A \in \mathbb{R}^{n \times n}$ and $c > 0$.
  (\mathbf A \otimes \mathbf B)^T ⟹ \mathbf A^T \otimes \mathbf B^T ⟹ \mathbf A \otimes \mathbf B^T
  \nabla_x (x^T A x) ⟹ (A + A^T)x ⟹ 2Ax ⟹ Let $A \in \mathbb{R}^{n \times n}$ and $x \in \mathbb{R}^n$.
  Q^{-1} ⟹ Q^T ⟹ Q ⟹ Let $Q$ be an orthogonal matrix.
  (A^TA)^{-1}A^T ⟹ R^{-1}Q^T ⟹ RQ^T ⟹ Let $A = QR$, where $Q \in \mathbb{R}^{m \times n}$ has $Q^TQ = I_n$ and $R \in \mathbb{R}^{n \times n}$.
  \frac{\partial}{\partial X}\operatorname{tr}(AX^T) ⟹ A ⟹ 2A ⟹ Let $A$ and $B$ be $n \times n$ matrices.
`,
);

decides(
  'fields',
  tex`
  \nabla\times(\nabla\times\mathbf E) ⟹ \nabla(\nabla\cdot\mathbf E) - \nabla^2\mathbf E ⟹ \nabla(\nabla\cdot\mathbf E) + \nabla^2\mathbf E
  \nabla\cdot(\rho\mathbf u) ⟹ \rho\nabla\cdot\mathbf u + \mathbf u\cdot\nabla\rho ⟹ \rho\nabla\cdot\mathbf u - \mathbf u\cdot\nabla\rho
  \frac{Df}{Dt} ⟹ \frac{\partial f}{\partial t} + \mathbf u\cdot\nabla f ⟹ \frac{\partial f}{\partial t} - \mathbf u\cdot\nabla f
  d(xy) ⟹ x\,dy + y\,dx ⟹ x\,dy + 2y\,dx
`,
);

decides(
  'tensors',
  tex`
  \epsilon_{ijk}\epsilon_{imn} ⟹ \delta_{jm}\delta_{kn} - \delta_{jn}\delta_{km} ⟹ \delta_{jm}\delta_{kn} + \delta_{jn}\delta_{km}
  g^{\mu\nu} g_{\nu\rho} v^\rho ⟹ v^\mu ⟹ 4v^\mu
  S_{ij} A_{ij} ⟹ 0 ⟹ 2S_{12}A_{12} ⟹ Let $S_{ij} = S_{ji}$ and $A_{ij} = -A_{ji}$, with the summation convention.
  \nabla_a\nabla_b X^c ⟹ \nabla_a\nabla_b X^c + 0 ⟹ 2\nabla_b\nabla_a X^c - \nabla_a\nabla_b X^c
  \partial_\lambda g^{\mu\nu} ⟹ -g^{\mu\alpha}g^{\nu\beta}\partial_\lambda g_{\alpha\beta} ⟹ g^{\mu\alpha}g^{\nu\beta}\partial_\lambda g_{\alpha\beta}
  F^{\mu\nu} p_\mu q_\nu ⟹ -F^{\mu\nu} q_\mu p_\nu ⟹ -2F^{\mu\nu} q_\mu p_\nu ⟹ Let $F^{\mu\nu} = -F^{\nu\mu}$.
  R_{ij}R_{ik}x_jy_k ⟹ x_ly_l ⟹ 3x_ly_l ⟹ Let $R_{ij}$ be the entries of a rotation matrix. Repeated indices are summed.
  \partial^\alpha\phi\,\partial_\alpha\phi ⟹ \partial_\beta\phi\,\partial^\beta\phi ⟹ -\partial_\beta\phi\,\partial^\beta\phi
`,
);

decides(
  'chance',
  tex`
  E[(x - E[x])^2] ⟹ E[x^2] - E[x]^2 ⟹ E[x^2] + E[x]^2
  \operatorname{Var}(X - Y) ⟹ \operatorname{Var}X + \operatorname{Var}Y ⟹ \operatorname{Var}X - \operatorname{Var}Y ⟹ Let $X$ and $Y$ be independent.
  p(x, y) ⟹ p(x \mid y) p(y) ⟹ p(x \mid y) p(x)
  \operatorname{Var}(G) ⟹ k\theta^2 ⟹ k\theta ⟹ Let $G$ have a gamma distribution with shape $k$ and scale $\theta$.
  I(X; Y) ⟹ H(X) - H(X \mid Y) ⟹ H(X) - H(Y \mid X)
  \mathbb{E}[X^2] ⟹ \lambda + \lambda^2 ⟹ \lambda^2 ⟹ Let $X \sim \mathrm{Poisson}(\lambda)$.
`,
);

decides(
  'operators',
  tex`
  [\hat A\hat B, \hat C] ⟹ \hat A[\hat B, \hat C] + [\hat A, \hat C]\hat B ⟹ \hat A[\hat B, \hat C] + \hat B[\hat A, \hat C]
  a a^\dagger ⟹ a^\dagger a + 1 ⟹ a^\dagger a - 1 ⟹ Let $[a, a^\dagger] = 1$.
  \sigma_x\sigma_y ⟹ i\sigma_z ⟹ \sigma_y\sigma_x
  \gamma^\mu\gamma^\nu + \gamma^\nu\gamma^\mu ⟹ \{\gamma^\mu, \gamma^\nu\} ⟹ 2\gamma^\mu\gamma^\nu
  \langle\phi|\hat A|\psi\rangle^* ⟹ \langle\psi|\hat A^\dagger|\phi\rangle ⟹ \langle\psi|\hat A|\phi\rangle
`,
);

decides(
  'sums',
  tex`
  \sum_{i=1}^n (x_i - \bar x)^2 ⟹ \sum_{i=1}^n x_i^2 - n\bar x^2 ⟹ \sum_{i=1}^n x_i^2 - \bar x^2
  \sum_{j=1}^N u_j(u_{j+1} - u_{j-1}) ⟹ 0 ⟹ u_1^2 ⟹ The grid is periodic: $u_0 = u_N$ and $u_{N+1} = u_1$.
  \sum_{s=\pm1} e^{hs} ⟹ 2\cosh h ⟹ 2\sinh h
  \sum_{k=0}^{N-1} f_k(g_{k+1} - g_k) ⟹ f_N g_N - f_0 g_0 - \sum_{k=0}^{N-1} g_{k+1}(f_{k+1} - f_k) ⟹ f_N g_N - \sum_{k=0}^{N-1} g_{k+1}(f_{k+1} - f_k)
  v_t ⟹ \sum_{s=1}^t \beta^{t-s} g_s ⟹ \sum_{s=1}^t \beta^{s} g_s ⟹ Let $v_0 = 0$ and $v_t = \beta v_{t-1} + g_t$.
  C_n^k + C_n^{k+1} ⟹ C_{n+1}^{k+1} ⟹ C_{n+1}^k
  (1 - \gamma)\sum_{t=0}^T \gamma^t ⟹ 1 - \gamma^{T+1} ⟹ 1 - \gamma^T
  \sum_{c=1}^C f_c(1 - f_c) ⟹ 1 - \sum_{c=1}^C f_c^2 ⟹ C - \sum_{c=1}^C f_c^2 ⟹ The $f_1, \dots, f_C$ form a probability vector.
`,
);

decides(
  'expansions and transforms',
  tex`
  \sin x ⟹ x - \frac{x^3}{6} + O(x^5) ⟹ x - \frac{x^3}{6} + O(x^6)
  \frac{1}{1 - \eta} ⟹ 1 + \eta + \eta^2 ⟹ 1 + \eta ⟹ We keep all terms through $\eta^2$.
  \int_{-\infty}^\infty |F(k)|^2 dk ⟹ 2\pi\int_{-\infty}^\infty |f(x)|^2 dx ⟹ \int_{-\infty}^\infty |f(x)|^2 dx ⟹ Let $F(k) = \int_{-\infty}^\infty f(x) e^{-ikx} dx$.
  \frac{n}{1 - bn} ⟹ n + bn^2 + O(n^3) ⟹ n - bn^2 + O(n^3)
  \ln x ⟹ x - 1 + O((x - 1)^2) ⟹ 2x - 2 + O((x - 1)^2) ⟹ We work near $x = 1$.
  \int_{-\infty}^\infty e^{-ax^2}dx ⟹ \sqrt{\pi/a} ⟹ \sqrt{2\pi/a} ⟹ Let $a > 0$.
  \int_{-\infty}^\infty f(x)\delta(x - a)\,dx ⟹ f(a) ⟹ f(-a)
  |z + w|^2 ⟹ |z|^2 + |w|^2 + 2\operatorname{Re}(z\bar w) ⟹ |z|^2 + |w|^2 + 2\operatorname{Re}(zw)
`,
);

decides(
  'a derivative of a derivative, of any letter',
  tex`
  \frac{\partial}{\partial y}\frac{\partial B}{\partial z} ⟹ \frac{\partial^2 B}{\partial z \partial y} ⟹ 0
  \frac1B\frac{\partial B_z}{\partial z} ⟹ \frac{\partial_z B_z}{B} ⟹ \frac1B\frac{\partial B_z}{\partial y}
  \frac1u\frac{\partial u_z}{\partial z} ⟹ \frac1u\frac{\partial^2 u}{\partial z^2} ⟹ \frac1u\frac{\partial u_z}{\partial y}
  \frac{\partial v_x}{\partial x} ⟹ \partial_x v_x ⟹ \frac{\partial v_y}{\partial x}
  `,
);

decides(
  'the digits of a ket are the states of its particles',
  tex`
  |01\rangle ⟹ |0\rangle \otimes |1\rangle ⟹ |1\rangle \otimes |0\rangle
  \langle 00|00\rangle ⟹ 1 ⟹ \langle 00|01\rangle
  |0\,1\rangle ⟹ \ket{01} ⟹ |1\,0\rangle
  `,
);

decides(
  'a transposed letter multiplies a bracket',
  tex`
  g^T (x - a) ⟹ g^T x - g^T a ⟹ g^T x + g^T a
  P^\top (A + B) ⟹ P^\top A + P^\top B ⟹ P^\top A - P^\top B
  `,
);

decides(
  'an arctangent of two arguments is the angle of a point',
  tex`
  \operatorname{atan2}(1, -1) ⟹ \frac{3\pi}{4} ⟹ -\frac{\pi}{4}
  \tan(\mathrm{arctan2}(y, x)) + y ⟹ \frac{y}{x} + y ⟹ \frac{x}{y} + y
  \arctan(y, x) ⟹ \arg(x + \mathrm{i} y) ⟹ \arctan\frac{y}{x}
  \frac{\partial}{\partial y} \operatorname{atan2}(y, x) ⟹ \frac{x}{x^2 + y^2} ⟹ \frac{-x}{x^2 + y^2}
  `,
);

decides(
  'a comment declares a field',
  tex`
  \nabla \cdot (a b) ⟹ a \nabla \cdot b + b \cdot \nabla a ⟹ a \nabla \cdot b ⟹ % eqlens-assume a scalar field; b vector field
  `,
);
