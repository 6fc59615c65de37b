const tex = String.raw;

/**
 * Rewritings, each true wherever both sides are defined. `==` works both ways and `=>` from left to right.
 * a, b, c and d stand for any scalar, x for a letter, k for a scalar without x, and n for a whole number above 1;
 * bold letters stand for any matrix or vector, and p and q for anything at all.
 */
export const identities = tex`
  a \cdot (p + q) == a p + a q; a \cdot (p - q) == a p - a q; -(p + q) == -p - q; -(p - q) == q - p
  (a + b)^2 == a^2 + 2 a b + b^2; (a - b)^2 == a^2 - 2 a b + b^2; (a - b)^2 => (b - a)^2; a^2 - b^2 == (a - b) \cdot (a + b)
  a^2 - 1 == (a - 1) \cdot (a + 1); 1 - a^2 == (1 - a) \cdot (1 + a); a^2 == a \cdot a; a^3 == a \cdot a^2; 2 a == a + a
  a \cdot (b - c) => -a \cdot (c - b); a + a b == a \cdot (1 + b); a - a b == a \cdot (1 - b); |a - b| => |b - a|; |a b| == |a| \cdot |b|
  a + b => a \cdot (1 + \frac{b}{a}); |a|^2 => a^2; |a| == \sqrt{a^2}; \max(a, b) => \max(b, a)
  \frac{p}{b} == \frac{1}{b} \cdot p; \frac{a}{b} == a b^{-1}; \frac{1}{a} == a^{-1}; \frac{1}{a^b} == a^{-b}; \frac{a}{b^c} == a b^{-c}
  a \cdot \frac{b}{c} == \frac{a b}{c}; \frac{a}{b} \cdot \frac{c}{d} == \frac{a c}{b d}; \frac{a}{b c} == \frac{1}{b} \cdot \frac{a}{c}
  \frac{p + q}{c} == \frac{p}{c} + \frac{q}{c}; \frac{p - q}{c} == \frac{p}{c} - \frac{q}{c}; -\frac{a}{b} == \frac{-a}{b}
  \frac{a}{b} + \frac{c}{d} => \frac{a d + b c}{b d}; \frac{a}{b} - \frac{c}{d} => \frac{a d - b c}{b d}; \frac{p}{2} == 0.5 p
  a + \frac{b}{c} => \frac{a c + b}{c}; a - \frac{b}{c} => \frac{a c - b}{c}; \frac{a}{b - c} == -\frac{a}{c - b}
  \frac{a}{\frac{b}{c}} => \frac{a c}{b}; \frac{\frac{a}{b}}{c} == \frac{a}{b c}; \frac{a - b}{c - d} => \frac{b - a}{d - c}
  \frac{a}{b} => \frac{2 a}{2 b}; \frac{a}{b} => \frac{a b}{b^2}; a + b => 2 a + b - a; a b => \frac{a^2 b}{a}; a^n => a \cdot a^{n - 1}
  \sqrt{a} == a^{\frac{1}{2}}; \sqrt[n]{a} == a^{\frac{1}{n}}; \frac{1}{\sqrt{a}} == a^{-\frac{1}{2}}; \frac{a}{\sqrt{b}} => \frac{a \sqrt{b}}{b}
  \sqrt{a b} == \sqrt{a} \sqrt{b}; \sqrt{\frac{a}{b}} == \frac{\sqrt{a}}{\sqrt{b}}; a^{\frac{3}{2}} == a \sqrt{a}
  (a b)^n == a^n b^n; (\frac{a}{b})^n == \frac{a^n}{b^n}; (a^b)^n => a^{n b}; a^{b + c} == a^b a^c; a^{b - c} == \frac{a^b}{a^c}
  e^a == \exp(a); e^{-a} == \frac{1}{e^a}; n^a == e^{a \ln(n)}; \exp(a + b) == \exp(a) \exp(b); \frac{1}{1 + e^{-a}} == \frac{e^a}{1 + e^a}
  \ln(a b) == \ln(a) + \ln(b); \ln(\frac{a}{b}) == \ln(a) - \ln(b); \ln(a^b) == b \ln(a); \ln(\sqrt{a}) == \frac{1}{2} \ln(a); \ln(e^a) => a
  \log(a b) == \log(a) + \log(b); \log(\frac{a}{b}) == \log(a) - \log(b); \log(a^b) == b \log(a); -\ln(a) == \ln(\frac{1}{a})
  \tan(a) == \frac{\sin(a)}{\cos(a)}; \cot(a) == \frac{\cos(a)}{\sin(a)}; \sec(a) == \frac{1}{\cos(a)}; \csc(a) == \frac{1}{\sin(a)}
  \sin^2(a) == 1 - \cos^2(a); \cos^2(a) == 1 - \sin^2(a); \tan^2(a) == \sec^2(a) - 1; \sec^2(a) == 1 + \tan^2(a); \cot(a) == \frac{1}{\tan(a)}
  \sin^2(a) == \frac{1 - \cos(2 a)}{2}; \cos^2(a) == \frac{1 + \cos(2 a)}{2}; \sin(2 a) == 2 \sin(a) \cos(a)
  \cos(2 a) == \cos^2(a) - \sin^2(a); \cos(2 a) == 2 \cos^2(a) - 1; \cos(2 a) == 1 - 2 \sin^2(a); \sin(-a) == -\sin(a); \cos(-a) => \cos(a)
  \sin(a + b) == \sin(a) \cos(b) + \cos(a) \sin(b); \cos(a + b) == \cos(a) \cos(b) - \sin(a) \sin(b); \cos(a - b) => \cos(b - a)
  \cos(a - b) == \cos(a) \cos(b) + \sin(a) \sin(b); \sin(a) \cos(b) => \frac{\sin(a + b) + \sin(a - b)}{2}; \cos(a) == \sin(\frac{\pi}{2} - a)
  \sinh(a) == \frac{e^a - e^{-a}}{2}; \cosh(a) == \frac{e^a + e^{-a}}{2}; \tanh(a) == \frac{\sinh(a)}{\cosh(a)}
  \binom{a}{b} == \frac{a!}{b! \cdot (a - b)!}; \binom{a}{b} => \binom{a}{a - b}; a! => a \cdot (a - 1)!
  \int k a \, dx == k \int a \, dx; \int (a + b) \, dx == (\int a \, dx) + (\int b \, dx); \int \frac{a}{k} \, dx == \frac{1}{k} \int a \, dx
  \int_c^d k a \, dx == k \int_c^d a \, dx; \int_c^d (a + b) \, dx == (\int_c^d a \, dx) + (\int_c^d b \, dx); \int_c^d a \, dx == -\int_d^c a \, dx
  \sum_{x=c}^{d} k a == k \sum_{x=c}^{d} a; \sum_{x=c}^{d} (a + b) == (\sum_{x=c}^{d} a) + (\sum_{x=c}^{d} b)
  \sum_{x=c}^{d} \frac{a}{k} == \frac{1}{k} \sum_{x=c}^{d} a; \sum_{x=c}^{d} (-a) == -\sum_{x=c}^{d} a
  \log(\prod_{x=c}^{d} a) == \sum_{x=c}^{d} \log(a); \prod_{x=c}^{d} a b == (\prod_{x=c}^{d} a) \cdot (\prod_{x=c}^{d} b)
  \lim_{x \to c} k a == k \lim_{x \to c} a
  \frac{a}{2} + \frac{a}{2} => a; a^2 + 2 a + 1 == (a + 1)^2; a^3 - b^3 == (a - b) \cdot (a^2 + a b + b^2); (-a)^2 => a^2; \sqrt{a} \sqrt{a} => a
  \sin^2(a) + \cos^2(a) => 1; \cosh^2(a) == 1 + \sinh^2(a); \tan(2 a) == \frac{2 \tan(a)}{1 - \tan^2(a)}; \sin(a - b) == \sin(a) \cos(b) - \cos(a) \sin(b)
  \ln(a) => \ln|a|; e^{\ln(a)} => a; \log_{n}(a) == \frac{\ln(a)}{\ln(n)}; (e^a)^b == e^{a b}; \frac{a}{b} => \frac{-a}{-b}; \frac{a b}{a c} => \frac{b}{c}`;

/** Rewritings of a whole statement that keep its solutions. */
export const rearrangements = tex`
  p = q => q = p; p = q => q = p; p = q == p - q = 0; p = q => -p = -q; p = q + b => p - b = q; p = q - b => p + b = q
  p + b = q => p = q - b; p = n q => \frac{p}{n} = q; p = \frac{q}{b} => b p = q; x = k a => a = \frac{x}{k}; p = q => 2 p = 2 q
  a < b == b > a; a \le b == b \ge a; a < b == a - b < 0; a \le b == 0 \le b - a; a \ge b => -a \le -b; a \le b + c => a - c \le b
  p = b q => \frac{p}{b} = q; a = \frac{b}{c} => c = \frac{b}{a}; p = -q => p + q = 0; p + q = 0 => p = -q; p = q + b => p - q = b
  p = \frac{q}{b} + c => b p = q + b c; a = b c + d => \frac{a - d}{b} = c; \frac{p}{a} = \frac{q}{b} => b p = a q; a = \ln(b) => e^a = b
  a = \frac{b c}{d} => \frac{a}{b} = \frac{c}{d}; \frac{p}{b} = q => p = b q; a b = c => a = \frac{c}{b}; p - b = q => p = q + b
  a = e^b => \ln(a) = b; p = \frac{1}{b} q => b p = q; \mathbf{u} = \mathbf{A}^{-1} \mathbf{v} == \mathbf{A} \mathbf{u} = \mathbf{v}
  \mathbf{u} = \mathbf{v} + \mathbf{w} => \mathbf{u} - \mathbf{w} = \mathbf{v}; \mathbf{A} = \mathbf{B} + \mathbf{C} => \mathbf{A} - \mathbf{C} = \mathbf{B}`;

/** Rules that people wrongly believe. */
export const fallacies = tex`
  (a + b)^2 => a^2 + b^2; (a - b)^2 => a^2 - b^2; \sqrt{a + b} => \sqrt{a} + \sqrt{b}; \frac{a}{b + c} => \frac{a}{b} + \frac{a}{c}
  \frac{a}{b} + \frac{c}{d} => \frac{a + c}{b + d}; \ln(a + b) => \ln(a) + \ln(b); \ln(a b) => \ln(a) \ln(b); e^{a + b} => e^a + e^b
  a \cdot (p + q) => a p + q; -(p + q) => -p + q; \sin(2 a) => 2 \sin(a); (a^b)^c => a^{b + c}; a^b a^c => a^{b c}; \sqrt{a^2} => a
  |a + b| => |a| + |b|; \sum_{x=c}^{d} a b => (\sum_{x=c}^{d} a) \cdot (\sum_{x=c}^{d} b)
  (\mathbf{A} \mathbf{B})^\top => \mathbf{A}^\top \mathbf{B}^\top; (\mathbf{A} \mathbf{B})^{-1} => \mathbf{A}^{-1} \mathbf{B}^{-1}
  (\mathbf{A} + \mathbf{B})^{-1} => \mathbf{A}^{-1} + \mathbf{B}^{-1}; \det(\mathbf{A} + \mathbf{B}) => \det(\mathbf{A}) + \det(\mathbf{B})
  \operatorname{tr}(\mathbf{A} \mathbf{B}) => \operatorname{tr}(\mathbf{A}) \operatorname{tr}(\mathbf{B}); \mathbf{A} + \mathbf{A}^\top => 2 \mathbf{A}
  \operatorname{tr}(\mathbf{A} \mathbf{B} \mathbf{C}) => \operatorname{tr}(\mathbf{B} \mathbf{A} \mathbf{C}); \mathbf{u} \times \mathbf{v} => \mathbf{v} \times \mathbf{u}
  \mathbb{E}[a b] => \mathbb{E}[a] \mathbb{E}[b]; \mathbb{E}[a^2] => (\mathbb{E}[a])^2; \operatorname{Var}(m a) => m \operatorname{Var}(a)
  \operatorname{Var}(a + b) => \operatorname{Var}(a) + \operatorname{Var}(b); P(x \mid y) => P(y \mid x); P(x, y) => P(x) P(y)
  \nabla \cdot (a \mathbf{u}) => a \nabla \cdot (\mathbf{u}); \frac{\partial}{\partial x} (a b) => a \cdot \frac{\partial}{\partial x} (b)
  (\hat{A} \hat{B})^\dagger => \hat{A}^\dagger \hat{B}^\dagger; [\hat{A}, \hat{B}] => [\hat{B}, \hat{A}]; f_{i j} => f_{j i}; \epsilon_{i j l} => \epsilon_{j i l}`;
