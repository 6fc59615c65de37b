import { different, equivalent, neverMatched, neverRefuted, tex } from './verdicts';

equivalent(
  'improper integrals: what holds is confirmed',
  tex`
    \int_0^\infty e^{-x^2}dx ⟹ \frac{\sqrt\pi}2
    \int_{-\infty}^\infty\frac{1}{\sqrt{2\pi\sigma^2}}e^{-\frac{(x-\mu)^2}{2\sigma^2}}\,dx ⟹ 1
    \int_0^\infty t^{n}e^{-t}\,dt ⟹ n!
    \int_0^\infty e^{-st}\sin(at)\,dt ⟹ \frac a{s^2+a^2}
    \int_1^\infty\frac{dx}{x^p} ⟹ \frac1{p-1}
    \int_0^\infty\frac{x^3}{e^x-1}dx ⟹ \frac{\pi^4}{15}
    \int_{-\infty}^\infty e^{-x^2}e^{-ikx}dx ⟹ \sqrt\pi e^{-k^2/4}
  `,
);

different(
  'improper integrals: what fails is refuted',
  tex`
    \int_{-\infty}^\infty\frac{dx}{x^2+a^2} ⟹ \frac\pi a
  `,
);

neverMatched(
  'improper integrals: what fails is never matched',
  tex`
    \int_{-\infty}^\infty x\,dx ⟹ 0
    \int_{-\infty}^\infty\frac{x}{1+x^2}\,dx ⟹ 0
    \int_0^\infty\sin x\,dx ⟹ 1
    \int_{-\infty}^\infty e^{-(x-1000)^2}dx ⟹ 0
    \int_{-\infty}^\infty f(x)\,dx ⟹ \int_0^\infty f(x)\,dx
    \int_0^\infty|f(x)|dx ⟹ \int_0^\infty f(x)dx
  `,
);

neverRefuted(
  'improper integrals: what may hold is never refuted',
  tex`
    \int_{-\infty}^\infty f(x-a)\,dx ⟹ \int_{-\infty}^\infty f(x)\,dx
    \int_{-\infty}^\infty f(x)\delta(x-a)\,dx ⟹ f(a)
    \int_0^\infty\frac{\cos x}{1+x^2}dx ⟹ \frac\pi{2e}
    \int_{-\infty}^\infty e^{-(x-20)^2}dx ⟹ \sqrt\pi
    \int_e^\infty\frac{dx}{x\ln^2x} ⟹ 1
  `,
);

equivalent(
  'definite integrals: what holds is confirmed',
  tex`
    \operatorname{erf}(x) ⟹ \frac2{\sqrt\pi}\int_0^xe^{-t^2}\,dt
    \frac{d}{dx}\int_0^{x^2}\sin t^2\,dt ⟹ 2x\sin x^4
    \frac{d}{dx}\int_a^xf(t)\,dt ⟹ f(x)
    \int_a^bf'(x)\,dx ⟹ f(b)-f(a)
    \int_0^1\ln x\,dx ⟹ -1
    \int_0^1\frac{dx}{\sqrt x} ⟹ 2
    \int_{-r}^r\sqrt{r^2-x^2}\,dx ⟹ \frac{\pi r|r|}{2}
    \int_0^1\int_0^xxy\,dy\,dx ⟹ \frac18
    \int_0^{2\pi}\int_0^\pi\int_0^Rr^2\sin\phi\,dr\,d\phi\,d\theta ⟹ \frac43\pi R^3
    \int_0^{2\pi}\sin^2x\,dx ⟹ \pi
    \int_a^bf(x)\,dx+\int_b^cf(x)\,dx ⟹ \int_a^cf(t)\,dt
    \int_0^1x^{a-1}(1-x)^{b-1}dx ⟹ \frac{\Gamma(a)\Gamma(b)}{\Gamma(a+b)}
    \left[\frac{x^3}3\right]_0^2 ⟹ \frac83
    \left.x^2\right|_{x=1}^{x=3} ⟹ 8
    \int_0^{100}\lfloor x\rfloor dx ⟹ 4950
    \int_0^{\pi/2}\ln\sin x\,dx ⟹ -\frac\pi2\ln2
    \int_0^1\int_0^{\sqrt{1-x^2}}dy\,dx ⟹ \pi/4
  `,
);

different(
  'definite integrals: what fails is refuted',
  tex`
    \int_0^1 x\,dx+\int 0\,dx ⟹ x
    \int_0^1e^{-x^2}dx ⟹ 0.746824
    \int_0^1\frac{x^4(1-x)^4}{1+x^2}dx ⟹ \frac{22}7-3.14159265
    \int_0^Tv\,dt ⟹ vT^2
    \int_{V_1}^{V_2}P\,dV ⟹ P\cdot(V_2+V_1)
    \int_0^1x\,dx+\frac{1}{10^{12}} ⟹ \frac12
    \int_0^{1}x^{50}(1-x)^{50}dx ⟹ 0
    \int_0^{\pi}\sin(x)\,dx ⟹ 2.0000001
    \int_0^{100}\lfloor x\rfloor dx ⟹ 5000
    \frac{d}{dx}\int_0^xf(x,t)dt ⟹ f(x,x)
    \int_0^1f_t\,dt ⟹ f_t
    \int_0^1 W_{\theta}\,d\theta ⟹ W_{\theta}
    \left|\int_0^1f(x)dx\right| ⟹ \int_0^1|f(x)|dx
    \int_0^1|x-a|dx ⟹ |a-1/2|
    \int_0^1|x-a|dx ⟹ a^2-a+\frac12
    \int_0^{\pi}\ln(1-2a\cos x+a^2)dx ⟹ 0
  `,
);

neverMatched(
  'definite integrals: what fails is never matched',
  tex`
    \int_{-1}^1\frac{dx}{x^2} ⟹ -2
    \int_{-1}^1\frac{dx}x ⟹ 0
    \int_0^\pi\tan x\,dx ⟹ 0
    \int_0^{50}e^{-10^4(x-17)^2}dx ⟹ 0
    \int_0^{50}1+e^{-10^4(x-17)^2}dx ⟹ 50
    \int_{-1}^1\delta(x)\,dx ⟹ 0
    \oint_Cf(z)\,dz ⟹ \int_Cf(z)\,dz
    \iint_Dx\,dA ⟹ x\iint_D\,dA
    \iint_Df\,dA ⟹ \iint_{\partial D}f\,dA
    \int_0^1\int_0^1\int_0^1\int_0^1\int_0^1\int_0^1\sin(abcdfg)\,da\,db\,dc\,dd\,df\,dg ⟹ 0.5
    \int_0^{2\pi}|\sin(12x)|dx ⟹ 0
    \int_0^{1}\frac{dx}{(x-0.3)^2} ⟹ -\frac1{0.7}-\frac1{0.3}
  `,
);

neverRefuted(
  'definite integrals: what may hold is never refuted',
  tex`
    \int_0^{100\pi}|\sin x|dx ⟹ 200
    \int_0^{1000}\sin^2(\pi x)dx ⟹ 500
    \int_0^{2\pi}\cos^2(50x)dx ⟹ \pi
    \int_{-1}^{8}x^{-1/3}dx ⟹ \frac92
    \int_0^3\frac{dx}{(x-1)^{2/3}} ⟹ 3+3\sqrt[3]2
    \int_{-8}^{8}\sqrt[3]{x+1}\,dx ⟹ \frac34(9^{4/3}-7^{4/3})
    \int_0^1x^{-0.99}dx ⟹ 100
  `,
);

equivalent(
  'indefinite integrals: what holds is confirmed',
  tex`
    \int xe^x\,dx ⟹ (x-1)e^x+C
    \int\frac{dx}{x} ⟹ \ln|x|+C
    \int\sec x\,dx ⟹ \ln|\sec x+\tan x|+C
    \int f(x)g'(x)\,dx ⟹ f(x)g(x)-\int f'(x)g(x)\,dx
    \int x^n\,dx ⟹ \frac{x^{n+1}}{n+1}+C
    \int\frac{dx}{\sqrt{a^2-x^2}} ⟹ \arcsin\frac{x}{|a|}+C
    \int\sin x\cos x\,dx ⟹ -\frac14\cos2x+c_1
    \int\frac{f'(x)}{f(x)}dx ⟹ \ln|f(x)|
    \int e^x\sin x\,dx ⟹ e^x\sin x-\int e^x\cos x\,dx
  `,
);

different(
  'indefinite integrals: what fails is refuted',
  tex`
    \int\ln x\,dx ⟹ x\ln x+C
    \int0\,dx ⟹ \int0\,dy+y
    \int xy\,dx ⟹ \frac{x^2y^2}2
  `,
);

neverMatched(
  'indefinite integrals: what fails is never matched',
  tex`
    x\int x\,dx ⟹ \int x^2\,dx
    \int f(x)\,dx\int g(x)\,dx ⟹ \int f(x)g(x)\,dx
    \left(\int x\,dx\right)^2 ⟹ \int x^2\,dx
    \int u\,dx ⟹ ux
  `,
);

equivalent(
  'derivatives: what holds is confirmed',
  tex`
    J_0'(x) ⟹ -J_1(x)
    \frac{d}{dx}x^x ⟹ x^x(1+\ln x)
    \frac{d}{dx}f(g(x)) ⟹ f'(g(x))g'(x)
    (fg)' ⟹ f'g+fg'
    \left(\frac uv\right)' ⟹ \frac{u'v-uv'}{v^2}
    \frac{d}{dx}(x^2+y^2) ⟹ 2x+2y\frac{dy}{dx}
    \frac{\partial}{\partial x}(x^2y) ⟹ 2xy
    \frac{\partial^2f}{\partial x\partial y} ⟹ \frac{\partial^2f}{\partial y\partial x}
    \frac{d}{dt}\left(\tfrac12m\dot x^2\right) ⟹ m\dot x\ddot x
    f^{(2)}(x) ⟹ f''(x)
    \partial_x(x^2y) ⟹ 2xy
    \sigma'(x) ⟹ \sigma(x)(1-\sigma(x))
    \frac{dy}{dx}\frac{dx}{dy} ⟹ 1
    \frac{dy}{dx} ⟹ \frac{dy}{du}\frac{du}{dx}
    \frac{dy}{dx} ⟹ \frac{dy/dt}{dx/dt}
    \dot x ⟹ x'(t)
    y' ⟹ \frac{dy}{dt}
    f' ⟹ f'(x)
    \frac{df}{dx} ⟹ f'(x)
    (x^2)' ⟹ 2x
    (\sin t)' ⟹ \cos t
    (\sin \theta)' ⟹ \cos \theta
    \frac{d}{dt}(x^2+y^2) ⟹ 2x\dot x+2y\dot y
    \frac{d}{dt}(r\cos\theta) ⟹ \dot r\cos\theta-r\dot\theta\sin\theta
  `,
);

different(
  'derivatives: what fails is refuted',
  tex`
    \frac{d}{dx}(f(x)g(x)) ⟹ f'(x)g'(x)
    \frac{d^2y}{dx^2} ⟹ \left(\frac{dy}{dx}\right)^2
    f'(2x) ⟹ \frac{d}{dx}f(2x)
    \frac{dy}{dx} ⟹ 0
    \frac{\partial u}{\partial t} ⟹ \frac{\partial^2u}{\partial x^2}
    \frac{\partial L}{\partial\theta} ⟹ 0
    \frac{d}{dx}(xy) ⟹ y+x
    \frac{\partial}{\partial x}\|\mathbf{x}\|^2 ⟹ 1
    \frac{dy}{dx} ⟹ \frac yx
    \frac{\partial f}{\partial x}(y,x) ⟹ \frac{\partial}{\partial x}f(y,x)+f(x,y)
    \frac{d}{dt}X_t ⟹ 0
  `,
);

neverMatched(
  'derivatives: what fails is never matched',
  tex`
    \frac{d}{dt}(xy) ⟹ 0
    \frac{d}{dt}(mv) ⟹ 0
    \frac{\partial}{\partial w_i}\sum_jw_jx_j ⟹ 0
    \frac{\partial}{\partial x_1}\sum_{j=1}^nx_j^2 ⟹ 0
    \frac{d^8}{dx^8}\tan(\tan(\tan(\tan x))) ⟹ 1
    \frac{d}{dt}(xy) ⟹ x\frac{dy}{dt}
    \frac{d}{dt}(x^2) ⟹ 0
    \frac{d}{dx}(uv) ⟹ u\frac{dv}{dx}
    \frac{\partial^2}{\partial x\partial y}(uv) ⟹ 0
    \frac{\partial f}{\partial x} ⟹ \frac{df}{dx}+\frac{\partial f}{\partial y}
  `,
);

neverRefuted(
  'derivatives: what may hold is never refuted',
  tex`
    \sum_{n=1}^\infty\frac{\ln n}{n^2} ⟹ -\zeta'(2)
    \frac{dz}{dt} ⟹ \frac{\partial z}{\partial x}\frac{dx}{dt}+\frac{\partial z}{\partial y}\frac{dy}{dt}
    \frac{\partial L}{\partial w} ⟹ \frac{\partial L}{\partial z}\frac{\partial z}{\partial w}
    u_{xx} ⟹ \frac{\partial^2u}{\partial x^2}
    f_x(x,y) ⟹ \frac{\partial}{\partial x}f(x,y)
    d(uv) ⟹ u\,dv+v\,du
  `,
);

neverMatched(
  'a delta in a denominator sifts nothing',
  tex`
    \int_{-\infty}^{\infty} \frac{f(x)}{\delta(x - a)} \, dx ⟹ f(a)
  `,
);

neverMatched(
  'a derivative never holds itself fixed',
  tex`
    \frac{\partial u_x}{\partial x} ⟹ u \frac{\partial u_x}{\partial y}
  `,
);

neverMatched(
  'a function of one variable is not taken for a constant',
  tex`
  \frac{d}{dt}\left(x \frac{dB}{dx}\right) ⟹ \frac{dB}{dx}\frac{d}{dt}(B^2)
  \frac{d}{dt}(B^2) + \frac{dB}{dx} ⟹ 2\frac{dB}{dx}
  `,
);
