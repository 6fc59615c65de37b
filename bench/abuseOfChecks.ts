import type { Code } from '../server/src/checks/registry';

const r = String.raw;

function many(count: number, text: (i: number) => string, between = '\n'): string {
  return Array.from({ length: count }, (_, i) => text(i)).join(between);
}

/** For each check: one slip that it must still report, and then what would make it work longest. */
export const abuseOfChecks: Readonly<Record<Code, readonly [slip: string, ...abuse: string[]]>> = {
  duplicate: [
    r`\[ K = \frac{1}{2} I \omega^2 + M g H \] and \[ K = M g H + \frac{1}{2} I \omega^2 \]`,
    many(2000, () => r`\[ U = \frac{Q^2}{2 C} + \frac{L J^2}{2} \]`),
  ],
  equivalent: [
    r`\[ W = (\xi + \eta)^2 - \zeta \xi \] and \[ W = \xi^2 + 2 \xi \eta + \eta^2 - \zeta \xi \]`,
    many(400, (i) => r`\[ V = (\xi + ${i + 2})^2 - ${2 * i + 4} \xi - ${(i + 2) ** 2} + \zeta^3 \]`),
  ],
  'near-miss': [
    r`\[ \Gamma = \frac{\kappa \rho^2}{1 + \lambda \rho} + \sigma \sin(\rho \tau) - \chi \rho^3 \]
      Recall that \[ \Gamma = \frac{\kappa \rho^2}{1 - \lambda \rho} + \sigma \sin(\rho \tau) - \chi \rho^3 \]`,
    many(
      256,
      (i) => r`\[ Z = ${many(8, (bit) => `${(i >> bit) & 1 ? '-' : '+'} \\alpha_${bit} w^${bit + 2}`, ' ')} \]`,
    ),
  ],
  'wrong-step': [
    r`\[ (y+2)^2 - y = y^2 + 4y + 4 - y = y^2 + 5y + 4 \]`,
    r`\[ ${many(400, (i) => `(x + ${i})^2 - ${3 * i} x`, ' = ')} \]`,
    many(
      20,
      (i) => r`\[ \int_0^\infty \int_0^x \sum_{k=1}^\infty \frac{\sin(k x y)}{k^${i + 1}} \,dy \,dx = \pi = 3 \]`,
    ),
    r`Let $A$ and $B$ be matrices. \[ (A + B)^{400} = \det(${'A B '.repeat(100)}) A = e^{e^{e^{A B}}} \]`,
  ],
  unbalanced: [r`\[ y = (a + b c \]`, many(200, (i) => `$x_{${i}} + ${'( a + [ '.repeat(25)} b$`)],
  conflict: [
    r`Let $g(t) = t^3 + 5 t^2 + 7 t$. Then \[ g'(t) = 3 t^2 - 10 t + 7 \]`,
    // Each definition doubles the one before it.
    r`Let $u_{0} = \phi + 1$. ${many(80, (i) => r`Let $u_{${i + 1}} = u_{${i}}^2 + \sin u_{${i}}$.`)}`,
    many(60, (i) => r`Then \[ u_{${80 - i}} = \phi^2 + ${i} \phi \]`),
  ],
  'does-not-follow': [
    r`We have \[ p = \alpha q^2 + \beta q \] and \[ q = \gamma s - \delta. \]
      Substituting gives \[ p = \alpha (\gamma s - \delta)^2 + \beta (\gamma s + \delta). \]`,
    many(
      60,
      (i) =>
        r`Hence, by \eqref{c${(i + 59) % 60}}, \begin{equation} a_{${i % 6}} = b \, a_{${(i + 1) % 6}}^2 + c \, a_{${(i + 2) % 6}} + ${i} \label{c${i}} \end{equation}`,
    ),
    many(30, (i) => r`Hence \[ f'(x) = a f(x) f'(${i + 2} x) + b f''(f(x)) \]`),
  ],
  malformed: [r`\[ y = a + + b \]`, many(1500, (i) => r`$x_ij + sin(${i}) + \int x^2$`, ' ')],
  'index-mismatch': [
    r`\[ Q = \sum_{j=1}^n q_i \]`,
    r`$A^\mu A_\mu$ \[ ${r`T^{\mu\nu} A_\mu B_\rho + \sum_i \int \int x_j `.repeat(30)} = 0 \]`.repeat(20),
  ],
  'stray-symbol': [
    r`$y' + q(x) y = 0$, $q(x) > 0$, $q(x) y_1$, $w + q(x) y_1 v$, $p(x) + q(x)$. \[ u + p(x) w + q(z) y_1 v = 0 \]`,
    many(1500, (i) => r`$h(x_{a${i}}) + \mathbf{x}_{a${i}} + X_{b${i}}$`, ' '),
  ],
  'shape-mismatch': [
    r`Let $A \in \mathbb{R}^{m \times n}$ and $b \in \mathbb{R}^m$. \[ g = A b \]`,
    r`Let $P \in \mathbb{R}^{k \times l}$. ${many(200, (i) => r`\[ ${'P '.repeat(40)} \in S_${i % 9} \]`, ' ')}`,
  ],
  'dimension-mismatch': [
    r`Let $m$ be the mass, $v$ the speed and $E$ the energy. \[ E = \frac{1}{2} m v \]`,
    // A dense system in a hundred unknown dimensions. In more formulas than these, one slip would pass for chance.
    many(
      20,
      (i) =>
        r`\[ ${many(8, (term) => many(12, (k) => r`Y_{\mathrm{y${(i * 31 + term * term * 7 + k * k * (i + 1)) % 100}}}^${2 + ((i + term * k) % 7)}`, ' '), ' + ')} = 0 \]`,
    ),
  ],
  misquoted: [
    r`The normal density is \[ p(x) = \frac{1}{\sqrt{2 \pi \sigma^2}} \exp\left(\frac{(x - \mu)^2}{2 \sigma^2}\right) \]`,
    // Any of these factors and terms could stand for any of an entry's symbols.
    many(
      40,
      (i) =>
        r`The normal density is \[ p_{${i}}(x) = \frac{${many(12, (k) => `c_{${k}}`, ' ')}}{\sqrt{2 \pi \sigma^2}} \exp\left(${many(12, (k) => r`- \frac{(x - \mu_{${k + i}})^2}{2 \sigma^2}`, ' ')}\right) \]`,
      '\n\n',
    ),
  ],
};
