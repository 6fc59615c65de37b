import { different, equivalent, neverMatched, neverRefuted, tex } from './verdicts';

equivalent(
  'ellipses: what holds is confirmed',
  tex`
    1+2+\cdots+n ⟹ \frac{n(n+1)}2
    1+x+x^2+\cdots+x^n ⟹ \frac{1-x^{n+1}}{1-x}
    a_1+a_2+\cdots+a_n ⟹ \sum_{i=1}^na_i
    \frac{n(n+1)(2n+1)}{6} ⟹ 1^2+2^2+3^2+\dots+n^2
    1+3+5+\cdots+(2n-1) ⟹ n^2
    1\cdot2\cdot3\cdots n ⟹ n!
    n(n-1)\cdots(n-k+1) ⟹ \frac{n!}{(n-k)!}
    1+x+\frac{x^2}{2!}+\cdots+\frac{x^n}{n!}+\cdots ⟹ e^x
    \frac{x_1+x_2+\dots+x_n}{n} ⟹ \frac1n\sum_{k=1}^nx_k
    a_0+a_1x+\dots+a_nx^n ⟹ \sum_{k=0}^na_kx^k
    p_1p_2\cdots p_n ⟹ \prod_{i=1}^np_i
    1-\frac12+\frac13-\dots+\frac{(-1)^{n+1}}{n} ⟹ \sum_{k=1}^n\frac{(-1)^{k-1}}k
  `,
);

different(
  'ellipses: what fails is refuted',
  tex`
    1+2+3+\cdots+n ⟹ \frac{n(n-1)}{2}
  `,
);

neverMatched(
  'ellipses: what fails is never matched',
  tex`
    1+2+\cdots+n ⟹ 1+2+\cdots+n+n
    (1+2+\cdots+n)-(1+2+\cdots+m) ⟹ n-m
    a+\dots+a ⟹ a
    n+\dots+n ⟹ n
    n+(n+1)+\dots+2n ⟹ n
    x_1+\dots+x_n ⟹ x_1+x_n
    1+2+4+\dots+n ⟹ \frac{n(n+1)}{2}
  `,
);

neverRefuted(
  'ellipses: what may hold is never refuted',
  tex`
    1+2+\dots+n+(n+1) ⟹ \frac{(n+1)(n+2)}{2}
    1+\frac12+\frac14+\cdots ⟹ 2
    1+2+\dots+100 ⟹ 5050
    (x_1+\dots+x_n)+x_{n+1} ⟹ \sum_{i=1}^{n+1}x_i
  `,
);

equivalent(
  'infinite series: what holds is confirmed',
  tex`
    \sum_{n=0}^\infty x^n ⟹ \frac1{1-x}
    \sum_{n=1}^\infty\frac{(-1)^{n+1}}{n} ⟹ \ln2
    \sum_{n=1}^\infty\frac1{n^2} ⟹ \frac{\pi^2}{6}
    \sum_{n=0}^\infty\frac{(-1)^nx^{2n+1}}{(2n+1)!} ⟹ \sin x
    \sum_{n=1}^\infty nx^{n-1} ⟹ \frac1{(1-x)^2}
    \sum_{k=0}^\infty k\frac{\lambda^ke^{-\lambda}}{k!} ⟹ \lambda
    \sum_{k=1}^\infty k(1-p)^{k-1}p ⟹ \frac1p
    \sum_{n=1}^\infty\frac1{n^s} ⟹ \zeta(s)
    \sum_{n=0}^\infty\frac{(-1)^n}{2n+1} ⟹ \frac\pi4
    \sum_{n=-\infty}^{\infty}2^{-|n|} ⟹ 3
    \sum_{n\ge0}\frac{x^n}{n!} ⟹ e^x
    \prod_{n=2}^\infty\left(1-\frac1{n^2}\right) ⟹ \frac12
    \sum_{k=0}^{\infty}a_kx^k ⟹ \sum_{k=1}^\infty a_{k-1}x^{k-1}
    \sum_{n=2}^\infty\frac1{n(n-1)} ⟹ 1
    \sum_{n=1}^\infty\frac{\cos nx}{n^2} ⟹ \sum_{n=1}^\infty\frac{1-2\sin^2(nx/2)}{n^2}
    \sum_{n=1}^\infty\frac{\sin n}{n^3} ⟹ \frac{\pi^2}6-\frac\pi4+\frac1{12}
    \prod_{n=1}^\infty\frac{4n^2}{4n^2-1} ⟹ \frac\pi2
  `,
);

different(
  'infinite series: what fails is refuted',
  tex`
    \sum_{n=1}^\infty\frac1{n^2} ⟹ 1.644934
    \sum_{n=1}^\infty\frac1{n^3} ⟹ 1.2020569
    \sum_{n=0}^\infty\binom{n}{20}2^{-n} ⟹ 0
  `,
);

neverMatched(
  'infinite series: what fails is never matched',
  tex`
    \sum_{n=0}^\infty(-1)^n ⟹ \frac12
    \sum_{n=1}^\infty n ⟹ -\frac1{12}
    \sum_{n=0}^\infty2^n ⟹ -1
    \sum_{n=1}^\infty\frac1n ⟹ \sum_{n=1}^\infty\frac1{n+1}+1.5
    \sum_{n=1}^\infty\frac{\lfloor n/100\rfloor}{2^n} ⟹ 0
  `,
);

neverRefuted(
  'infinite series: what may hold is never refuted',
  tex`
    \sum_{k=0}^{\infty}a_k ⟹ a_0+\sum_{k=1}^\infty a_k
    \sum_{n=1}^\infty\frac{1}{n^{1.1}} ⟹ \zeta(1.1)
    \sum_{n=1}^\infty\frac{1}{n^2+10^6} ⟹ \frac{1000\pi\coth(1000\pi)-1}{2\cdot10^6}
    \sum_{n=0}^\infty\frac{(-30)^n}{n!} ⟹ e^{-30}
    \sum_{n=1}^\infty\frac{\cos n}{n^2} ⟹ \frac{\pi^2}6-\frac\pi2+\frac1{4}
    \sum_{n=1}^\infty\frac{\cos nx}{n^2} ⟹ \sum_{n=0}^\infty\frac{\cos((n+1)x)}{(n+1)^2}
  `,
);

equivalent(
  'sums and other big operators: what holds is confirmed',
  tex`
    \sum_{k=1}^nk^3 ⟹ \left(\sum_{k=1}^nk\right)^2
    \sum_{k=0}^{n}\binom nkx^ky^{n-k} ⟹ (x+y)^n
    \sum_{k=0}^{n-1}ar^k ⟹ a\frac{1-r^n}{1-r}
    \sum_{1\le k\le n}k ⟹ \frac{n(n+1)}2
    \sum_{0\le k<n}2^k ⟹ 2^n-1
    \prod_{k=1}^nk ⟹ n!
    \sum_{i=1}^n\sum_{j=1}^ia_{ij} ⟹ \sum_{j=1}^n\sum_{i=j}^na_{ij}
    \sum_{i=1}^n(x_i-\mu)^2 ⟹ \sum_{i=1}^nx_i^2-2\mu\sum_{i=1}^nx_i+n\mu^2
    \sum_{k=1}^n(a_{k+1}-a_k) ⟹ a_{n+1}-a_1
    \log\prod_{i=1}^np_i ⟹ \sum_{i=1}^n\log p_i
    \sum_i(a_i+b_i) ⟹ \sum_ia_i+\sum_jb_j
    \sum_{k=0}^{N-1}e^{2\pi ik/N}\cdot0 ⟹ 0
    \sum_{k=0}^{N-1}e^{-j\Omega k} ⟹ \frac{1-e^{-j\Omega N}}{1-e^{-j\Omega}}
    \sum_{k=0}^n\binom nk ⟹ 2^n
    \sum_{k=0}^nk\binom nkp^k(1-p)^{n-k} ⟹ np
  `,
);

different(
  'sums and other big operators: what fails is refuted',
  tex`
    \sum_{i=1}^n i^2 ⟹ -n
    \sum_{i=1}^na_ib_i ⟹ \sum_{i=1}^na_i\sum_{i=1}^nb_i
    \sum_{k=1}^nk ⟹ \frac{n(n-1)}2
    \sum_{k=0}^na_k ⟹ \sum_{k=1}^na_k
    \sum_{n=0}^{20}\frac{1}{n!} ⟹ e
    \sum_{n=0}^{30}\frac{x^n}{n!} ⟹ e^x
    \sum_{k=1}^{n}\lfloor k/30\rfloor ⟹ 0
    \sum_{k=1}^n\frac{1}{k} ⟹ \ln n
    \sum_{k=m}^nk ⟹ \frac{(n-m)(n+m)}{2}
    \sum_{k=1}^{n}1 ⟹ \min(n,30)
    \sum_{k=1}^{n}1 ⟹ \frac{n+40-|n-40|}{2}
    \sum_{k=0}^{x}1 ⟹ \lceil x\rceil+2
    \sum_{i=1}^nx_i ⟹ nx_i
    \sum_{i=1}^n\lambda_i ⟹ n\lambda_1
    \sum_{i=1}^n\sigma_{\max} ⟹ \sigma_{\max}
    \sum_{i=1}^n\hat y_i ⟹ \sum_{i=1}^ny_i+\sum_{i=1}^n\hat y_i
    \sum_{i=1}^nx_{i,\text{max}} ⟹ nx_{i,\text{max}}
    \sum_{i=1}^nx_{ik} ⟹ nx_{ik}
    \sum_{a=1}^nx_{ab} ⟹ nx_{ab}
    \sum_{\alpha=1}^nx_{\alpha} ⟹ nx_{\alpha}
    \sum_{t=1}^n\mathbf h_t ⟹ n\mathbf h_t
    \sum_{i=1}^n\overline{x_i} ⟹ n\overline{x_i}
    \sum_{i=1}^n\hat{x_i} ⟹ n\hat{x_i}
    \sum_{i=1}^n\mathbf{x_i} ⟹ n\mathbf{x_i}
    \sum_{k=1}^nx_{2k} ⟹ nx_{2k}
    \sum_{i=1}^nx_{1i} ⟹ nx_{1i}
    \left|\sum_{i=1}^na_i\right| ⟹ \sum_{i=1}^n|a_i|
  `,
);

neverMatched(
  'sums and other big operators: what fails is never matched',
  tex`
    \sum_{i}a_i ⟹ \sum_{i}a_{i+1}
    \sum_{i}\sum_ja_{ij} ⟹ \sum_ia_{ii}
    \sum_{i}\sum_ja_ib_j ⟹ \sum_ia_ib_i
    \sum_{i<j}a_ib_j ⟹ \sum_{i\ge j}a_ib_j
    \sum_{i,j}a_{ij}b_i ⟹ b_i\sum_{i,j}a_{ij}
    \sum_{i,j}c_i ⟹ c_i\sum_{i,j}1
    \prod_i(2a_i) ⟹ 2\prod_ia_i
    \sum_{d\mid n}d ⟹ \sum_{d\mid n}1
    \sum_{d|n}d\,f(n) ⟹ d\sum_{d|n}f(n)
    \max_i(a_i+b_i) ⟹ \max_ia_i+\max_ib_i
    \max_x\min_yf(x,y) ⟹ \min_y\max_xf(x,y)
    \max_x(-f(x)) ⟹ -\max_xf(x)
    \arg\max_xf(x) ⟹ \max_xf(x)
    \sup_xf(x,y) ⟹ \sup_yf(y,y)
    \sum_{i=1}^{10000}\sum_{j=1}^{10000}ij ⟹ 1
    \sum_{t=1}^Tx^{(t)} ⟹ \frac{x^{T+1}-x}{x-1}
    \sum_{i=1}^n\text{loss of }i ⟹ n\,\text{loss of }i
    \left|\sum_ia_i\right| ⟹ \sum_i|a_i|
  `,
);

neverRefuted(
  'sums and other big operators: what may hold is never refuted',
  tex`
    \log\prod_ip_i ⟹ \sum_i\log p_i
    \bar x ⟹ \frac1n\sum_{i=1}^nx_i
    \mathbf x^T\mathbf y ⟹ \sum_{i=1}^nx_iy_i
    \operatorname{tr}(A) ⟹ \sum_iA_{ii}
  `,
);
