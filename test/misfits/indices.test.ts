import { expect, test } from 'vitest';
import { rows } from '../findings/marked';
import { caught, expectSilence, mended } from './passages';

const r = String.raw;

test.each(rows`
  \[ Q = \sum_{j=1}^n q_«j→i» \]
  \[ H = -\sum_{«k→i»=1}^n p_k \log p_k \]
  \[ Z = \sum_{«\mathbf{x}→x» \in X} p(\mathbf{x}) \]
  \[ y_i = \sum_{«j→i»=1}^n a_{ij} x_j \]
  \[ y_i = a x_«i→j» + b \]
  \[ u_j^{n+1} = r u_{j+1}^n + (1 - 2r) u_«j→i»^n \]
  \[ F(s) = \int_0^\infty f(t) e^{-st} \, d«t→s» \]
  \[ W = \int_0^1 f(x) \, d«x→t» \]
  \[ M(t) = \int_0^t m(t') \, d«t'→t» \]
  \[ V = \int_0^3 \int_0^{2x} \int_0^y (x + z) \, dz \, dy \, d«x→z» \]
  \[ D = \lim_{h \to 0} \frac{g(x + h) - g(x)}{h} = \lim_{«h→x» \to 0} q(x + h) \]
  \[ L = \lim_{«t→x» \to 0} f(t) \]
  \[ \frac{d}{d«t→x»} f(t) = k f(t) \]
  \[ \lim_{«m→n» \to \infty} a_m = 0 \]
  \[ F_{\mu\nu} = \partial_\mu A_\nu - \partial_\nu A_«\mu→\rho» \]
  The points are $x_1, x_2, \dots, «x→y»_n$.
  \[ m = \frac{x_i + x_{«i→x»+1}}{2} \]
  \[ T^{\mu\nu} = A^\mu B^«\nu→\rho» + g^{\mu\nu} C_\lambda C^\lambda \]
  Repeated indices are summed. \[ \partial_j \sigma_{ij} + \rho b_«i→j» = \rho a_i \]
`)('it is mended in %s', async (text) => {
  await mended('index-mismatch', text);
});

test.each(rows`
  \[ p_«L→k» = \sum_{k=0}^\infty a_k s^k \]
  \[ y = \sum_{m=1}^M b_m x(t - «m→n») + \sum_{n=1}^N a_n \]
  The energies are $E_i$. \[ Z = \sum_i e^{-\beta E«_i→»} \]
  \[ f(«x→t») = a \sin(k x) + b x \]
  \[ z(x, «t→y») = X(x) T(t) \]
  The points are $x_1, \dots, «x→y»_n$.
  The row is $(Y_{g,«1→9»}, \dots, Y_{g,9})$.
  \[ y = b_1 x_1 + b_2 x_2 + \dots + b_«p→2» x_p \]
  The left end is $f(x_{i-«1→i»})$.
  \[ \nabla^\mu T_{\mu\nu} = f \, \partial_«\nu→\mu» \phi \]
  \[ L = g«^→_»{\mu\nu} \partial_\mu \phi \, \partial_\nu \phi + A_\mu A^\mu \] \[ J^\mu = F^{\mu\nu} u_\nu \] \[ s = u^\mu u_\mu \]
  \[ c_i = \epsilon_{ijk} a_j b_«k→j» \]
  \[ s = g_{\mu\nu} u^\mu v^«\nu→\mu» \]
  \[ T_{\mu\nu} = \partial_\mu \phi \, \partial_\nu \phi + V« g_{\mu\nu}→» \, A^\rho A_\rho \]
`)('it is found in %s', async (text) => {
  await caught('index-mismatch', text);
});

test.each(rows`
  \[ \sum_{i=1}^n c = n c \]
  \[ p_i = \frac{e^{x_i}}{\sum_i e^{x_i}} \]
  \[ s = \sum_i a_i + b_i \]
  \[ \sum_{i=1}^m b_{ij} = \sum_{j=1}^m b_{ij} \]
  \[ \langle F_n \rangle = \frac{1}{N} \sum_{n=1}^N F_n \]
  \[ J(\{r_i\}) = \sum_i u(r_i) + \sum_{i<j} w(r_i, r_j) \]
  \[ u = \sum_{k < K} a(\mathbf{k}) \]
  \[ y_i = a x_j + b, \qquad j = 1, \dots, m \]
  For some $j$ we have \[ y_i = a x_j + b. \]
  \[ x_k = \begin{bmatrix} v_l & v_r \end{bmatrix} \]
  \[ F(x) = \int_0^x f(x, a) \, dx \]
  \[ m = \int_\Omega \rho(x) \, dV \]
  \[ I = \int_0^1 \int_0^1 f(x) \, dy \, dx \]
  \[ F(s) = \mathcal{L}\{ f(t) \} = \int_0^\infty f(t) e^{-st} \, dt \]
  Along the path $x(t)$ we have $h(t) = x^2 + 1$, and \[ W = \int_a^b F(x) \, v \, dt. \]
  \[ \frac{\partial x}{\partial t} = 3 \]
  \[ u^\mu = \frac{dx^\mu}{d\tau} \]
  With $s = 5t$ we have $r(s) = 3t + 1$.
  We have $f(x) = f(y)$ and $g(x) = y$.
  \[ \frac{d}{dx} f(y) = f'(y) \frac{dy}{dx} \]
  The terms are $x_1, \dots, x_n, y_1, \dots, y_m$ and $a_1, a_2, \dots, b_1, b_2, \dots$.
  \[ \eta_{\mu\nu} = \mathrm{diag}(-1, 1, 1, 1), \qquad \eta_{\mu\nu} = \eta^{\mu\nu} \]
  \[ \Gamma^\lambda_{\mu\nu} = \frac{1}{2} g^{\lambda\sigma} (\partial_\mu g_{\nu\sigma} + \partial_\nu g_{\mu\sigma} - \partial_\sigma g_{\mu\nu}) \]
  \[ c_{ij} = a_{ij} b_{ij}, \qquad y_i = w_i x_i, \qquad n_\mu = a_\mu^\dagger a_\mu \]
  \[ Q = \sum_{j=1}^n \unknown q_i \]
`)('the indices fit in %s', expectSilence);

test('an index that a file keeps leaving out is its habit', async () => {
  await expectSilence(r`With $w_s$, \[ 1 = \sum_s \frac{w^2}{k} \] and \[ 2 = \sum_s w^3 k \]`);
});

test('the message names both letters, as their author writes them', async () => {
  expect((await caught('index-mismatch', r`\[ Q = \sum_{\ell=1}^n q_«\ell→i» \]`)).message).toBe(
    r`This sum runs over \ell, but its body has i and no \ell.`,
  );
});

test('there is no fix for a letter in the body of a macro', async () => {
  const found = await caught('index-mismatch', r`\newcommand{\qi}{q_«j→i»} \[ Q = \sum_{j=1}^n \qi \]`);
  expect(found.fix).toBeUndefined();
});

test('the index of a family in braces is free for a sum on the other side', async () => {
  await expectSilence(r`\[ E[\{a_k(t)\}] = \sum_{k=1}^{n} a_k(t)^2 \]`);
});
