import { expect, test } from 'vitest';
import { readingsIn, underPreamble } from './listed';
import { readsLike, tex } from './reading';

const physics = tex`\usepackage{physics}`;

readsLike(
  'a power in square brackets is on the function',
  tex`
  \sin[2](x) ⟹ \sin^2(x)
  \cosh[-1](x) + \ln[3](x) + \arctan[2](x) ⟹ \cosh^{-1}(x) + \ln^3(x) + \arctan^2(x)
  \cos[\omega t](a+b) ⟹ (a+b)\cos(\omega t)
  \sin[2x] ⟹ \sin(2x)`,
);

readsLike(
  'an evaluation bar may close a bracket',
  tex`
  \eval(x^2|_0^1 ⟹ \left.x^2\right|_0^1
  \eval*[x^2 + (x-1)|_0^1 ⟹ \left.x^2 + (x-1)\right|_0^1
  \eval{x^2}_0^1 ⟹ \left.x^2\right|_0^1
  x^2 \eval_0^1 ⟹ \left.x^2\right|_0^1`,
);

readsLike(
  'a matrix takes any brackets, and its cells may be generated',
  tex`
  \mqty(a & f(b) \\ c & d) ⟹ \begin{pmatrix}a & f(b) \\ c & d\end{pmatrix}
  \mqty[a & b] + \smqty*(c & d) + \sbmqty{e & f} ⟹ \pmqty{a & b} + \pmqty{c & d} + \pmqty{e & f}
  \mqty|a & b \\ c & d| ⟹ \begin{vmatrix}a & b \\ c & d\end{vmatrix}
  \smdet{a & b \\ c & d} ⟹ \begin{vmatrix}a & b \\ c & d\end{vmatrix}
  \mqty(\imat{2}) + \mqty(\zmat{2}) ⟹ \pmqty{1 & 0 \\ 0 & 1} + \pmqty{0 & 0 \\ 0 & 0}
  \mqty(\xmat*{a}{2}{2}) ⟹ \pmqty{a_{11} & a_{12} \\ a_{21} & a_{22}}
  \mqty(\xmat*{x}{1}{2}) + \mqty(\xmat{1}{1}{2}) ⟹ \pmqty{x_1 & x_2} + \pmqty{1 & 1}
  \mqty(\pmat{2}) ⟹ \pmqty{0 & -i \\ i & 0}
  \mqty(\dmat{a,b}) ⟹ \pmqty{a & 0 \\ 0 & b}
  \mqty(\admat[c]{a,b}) ⟹ \pmqty{c & a \\ b & c}`,
);

readsLike(
  'a size or a star before the braces changes nothing',
  tex`
  \abs\Big{x} + \norm\bigg{y} + \abs*{z} ⟹ |x| + \|y\| + |z|
  \pqty\big{a+b} c + \order\Big{x^2} ⟹ (a+b) c + \mathcal{O}(x^2)
  \comm\Big{A}{B} + \acommutator{A}{B} ⟹ [A,B] + \{A,B\}
  2\qty\Big{a+b} + \qty\big(c+d) e + \qty|f| + 3\qty[g+h] ⟹ 2\{a+b\} + (c+d) e + |f| + 3[g+h]
  \ev**{A}{\psi} + \mel**{a}{A}{b} ⟹ \bra\psi A\ket\psi + \bra{a}A\ket{b}
  \va*{a} ⟹ \vec a`,
);

readsLike(
  'the other commands stand for what the package prints',
  tex`
  \ip{a} + \innerproduct{a}{b} + \vev{A} ⟹ \langle a|a\rangle + \langle a|b\rangle + \bra{0}A\ket{0}
  \fdv[2]{F}{g} + \fderivative{F}{g} ⟹ \frac{\delta^2 F}{\delta g^2} + \frac{\delta F}{\delta g}
  \pdv{f}{x^\mu} ⟹ \frac{\partial f}{\partial x^\mu}
  \sine x + \hypcosine y + \acot z + \Trace A ⟹ \sin x + \cosh y + \operatorname{arccot} z + \operatorname{Tr} A
  \div\vb{E} ⟹ \nabla\cdot\mathbf{E}
  \epsilon\div{\vb{E}} + \div\vec{B} ⟹ \epsilon\nabla\cdot\mathbf{E} + \nabla\cdot\vec{B}
  6 \div 3 + (a+b) \div {c} ⟹ 6/3 + (a+b)/c`,
);

underPreamble(
  'with the package loaded, the commands that it takes over have its meaning',
  physics,
  tex`
  \sin[n](x) ⟹ \sin^n(x)
  a\div F + \div(F+G) ⟹ a\nabla\cdot F + \nabla\cdot(F+G)
  6 \divisionsymbol 3 ⟹ 6/3
  \braket{a} + \braket{a}{b} + \braket{c|d} ⟹ \langle a|a\rangle + \langle a|b\rangle + \langle c|d\rangle
  \op{a}{b} ⟹ |a\rangle\langle b|
  \var{F} + \var[2]{G} ⟹ \delta F + \delta^2 G
  \exp{a+b} + \Re{z+w} + \tr{A+B} ⟹ \exp(a+b) + \Re(z+w) + \tr(A+B)
  \qty{a+b}{c} ⟹ \{a+b\} c
  x = 1 \qas n \to \infty ⟹ x = 1 \quad\text{as}\quad n \to \infty`,
);

underPreamble(
  'without it they have their usual one',
  tex`\usepackage{braket}`,
  tex`
  \braket{a} ⟹ \langle a\rangle
  a \div b ⟹ a/b`,
);

underPreamble("a project's own definition wins", tex`${physics}\renewcommand\div{/}`, tex`a \div b ⟹ a/b`);

test('Markdown may load the package in its front matter', async () => {
  const text = '---\nheader-includes: \\usepackage{physics}\n---\n$\\sin[n](x)$ $\\sin^n(x)$';
  const [short, plain] = await readingsIn({ 'a.md': text });
  expect(short).toBe(plain);
});

test('a matrix of no sensible size is not written out', async () => {
  expect(await readingsIn(tex`$\mqty(\imat{99999})$`)).toEqual([tex`\imat needs sizes from 1 to 30`]);
});
