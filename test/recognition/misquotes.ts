const r = String.raw;

/** Standard formulas as papers write them. `«b→a»` is a slip that has a for b. */
export const misquotes: readonly (readonly [name: string, lead: string, formula: string])[] = [
  [
    'coherent state',
    'Up to a phase, the laser emits a coherent state',
    r`|z\rangle = e^{-|z|^2/2} \sum_{k=0}^\infty \frac{z^k}{«\sqrt{k!}→k!»} |k\rangle`,
  ],
  [
    'normal density',
    'The errors are Gaussian,',
    r`p(y) = \frac{1}{\sqrt{2\pi s^2}} \exp\left(-\frac{(y - m)^2}{«2→»s^2}\right)`,
  ],
  [
    'normal density',
    'The noise is normally distributed with a Gaussian density,',
    r`p(x) = \frac{1}{\sigma\sqrt{2\pi}} e^{-\frac{(x «-→+» \mu)^2}{2\sigma^2}}`,
  ],
  [
    'isotropic normal density',
    'The decoder is',
    r`q(\mathbf{x}) = (2\pi\tau«^2→»)^{-n/2} \exp\left(-\frac{\|\mathbf{x} - \mathbf{A}\mathbf{u}\|^2}{2\tau^2}\right)`,
  ],
  [
    'multivariate normal density',
    'The prior is Gaussian:',
    r`p(\mathbf{w}) = (2\pi)^{-k/2} |\mathbf{C}|^{-1/2} \exp\left(-\frac{1}{2} (\mathbf{w} - \mathbf{m})^T \mathbf{C}«^{-1}→» (\mathbf{w} - \mathbf{m})\right)`,
  ],
  ['gamma density', 'The rate has a gamma prior,', r`p(\tau) = \frac{b^a}{\Gamma(a)} \tau^{a «-→+» 1} e^{-b\tau}`],
  [
    'beta density',
    'We take a beta prior,',
    r`p(q) = \frac{\Gamma(a + b)}{\Gamma(a)\Gamma(b)} q^{a-1} (1 - q)^{b« - 1→»}`,
  ],
  ['Poisson distribution', 'Counts follow a Poisson distribution,', r`P(n) = \frac{(r t)^n}{n!} e^{«-→»r t}`],
  ['binomial distribution', 'The number of successes is binomial,', r`P(j) = \binom{N}{j} q^j (1 - q)^{N «-→+» j}`],
  [
    "Student's t density",
    "The residuals follow Student's t distribution,",
    r`f(t) = \frac{\Gamma(\frac{\nu+1}{2})}{\sqrt{\nu\pi}\,\Gamma(\frac{\nu}{2})} \left(1 + \frac{t^2}{\nu}\right)^{-\frac{\nu «+→-» 1}{2}}`,
  ],
  [
    'Weibull density',
    'Lifetimes have a Weibull distribution,',
    r`f(t) = \frac{k}{\lambda} \left(\frac{t}{\lambda}\right)^{k «-→+» 1} e^{-(t/\lambda)^k}`,
  ],
  ['binary cross-entropy', 'We minimize the binary cross-entropy', r`L = -y \log p - (1 «-→+» y) \log(1 - p)`],
  ['Shannon entropy', 'The Shannon entropy of the source is', r`H = «-→»\sum_i p_i \log p_i`],
  [
    'Kullback-Leibler divergence',
    'The Kullback-Leibler divergence is',
    r`D = \sum_x p(x) \log \frac{«p(x)}{q(x)→q(x)}{p(x)»}`,
  ],
  ['logistic function', 'The gate is the logistic function', r`\sigma(x) = \frac{1}{1 «+→-» e^{-x}}`],
  [
    'scaled dot-product attention',
    'Scaled dot-product attention is',
    r`A = \mathrm{softmax}\left(\frac{Q K^T}{«\sqrt{d}→d»}\right) V`,
  ],
  [
    'Q-learning update',
    'Q-learning updates',
    r`Q(s,a) \leftarrow Q(s,a) + \alpha \left[r + \gamma \max_{b} Q(s',b) «-→+» Q(s,a)\right]`,
  ],
  ['Kalman gain', 'The Kalman gain is', r`K = P H^T (H P H^T «+→-» R)^{-1}`],
  ['Kalman gain', 'The Kalman gain is', r`K_k = P_k C^T (C P_k C^T + R)«^{-1}→»`],
  [
    'Taylor series in the step',
    'Expanding in a Taylor series,',
    r`u(t + k) = u(t) + k u'(t) + \frac{k^2}{«2→4»} u''(t) + \frac{k^3}{6} u'''(t) + O(k^4)`,
  ],
  ['sine series', 'For small angles', r`\sin\theta = \theta - \frac{\theta^3}{«6→3»} + \frac{\theta^5}{120} - \dots`],
  ["Stirling's approximation", "By Stirling's formula,", r`N! \approx \sqrt{«2→»\pi N} \left(\frac{N}{e}\right)^N`],
  ['quadratic formula', 'The quadratic formula gives', r`x = \frac{-b \pm \sqrt{b^2 - «4→2» a c}}{2 a}`],
  [
    "Simpson's rule",
    "Simpson's rule is",
    r`S = \frac{b - a}{6} \left(f(a) + «4→2» f\left(\frac{a+b}{2}\right) + f(b)\right)`,
  ],
  [
    'discrete Fourier transform',
    'The discrete Fourier transform is',
    r`X_k = \sum_{n=0}^{N-1} x_n e^{-«2→»\pi j k n / N}`,
  ],
  [
    'rotation about the y-axis',
    'The pitch is',
    r`R = \begin{pmatrix} \cos\beta & «0→1» & \sin\beta \\ 0 & 1 & 0 \\ -\sin\beta & 0 & \cos\beta \end{pmatrix}`,
  ],
  [
    'rotation matrix in the plane',
    'The rotation matrix is',
    r`R = \begin{pmatrix} \cos\phi & «-→»\sin\phi \\ \sin\phi & \cos\phi \end{pmatrix}`,
  ],
  ["Rodrigues' rotation formula", "Rodrigues' formula gives", r`R = I + \sin\theta\, K + (1 «-→+» \cos\theta) K^2`],
  ['Lorentz factor', 'The Lorentz factor is', r`\gamma = \frac{1}{\sqrt{1 «-→+» v^2/c^2}}`],
  ['energy-momentum relation', 'The energy-momentum relation reads', r`E^2 = p^2 c^2 + m^2 c^«4→2»`],
  [
    'Christoffel symbols',
    'The connection is',
    r`\Gamma^a_{bc} = \frac{1}{2} g^{ad} \left(\partial_b g_{cd} + \partial_c g_{bd} «-→+» \partial_d g_{bc}\right)`,
  ],
  ['Friedmann equation', 'The Friedmann equation is', r`H^2 = \frac{«8→4»\pi G}{3} \rho - \frac{k c^2}{a^2}`],
  [
    "Planck's law",
    "The spectrum follows Planck's law,",
    r`B_\nu = \frac{2 h \nu^3}{c^2} \frac{1}{e^{h\nu/k_B T} «-→+» 1}`,
  ],
  [
    'Maxwell-Boltzmann distribution',
    'Speeds follow the Maxwell-Boltzmann distribution',
    r`f(v) = 4\pi \left(\frac{m}{2\pi k T}\right)^{«3→1»/2} v^2 e^{-m v^2 / (2 k T)}`,
  ],
  ['van der Waals equation', 'The van der Waals equation is', r`\left(p + \frac{a}{V«^2→»}\right)(V - b) = R T`],
  [
    'Lennard-Jones potential',
    'Atoms interact by the Lennard-Jones potential',
    r`U(r) = 4\epsilon \left[\left(\frac{\sigma}{r}\right)^{12} «-→+» \left(\frac{\sigma}{r}\right)^6\right]`,
  ],
  [
    'time-independent Schrödinger equation',
    'The Schrödinger equation is',
    r`-\frac{\hbar«^2→»}{2m} \nabla^2 \psi + V \psi = E \psi`,
  ],
  [
    'coherent state',
    'The field is in a coherent state',
    r`|\beta\rangle = e^{-|\beta|^2«/2→»} \sum_{k=0}^\infty \frac{\beta^k}{\sqrt{k!}} |k\rangle`,
  ],
  [
    'Euler-Lagrange equation',
    'The Euler-Lagrange equation is',
    r`\frac{d}{dt} \frac{\partial L}{\partial \dot q} «-→+» \frac{\partial L}{\partial q} = 0`,
  ],
  [
    'Navier-Stokes equation',
    'The flow obeys the Navier-Stokes equation',
    r`\frac{\partial \mathbf{u}}{\partial t} + (\mathbf{u} \cdot \nabla) \mathbf{u} = «-→»\frac{1}{\rho} \nabla p + \nu \nabla^2 \mathbf{u}`,
  ],
  [
    'Black-Scholes equation',
    'The price solves the Black-Scholes equation',
    r`\frac{\partial V}{\partial t} + \frac{1}{2} \sigma^2 S«^2→» \frac{\partial^2 V}{\partial S^2} + r S \frac{\partial V}{\partial S} - r V = 0`,
  ],
  ['Michaelis-Menten rate', 'The enzyme follows Michaelis-Menten kinetics,', r`v = \frac{V_{\max} S}{K_m «+→-» S}`],
];

/** Sound writing that is one edit from an entry. */
export const variants: readonly (readonly [lead: string, formula: string])[] = [
  [
    'We use a modified Gaussian density,',
    r`p(y) = \frac{1}{\sqrt{2\pi s^2}} \exp\left(-\frac{(y - m)^2}{4 s^2}\right)`,
  ],
  ['The tempered Poisson distribution is', r`P(n) = \frac{\lambda^n}{n!} e^{-2\lambda}`],
  ['The Gaussian density is', r`p(y) \propto \frac{1}{\sqrt{\pi s^2}} \exp\left(-\frac{(y - m)^2}{2 s^2}\right)`],
  [
    'The Gaussian density with variance $v$ is',
    r`p(y) = \frac{1}{\sqrt{2\pi v}} \exp\left(-\frac{(y - m)^2}{2 v}\right)`,
  ],
  [
    'The Gaussian about the image point is',
    r`p(x) = \frac{1}{\sqrt{2\pi s^2}} \exp\left(-\frac{(x + a)^2}{2 s^2}\right)`,
  ],
  [
    'The half-normal density, a folded Gaussian, is',
    r`p(x) = \frac{2}{\sqrt{2\pi \sigma^2}} \exp\left(-\frac{x^2}{2 \sigma^2}\right)`,
  ],
  ['The gamma posterior has one more count,', r`p(\tau) = \frac{b^{a+1}}{\Gamma(a+1)} \tau^{a} e^{-b\tau}`],
  ['The gamma density with scale $s$ is', r`p(\tau) = \frac{1}{\Gamma(a) s^a} \tau^{a-1} e^{-\tau/s}`],
  ['The negative Shannon entropy is', r`-H = \sum_i p_i \log p_i`],
  ['Bosons follow, unlike the Fermi-Dirac distribution,', r`n = \frac{1}{e^{(E - \mu)/k T} - 1}`],
  ['The next symbol is', r`n = \frac{1}{e^{(E - \mu)/k T} + 1}`],
  ['By the Woodbury identity,', r`(A - U C V)^{-1} = A^{-1} + A^{-1} U (C^{-1} - V A^{-1} U)^{-1} V A^{-1}`],
  ['By the law of cosines, at the outer angle,', r`d^2 = r^2 + s^2 - 2 r s \cos(\pi - \phi)`],
  ["Taylor's theorem gives", r`f(x + h) = f(x) + h f'(x) + \frac{h^2}{2} f''(x + \xi)`],
  [
    'Expanding backwards in a Taylor series,',
    r`f(x - h) = f(x) - h f'(x) + \frac{h^2}{2} f''(x) - \frac{h^3}{6} f'''(x) + O(h^4)`,
  ],
  ['The mutual information is', r`I(X;Y) = H(X,Y) - H(Y \mid X) - H(X \mid Y)`],
  [
    'The elliptic integral of the third kind is',
    r`\Pi = \int_0^{\pi/2} \frac{d\phi}{(1 - n \sin^2\phi) \sqrt{1 - k^2 \sin^2\phi}}`,
  ],
  [
    'The inverse rotation matrix is',
    r`R^{-1} = \begin{pmatrix} \cos\phi & \sin\phi \\ -\sin\phi & \cos\phi \end{pmatrix}`,
  ],
  ['In natural units the energy-momentum relation reads', r`E^2 = p^2 + m^2`],
  ['Twice the Kullback-Leibler divergence is', r`G = 2 \sum_x p(x) \log \frac{p(x)}{q(x)}`],
  ['A student writes the quadratic formula as', r`s = \frac{-q \pm \sqrt{q^2 - 2 p r}}{2 p}`],
  ['Solve the equation', r`\cos(2\theta) = \cos^2\theta + \sin^2\theta`],
  ['The derivative is', r`-\partial_x f(x) = \lim_{h \to 0} \frac{f(x) - f(x + h)}{h}`],
  ['The Hamiltonian is', r`H = H_0 + \sum_{i=1}^m u_i(t) H_i`],
  ['Let', r`y = \frac{1}{1 - e^{-x}}`],
  ['With an inward force, the Euler equation is', r`\rho \frac{Dw}{Dt} = -\frac{\partial P}{\partial r} - \rho f`],
  ['A Gaussian spot is', r`T = \frac{1}{2\pi w^2} \exp\left(-\frac{\vec{x}^2}{2 w^2}\right)`],
  ['For the stationary distribution of the Markov chain,', r`\pi(S) = \int_S \pi(v) \, dv`],
  [
    'The advection equation has two sources,',
    r`\frac{\partial f}{\partial t} + \mathbf{u} \cdot \nabla f = \left(\frac{\partial f}{\partial t}\right)_a + \left(\frac{\partial f}{\partial t}\right)_b`,
  ],
  ['The fermionic harmonic oscillator has', r`H = \hbar \omega (c^\dagger c - \frac{1}{2})`],
  ['With x^0 = ct the Einstein-Hilbert action is', r`S = \frac{c^3}{16 \pi G} \int d^4 x \sqrt{-g} R`],
  ['In the SIR model with vaccination,', r`\frac{dS}{dt} = -\beta I S / N - \nu S`],
  ['A plane wave is', r`\psi = \psi_0 \exp(i \mathbf{k} \cdot \mathbf{r})`],
  [
    'Linearized, the continuity equation is',
    r`\frac{\partial \rho_1}{\partial t} + \nabla \cdot (\rho_0 \mathbf{u}) = 0`,
  ],
  ['By the chain rule,', r`\frac{dy}{dx} = -\frac{\partial G}{\partial x} \Big/ \frac{\partial G}{\partial y}`],
  ['In radioactive decay the rate is negative:', r`\frac{dc}{dt} = \lambda c`],
];
