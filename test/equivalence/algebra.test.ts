import { different, equivalent, neverMatched, tex } from './verdicts';

equivalent(
  'trigonometric expressions: what holds is confirmed',
  tex`
    \ln\frac{1+x}{1-x} ⟹ 2\tanh^{-1}x
    \frac{1}{1+e^{-x}} ⟹ \frac12+\frac12\tanh\frac x2
    \cos(n\pi) ⟹ (-1)^n
    \sin3\theta ⟹ 3\sin\theta-4\sin^3\theta
    \tan\frac{x}{2} ⟹ \frac{1-\cos x}{\sin x}
    \cos A+\cos B ⟹ 2\cos\frac{A+B}{2}\cos\frac{A-B}{2}
    \sin 30^\circ ⟹ \frac12
    \cos(\arcsin x) ⟹ \sqrt{1-x^2}
    4\arctan\frac15-\arctan\frac1{239} ⟹ \frac\pi4
    \cosh^2u-\sinh^2u ⟹ 1
    \operatorname{sinc}(x)\cdot 2 ⟹ \operatorname{sinc}(x)+\operatorname{sinc}(x)
    \arcsin(x-10)+\arccos(x-10) ⟹ \pi/2
  `,
);

different(
  'trigonometric expressions: what fails is refuted',
  tex`
    \tanh(100+x^2) ⟹ 1
    \sin(\pi x) ⟹ 0
    \arcsin(\sin x) ⟹ x
    \arctan(\tan x) ⟹ x
    \arccos(\cos x) ⟹ |x|
    \arctan x+\arctan\frac1x ⟹ \frac\pi2
    \arctan x+\arctan y ⟹ \arctan\frac{x+y}{1-xy}
    \sqrt{\frac{1-\cos x}{2}} ⟹ \sin\frac x2
    \sqrt{1-\sin^2x} ⟹ \cos x
    \arctan(\tan(x/100)) ⟹ x/100
    \arcsin(\sin(x/1000)) ⟹ x/1000
    \sin(n\pi/2) ⟹ 0
    \sqrt{1+\sin 2x} ⟹ \sin x+\cos x
    \operatorname{arcosh}(\cosh x) ⟹ x
    \operatorname{arccot}x ⟹ \frac\pi2+\arctan x
    \operatorname{arcsec}x ⟹ \arctan\sqrt{x^2-1}
    2\arctan x ⟹ \arcsin\frac{2x}{1+x^2}
    \sin(10^{-10}) ⟹ 10^{-10}
    \cos(10^{-10}x) ⟹ 1
    \sin(10^{-10}x) ⟹ 10^{-10}x
    \sin(x/10^{30}) ⟹ x/10^{30}
    \sin 11 ⟹ -1
    \sin(a\pm b) ⟹ \sin a\cos b\mp\cos a\sin b+b
  `,
);

equivalent(
  'logarithms and exponentials: what holds is confirmed',
  tex`
    \log_2 x ⟹ \frac{\ln x}{\ln 2}
    a^{\log_a x} ⟹ x
    x^{\ln y} ⟹ y^{\ln x}
    \log 1000 ⟹ 3
    \ln(1+e^x)-x ⟹ \ln(1+e^{-x})
    \ln x^2 ⟹ 2\ln|x|
    \lg 100 ⟹ 2
    \log_{10}(100x) ⟹ 2+\log_{10}x
    \ln(x-50)+\ln(60-x) ⟹ \ln((x-50)(60-x))
    e^{1000x}e^{-999x} ⟹ e^x
  `,
);

different(
  'logarithms and exponentials: what fails is refuted',
  tex`
    e^{\pi\sqrt{163}} ⟹ 262537412640768744
    e^{-1000x^2} ⟹ 0
    1+e^{-100-x^2} ⟹ 1
    \ln(x+y) ⟹ \ln x+\ln y
    \ln^2 x ⟹ \ln x^2
    e^x ⟹ a^x
  `,
);

neverMatched(
  'logarithms and exponentials: what fails is never matched',
  tex`
    \sqrt{-1-x^2} ⟹ \ln(-x^2)
  `,
);

equivalent(
  'algebraic expressions: what holds is confirmed',
  tex`
    (a+b)^3 ⟹ a^3+3a^2b+3ab^2+b^3
    \frac{1}{n(n+1)} ⟹ \frac1n-\frac1{n+1}
    \frac{\sqrt{x+h}-\sqrt{x}}{h} ⟹ \frac{1}{\sqrt{x+h}+\sqrt{x}}
    \frac{R_1R_2}{R_1+R_2} ⟹ \left(\frac1{R_1}+\frac1{R_2}\right)^{-1}
    a\left(x+\frac{b}{2a}\right)^2+c-\frac{b^2}{4a} ⟹ ax^2+bx+c
    \frac{x^n-1}{x-1}\cdot(x-1) ⟹ x^n-1
    \sqrt{3+2\sqrt2} ⟹ 1+\sqrt2
    \sqrt[3]{-8x^3} ⟹ -2x
    \frac{mc^2}{\sqrt{1-v^2/c^2}} ⟹ mc^2\left(1-\frac{v^2}{c^2}\right)^{-1/2}
    6.02\times10^{23}\cdot 2 ⟹ 1.204\times 10^{24}
    0.1+0.2 ⟹ 0.3
    2\frac12 ⟹ \frac52
    25\% ⟹ \frac14
    (-1)^{2n} ⟹ 1
    (-1)^{n+1} ⟹ (-1)^{n-1}
    (-1)^{n^2} ⟹ (-1)^n
    F_{n+2} ⟹ F_{n+2}+0
    x(x+1) ⟹ x^2+x
    \sqrt{x-1000}\sqrt{x-1000} ⟹ x-1000
    \sqrt{1-x^2-y^2-z^2}^2 ⟹ 1-x^2-y^2-z^2
    \sqrt{a-b}\sqrt{b-c}\sqrt{c-d} ⟹ \sqrt{(a-b)(b-c)(c-d)}
    (x+1)^{50}-(x+1)^{49} ⟹ x(x+1)^{49}
    (x-a)^{6000} ⟹ (a-x)^{6000}
    2^{2^{10}} ⟹ 4^{512}
    \frac{6.626\times10^{-34}\cdot3\times10^8}{\lambda} ⟹ \frac{1.9878\times10^{-25}}{\lambda}
  `,
);

different(
  'algebraic expressions: what fails is refuted',
  tex`
    0.333333333333333333 ⟹ \frac13
    x+10^{-30} ⟹ x
    \frac{22}{7} ⟹ \pi
    \sqrt{x^2} ⟹ x
    \sqrt{a^2+b^2} ⟹ a+b
    (x^2)^{1/2} ⟹ x
    (x^{2})^{3/2} ⟹ x^3
    x^{100}+1 ⟹ x^{100}
    2^{100}+1 ⟹ 2^{100}
    \frac{x}{y} ⟹ \frac{x}{y+10^{-20}}
    0\cdot x ⟹ 10^{-400}
    (a^b)^c ⟹ a^{b^c}
    (-1)^{n(n+1)/2} ⟹ (-1)^n
    |x-1000| ⟹ 1000-x
    |x+y| ⟹ |x|+|y|
    |z|^2 ⟹ z^2+1
    a(b+c) ⟹ a(b)+a(c)+a
    G/H\cdot H/G ⟹ 2
    x+y ⟹ 2x
    x^2+y ⟹ a^2+a
    x+\pi ⟹ x+y
    \sqrt[3]{x-100} ⟹ -\sqrt[3]{|x-100|}
    \sqrt[3]{x}\cdot\sqrt[3]{x}\cdot\sqrt[3]{x} ⟹ |x|
    x^{2/3} ⟹ x^{1/3}|x|^{1/3}
    \sqrt{(x-100)^2} ⟹ 100-x
    \sqrt{x^2-200x+10000} ⟹ 100-x
    \sqrt{x+2\sqrt{x-1}}+\sqrt{x-2\sqrt{x-1}} ⟹ 2
    \sqrt{x^2y^2} ⟹ xy
    \sqrt{x^2y^2z^2w^2} ⟹ xyzw
    \sqrt{(xy-100)^2} ⟹ 100-xy
    |x-y| ⟹ x-y
    x^{1/x} ⟹ 1
    0^x ⟹ 1
    \frac{x}{|x|} ⟹ 1
    (x-a)^{5999} ⟹ (a-x)^{6000}
    10^{100}+x ⟹ 10^{100}
    \frac{6.626\times10^{-34}}{\lambda} ⟹ \frac{6.627\times10^{-34}}{\lambda}
    \sqrt{10^{20}+1} ⟹ 10^{10}
    |G/H| ⟹ |G||H|
    a\pm b ⟹ a+b
    a\pm b\pm c ⟹ a\pm b\mp c+a
    \sqrt{a_n^2} ⟹ a_n
  `,
);

neverMatched(
  'algebraic expressions: what fails is never matched',
  tex`
    \frac{1}{0} ⟹ \frac{2}{0}
    \sqrt{x-1} ⟹ \sqrt{1-x}
    \frac00 ⟹ 1
    (0,1)+(1,2) ⟹ [1,3]
    dx\wedge dy ⟹ -dx\wedge dy
    A\times B ⟹ A\times B\times B
    a\circ b ⟹ ab
  `,
);
