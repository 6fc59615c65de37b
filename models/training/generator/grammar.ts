const tex = String.raw;

/**
 * What each placeholder may become. The first entries, up to the first line's end, end the recursion. An entry that is
 * listed twice is twice as likely.
 */
export const placeholders: Readonly<Record<string, string>> = {
  // A number, an exponent, a coefficient and a letter.
  N: tex`2; 2; 2; 2; 3; 3; 3; 4; 4; 5; 6; 7; 8; 9; 10; 12; 16; 25; 1`,
  K: tex`2; 2; 2; 2; 3; 3; 4; 5; n; -1; -2; \frac{1}{2}; \frac{3}{2}; n-1`,
  Q: tex`N; N; N; N; N; a; b; k; \pi; 0.5; 1.5; 0.25; \frac{1}{N}; \frac{N}{N}; \sqrt{N}`,
  L: tex`x; x; x; y; y; z; a; b; c; t`,
  // Polynomials and rational functions.
  U: tex`L; Q L; L^{K}; Q; L L; Q L^{K}; N L L; Q L^{2} L`,
  A: tex`U + U; U - U; L + N; L - N; U; U
    U + U + U; U - U + U; A \cdot A; U \cdot A; (A)^{2}; (A)^{K}; \frac{A}{A}; \frac{U}{A}; \frac{A}{U}; \sqrt{A}
    A + \frac{U}{A}; A - U \cdot A; (L + N)(L - N); (U + U)^{2} - U; \frac{U}{U} + \frac{U}{U}; |A|; \sqrt[3]{A}; N^{A}`,
  Z: tex`N; N; N; x; N x; -N; -N x; x^{2}; N x^{2}; \frac{N}{N}; \frac{x}{N}; y; N y; x^{K}
    Z + Z; Z - Z; Z \cdot Z; \frac{Z}{N}; (Z)^{2}; -(Z); \frac{Z}{Z}; Z + Z + Z`,
  // Functions of x.
  O: tex`N x^{2}; N x; x; N; x^{2}; x^{3}; N x^{3}; Q x^{K}; \frac{N}{x}; \frac{x^{2}}{N}; x^{4}; \sqrt{x}; N; N x`,
  I: tex`x; x; x; Q x; N x + N; x^{2}; x - Q; \frac{x}{N}; 1 - x^{2}; x^{2} + Q; a x + b; -x; N - x`,
  F: tex`x^{K}; Q x^{K}; Q x; \sin(I); \cos(I); e^{I}; \ln(I); \sqrt{I}; \frac{Q}{I}; (I)^{K}; \tan(I); I
    F + F; F - F; F \cdot F; Q \cdot F; \frac{F}{F}; F + F - F; \sin(F); \cos(F); e^{F}; \ln(F); \sqrt{F}; (F)^{K}
    \arctan(I); \arcsin(I); \sec(I); \sinh(I); \cosh(I); \tanh(I); \ln|I|; N^{I}; \frac{F}{I}; x^{K} \cdot F; \log(F)`,
  T: tex`\sin(I); \cos(I); \sin(I); \cos(I); \tan(I); \sin^{2}(I); \cos^{2}(I); \sin(x + y); \cos(x - y); \sec(I)
    T + T; T - T; T \cdot T; \frac{T}{T}; Q \cdot T; 1 - T; 1 + T; \cot(I); \csc(I); \tan^{2}(I); \cos(2 L); L \cdot T`,
  // The products, quotients and roots of physics.
  Y: tex`m; v; r; t; q; c; \omega; \hbar; k; \epsilon_0; \rho; g; v^{2}; r^{2}; c^{2}; \omega^{2}; \pi; N; r^{3}`,
  W: tex`Y Y; Y Y Y; \frac{Y}{Y}; \frac{Y Y}{Y}; \frac{Y Y}{N Y Y}; \frac{1}{2} Y Y; Y
    W + W; W - W; \sqrt{W}; Y e^{-W}; Y \cos(\omega t + \phi); \frac{W}{\sqrt{1 - W}}; Y \cdot (1 + W); \frac{Y}{W + W}
    Y \sin(W); Y \ln(W); \frac{Y}{e^{W} - 1}; Y \cdot (W)^{K}; Y \exp(-\frac{(x - \mu)^{2}}{2 \sigma^{2}}); e^{i Y Y}`,
  // Unknown functions and their derivatives.
  G: tex`f(x); g(x); f(I); g(y); f(x, y); u(x, t); f'(x); g'(I); f''(x); y'; L; Q; \frac{dy}{dx}; \frac{\partial u}{\partial t}
    G + G; G - G; G \cdot G; Q \cdot G; \frac{G}{G}; f(G); g(G, L); (G)^{2}; F \cdot G; G + G - G; \frac{G - G}{U}; e^{G}
    \frac{\partial^{2} u}{\partial x^{2}}; \frac{d^{2} y}{dx^{2}}; \frac{d}{dx}(G); \ln(G); |G|; \max(G, G); \sqrt{G}
    \int_{a}^{b} G \, dx; \int_{0}^{\infty} G \cdot G \, dx; \int G \, dx; \lim_{x \to a} G; \mathrm{loss}(G, L)`,
  // Terms with an index, and their sums.
  J: tex`x_{i}; y_{i}; a_{i}; w_{i}; x_{i+1}; a_{i j}; i; i^{2}; x^{i}; \mu; f(x_{i}); N; \frac{1}{i}; i!; \binom{n}{i}
    J + J; J - J; J \cdot J; J \cdot J; (J - J)^{2}; \frac{J}{J}; Q \cdot J; \log(J); e^{J}; (-1)^{i} \cdot J; |J - J|`,
  S: tex`\sum_{i=1}^{n} J; \sum_{i=1}^{n} J \cdot J; \sum_{i=0}^{\infty} \frac{J}{J}; \sum_{i} (J - J)^{2}; \prod_{i=1}^{n} J
    \frac{1}{n} \cdot S; Q \cdot S; (S) + (S); (S) - U; \frac{S}{S}; \log(S); \sqrt{S}; \sum_{i \in D} J; \sum_{j=1}^{m} S
    \sum_{i=0}^{n-1} (J + J); \frac{J}{S}; \sum_{i=1}^{n} Q \cdot J`,
  // Probability. X, \xi and \zeta are random.
  R: tex`X; \xi; X \xi; X^{2}; X - \mu; Q X; X + \xi; f(X); (X - \mu)^{2}; a X + b; X - \xi; \zeta; a X + b \xi; X - \mathbb{E}[X]`,
  B: tex`P(X); P(X \mid \xi); P(X, \xi); P(X \cap \xi); \mathbb{E}[R]; \mathbb{E}[R + R]; \operatorname{Var}(R); \operatorname{Cov}(R, R); p(x \mid y); p(x, y, z); \mathbb{E}[(R)^2]; H(X, \xi); H(X \mid \xi)
    B \cdot B; \frac{B \cdot B}{B}; B + B; B - B; 1 - B; \log(B); (B)^{2}; Q \cdot B; \binom{n}{k} p^{k} (1 - p)^{n - k}
    \sum_{i} B \cdot J; \frac{\lambda^{k} e^{-\lambda}}{k!}; \mathbb{E}[\log(B)]; B + B - B; \frac{1}{1 + e^{-A}}; P(X \le x)`,
  // Matrices, vectors, and numbers made of them.
  '\\mathbf{M}': tex`\mathbf{A}; \mathbf{A}; \mathbf{B}; \mathbf{C}; \mathbf{A}^\top; \mathbf{B}^{-1}; \mathbf{A} \mathbf{B}; \mathbf{I}
    \mathbf{M} \mathbf{M}; \mathbf{M} + \mathbf{M}; \mathbf{M} - \mathbf{M}; (\mathbf{M})^\top; (\mathbf{M})^{-1}; Q \mathbf{M}
    \mathbf{M} \mathbf{M} \mathbf{M}; \mathbf{v} (\mathbf{v})^\top; (\mathbf{M}) \otimes (\mathbf{M}); \frac{d}{dt} (\mathbf{M})`,
  '\\mathbf{v}': tex`\mathbf{x}; \mathbf{x}; \mathbf{y}; \mathbf{b}; \mathbf{w}; \mathbf{A} \mathbf{x}; \mathbf{x} - \mathbf{y}; \mathbf{A} \mathbf{x} - \mathbf{b}
    \mathbf{M} \mathbf{v}; \mathbf{v} + \mathbf{v}; \mathbf{v} - \mathbf{v}; Q \mathbf{v}; \mathbf{v} \times \mathbf{v}; \frac{\mathbf{v}}{U}
    \nabla f; f(\mathbf{v}) \mathbf{v}; \nabla_{\mathbf{x}} (H); \frac{\partial}{\partial \mathbf{x}} (H); \mathbf{v} \times (\mathbf{v} \times \mathbf{v})`,
  H: tex`\mathbf{v}^\top \mathbf{v}; \mathbf{v} \cdot \mathbf{v}; \|\mathbf{v}\|^{2}; \det(\mathbf{M}); \operatorname{tr}(\mathbf{M}); \mathbf{x}^\top \mathbf{A} \mathbf{x}; \operatorname{tr}(\mathbf{M} \mathbf{M})
    \mathbf{v}^\top \mathbf{M} \mathbf{v}; H + H; H - U; Q \cdot H; \frac{H}{H}; \|\mathbf{v}\|; e^{-H}; \ln(\det(\mathbf{M})); \|\mathbf{M}\|_F^2`,
  // Fields: scalar ones, and vector ones.
  '\\Phi': tex`\phi; \phi; \psi; \rho; \phi \psi; \nabla \cdot \mathbf{u}; \nabla^2 \phi; \frac{\partial \phi}{\partial t}
    \Phi + \Phi; \Phi - \Phi; \Phi \cdot \Phi; Q \cdot \Phi; \nabla \cdot (\mathbf{f}); \nabla^2 (\Phi); (\mathbf{f}) \cdot (\mathbf{f})
    \frac{\partial}{\partial x} (\Phi); \frac{\partial}{\partial t} (\Phi); \frac{D \phi}{D t}; \frac{\partial^2 \phi}{\partial x \partial y}; (\Phi)^2`,
  '\\mathbf{f}': tex`\mathbf{u}; \mathbf{u}; \mathbf{w}; \phi \mathbf{u}; \nabla \phi; \nabla \times \mathbf{u}; \mathbf{u} \times \mathbf{w}
    \mathbf{f} + \mathbf{f}; \mathbf{f} - \mathbf{f}; \Phi \cdot \mathbf{f}; \nabla (\Phi); \nabla \times (\mathbf{f}); (\mathbf{f}) \times (\mathbf{f})
    \frac{\partial}{\partial t} (\mathbf{f}); \nabla^2 \mathbf{u}; (\mathbf{u} \cdot \nabla) \mathbf{u}; Q \mathbf{f}`,
  // Tensors with the free index i, and with none.
  '\\Xi': tex`u_{i}; w_{i}; s_{i j} u_{j}; \delta_{i j} w_{j}; s_{j i} w_{j}; \epsilon_{i j k} u_{j} w_{k}; \sum_{j} s_{i j} u_{j}; s_{i j} r_{j k} u_{k}
    \Xi + \Xi; \Xi - \Xi; Q \cdot \Xi; \Psi \cdot \Xi`,
  '\\Psi': tex`u_{l} w_{l}; s_{l l}; s_{l m} r_{m l}; \delta_{l m} u_{l} w_{m}; \sum_{l} u_{l} w_{l}; s_{l m} u_{l} w_{m}; \sum_{l} \sum_{m} s_{l m} r_{l m}`,
  // Operators, and complex numbers.
  '\\hat{O}': tex`\hat{A}; \hat{A}; \hat{B}; \hat{C}; \hat{A}^\dagger; \hat{A} \hat{B}; [\hat{A}, \hat{B}]
    \hat{O} + \hat{O}; \hat{O} - \hat{O}; \hat{O} \hat{O}; [\hat{O}, \hat{O}]; \{\hat{O}, \hat{O}\}; (\hat{O})^\dagger; Q \hat{O}; (\hat{O})^2; i \hat{O}`,
  '\\Omega': tex`z; w; z^{*}; |z|^2; z w; e^{i \theta}; \langle \psi | \hat{O} | \phi \rangle; \operatorname{Re}(z); \cos(\theta)
    \Omega + \Omega; \Omega - \Omega; \Omega \cdot \Omega; (\Omega)^{*}; |\Omega|^2; \operatorname{Re}(\Omega); \operatorname{Im}(\Omega); \frac{\Omega}{\Omega}; Q \cdot \Omega`,
  // Research notation, much of which has no value.
  V: tex`\langle u, v \rangle; \hat{\theta}; \bar{x}; \psi^{*}; f(U); \Gamma(A); \|u - v\|; \delta(x - y); J_{n}(I); U; G; z_{k}
    V + V; V - V; V \cdot V; \frac{V}{V}; Q \cdot V; (V)^{2}; \langle V, V \rangle; (V) \otimes (V); (f \circ g)(V); |V|^{2}
    \max_{x} (V - V); \sup_{x \in D} |V|; \sum_{k \in D} V \cdot V; \int_{\Omega} V \cdot V \, dx; \oint_{C} \frac{V}{z - a} \, dz
    \langle \psi | \hat{H} | \phi \rangle; \mathcal{O}(U); \mathbb{E}_{x \sim p}[V]; \mathcal{N}(V, V); \operatorname{softmax}(V); (V) * (V)
    \int_{-\infty}^{\infty} V \cdot e^{-i k x} \, dx; \sum_{k=-\infty}^{\infty} V \cdot z^{-k}; \lim_{n \to \infty} \frac{V}{n}; V \pm V
    \operatorname{Re}(V); \nabla^{2} u; \lfloor A \rfloor; V + V + \dots + V; \left. \frac{d}{dx} (V) \right|_{x=0}; e^{i V}`,
};

/** The seeds of each subject. */
export const subjects = {
  algebra: tex`A; A; A + A; A \cdot A; \frac{A}{A}; A - A; A = A; y = A; A = 0; A < A; A \le U; A \ge A; A = A = A`,
  polynomials: tex`O + O - O; (O + O) \cdot (O - O); \frac{O + O}{O - O}; \frac{N}{x + N} - \frac{N}{x - N}; (O - O)^{2} + O
    (x + N) \cdot (x - N) \cdot O; \frac{O}{(x - N) \cdot (x + N)}; N \cdot (O + O) - O; O + O = O - O; O - O < O; \frac{O + O}{N}`,
  functions: tex`F; F + F; F \cdot F; \frac{F}{F}; y = F + F; f(x) = F \cdot F; \int_{0}^{Q} F \, dx; \int F \cdot F \, dx
    \lim_{x \to 0} \frac{F}{F}; \begin{cases} F & x < N \\ F & \text{otherwise} \end{cases}`,
  trigonometry: tex`T + T; T \cdot T; \frac{T}{T}; T - T; T = T; y = T + T`,
  physics: tex`u = W; u = W + W; W = W; u = W \cdot W; W + W; W \approx W; W + W = 0; \frac{du}{dt} = W - W`,
  unknowns: tex`G + G; G \cdot G; G - G; G = G; G + G = G; G + G + G = 0; h(x) = G \cdot G; \frac{G}{G}; G \le G + G`,
  sums: tex`S; S; u = S; u = (S) + (S); J = J + J; S \le S; f(x) = S`,
  probability: tex`B; B; B + B; B \cdot B; B = B; B = B - B; \frac{B}{B}; B \le B`,
  linearAlgebra: tex`H; \nabla_{\mathbf{x}} (H); (\mathbf{M})^\top; (\mathbf{M})^{-1}; H + H; u = H; \mathbf{v} + \mathbf{v}; \mathbf{z} = \mathbf{v} + \mathbf{v}; \mathbf{M} \mathbf{M}
    \mathbf{D} = \mathbf{M} + \mathbf{M}; \mathbf{M} \mathbf{v} = \mathbf{v}; \mathbf{M} \begin{pmatrix} U & U \\ U & U \end{pmatrix}`,
  fields: tex`\Phi + \Phi; \nabla \cdot (\mathbf{f}); \nabla \times (\mathbf{f}); \nabla (\Phi); \Phi + \Phi = 0; \Phi = \Phi; \mathbf{f} = \mathbf{f} + \mathbf{f}
    \mathbf{f} + \mathbf{f}; \frac{\partial}{\partial t} (\Phi); \nabla^2 (\Phi)`,
  tensors: tex`\Xi; \Xi + \Xi; v_{i} = \Xi; \Psi + \Psi; q = \Psi - \Psi; \Psi \cdot \Psi; \Xi = \Xi`,
  operators: tex`[\hat{O}, \hat{O}]; \hat{O} \hat{O}; (\hat{O})^\dagger; \hat{H} = \hat{O} + \hat{O}; \hat{O} - \hat{O}; \Omega; \Omega + \Omega
    \Omega \cdot \Omega; u = \Omega; |\Omega|^2`,
  research: tex`u = V + V; V = V \cdot V; V - V = V; g(x) = V - V; V \le V + V; V \approx V \cdot V; V \propto V - V; V \cdot V + V
    u \sim V \cdot V; V + V \to V; V = V + V = V; \frac{V + V}{V}; (V, V - V); \{ x \mid V \le V \}`,
} as const;
