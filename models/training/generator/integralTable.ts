const tex = String.raw;

/** Integrands and their antiderivatives by x. a and b are small whole numbers, and r is an exponent other than -1. */
export const integralTable = tex`
  x^r => \frac{x^{r + 1}}{r + 1}; x^r => \frac{x^{r + 1}}{r + 1}; x^r => \frac{x^{r + 1}}{r + 1}; \frac{1}{x} => \ln(x); \frac{1}{x} => \ln(x)
  e^x => e^x; e^x => e^x; \sin(x) => -\cos(x); \cos(x) => \sin(x); \sec^2(x) => \tan(x); \csc^2(x) => -\cot(x)
  \sec(x) \tan(x) => \sec(x); \csc(x) \cot(x) => -\csc(x); \tan(x) => -\ln(\cos(x)); \cot(x) => \ln(\sin(x))
  \sec(x) => \ln(\sec(x) + \tan(x)); \csc(x) => -\ln(\csc(x) + \cot(x)); \sinh(x) => \cosh(x); \cosh(x) => \sinh(x)
  \sec(x) => \operatorname{artanh}(\sin(x)); \csc(x) => -\operatorname{artanh}(\cos(x)); \tanh(x) => \ln(\cosh(x))
  (a + 1)^x => \frac{(a + 1)^x}{\ln(a + 1)}; \tan^2(x) => \tan(x) - x; \cot^2(x) => -\cot(x) - x
  \sin^2(x) => \frac{x}{2} - \frac{\sin(2 x)}{4}; \cos^2(x) => \frac{x}{2} + \frac{\sin(2 x)}{4}
  \sin^2(x) => \frac{x}{2} - \frac{\sin(x) \cos(x)}{2}; \cos^2(x) => \frac{x}{2} + \frac{\sin(x) \cos(x)}{2}
  \sin^4(x) => \frac{3 x}{8} - \frac{3 \sin(x) \cos(x)}{8} - \frac{\sin^3(x) \cos(x)}{4}
  \cos^4(x) => \frac{3 x}{8} + \frac{3 \sin(x) \cos(x)}{8} + \frac{\cos^3(x) \sin(x)}{4}
  \sin^2(x) \cos^2(x) => \frac{x}{8} + \frac{\sin(x) \cos(x)}{8} - \frac{\sin(x) \cos^3(x)}{4}
  \tan^3(x) => \frac{\tan^2(x)}{2} + \ln(\cos(x)); \tan^4(x) => \frac{\tan^3(x)}{3} - \tan(x) + x
  \sec^3(x) => \frac{\sec(x) \tan(x)}{2} + \frac{\ln(\sec(x) + \tan(x))}{2}
  \frac{1}{1 + \cos(x)} => \frac{\sin(x)}{1 + \cos(x)}; \frac{1}{1 - \sin(x)} => \frac{\cos(x)}{1 - \sin(x)}
  \sin(a x) \cos((a + b) x) => \frac{\cos(b x)}{2 b} - \frac{\cos((2 a + b) x)}{4 a + 2 b}
  \sin(a x) \sin((a + b) x) => \frac{\sin(b x)}{2 b} - \frac{\sin((2 a + b) x)}{4 a + 2 b}
  \cos(a x) \cos((a + b) x) => \frac{\sin(b x)}{2 b} + \frac{\sin((2 a + b) x)}{4 a + 2 b}
  \frac{1}{x^2 + a^2} => \frac{\arctan(\frac{x}{a})}{a}; \frac{1}{x^2 + 1} => \arctan(x); \frac{x^2}{x^2 + a^2} => x - a \arctan(\frac{x}{a})
  \frac{1}{x^2 + a + 1} => \frac{\arctan(\frac{x}{\sqrt{a + 1}})}{\sqrt{a + 1}}
  \frac{1}{x^2 + 2 b x + b^2 + a^2} => \frac{\arctan(\frac{x + b}{a})}{a}
  \frac{x}{x^2 + 2 b x + b^2 + a^2} => \frac{\ln(x^2 + 2 b x + b^2 + a^2)}{2} - \frac{b \arctan(\frac{x + b}{a})}{a}
  \frac{1}{a^2 - x^2} => \frac{\operatorname{artanh}(\frac{x}{a})}{a}; \frac{1}{x^2 - a^2} => \frac{\ln(x - a)}{2 a} - \frac{\ln(x + a)}{2 a}
  \frac{1}{(x^2 + a^2)^2} => \frac{x}{2 a^2 (x^2 + a^2)} + \frac{\arctan(\frac{x}{a})}{2 a^3}
  \frac{1}{\sqrt{a^2 - x^2}} => \arcsin(\frac{x}{a}); \frac{1}{\sqrt{x^2 + a^2}} => \operatorname{arsinh}(\frac{x}{a})
  \frac{1}{\sqrt{x^2 + a}} => \ln(x + \sqrt{x^2 + a}); \frac{1}{\sqrt{x^2 - a}} => \ln(x + \sqrt{x^2 - a})
  \sqrt{a^2 - x^2} => \frac{x \sqrt{a^2 - x^2}}{2} + \frac{a^2 \arcsin(\frac{x}{a})}{2}
  \sqrt{x^2 + a^2} => \frac{x \sqrt{x^2 + a^2}}{2} + \frac{a^2 \operatorname{arsinh}(\frac{x}{a})}{2}
  \frac{x^2}{\sqrt{a^2 - x^2}} => \frac{a^2 \arcsin(\frac{x}{a})}{2} - \frac{x \sqrt{a^2 - x^2}}{2}
  \frac{1}{x^2 \sqrt{a - x^2}} => -\frac{\sqrt{a - x^2}}{a x}; \frac{1}{x^2 \sqrt{x^2 + a}} => -\frac{\sqrt{x^2 + a}}{a x}
  \frac{1}{x^2 \sqrt{x^2 - a}} => \frac{\sqrt{x^2 - a}}{a x}; \frac{1}{(x^2 + a)^{\frac{3}{2}}} => \frac{x}{a \sqrt{x^2 + a}}
  \frac{\sqrt{a^2 - x^2}}{x^2} => -\frac{\sqrt{a^2 - x^2}}{x} - \arcsin(\frac{x}{a})
  \frac{\sqrt{x^2 - a^2}}{x} => \sqrt{x^2 - a^2} - a \arctan(\frac{\sqrt{x^2 - a^2}}{a})
  \frac{1}{x \sqrt{x^2 + a^2}} => -\frac{\operatorname{artanh}(\frac{a}{\sqrt{x^2 + a^2}})}{a}
  \frac{1}{a + \sqrt{x}} => 2 \sqrt{x} - 2 a \ln(a + \sqrt{x}); \frac{\sqrt{x}}{x + a^2} => 2 \sqrt{x} - 2 a \arctan(\frac{\sqrt{x}}{a})
  \frac{1}{a + e^x} => \frac{x}{a} - \frac{\ln(a + e^x)}{a}; \frac{x}{x + a} => x - a \ln(x + a)
  x e^x => x e^x - e^x; x^2 e^x => x^2 e^x - 2 x e^x + 2 e^x; x^3 e^x => x^3 e^x - 3 x^2 e^x + 6 x e^x - 6 e^x
  x \sin(x) => \sin(x) - x \cos(x); x \cos(x) => \cos(x) + x \sin(x); x \sec^2(x) => x \tan(x) + \ln(\cos(x))
  x^2 \sin(x) => 2 \cos(x) + 2 x \sin(x) - x^2 \cos(x); x^2 \cos(x) => x^2 \sin(x) + 2 x \cos(x) - 2 \sin(x)
  x \sinh(x) => x \cosh(x) - \sinh(x); x \cosh(x) => x \sinh(x) - \cosh(x)
  x \sin^2(x) => \frac{x^2}{4} - \frac{x \sin(x) \cos(x)}{2} + \frac{\sin^2(x)}{4}
  \ln(x) => x \ln(x) - x; \ln^2(x) => x \ln^2(x) - 2 x \ln(x) + 2 x; \ln(x^2 + 1) => x \ln(x^2 + 1) - 2 x + 2 \arctan(x)
  x^r \ln(x) => \frac{x^{r + 1} \ln(x)}{r + 1} - \frac{x^{r + 1}}{(r + 1)^2}
  x^r \ln^2(x) => \frac{x^{r + 1} \ln^2(x)}{r + 1} - \frac{2 x^{r + 1} \ln(x)}{(r + 1)^2} + \frac{2 x^{r + 1}}{(r + 1)^3}
  e^{a x} \sin(b x) => \frac{a e^{a x} \sin(b x)}{a^2 + b^2} - \frac{b e^{a x} \cos(b x)}{a^2 + b^2}
  e^{a x} \cos(b x) => \frac{a e^{a x} \cos(b x)}{a^2 + b^2} + \frac{b e^{a x} \sin(b x)}{a^2 + b^2}
  \arctan(x) => x \arctan(x) - \frac{\ln(1 + x^2)}{2}; \arcsin(x) => x \arcsin(x) + \sqrt{1 - x^2}
  \arccos(x) => x \arccos(x) - \sqrt{1 - x^2}; x \arctan(x) => \frac{x^2 \arctan(x)}{2} + \frac{\arctan(x)}{2} - \frac{x}{2}
  \sin(\ln(x)) => \frac{x \sin(\ln(x))}{2} - \frac{x \cos(\ln(x))}{2}; e^{\sqrt{x}} => 2 \sqrt{x} e^{\sqrt{x}} - 2 e^{\sqrt{x}}`;

/**
 * An integrand, with a whole m and any r, that a substitution turns into a sum of powers. Each row has the integrand,
 * the new variable in terms of x, and the integrand in terms of the new variable, which is written x again.
 */
export const substitutionTable = tex`
  x^m (a x + b)^r, a x + b, \frac{(x - b)^m x^r}{a^{m + 1}}; x^m (b - a x)^r, b - a x, -\frac{(b - x)^m x^r}{a^{m + 1}}
  x^{2 m + 1} (x^2 + b)^r, x^2 + b, \frac{(x - b)^m x^r}{2}; x^{2 m + 1} (b - x^2)^r, b - x^2, -\frac{(b - x)^m x^r}{2}
  x^{3 m + 2} (x^3 + b)^r, x^3 + b, \frac{(x - b)^m x^r}{3}; e^{(m + 1) x} (e^x + b)^r, e^x + b, (x - b)^m x^r
  \sin^{2 m + 1}(x) (\cos(x))^r, \cos(x), -(1 - x^2)^m x^r; \cos^{2 m + 1}(x) (\sin(x))^r, \sin(x), (1 - x^2)^m x^r
  \sec^{2 m + 2}(x) (\tan(x))^r, \tan(x), (1 + x^2)^m x^r; \csc^{2 m + 2}(x) (\cot(x))^r, \cot(x), -(1 + x^2)^m x^r
  \tan^{2 m + 1}(x) (\sec(x))^r, \sec(x), (x^2 - 1)^m x^{r - 1}; x^r (a x - b)^m, x, x^r (a x - b)^m
  x^r (x^2 + b)^m, x, x^r (x^2 + b)^m; (\sqrt{x} + b)^r, \sqrt{x} + b, 2 (x - b) x^r`;

/** The terms of partial fractions. */
export const partialFractions = tex`
  \frac{1}{x + a} => \ln(x + a); \frac{1}{x - a} => \ln(x - a); \frac{1}{x} => \ln(x); \frac{1}{x - a} => \ln(a - x)
  \frac{1}{b x + a} => \frac{\ln(b x + a)}{b}; \frac{1}{(x + a)^2} => -\frac{1}{x + a}; \frac{1}{(x - a)^2} => -\frac{1}{x - a}
  \frac{1}{x^2} => -\frac{1}{x}; 1 => x; x => \frac{x^2}{2}; \frac{x}{x^2 + a} => \frac{\ln(x^2 + a)}{2}
  \frac{1}{x^2 + 1} => \arctan(x); \frac{1}{x^2 + a^2} => \frac{\arctan(\frac{x}{a})}{a}; \frac{1}{x + a} => \ln(x + a)`;
