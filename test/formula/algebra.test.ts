import { describe, expect, test } from 'vitest';
import { withOtherGuesses } from '../../server/src/formula/guesses';
import { parseFormula } from '../../server/src/formula/read';
import { configured, readsAs, readsLike, readsUnlike, shape, table, tex } from './reading';

describe('arithmetic', () => {
  readsAs(
    'operators bind as a reader expects',
    tex`
    a - b + c ⟹ (add a (neg b) c)
    -x^2 ⟹ (neg (pow x 2))
    a \pm 2b ⟹ (add a (plusMinus:\pm (mul 2 b)))
    a/bc ⟹ (div a (mul b c))
    a/b \cdot c ⟹ (mul (div a b) c)
    1/2 mv^2 ⟹ (mul (div 1 2) (mul m (pow v 2)))
    x^23 ⟹ (mul (pow x 2) 3)
    (n+1)! ⟹ (factorial (group (add n 1)))
    a + b \bmod n + 1 ⟹ (add (mod (add a b) n) 1)
    ||x| - |y|| ⟹ (abs (add (abs x) (neg (abs y))))
    a < b \le c ⟹ (< \le a b c)`,
  );
  readsLike(
    'spellings of one operation read alike',
    tex`
    \frac12 + \dfrac ab + {c \over g} ⟹ 1/2 + a/b + c \div g
    \root 3 \of {x+1} ⟹ \sqrt[3]{x+1}
    {n \choose k} + \genfrac{(}{)}{0pt}{}{m}{k} ⟹ \binom nk + \binom mk
    \genfrac{}{}{}{0}{a}{b} ⟹ \frac ab
    \left[ a + b \right] \bigl\{ c + x \bigr\} ⟹ (a+b)(c+x)
    \mid x \mid + \parallel y \parallel ⟹ |x| + \|y\|
    1 + \cdot\cdot\cdot + n ⟹ 1 + ... + n
    α² ≤ x₁ − 2·π ⟹ \alpha^2 \leq x_1 - 2\pi`,
  );
});

describe('numbers and units', () => {
  readsAs(
    'a number keeps its value however it is written',
    tex`
    3{,}14 ⟹ 3.14
    1{,}000{,}000 + 12\,345 + 2,500 ⟹ (add 1000000 12345 2500)
    (1,250) ⟹ (list:( ) 1 250)
    17 500 ⟹ 17500
    .5 ⟹ 0.5
    2\frac13 ⟹ (add? 2 (div 1 3))
    2\frac{x}{3} ⟹ (mul 2 (div x 3))
    0.1\overline{6} ⟹ (div 15 90)
    5.\bar3 ⟹ (div 48 9)
    15\% + 30^\circ ⟹ (add (percent 15) (degree 30))
    \num{1,5e3} ⟹ (mul 1.5 (pow 10 3))`,
  );
  readsAs(
    'a unit is one factor after its amount',
    tex`
    5\,\mathrm{km/h} ⟹ (mul 5 (unit:km/h))
    9.8 \frac{\text{m}}{\text{s}^2} ⟹ (mul 9.8 (unit:m/s^2))
    \SI{3}{\kilo\gram} ⟹ (mul 3 (unit:kg))
    \unit[2]{kg} ⟹ (mul 2 (unit:kg))
    \unitfrac[8]{N}{m} ⟹ (mul 8 (unit:N/m))
    \text{35.1 kg} ⟹ (mul 35.1 (unit:kg))
    2\sec x ⟹ (mul 2 (sec x))`,
  );
});

describe('names', () => {
  readsAs(
    'a subscript that counts is an index, and any other is part of the name',
    tex`
    v_0 + x_{max} + c_{j\pm} ⟹ (add v_{0} x_{\mathrm{max}} c_{j\pm})
    a_{n+1} + A_{ij} ⟹ (add (index a (add n 1)) (index A i j))
    \Delta x^2 ⟹ (pow \Delta x 2)
    \delta t^2 ⟹ (pow \delta t 2)
    \delta x < \delta ⟹ (< (mul \delta x) \delta)
    \delta x y - \gamma y ⟹ (add (mul \delta x y) (neg (mul \gamma y)))
    \overrightarrow{PQ} + \triangle ABC ⟹ (add \vec{PQ} \triangle ABC)
    x^* + X^{\otimes n} ⟹ (add (^{*} x) (^{\otimes n} X))`,
  );
  readsAs(
    'italic letters are a product unless they spell a word',
    tex`
    velocity + dist ⟹ (add \mathrm{velocity} \mathrm{dist})
    nlogn + cos(x) + ln(y) ⟹ (add (mul n (log n)) (cos x) (ln y))
    mgh + abcde + ikx ⟹ (add (mul m g h) (mul a b c d e) (mul i k x))`,
  );
  readsLike(
    'fonts and accents that look alike are one name',
    tex`
    \bm{x} + {\bf y} + \widehat\theta ⟹ \mathbf x + \boldsymbol y + \hat{\theta}
    \text{rate} + x_\text{max} ⟹ \mathrm{rate} + x_{max}
    \mathrm{e}^{\mathrm{j} t} ⟹ e^{\mathrm{i} t}
    x\_1 + \mathbf{y}\_{i} &lt; a \* b ⟹ x_1 + \mathbf{y}_i < ab
    \operatorname{F\_score}(x) ⟹ \mathrm{F\_score}(x)`,
  );
  readsUnlike(
    'those that look different are not',
    tex`
    \mathbf{x} ⟹ x
    \mathbf{1} ⟹ 1
    \overrightarrow{PQ} ⟹ \overrightarrow{QP}
    \overrightarrow{P_1P_2} ⟹ \overrightarrow{P_2P_1}`,
  );
});

describe('functions', () => {
  readsAs(
    'an argument without brackets ends where a reader ends it',
    tex`
    \sin 2\pi x \cos y ⟹ (mul (sin (mul 2 \pi x)) (cos y))
    \sin x \cdot 10x ⟹ (mul (sin x) (mul 10 x))
    \cos x e^x ⟹ (mul (cos x) (pow e x))
    \sin \pi/2 + \sin x/x ⟹ (add (sin (div \pi 2)) (div (sin x) x))
    \Re \vec v e^{t} ⟹ (re (mul \vec{v} (pow e t)))
    \operatorname{rk} A + \text{proj}_v u ⟹ (add (call \mathrm{rk} A) (call \mathrm{proj}_{v} u))`,
  );
  readsAs(
    'scripts on a function are powers, inverses and bases',
    tex`
    \sin^2 x + \tan^{-1} x ⟹ (add (pow (sin x) 2) (arctan x))
    \log_2 n + \lg x + \lg_2 x ⟹ (add (log n 2) (log x 10) (log x 2))
    f^2(x) + f^{-1}(x) ⟹ (add (pow (call f x) 2) (call (pow f (neg 1)) x))`,
  );
  readsAs(
    'a letter before brackets is a call or a factor, by the rest of the formula',
    tex`
    f(x+1) ⟹ (call f (add x 1))
    h(x, y) ⟹ (call h x y)
    a(b+c) ⟹ (mul? a (group (add b c)))
    x(x+1) ⟹ (mul? x (group (add x 1)))
    y(t) + y(t+1) ⟹ (add (call? y t) (call? y (add t 1)))
    \vec r(t+h) ⟹ (call? \vec{r} (add t h))
    u(t-a) + x[n] ⟹ (add (call? u (add t (neg a))) (call? x n))
    \mathcal{L}\{y\} + f(a)(b) ⟹ (add (call \mathcal{L} y) (call (call f a) b))
    (f \circ g)(x) ⟹ (call (group (\circ f g)) x)`,
  );
  readsAs(
    'brackets that a factor would not need, or that hold a small step, make a call',
    tex`
    X(e^{it}) ⟹ (call? X (pow e (mul i t)))
    J_m(kr) ⟹ (call? (index J m) (mul k r))
    h(u(t)) ⟹ (call? h (call? u t))
    p(x^*) ⟹ (call? p (^{*} x))
    H^+(2r) ⟹ (call? (^{+} H) (mul 2 r))
    s(1+h) ⟹ (call? s (add 1 h))
    T = T(0) ⟹ (= T (call? T 0))
    (p^{-1})_*(u) ⟹ (call (index (group (pow p (neg 1))) *) u)`,
  );
  readsAs(
    'but not after a coefficient, or round matrices or a known function',
    tex`
    a(bc) ⟹ (mul? a (group (mul b c)))
    A(BC) ⟹ (mul? A (group (mul B C)))
    k(x+h) ⟹ (mul? k (group (add x h)))
    C(\ln x) ⟹ (mul? C (group (ln x)))
    X(2y) + X ⟹ (add (mul? X (group (mul 2 y))) X)
    \delta_k(b - a) ⟹ (mul? (index \delta k) (group (add b (neg a))))
    C_1\left[\begin{matrix} 1 \\ 0 \end{matrix}\right] ⟹ (mul C_{1} (matrix (row 1) (row 0)))`,
  );
  table(
    'the other reading makes each guess the other way',
    tex`
    a(b+c) ⟹ (call a (add b c))
    y(t)^2 ⟹ (mul y (pow (group t) 2))
    2\frac13 ⟹ (mul 2 (div 1 3))
    \langle a, b \rangle ⟹ (list:\langle \rangle a b)
    f(x) + 2(x+1) ⟹ none`,
    (latex, expected) => {
      const other = withOtherGuesses(parseFormula(latex).tree);
      expect(other ? shape(other) : 'none').toBe(expected);
    },
  );
  test('a declared function or constant needs no guess', () => {
    const symbols = configured({ functions: ['a'], constants: ['c'] });
    const [call, product] = parseFormula('a(b+1) + c(t)', undefined, symbols).tree.args;
    expect(shape(call)).toBe('(call a (add b 1))');
    expect(shape(product)).toBe('(mul c (group t))');
  });
});
