import { different, equivalent, neverMatched, neverRefuted, tex } from './verdicts';

equivalent(
  'logic and sets: what holds is confirmed',
  tex`
    \{1,2,3\} ⟹ \{3,2,1\}
    \neg(p\land q) ⟹ \neg p\lor\neg q
    A\cap(B\cup C) ⟹ (A\cap B)\cup(A\cap C)
    \overline{A\cup B} ⟹ \overline A\cap\overline B
  `,
);

different(
  'logic and sets: what fails is refuted',
  tex`
    \overline{A\cup B} ⟹ \overline A\cup\overline B
    x\mapsto x^2 ⟹ x\mapsto x^3
  `,
);

neverMatched(
  'logic and sets: what fails is never matched',
  tex`
    \sum_{i\in A}x_i ⟹ \sum_{i\in A\cup B}x_i
    [0,1]\cup[2,3] ⟹ (0,1)\cup(2,3)
    \{1,2\} ⟹ \{1,3\}
    A\subset B ⟹ A\subseteq B
    \forall x\exists y:x<y ⟹ \exists y\forall x:x<y
    |A\cup B| ⟹ |A|+|B|
    2^S\cup2^T ⟹ 2^{S\cup T}
  `,
);

neverRefuted(
  'logic and sets: what may hold is never refuted',
  tex`
    |A\cup B| ⟹ |A|+|B|-|A\cap B|
  `,
);

equivalent(
  'relations: what holds is confirmed',
  tex`
    PV=nRT ⟹ T=\frac{PV}{nR}
    y-y_1=m(x-x_1) ⟹ y=mx-mx_1+y_1
    \frac1f=\frac1u+\frac1v ⟹ f=\frac{uv}{u+v}
    y=e^x ⟹ x=\ln y
    N=N_0e^{-\lambda t} ⟹ N/N_0=\exp(-\lambda t)
    2x+3<7 ⟹ x<2
    -x\ge3 ⟹ x\le-3
    0<x<1 ⟹ x\in(0,1)
    \frac{dy}{dx}=ky ⟹ y'-ky=0
    m\ddot x+kx=0 ⟹ \ddot x=-\frac kmx
    \mathbf F=m\mathbf a ⟹ \mathbf a=\mathbf F/m
    \mathbf A\mathbf x=\mathbf b ⟹ \mathbf x=\mathbf A^{-1}\mathbf b
    A\mathbf v=\lambda\mathbf v ⟹ (A-\lambda I)\mathbf v=\mathbf 0
    \nabla\cdot\mathbf E=\frac\rho{\epsilon_0} ⟹ \epsilon_0\nabla\cdot\mathbf E=\rho
    a_{n+1}=2a_n+1 ⟹ a_{n+1}-1=2a_n
    \theta\leftarrow\theta-\eta g ⟹ \theta\leftarrow-g\eta+\theta
    \begin{cases}x+y=3\\x-y=1\end{cases} ⟹ \begin{cases}x-y=1\\y=3-x\end{cases}
    \int \frac{dy}{y}=\int k\,dt ⟹ \ln|y|=kt+C
    x\approx 2y ⟹ 2y\approx x
  `,
);

different(
  'relations: what fails is refuted',
  tex`
    f(x)=\begin{cases}1&x>0\\0&x\le0\end{cases} ⟹ f(x)=\begin{cases}1&x\ge0\\0&x<0\end{cases}
    x\in[0,1] ⟹ x\in(0,1)
    -x\ge3 ⟹ x\ge-3
    x<2 ⟹ x\le2
    x^2=4 ⟹ x=2
    x^2=x ⟹ x=1
    y=x^2 ⟹ x=\sqrt y
    \sin x=0 ⟹ x=0
    \tan x=1 ⟹ x=\frac\pi4
    y=\sin x ⟹ x=\arcsin y
    (x-1)(x-10^{6})=0 ⟹ x=1
    (x-1)(x-1.0001)=0 ⟹ x=1
    (x-1)(x-50)^2=0 ⟹ x=1
    \sin(x/10^5)=0 ⟹ x=0
    xy=xz ⟹ y=z
    ab=0 ⟹ a=0
    (x-1)(y^2+z^2)=0 ⟹ x=1
    \frac1x<1 ⟹ x>1
    ax<b ⟹ x<\frac ba
    x^2+1=0 ⟹ x^2+2=0
    x^2<0 ⟹ e^x<0
    \sin^2x+\cos^2x=1 ⟹ x=1
    y''+y=0 ⟹ y''-y=0
    y'=y ⟹ y=Ce^x
    \theta\leftarrow\theta-\eta g ⟹ \theta\leftarrow\theta+\eta g
    f(x)=O(x) ⟹ O(x)=f(x)+x
    \cos(a\pm b)=\cos a\cos b\mp\sin a\sin b ⟹ \cos(a\pm b)=\cos a\cos b\pm\sin a\sin b
    x=1\pm\sqrt2 ⟹ x=1+\sqrt2
    y=|x| ⟹ x=y
    y=\sqrt x ⟹ x=y^2
    y=\lfloor x\rfloor ⟹ y=\lceil x\rceil-1
    y=\operatorname{sgn}x ⟹ y|x|=x
    y=\max(x,-1000) ⟹ y=x
    y=\arctan x ⟹ x=\tan y
    y=\arcsin(\sin(x/1000)) ⟹ y=x/1000
    x^3=x^2y ⟹ x=y
    y^3=x ⟹ y=x^{1/3}+1
    x(y-1000)=0 ⟹ x=0
    (x-1)(y-12345)=0 ⟹ x=1
    e^x=x+1 ⟹ x=1
    2^x=x^2 ⟹ x=2
    e^x=100x ⟹ x=\ln100+\ln x+1
    f(x)=0 ⟹ f(x)g(x)=0
    xf(x)=x ⟹ f(x)=1
    y'=1 ⟹ yy'=y
    \mathbf A\mathbf x=\mathbf 0 ⟹ \mathbf x=\mathbf 0
    f'(x)=g'(x) ⟹ f(x)=g(x)
    \sum_{i=1}^na_i=0 ⟹ \sum_{i=1}^na_i^3=0
    f(x)=f(y) ⟹ x=y
    f(x)=1 ⟹ f(x)^3=f(x)^2
    f(0)=0 ⟹ f(1)=0
    f(x)>0 ⟹ f(x)^2>0
    f(x)=|f(x)| ⟹ x=x
  `,
);

neverMatched(
  'relations: what fails is never matched',
  tex`
    \lim_{n\to\infty}r^n=\begin{cases}\infty&r>1\\0&|r|<1\end{cases} ⟹ \lim_{n\to\infty}r^n=\begin{cases}-\infty&r>1\\0&|r|<1\end{cases}
    \lim_{x\to\infty}x^p=\begin{cases}\infty&p>0\\1&p=0\\0&p<0\end{cases} ⟹ \lim_{x\to\infty}x^{2p}=\begin{cases}+\infty&p>0\\2&p=0\\0&p<0\end{cases}
    \lim_{x\to a^+}f(x)=L ⟹ \lim_{x\to a^-}f(x)=L
    x\approx1 ⟹ x=1
    f\sim g ⟹ f=g
    x<\infty ⟹ x<-\infty
    \sum_na_n<\infty ⟹ \sum_na_n=\infty
    \lim_{x\to0}f(x)=\infty ⟹ \lim_{x\to0}f(x)=-\infty
    x+y=1,\ x-y=0 ⟹ x+y=1,\ x-y=1
    f:A\to B ⟹ f:A\to A
    3\mid n ⟹ 6\mid 2n+1
    x\gg1 ⟹ x\ll1
    x\to0 ⟹ x\to\infty
    y\propto x ⟹ y\propto x^2
    x=\infty ⟹ x=-\infty
    x=\infty ⟹ 2x=\infty+x
    \mathbf A\mathbf x=\mathbf A\mathbf y ⟹ \mathbf x=\mathbf y
    \mathbf A\mathbf B=\mathbf A\mathbf C ⟹ \mathbf B=\mathbf C
    \mathbf a\cdot\mathbf b=\mathbf a\cdot\mathbf c ⟹ \mathbf b=\mathbf c
    \nabla f=\nabla g ⟹ f=g
    \int f(x)dx=\int g(x)dx+x ⟹ f(x)=g(x)
    \sum_ia_i=\sum_ib_i ⟹ a_i=b_i
  `,
);

neverRefuted(
  'relations: what may hold is never refuted',
  tex`
    \int x\,dx=\frac{x^2}{2}+C ⟹ \int 2x\,dx=x^2+C
    u_t=ku_{xx} ⟹ \frac{\partial u}{\partial t}=k\frac{\partial^2u}{\partial x^2}
    y\propto x ⟹ y\propto2x
    x\approx 2y ⟹ x/2\approx y
  `,
);
