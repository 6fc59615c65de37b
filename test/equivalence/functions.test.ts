import { different, equivalent, neverMatched, neverRefuted, tex } from './verdicts';

equivalent(
  'branches: what holds is confirmed',
  tex`
    |x| ⟹ \begin{cases}x&x\ge0\\-x&x<0\end{cases}
    \max(a,b) ⟹ \frac{a+b+|a-b|}{2}
    \max(0,x) ⟹ \begin{cases}x&\text{if }x>0\\0&\text{otherwise}\end{cases}
    \max\{x,y\}+\min\{x,y\} ⟹ x+y
    \lfloor x\rfloor+\lfloor x+\tfrac12\rfloor ⟹ \lfloor2x\rfloor
    \operatorname{sgn}(x)|x| ⟹ x
    \lfloor n/2\rfloor+\lceil n/2\rceil-\lceil n/2\rceil ⟹ \lfloor n/2\rfloor
    \operatorname{ReLU}(x) ⟹ \max(x,0)
  `,
);

different(
  'branches: what fails is refuted',
  tex`
    \min(x,10^{12}) ⟹ x
    \begin{cases}1&x>0\\0&x\le0\end{cases} ⟹ \begin{cases}1&x\ge0\\0&x<0\end{cases}
    \begin{cases}x^2&x\ne2\\5&x=2\end{cases} ⟹ x^2
    \begin{cases}1&x=y\\0&x\neq y\end{cases} ⟹ 0
    \begin{cases}1&x=1\text{ and }y=2\\0&\text{otherwise}\end{cases} ⟹ 0
    \begin{cases}1&100<x<101\\0&\text{otherwise}\end{cases} ⟹ 0
    \begin{cases}1&x>100, y>100\\0&\text{otherwise}\end{cases} ⟹ 0
    \begin{cases}1&x^2+y^2<0.0001\\0&\text{otherwise}\end{cases} ⟹ 0
    \begin{cases}\frac{xy}{x^2+y^2}&(x,y)\ne(0,0)\\0&(x,y)=(0,0)\end{cases} ⟹ \begin{cases}\frac{xy}{x^2+y^2}&(x,y)\ne(0,0)\\1&(x,y)=(0,0)\end{cases}
    \lceil x\rceil ⟹ \lfloor x\rfloor+1
    \lfloor x/1000\rfloor ⟹ \lfloor x/1001\rfloor
    \lfloor x+y\rfloor ⟹ \lfloor x\rfloor+\lfloor y\rfloor
    (-1)^x\lfloor x\rfloor ⟹ (-1)^xx^2
    \max(f(x),100) ⟹ 100
  `,
);

neverMatched(
  'branches: what fails is never matched',
  tex`
    \begin{cases}+\infty&x>0\\-\infty&x<0\end{cases} ⟹ \begin{cases}-\infty&x>0\\+\infty&x<0\end{cases}x
    \begin{cases}1&x\in\mathbb{Q}\\0&x\notin\mathbb{Q}\end{cases} ⟹ \begin{cases}0&x\in\mathbb{Q}\\1&x\notin\mathbb{Q}\end{cases}
  `,
);

equivalent(
  'complex numbers: what holds is confirmed',
  tex`
    0.\overline{3} ⟹ \frac13
    e^{i\theta} ⟹ \cos\theta+i\sin\theta
    (a+bi)(a-bi) ⟹ a^2+b^2
    \frac{1}{1+i} ⟹ \frac{1-i}{2}
    |z|^2 ⟹ z\bar z
    \operatorname{Re}(z) ⟹ \frac{z+\bar{z}}{2}
    \overline{zw} ⟹ \bar z\bar w
    i^{i} ⟹ e^{-\pi/2}
    \frac{1}{1+j\omega RC} ⟹ \frac{1-j\omega RC}{1+\omega^2R^2C^2}
    \sqrt{-4} ⟹ 2i
    \binom{n}{k}+\binom{n}{k+1} ⟹ \binom{n+1}{k+1}
    \binom n2 ⟹ \frac{n(n-1)}2
    k\binom nk ⟹ n\binom{n-1}{k-1}
    \sqrt{-1} ⟹ i
    \Re(e^{i\omega t}) ⟹ \cos\omega t
    |e^{j\Omega}| ⟹ 1
  `,
);

different(
  'complex numbers: what fails is refuted',
  tex`
    \bar z ⟹ z^2
    \overline{z} ⟹ -z
    e^{i\pi} ⟹ 1
    i^2+j^2 ⟹ j^2-1+k
    |e^{ix}| ⟹ e^{x}
    \arg(zw) ⟹ \arg z+\arg w
    \sqrt{z^2}+\bar z ⟹ z+\bar z
    \overline{AB} ⟹ AB
  `,
);

neverMatched(
  'complex numbers: what fails is never matched',
  tex`
    x^{(i)}x^{(j)} ⟹ x^{(i+j)}
    \binom{10^{15}}{10^{14}} ⟹ 3
    \overline{x^2} ⟹ \bar x^2
    \overline{xy} ⟹ \bar x\bar y
    \overline{a+b} ⟹ a+b
  `,
);

neverRefuted(
  'complex numbers: what may hold is never refuted',
  tex`
    \delta_{ij}\delta_{ij} ⟹ \delta_{ij}
  `,
);

equivalent(
  'factorials and special functions: what holds is confirmed',
  tex`
    \frac{100!}{98!} ⟹ 9900
    \frac{(n+1)!}{(n-1)!} ⟹ n^2+n
    (2n)!! ⟹ 2^nn!
    (2n-1)!! ⟹ \frac{(2n)!}{2^nn!}
    \Gamma(\tfrac12) ⟹ \sqrt\pi
    \Gamma(z)\Gamma(1-z) ⟹ \frac{\pi}{\sin\pi z}
    B(x,y) ⟹ \frac{\Gamma(x)\Gamma(y)}{\Gamma(x+y)}
    \zeta(2) ⟹ \frac{\pi^2}6
    \Phi(x) ⟹ \frac12\left(1+\operatorname{erf}\frac{x}{\sqrt2}\right)
    \sigma(x) ⟹ \frac1{1+e^{-x}}
    \operatorname{sigmoid}(x) ⟹ \frac1{1+e^{-x}}
    C(n,k) ⟹ \frac{n!}{k!(n-k)!}
    \psi(x+1) ⟹ \psi(x)+\frac1x
    \gcd(a,b)\operatorname{lcm}(a,b) ⟹ ab
    17\bmod5 ⟹ 2
    \sigma(-z) ⟹ 1-\sigma(z)
    \Phi(-z) ⟹ 1-\Phi(z)
  `,
);

different(
  'factorials and special functions: what fails is refuted',
  tex`
    100! ⟹ 100!+1
    (2n)! ⟹ 2\,n!
    \gcd(a,b) ⟹ 1
    \gcd(n,101) ⟹ 1
    n \bmod 100 ⟹ n
    \psi(x) ⟹ \psi(-x)
    C(x,y) ⟹ C(x,x-y)+C(x,y)
  `,
);

neverMatched(
  'factorials and special functions: what fails is never matched',
  tex`
    \sigma(x+y) ⟹ \sigma(x)+\sigma(y)
    H(X) ⟹ H(X)^2
    H(x) ⟹ H(2x)
    H(x) ⟹ 1
  `,
);

equivalent(
  'unknown functions and notation: what holds is confirmed',
  tex`
    \mathcal L\{af(t)+bg(t)\} ⟹ a\mathcal L\{f(t)\}+b\mathcal L\{g(t)\}
    (f\circ g)(x) ⟹ f(g(x))
  `,
);

different(
  'unknown functions and notation: what fails is refuted',
  tex`
    \|f\|_1 ⟹ \|f\|_\infty
    \ell^2(4/3) ⟹ \ell^2(3/4)
    \ell^2(4/3) ⟹ \ell(4/3)^2+\ell
    f(x+y) ⟹ f(x)+f(y)
    f(g(x)) ⟹ g(f(x))+x
    f^2(x) ⟹ f(x^2)
    f(-x) ⟹ -f(x)
    \Delta x ⟹ x\Delta+0\cdot y+\Delta
    |g(x)| ⟹ g(x)
    |f(x)g(x)| ⟹ f(x)g(x)
  `,
);

neverMatched(
  'unknown functions and notation: what fails is never matched',
  tex`
    T^{\mu\nu} ⟹ T^{\nu\mu}+T^\mu
    g^{\mu\nu}g^{\alpha\beta} ⟹ g^{\mu\nu+\alpha\beta}+g
    \infty-\infty ⟹ 0
    \frac{\infty}{\infty} ⟹ 1
    0\cdot\infty ⟹ 0
    \infty ⟹ -\infty
    [0,1] ⟹ (0,1)
    f([0,1]) ⟹ f((0,1))
    \mathcal L\{f(t)g(t)\} ⟹ \mathcal L\{f(t)\}\mathcal L\{g(t)\}
    (f*g)(t) ⟹ f(t)g(t)
    x+O(x^2) ⟹ x+O(x^3)
    f^{-1}(x) ⟹ \frac1{f(x)}
    5\,\text{m} ⟹ 5\,\text{s}
    \mathbb R^n\times\mathbb R^m ⟹ \mathbb R^{n}
    \mathbb Z/2\mathbb Z ⟹ \frac12
    \mathbb{R}/\mathbb{R} ⟹ 1
    (a+b)^* ⟹ a+b
  `,
);

neverRefuted(
  'unknown functions and notation: what may hold is never refuted',
  tex`
    \infty+1 ⟹ \infty
    O(2n) ⟹ O(n)
    f(f^{-1}(x)) ⟹ x
    1\,\text{km} ⟹ 1000\,\text{m}
    \hbar ⟹ \frac h{2\pi}
  `,
);
