import { expect, test } from 'vitest';
import { descriptions, shippedPackage } from '../../server/src/tex/packages/catalogue';
import { readingsIn, underPreamble } from './listed';
import { printed, tex } from './reading';

function withPackage(name: string, lines: string) {
  underPreamble(`the commands of ${name} mean what its manual says`, `\\usepackage{${name}}`, lines);
}

function withClass(name: string, lines: string) {
  underPreamble(`the commands of the class ${name} are known`, `\\LoadClass{${name}}`, lines);
}

test('every description can be read, and loads only what is shipped', () => {
  for (const file of descriptions.keys())
    for (const inner of shippedPackage(file)!.loads) expect(shippedPackage(inner), inner).toBeDefined();
});

withPackage(
  'derivative',
  tex`\odv{y}{x} + \odv[2]{y}{x} + \odv[order=n]{y}/{x} ⟹ \frac{dy}{dx} + \frac{d^2y}{dx^2} + \frac{d^ny}{dx^n}
  \pdv{f}{x,y} ⟹ \frac{\partial^2 f}{\partial x \partial y}
  \pdv[order={2,3}]{f}{x,y} ⟹ \frac{\partial^5 f}{\partial x^2 \partial y^3}
  \pdv[ord={n,1}]{f}{x,y} ⟹ \frac{\partial^{n+1} f}{\partial x^n \partial y}
  \pdv{U}{S}_{V} + \pdv*{f}{x} ⟹ \left(\frac{\partial U}{\partial S}\right)_V + \frac{\partial f}{\partial x}
  \mdv{u}{t} = \pdv{}{x} g ⟹ \frac{Du}{Dt} = \frac{\partial}{\partial x} g
  \iint f \odif{x,y} ⟹ \iint f \,dx\,dy`,
);

withPackage(
  'diffcoeff',
  tex`\diff[2]{y}{x} + \diff y/x + \diff*{y}{t} ⟹ \frac{d^2y}{dx^2} + \frac{dy}{dx} + \frac{dy}{dt}
  \diffp[1,2]{f}{x,y} + \diffp{g}{x:2,y} ⟹ \frac{\partial^3 f}{\partial x\partial y^2} + \frac{\partial^3 g}{\partial x^2\partial y}
  \diff{y}{x}[x=0] ⟹ \left.\frac{dy}{dx}\right|_{x=0}
  \diff{y}{x} [a+b] ⟹ \frac{dy}{dx} [a+b]
  \diff**{x}{f} = \int g \dl x ⟹ \frac{df}{dx} = \int g \,dx`,
);

withPackage(
  'esdiff',
  tex`\diff[3]{f}{x} + \diffp{f}{{x^2}{y}} ⟹ \frac{d^3f}{dx^3} + \frac{\partial^3 f}{\partial x^2 \partial y}
  \diffp*{p}{V}{T} ⟹ \left(\frac{\partial p}{\partial V}\right)_T`,
);

withPackage(
  'commath',
  tex`\od[2]{y}{x} + \dpd{f}{x_1} ⟹ \frac{d^2y}{dx^2} + \frac{\partial f}{\partial x_1}
  \md{f}{5}{x}{2}{y}{3} ⟹ \frac{\partial^5 f}{\partial x^2 \partial y^3}
  2\del[2]{a+b} = \int \envert{x} \dif x ⟹ 2(a+b) = \int |x| \,dx
  x \in \intoc{0,1} ⟹ x \in (0,1]`,
);

withPackage(
  'tensor',
  tex`\tensor{R}{^\mu_\nu_\rho} = \Gamma\indices{_\alpha^{\beta\gamma}} ⟹ R^\mu{}_{\nu\rho} = \Gamma_\alpha{}^{\beta\gamma}
  \tensor*[^{14}_6]{C}{} ⟹ {}^{14}{}_6 C`,
);

withPackage(
  'physics2',
  tex`2\ab(a+b) + \ab|x| + \pab{c+d}^2 ⟹ 2(a+b) + |x| + (c+d)^2
  \braket<a|b> + \bra<c| A \ket|d> + \ket{e} ⟹ \langle a|b\rangle + \langle c|A|d\rangle + |e\rangle`,
);

withPackage(
  'mhchem',
  tex`\ce{2H2 + O2 ->[heat] 2H2O} ⟹ 2\text{H2} + \text{O2} \to 2\text{H2O}
  K = [\ce{CO2}]^2 ⟹ K = [\text{CO2}]^2`,
);

withPackage('interval', tex`\interval[open left]{a}{b} \subset \interval{a}{c} ⟹ (a,b] \subset [a,c]`);
withPackage('accents', tex`\underaccent{\bar}{x} + \accentset{*}{y} ⟹ \underline{x} + \overset{*}{y}`);
withPackage('pifont', tex`\ding{80} + \mathbfbb{f} ⟹ \text{ding80} + \mathbbb{f}`);
underPreamble(
  'a copy of a known command that makes its bars stretch means the same',
  tex`\def\Braket#1{\begingroup\mathcode"7C=32768\left\langle#1\right\rangle\endgroup}`,
  tex`\Braket{a|H|b} ⟹ \langle a|H|b\rangle`,
);
withPackage('gensymb', tex`T = 20\celsius ⟹ T = \SI{20}{\degreeCelsius}`);
withPackage('cryptocode', tex`\prob{x \in \bin} \le \negl ⟹ \Pr[x \in \{0,1\}] \le \operatorname{negl}(n)`);
withPackage(
  'nicematrix',
  tex`\begin{vNiceMatrix}[margin] a & b \\ c & d \end{vNiceMatrix} ⟹ \begin{vmatrix} a & b \\ c & d \end{vmatrix}
  \begin{bNiceArray}{c|c} a & \Cdots \end{bNiceArray} ⟹ \begin{bmatrix} a & \cdots \end{bmatrix}`,
);

underPreamble(
  'an entry of a glossary stands for its symbol',
  tex`\usepackage{glossaries}\newglossaryentry{rate}{name={\lambda}, description={rate, per second}}
  \newglossaryentry{v}{name=speed, symbol={v_0}} \newacronym{snr}{SNR}{signal to noise}`,
  tex`\gls{snr} = \gls{rate}^2 \glssymbol{v} ⟹ \text{SNR} = \lambda^2 v_0`,
);

test("the formulas in a glossary's entry are read too", async () => {
  const entry = tex`\newglossaryentry{v}{name={$v_0$}, description={at $t=0$}}`;
  expect(await readingsIn(tex`\usepackage{glossaries}${entry} $\gls{v}^2$`)).toEqual(
    ['v_0', 't=0', 'v_0^2'].map(printed),
  );
});

test('an entry that no glossary has is not understood', async () => {
  expect(await readingsIn(tex`\usepackage{glossaries} $\gls{rate} = 1$`)).toEqual(['\\gls cannot be expanded in full']);
});

withClass('aastex631', tex`M \la \onehalf M_\sun ⟹ M \lesssim \frac12 M_\odot`);
withClass('mnras', tex`\theta = 1\fdg25 + \upi ⟹ \theta = 1.25\degree + \pi`);
withClass('revtex4-2', tex`a \alt b \openone ⟹ a \lesssim b \mathbb{1}`);
withClass('iopart', tex`\fl \int \rme^{\rmi x} \rmd x ⟹ \int e^{\mathrm{i} x} \,dx`);
withClass('IEEEtran', tex`a = b \IEEEyesnumber\IEEEyessubnumber* ⟹ a = b`);
withClass('jfm', tex`\bnabla \bcdot \mathbf{u} = 0 ⟹ \nabla \cdot \mathbf{u} = 0`);
withClass('llncs', tex`x \in \bbbr ⟹ x \in \mathbb{R}`);

test('a package means nothing until it is loaded, and yields to what the author defines afterwards', async () => {
  expect(await readingsIn(tex`$\od{y}{x}$`)).toEqual(['\\od is not defined']);
  const preamble = tex`\usepackage{commath}\renewcommand\od[2]{#1+#2}\usepackage{commath}`;
  expect(await readingsIn(tex`${preamble} $\od{y}{x}$`)).toEqual([printed('y+x')]);
});

test("a project's own file comes before a shipped package of its name", async () => {
  const files = { 'main.tex': tex`\usepackage{tensor} $\tensor{T}$`, 'tensor.sty': tex`\def\tensor#1{\mathsf{#1}}` };
  expect(await readingsIn(files)).toEqual([printed('\\mathsf{T}')]);
});

test.each([
  [tex`$\require{physics}\div \mathbf{u}$`, tex`\nabla\cdot\mathbf{u}`],
  [tex`$\ce{CO2}$`, tex`\text{CO2}`],
  ['---\nmathjax:\n  load: ["[tex]/physics"]\n---\n$\\braket{a}$', tex`\langle a|a\rangle`],
  ['---\nheader-includes: \\usepackage{commath}\n---\n$\\od{y}{x}$', tex`\frac{dy}{dx}`],
])('Markdown loads a package in %j', async (text, plain) => {
  expect(await readingsIn({ 'a.md': text })).toEqual([printed(plain)]);
});
