import { expect, test } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { readsAs, readsLike, readsUnlike, shape, table, tex } from './reading';

readsLike(
  'a bar between two parts may be doubled or sized from one side',
  tex`D(q(z|x) || p(z)) ⟹ D(q(z \mid x) \| p(z))
  E\left[\left. X \right| Y\right] ⟹ E[X \mid Y]
  \left\{ x \left| x > 0 \right.\right\} ⟹ \{x \mid x > 0\}
  \langle a |b|^2 \rangle ⟹ \left\langle a \left|b\right|^2 \right\rangle`,
);

readsLike(
  'brackets may be signs, face outwards, or go on after a matrix in the next row',
  tex`\left<\right. a | H | b \left.\right> ⟹ \langle a|H|b\rangle
  \left. (a+b) \right/ c + 2\left/ (d+1) \right. ⟹ \frac{a+b}{c} + \frac{2}{d+1}
  <x> = 3 ⟹ \langle x \rangle = 3
  ]0,1[ \times ]a,b] ⟹ (0,1) \times (a,b]
  y = \left( \begin{bmatrix} a \end{bmatrix} \right. \\ \left. + B \right) ⟹ y = (\begin{bmatrix} a \end{bmatrix} + B)`,
);

readsLike(
  'a point is a product, part of an abbreviation, or idle',
  tex`(\mathbf{u}.\nabla)\mathbf{v} = \nabla.\mathbf{w} ⟹ (\mathbf{u}\cdot\nabla)\mathbf{v} = \nabla\cdot\mathbf{w}
  z + c.c. = 0 ⟹ z + \text{c.c.} = 0
  \min_x f(x) \quad s.t. \quad x > 0 ⟹ \min_x f(x) \quad \text{s.t.} \quad x > 0
  N(1000., 10.) + \frac{\text{const}.}{z} ⟹ N(1000, 10) + \frac{\text{const}}{z}`,
);

readsAs(
  'a subscript with a direction, an abbreviation or a leading comma is part of a name',
  tex`v_{1\perp} + v_{1\parallel} ⟹ (add v_{1\perp} v_{1\parallel})
  n_{\rm stim.~em.} ⟹ n_{stim.em.}
  u_{,i} ⟹ u_{,i}
  \mathtt{max\_iter2} ⟹ (text:max_iter2)`,
);

readsLike(
  'a cross with nothing after it makes a matrix of a vector',
  tex`[\omega\times] R ⟹ [\omega^\times] R
  \omega\times = S ⟹ \omega^\times = S`,
);

readsLike(
  'the commands of plain TeX and the rarer ones of amsmath are read',
  tex`\pmatrix{a & b \cr c & d} ⟹ \begin{pmatrix} a & b \\ c & d \end{pmatrix}
  f = \cases{1 & if $x$ \cr 0 & else} ⟹ f = \begin{cases} 1 & \text{if } x \\ 0 & \text{else} \end{cases}
  a \buildrel \rm def \over = b ⟹ a := b
  \Tilde{X} + \skew{2}{\hat}{f} + \Dot{y} ⟹ \tilde{X} + \hat{f} + \dot{y}
  \phantomsection a ≜ b\textsubscript{eff} ⟹ a := b_{\mathrm{eff}}`,
);

readsAs(
  'these superscripts are no powers',
  tex`W^{[2]} ⟹ (^() W 2)
  L^2(\Omega) ⟹ (call (^{2} L) \Omega)
  \mathbf{u}^{n+1} ⟹ (^() \mathbf{u} (add n 1))
  T^{M2L} ⟹ (^{M2L} T)
  3.1^{+0.2}_{-0.1} ⟹ (^{+0.2} (index 3.1 (neg 0.1)))
  R_B {}^B v ⟹ (mul R_{B} (\prescript B _ v))`,
);

readsLike(
  'a modulus may stand inside cases and sets, or be a function',
  tex`f = \begin{cases} 1 & : d \equiv 1 \pmod 4 \end{cases} ⟹ f = \begin{cases} 1 & d \equiv 1 \bmod 4 \end{cases}
  y = \operatorname{mod}(x, 2) ⟹ y = \operatorname{mod}\left(x, 2\right)`,
);

readsLike(
  'signs that stand for brackets are paired after a factor too',
  tex`a \parallel x \parallel^2 + b \mid y \mid ⟹ a \|x\|^2 + b |y|
  P(a \mid b) + P(c \mid d) ⟹ P(a | b) + P(c | d)
  x \in [0, 1[ ⟹ x \in [0, 1)`,
);

readsLike(
  'an array may only break a long sum',
  tex`2\left[\begin{array}{l} a + \\ b \\ + c \end{array}\right] ⟹ 2(a + b + c)
  \left[\begin{array}{r} 1 \\ +2 \\ 0 \end{array}\right] ⟹ \begin{bmatrix} 1 \\ 2 \\ 0 \end{bmatrix}`,
);

readsAs(
  'a barred integral is no plain one, and a product of differentials is a measure',
  tex`\Xint-_0^1 f \,dx ⟹ (bigOperator:\fint (mul f (differential:d x)) 0 1)
  \int \prod_i dx_i ⟹ (bigOperator:\int (series:\prod (differential:d (index x i)) i _ _) _ _)`,
);

readsLike('the sine has a Spanish and Portuguese name', tex`\operatorname{sen} 2x ⟹ \sin 2x`);

readsLike(
  'signs that are built from pieces are one sign',
  tex`[\![ u ]\!] ⟹ \llbracket u \rrbracket
  x \in {\rm I\!R}^n ⟹ x \in \mathbb{R}^n
  1\!\!1_A ⟹ \mathbb{1}_A
  |\!| u |\!| ⟹ \|u\|
  |\!|\!| u |\!|\!| ⟹ |||u|||
  X \not\perp\!\!\!\perp Y ⟹ X \not\perp Y
  \not{p} + \not\!k ⟹ \slashed{p} + \slashed{k}
  \sum_k{}' a_k ⟹ {\sum_k}' a_k
  x += 1 ⟹ x \mathrel{+=} 1`,
);

readsUnlike(
  'brackets, bars and primes that change the meaning are kept',
  tex`X_{(i)} ⟹ X_i
  T_{[\mu\nu]} ⟹ T_{(\mu\nu)}
  T_{[\mu\nu]} ⟹ T_{[\nu\mu]}
  |||u||| ⟹ \|u\|
  {\sum_k}' a_k ⟹ \sum_k a_k
  {n \brack k} ⟹ {k \brack n}`,
);

readsLike(
  'a first derivative may be by a power, a product or an increment',
  tex`\frac{d\sigma}{dQ^2} ⟹ \frac{d\sigma}{d(Q^2)}
  d\sigma/dQ^2 ⟹ \frac{d\sigma}{d(Q^2)}
  \frac{\partial T}{\partial wn} ⟹ \frac{\partial T}{\partial (wn)}
  \frac{\partial f}{\partial \Delta x} ⟹ \frac{\partial f}{\partial (\Delta x)}`,
);

readsLike(
  'a number may have an exponent as in a program',
  tex`a / 1e-3 + 2.5E+4 ⟹ \frac{a}{1 \times 10^{-3}} + 2.5 \times 10^4
  2e-3 ⟹ 2 \cdot e - 3`,
);

readsLike(
  'a range keeps its last value before the next statement',
  tex`i = 1,\dots,n, j = 2 ⟹ i = 1,\dots,n \text{ and } j = 2`,
);

readsLike(
  'a product may be written as in French',
  tex`P_1.f^2 + x_i . \exp(y) ⟹ P_1 f^2 + x_i \exp(y)
  3.6 \: 10^{-4} ⟹ 3.6 \times 10^{-4}`,
);

readsLike(
  'pasted marks, nested dollars and rarer signs are read',
  tex`\cos${'\u2061'}\phi + {ln}^2 x ⟹ \cos\phi + \ln^2 x
  y = \text{$a + \text{$b$} + \frac{\text{$c$}}{2}$} ⟹ y = a + b + \frac{c}{2}
  dU = đQ ⟹ dU = \delta Q
  \frac{du}{dt}\bigg|^n ⟹ \frac{du}{dt}\bigg|_n
  \int \frac{dq^2}{q^2} ⟹ \int \frac{1}{q^2} \,dq^2
  K_{\textup{\uppercase\expandafter{\romannumeral 14}}} ⟹ K_{\mathrm{XIV}}`,
);

readsAs(
  'a turnstile may be negated, and an acronym is no power',
  tex`T \not\vdash p ⟹ (\not\vdash T p)
  T^{00} ⟹ (^{00} T)
  F_0^{ext} ⟹ (^{ext} F_{0})
  g^{NLO} ⟹ (^{NLO} g)`,
);

readsAs('a slash is an accent', tex`\slashed{p} - m ⟹ (add \slashed{p} (neg m))`);

table(
  'what is unfinished or unclear stays partial',
  tex`a = b \times
  a.b + 1
  d_1.d_2
  \left. a \right| b`,
  (latex) => expect.soft(parseFormula(latex).status, latex).toBe('partial'),
);

test('a letter that is labelled above keeps its label when that is shifted', () => {
  const symbols = { traitsOf: () => ({ properties: ['labelled above' as const] }) };
  expect(shape(parseFormula('U^{k-1}', undefined, symbols).tree)).toBe('(^() U (add k (neg 1)))');
});
