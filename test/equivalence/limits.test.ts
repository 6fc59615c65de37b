import { different, equivalent, neverMatched, neverRefuted, tex } from './verdicts';

equivalent(
  'limits: what holds is confirmed',
  tex`
    \lim_{x\to0}\frac{\sin x}{x} ⟹ 1
    \lim_{n\to\infty}\left(1+\frac xn\right)^n ⟹ e^x
    \lim_{h\to0}\frac{f(x+h)-f(x)}h ⟹ f'(x)
    \lim_{x\to0^+}x\ln x ⟹ 0
    \lim_{x\to0^+}x^x ⟹ 1
    \lim_{x\to\infty}\left(\sqrt{x^2+x}-x\right) ⟹ \frac12
    \lim_{x\to0}\frac{x-\sin x}{x^3} ⟹ \frac16
    \lim_{x\to\infty}\frac{\ln x}{x} ⟹ 0
    \lim_{x\to\infty}x^2e^{-x} ⟹ 0
    \lim_{n\to\infty}n^{1/n} ⟹ 1
    \lim_{x\to0}x\sin\frac1x ⟹ 0
    \lim_{x\to0^+}\frac1x ⟹ \infty
    \lim_{x\to0^+}\ln x ⟹ -\infty
    \lim_{x\to2}\frac{x^2-4}{x-2} ⟹ 4
    \lim_{x\to a}\frac{x^n-a^n}{x-a} ⟹ na^{n-1}
    \lim_{n\to\infty}\sum_{k=1}^n\frac{k}{n^2} ⟹ \frac12
    \lim_{n\to\infty}\frac{n!}{n^n} ⟹ 0
    \lim_{x\to0^-}\frac{|x|}x ⟹ -1
    \lim_{n\to\infty}\frac{n^{10}}{1.01^n} ⟹ 0
    \lim_{x\to\infty}\frac{x+1000000}{x+2} ⟹ 1
    \lim_{x\to\infty}x^{1/\ln\ln x}\cdot0+\frac{\ln(x^2+1)}{\ln x} ⟹ 2
    \lim_{x\to a}\frac{f(x)-f(a)}{x-a} ⟹ f'(a)
    \lim_{x\to 2}\frac{f(x)-f(2)}{x-2} ⟹ f'(2)
    \lim_{x\to -1}\frac{f(x)-f(-1)}{x+1} ⟹ f'(-1)
    \lim_{x\to 0}\frac{f(x)-f(0)}{x-0} ⟹ f'(0)
    \lim_{h\to0}\frac{f(x+h)-2f(x)+f(x-h)}{h^2} ⟹ f''(x)
  `,
);

different(
  'limits: what fails is refuted',
  tex`
    \lim_{x\to\infty}\frac{x}{x+10^{20}} ⟹ 0
    \lim_{x\to0}\frac{1-\cos x}{x^2} ⟹ 1
    \lim_{n\to\infty}\left(1+\frac1n\right)^n ⟹ 2.718281
    \lim_{x\to0}\frac{\sin x}{x} ⟹ \lim_{x\to0}\frac{\sin x}{x}+10^{-12}
    \lim_{h\to0}R ⟹ 0
    \lim_{n\to\infty}x^n ⟹ 1
    \lim_{n\to\infty}\frac{x^{2n}}{1+x^{2n}} ⟹ 0
    \lim_{n\to\infty}\frac{x^{2n}}{1+x^{2n}} ⟹ 1
    \lim_{x\to\infty}\arctan(ax) ⟹ \pi/2
  `,
);

neverMatched(
  'limits: what fails is never matched',
  tex`
    \lim_{x\to0}\frac{|x|}x ⟹ 1
    \lim_{x\to0}\sin\frac1x ⟹ 0
    \lim_{n\to\infty}(-1)^n ⟹ 1
    \lim_{x\to\infty}\sin(\pi x) ⟹ 0
    \lim_{x\to0}\frac1x ⟹ \infty
    \lim_{x\to\infty}\frac{10^{15}x}{x+1} ⟹ \infty
    \lim_{x\to\infty}\frac{x^{1000}}{e^x} ⟹ \infty
    \lim_{x\to\infty}\frac{\ln x}{x^{0.001}} ⟹ \infty
    \lim_{x\to a^+}f(x) ⟹ \lim_{x\to a^-}f(x)
    \lim_{x\to a}f(x) ⟹ f(a)
    \lim_{x\uparrow a}f(x) ⟹ \lim_{x\downarrow a}f(x)
    \lim_{h\to0^+}\frac{f(x+h)-f(x)}h ⟹ \lim_{h\to0^-}\frac{f(x+h)-f(x)}h
    \lim_{x\to\infty}f(x) ⟹ \lim_{x\to-\infty}f(x)
    \lim_{x\to a}\frac{f(x)}{x} ⟹ \frac{f(a)}{a}
    \limsup_{n\to\infty}a_n ⟹ \liminf_{n\to\infty}a_n
    \lim_{x\to0}\lim_{y\to0}f(x,y) ⟹ \lim_{y\to0}\lim_{x\to0}f(x,y)
    \lim_{x\to0}\lim_{y\to0}f(x-y) ⟹ f(0)
    \lim_{x\to\infty}\ln\ln\ln x ⟹ 1.6
    \lim_{x\to 0}\frac{1}{\ln|x|} ⟹ -0.01
    \lim_{n\to\infty}S_n ⟹ S_n
    \lim_{\Delta x\to0}\frac{\Delta y}{\Delta x} ⟹ \lim_{\Delta x\to0}\frac{2\Delta y}{\Delta x}
  `,
);

neverRefuted(
  'limits: what may hold is never refuted',
  tex`
    \lim_{n\to\infty}a_{n+1} ⟹ \lim_{n\to\infty}a_n
    \lim_{x\to 0}\frac{1}{\ln|x|} ⟹ 0
    \lim_{n\to\infty}\frac{\ln n}{n^{0.1}} ⟹ 0
    \lim_{n\to\infty}\frac{100^n}{n!} ⟹ 0
    \lim_{n\to\infty}\frac{\sqrt[n]{n!}}{n} ⟹ \frac1e
    \lim_{n\to\infty}\sin(\pi n) ⟹ 0
    \lim_{\Delta x\to0}\frac{\Delta y}{\Delta x} ⟹ \frac{dy}{dx}
  `,
);
