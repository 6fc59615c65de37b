const tex = String.raw;

/**
 * Rewritings of matrices, fields, tensors, chance and operators, in the form of identities.ts. Hatted capitals stand
 * for operators, m for a parameter, and f, g, i, j, l and y for letters. Other capitals, \delta, \epsilon and \mathbf{I}
 * stand for themselves.
 */
export const researchIdentities = tex`
  (\mathbf{A} \mathbf{B})^\top == \mathbf{B}^\top \mathbf{A}^\top; (\mathbf{A} + \mathbf{B})^\top == \mathbf{A}^\top + \mathbf{B}^\top
  (\mathbf{A} \mathbf{B} \mathbf{C})^\top == \mathbf{C}^\top \mathbf{B}^\top \mathbf{A}^\top; (a \mathbf{A})^\top => a \mathbf{A}^\top
  (\mathbf{A} \mathbf{B})^{-1} == \mathbf{B}^{-1} \mathbf{A}^{-1}; (\mathbf{A}^\top)^{-1} == (\mathbf{A}^{-1})^\top; (\mathbf{A}^\top)^\top => \mathbf{A}
  (a \mathbf{A})^{-1} == \frac{1}{a} \mathbf{A}^{-1}; \mathbf{A}^{-1} \mathbf{A} => \mathbf{I}; \mathbf{I} \mathbf{A} => \mathbf{A}; \mathbf{I} \mathbf{u} => \mathbf{u}
  \mathbf{A} (p + q) == \mathbf{A} p + \mathbf{A} q; \mathbf{A} (p - q) == \mathbf{A} p - \mathbf{A} q
  \mathbf{A} + \mathbf{A} \mathbf{B} == \mathbf{A} (\mathbf{I} + \mathbf{B}); \mathbf{A} - \mathbf{B} \mathbf{A} == (\mathbf{I} - \mathbf{B}) \mathbf{A}
  \mathbf{u} - \mathbf{A} \mathbf{u} == (\mathbf{I} - \mathbf{A}) \mathbf{u}; \mathbf{A}^{-1} + \mathbf{B}^{-1} => \mathbf{A}^{-1} (\mathbf{A} + \mathbf{B}) \mathbf{B}^{-1}
  (\mathbf{A} + \mathbf{B})^{-1} => \mathbf{A}^{-1} - \mathbf{A}^{-1} (\mathbf{A}^{-1} + \mathbf{B}^{-1})^{-1} \mathbf{A}^{-1}
  (\mathbf{A} + \mathbf{B}) \mathbf{u} == \mathbf{A} \mathbf{u} + \mathbf{B} \mathbf{u}; (\mathbf{A} \mathbf{u})^\top == \mathbf{u}^\top \mathbf{A}^\top
  (\mathbf{A} + \mathbf{B}) \mathbf{C} == \mathbf{A} \mathbf{C} + \mathbf{B} \mathbf{C}; (\mathbf{u} - \mathbf{v})^\top == \mathbf{u}^\top - \mathbf{v}^\top
  (\mathbf{A} - \mathbf{B}) \mathbf{C} == \mathbf{A} \mathbf{C} - \mathbf{B} \mathbf{C}; \mathbf{A}^2 == \mathbf{A} \mathbf{A}
  (\mathbf{A} \otimes \mathbf{B})^\top == \mathbf{A}^\top \otimes \mathbf{B}^\top; (\mathbf{A} \otimes \mathbf{B})^{-1} == \mathbf{A}^{-1} \otimes \mathbf{B}^{-1}
  \det(\mathbf{A} \mathbf{B}) == \det(\mathbf{A}) \det(\mathbf{B}); \det(\mathbf{A}^\top) == \det(\mathbf{A}); \det(\mathbf{A}^{-1}) == \frac{1}{\det(\mathbf{A})}
  \det(\mathbf{I} + \mathbf{A} \mathbf{B}) => \det(\mathbf{I} + \mathbf{B} \mathbf{A})
  \operatorname{tr}(\mathbf{A} \mathbf{B}) => \operatorname{tr}(\mathbf{B} \mathbf{A}); \operatorname{tr}(\mathbf{A}^\top) == \operatorname{tr}(\mathbf{A})
  \operatorname{tr}(\mathbf{A} \mathbf{B} \mathbf{C}) => \operatorname{tr}(\mathbf{C} \mathbf{A} \mathbf{B}); \|\mathbf{A}\|_F^2 == \operatorname{tr}(\mathbf{A}^\top \mathbf{A})
  \operatorname{tr}(\mathbf{A} + \mathbf{B}) == \operatorname{tr}(\mathbf{A}) + \operatorname{tr}(\mathbf{B})
  \mathbf{u}^\top \mathbf{A} \mathbf{v} == \operatorname{tr}(\mathbf{A} \mathbf{v} \mathbf{u}^\top); \mathbf{u}^\top \mathbf{A} \mathbf{v} == \mathbf{v}^\top \mathbf{A}^\top \mathbf{u}
  \|\mathbf{u}\|^2 == \mathbf{u}^\top \mathbf{u}; \|\mathbf{u}\|^2 == \mathbf{u} \cdot \mathbf{u}; \|\mathbf{u} - \mathbf{v}\| => \|\mathbf{v} - \mathbf{u}\|
  \|\mathbf{u} - \mathbf{v}\|^2 => \|\mathbf{u}\|^2 - 2 \mathbf{u}^\top \mathbf{v} + \|\mathbf{v}\|^2; \|\mathbf{u}\| == \sqrt{\mathbf{u}^\top \mathbf{u}}
  \mathbf{u}^\top \mathbf{v} => \mathbf{v}^\top \mathbf{u}; \mathbf{u} \cdot \mathbf{v} => \mathbf{v} \cdot \mathbf{u}; \mathbf{u} \cdot \mathbf{v} == \mathbf{u}^\top \mathbf{v}
  \mathbf{u} \cdot (\mathbf{v} + \mathbf{w}) == \mathbf{u} \cdot \mathbf{v} + \mathbf{u} \cdot \mathbf{w}; \mathbf{u} \times \mathbf{v} == -(\mathbf{v} \times \mathbf{u})
  \mathbf{u} \times (\mathbf{v} + \mathbf{w}) == \mathbf{u} \times \mathbf{v} + \mathbf{u} \times \mathbf{w}
  \mathbf{u} \times (\mathbf{v} \times \mathbf{w}) == (\mathbf{u} \cdot \mathbf{w}) \mathbf{v} - (\mathbf{u} \cdot \mathbf{v}) \mathbf{w}
  \mathbf{u} \cdot (\mathbf{v} \times \mathbf{w}) => \mathbf{v} \cdot (\mathbf{w} \times \mathbf{u})
  \nabla_{\mathbf{x}} (\mathbf{u}^\top \mathbf{x}) => \mathbf{u}; \nabla_{\mathbf{x}} (\mathbf{x}^\top \mathbf{u}) => \mathbf{u}; \nabla_{\mathbf{x}} (\|\mathbf{x}\|^2) => 2 \mathbf{x}
  \nabla_{\mathbf{x}} (\mathbf{x}^\top \mathbf{A} \mathbf{x}) => (\mathbf{A} + \mathbf{A}^\top) \mathbf{x}
  \nabla_{\mathbf{x}} (\|\mathbf{A} \mathbf{x} - \mathbf{u}\|^2) => 2 \mathbf{A}^\top (\mathbf{A} \mathbf{x} - \mathbf{u})
  \nabla_{\mathbf{x}} (a + b) == \nabla_{\mathbf{x}} (a) + \nabla_{\mathbf{x}} (b)
  \frac{d}{dx} (\mathbf{A} \mathbf{B}) == (\frac{d}{dx} \mathbf{A}) \mathbf{B} + \mathbf{A} (\frac{d}{dx} \mathbf{B})
  \frac{d}{dx} (\mathbf{A}^{-1}) => -\mathbf{A}^{-1} (\frac{d}{dx} \mathbf{A}) \mathbf{A}^{-1}

  \frac{\partial}{\partial x} (p + q) == \frac{\partial}{\partial x} (p) + \frac{\partial}{\partial x} (q)
  \frac{\partial}{\partial x} (p - q) == \frac{\partial}{\partial x} (p) - \frac{\partial}{\partial x} (q)
  \frac{\partial}{\partial x} (a p) == p \cdot \frac{\partial}{\partial x} (a) + a \cdot \frac{\partial}{\partial x} (p)
  \frac{d}{dx} (a b) == b \cdot \frac{d}{dx} (a) + a \cdot \frac{d}{dx} (b); \frac{d}{dx} (p + q) == \frac{d}{dx} (p) + \frac{d}{dx} (q)
  \frac{\partial}{\partial x} (a^2) == 2 a \cdot \frac{\partial}{\partial x} (a); \frac{\partial}{\partial x} (\ln(a)) == \frac{1}{a} \cdot \frac{\partial}{\partial x} (a)
  \frac{d}{dx} (a^2) == 2 a \cdot \frac{d}{dx} (a); \frac{d}{dx} (\ln(a)) == \frac{1}{a} \cdot \frac{d}{dx} (a)
  \frac{\partial^2}{\partial x \partial y} (p) => \frac{\partial^2}{\partial y \partial x} (p)
  \frac{\partial^2}{\partial x^2} (p) == \frac{\partial}{\partial x} (\frac{\partial}{\partial x} (p)); \frac{d^2}{dx^2} (p) == \frac{d}{dx} (\frac{d}{dx} (p))
  \nabla^2 (a) == \nabla \cdot (\nabla (a)); \nabla (a b) == a \nabla (b) + b \nabla (a); \nabla (a + b) == \nabla (a) + \nabla (b)
  \nabla (a^2) == 2 a \nabla (a); \nabla^2 (a b) => a \nabla^2 (b) + 2 (\nabla (a)) \cdot (\nabla (b)) + b \nabla^2 (a)
  \nabla \cdot (a \mathbf{u}) == a \nabla \cdot (\mathbf{u}) + (\mathbf{u}) \cdot (\nabla (a)); \nabla \cdot (\mathbf{u} + \mathbf{v}) == \nabla \cdot (\mathbf{u}) + \nabla \cdot (\mathbf{v})
  \nabla \times (a \mathbf{u}) == a \nabla \times (\mathbf{u}) + (\nabla (a)) \times (\mathbf{u}); \nabla \times (\mathbf{u} + \mathbf{v}) == \nabla \times (\mathbf{u}) + \nabla \times (\mathbf{v})
  \nabla \cdot (\mathbf{u} \times \mathbf{v}) == (\mathbf{v}) \cdot (\nabla \times (\mathbf{u})) - (\mathbf{u}) \cdot (\nabla \times (\mathbf{v}))
  \nabla \times (\nabla \times (\mathbf{u})) == \nabla (\nabla \cdot (\mathbf{u})) - \nabla^2 (\mathbf{u})
  \frac{\partial}{\partial x} (\nabla \cdot (\mathbf{u})) == \nabla \cdot (\frac{\partial}{\partial x} (\mathbf{u}))

  \delta_{i j} f_{j} => f_{i}; \delta_{i j} f_{i} g_{j} == f_{i} g_{i}; f_{i j} g_{j} => f_{i l} g_{l}; f_{i j} g_{j} => \delta_{j l} f_{i j} g_{l}
  \epsilon_{i j l} => \epsilon_{j l i}; \epsilon_{i j l} => -\epsilon_{j i l}; \epsilon_{i j l} => -\epsilon_{i l j}; \delta_{i j} => \delta_{j i}
  \sum_{x} k a == k \sum_{x} a; \sum_{x} (a + b) == (\sum_{x} a) + (\sum_{x} b); \sum_{x} (a - b) == (\sum_{x} a) - (\sum_{x} b)
  \sum_{x} \sum_{y} a => \sum_{y} \sum_{x} a; \sum_{x} \frac{a}{k} == \frac{1}{k} \sum_{x} a; \sum_{x} (-a) == -\sum_{x} a

  \mathbb{E}[a + b] == \mathbb{E}[a] + \mathbb{E}[b]; \mathbb{E}[a - b] == \mathbb{E}[a] - \mathbb{E}[b]; \mathbb{E}[m a] == m \mathbb{E}[a]
  \operatorname{Var}(a) == \mathbb{E}[a^2] - (\mathbb{E}[a])^2; \operatorname{Var}(a) == \mathbb{E}[(a - \mathbb{E}[a])^2]
  \mathbb{E}[a^2] => \operatorname{Var}(a) + (\mathbb{E}[a])^2; \operatorname{Var}(m a) == m^2 \operatorname{Var}(a); \operatorname{Var}(a + m) => \operatorname{Var}(a)
  \operatorname{Var}(a + b) == \operatorname{Var}(a) + \operatorname{Var}(b) + 2 \operatorname{Cov}(a, b); \operatorname{Cov}(a, b) => \operatorname{Cov}(b, a)
  \operatorname{Var}(a - b) == \operatorname{Var}(a) + \operatorname{Var}(b) - 2 \operatorname{Cov}(a, b); \operatorname{Cov}(m a, b) == m \operatorname{Cov}(a, b)
  \operatorname{Cov}(a, b) == \mathbb{E}[a b] - \mathbb{E}[a] \mathbb{E}[b]; \operatorname{Cov}(a + b, c) == \operatorname{Cov}(a, c) + \operatorname{Cov}(b, c)
  P(x \mid y) == \frac{P(x, y)}{P(y)}; P(x, y) == P(x \mid y) P(y); P(x \mid y) == \frac{P(y \mid x) P(x)}{P(y)}
  P(x, y, l) == P(x \mid y, l) P(y, l); H(x, y) == H(x) + H(y \mid x); H(x \mid y) == H(x, y) - H(y)

  [\hat{A}, \hat{B}] == \hat{A} \hat{B} - \hat{B} \hat{A}; [\hat{A}, \hat{B}] => -[\hat{B}, \hat{A}]; \{\hat{A}, \hat{B}\} == \hat{A} \hat{B} + \hat{B} \hat{A}
  [\hat{A}, \hat{B} \hat{C}] == [\hat{A}, \hat{B}] \hat{C} + \hat{B} [\hat{A}, \hat{C}]; [\hat{A} + \hat{B}, \hat{C}] == [\hat{A}, \hat{C}] + [\hat{B}, \hat{C}]
  [\hat{A} \hat{B}, \hat{C}] == \hat{A} [\hat{B}, \hat{C}] + [\hat{A}, \hat{C}] \hat{B}; \hat{A} \hat{B} => \hat{B} \hat{A} + [\hat{A}, \hat{B}]
  (\hat{A} \hat{B})^\dagger == \hat{B}^\dagger \hat{A}^\dagger; (\hat{A} + \hat{B})^\dagger == \hat{A}^\dagger + \hat{B}^\dagger; (\hat{A}^\dagger)^\dagger => \hat{A}
  \hat{A} (p + q) == \hat{A} p + \hat{A} q; (\hat{A} + \hat{B}) \hat{C} == \hat{A} \hat{C} + \hat{B} \hat{C}; \hat{A}^2 == \hat{A} \hat{A}
  (\hat{A} + \hat{B})^2 => \hat{A}^2 + \hat{A} \hat{B} + \hat{B} \hat{A} + \hat{B}^2
  (\langle x | \hat{A} | y \rangle)^{*} == \langle y | \hat{A}^\dagger | x \rangle
  |a|^2 == a a^{*}; (a b)^{*} == a^{*} b^{*}; (a + b)^{*} == a^{*} + b^{*}; \operatorname{Re}(a) == \frac{a + a^{*}}{2}; \operatorname{Im}(a^{*}) == -\operatorname{Im}(a)`;

/** The same thing as other authors write it. A form takes one of these everywhere or nowhere. */
export const notations = tex`
  \mathbf{A}^\top == \mathbf{A}'; \det(\mathbf{A}) == |\mathbf{A}|; e^p == \exp(p); \ln(a) == \log(a)
  \mathbb{E}[p] == \langle p \rangle; \mathbb{E}[p] == E[p]; E[p] == \langle p \rangle; \operatorname{Var}(a) == \mathbb{V}[a]
  \mathbf{u} \cdot \mathbf{v} == \langle \mathbf{u}, \mathbf{v} \rangle; \mathbf{u}^\top \mathbf{v} == \langle \mathbf{u}, \mathbf{v} \rangle
  p := q => p = q; p \equiv q => p = q; \|p\| == \|p\|_2; \|\mathbf{u}\| == |\mathbf{u}|; (a b)^{*} == \overline{a b}; \sqrt{a} == a^{\frac{1}{2}}; \frac{p}{a} => \frac{1}{a} \cdot p
  \frac{d}{dx} f(x) == f'(x); \frac{d^2}{dx^2} f(x) == f''(x); \frac{d}{dx} (p) == \frac{\partial}{\partial x} (p)
  \nabla_{\mathbf{x}} (a) == \frac{\partial}{\partial \mathbf{x}} (a)`;
