import { expect, test } from 'vitest';
import { findingsIn } from '../fixture';
import { formulasIn, readingsIn, underPreamble } from '../formula/listed';
import { expanded } from './expansion';

const tex = String.raw;

underPreamble(
  'a script, a plain root and a wide accent take the first thing that a bare macro writes',
  tex`\def\n{n+1} \def\h{\frac12 y} \def\g{{n+1}z} \def\r{\mathrm{ab}c} \def\p#1{#1+1}`,
  tex`
  x^\n ⟹ x^n+1
  x_\n ⟹ x_n+1
  \sqrt\n ⟹ \sqrt{n}+1
  \widehat\n ⟹ \hat{n}+1
  x^\h ⟹ x^{\frac12} y
  x^\g ⟹ x^{n+1} z
  x_\r ⟹ x_{\mathrm{ab}} c
  \sqrt\p{a} ⟹ \sqrt{a}+1`,
);

underPreamble(
  'other commands take a bare macro whole',
  tex`\usepackage{amsmath} \def\n{n+1}`,
  tex`
  x^{\n} ⟹ x^{n+1}
  \frac\n2 ⟹ \frac{n+1}{2}
  \sqrt[3]\n ⟹ \sqrt[3]{n+1}
  \hat\n ⟹ \hat{n+1}
  x'^\n ⟹ x'^{n+1}`,
);

test.each([
  ['embellishments have defaults', tex`\a{E{_^}{{0}{n}}}{(#1,#2)}`, tex`\a\a^b\a^b_c`, '(0,n)(0,b)(c,b)'],
  ['embellishments may be spaced, and lack a default', tex`\a{E{ _ ^ }{0}}{#1\IfValueT{#2}{!}}`, tex`\a\a ^b`, '00!'],
  ['a default names an earlier argument', tex`\a{m O{#1}}{(#1,#2)}`, tex`\a{x}\a{x}[y]`, '(x,x)(x,y)'],
  ['a default names a later one', tex`\a{O{#2} D(){2#3} m}{#1#2#3}`, tex`\a{x}`, '2x2xx'],
  ['defaults in a ring are left out', tex`\a{O{#2} O{#1}}{\IfNoValueT{#1}{0}}`, tex`\a`, '0'],
  ['! forbids a space before an option', tex`\a{m !o}{#1\IfValueT{#2}{^#2}}`, tex`\a{x}[2]\a{x} [0,1]`, 'x^2x[0,1]'],
  ['! forbids a space before a star', tex`\a{m !s}{\IfBooleanT{#2}{-}#1}`, tex`\a{x}*\a{x} *y`, '-xx*y'],
  ['otherwise a space is passed', tex`\a{+m o}{#1^#2}`, tex`\a{x} [2]`, 'x^2'],
  ['an argument runs up to a brace', tex`\a{l m}{#2#1}`, tex`\a xy{z}`, 'zxy'],
  ['a verbatim argument has delimiters', tex`\a{v}{(#1)}`, tex`\a|xy|`, '(xy)'],
  [
    'an argument is split',
    tex`\a{>{\SplitArgument{2}{,}}m}{\b#1}\def\b#1#2#3{#2#1\IfValueT{#3}{!}}`,
    tex`\a{x, yz}`,
    'yzx',
  ],
  ['a list is processed', tex`\a{>{\SplitList{;}}m}{\ProcessList{#1}{\b}}\def\b#1{+#1}`, tex`\a{x;yz}`, '+x+yz'],
  ['a boolean is reversed', tex`\a{>{\ReverseBoolean}s}{\IfBooleanTF{#1}{1}{0}}`, tex`\a*\a`, '01'],
])('in a document command, %s', (_, definition, source, result) => {
  expect(expanded(tex`\NewDocumentCommand${definition}`, source)).toBe(result);
});

test("a document environment's end has its arguments", () => {
  expect(expanded(tex`\NewDocumentEnvironment{p}{m}{(}{)^#1}`, tex`\begin{p}{2}x\end{p}`)).toBe('(x)^2');
});

test.each([
  tex`\providecommand{\sin}{S}`,
  tex`\ProvideDocumentCommand{\sin}{}{S}`,
  tex`\ifx\sin\undefined \def\sin{S}\fi`,
  tex`\ifx\@undefined\sin \let\sin\cos\fi`,
  tex`\ifdefined\sin\else \def\sin{S}\fi`,
  tex`\unless\ifdefined\sin \def\sin{S}\fi`,
  tex`\ifcsname sin\endcsname\else \def\sin{S}\fi`,
  tex`\expandafter\ifx\csname sin\endcsname\relax \def\sin{S}\fi`,
  tex`\@ifundefined{sin}{\def\sin{S}}{}`,
  tex`\ifdef{\sin}{}{\def\sin{S}}`,
  tex`\ifundef\sin{\def\sin{S}}{}`,
  tex`\ifcsundef{sin}{\def\sin{S}}{}`,
  tex`\ifthenelse{\isundefined{\sin}}{\def\sin{S}}{}`,
  tex`\newcommand{\fallback}[1]{\ifx#1\undefined\def#1{S}\fi}\fallback\sin`,
])('%s leaves a command of LaTeX as it is, and defines any other', async (preamble) => {
  expect(await readingsIn(tex`${preamble} $\sin x$`)).toEqual(await readingsIn(tex`$\sin x$`));
  const [own, expected] = await readingsIn(
    tex`${preamble.replaceAll('sin', 'own')} $\own x$ $${preamble.includes('cos') ? tex`\cos` : 'S'} x$`,
  );
  expect(own).toBe(expected);
});

test('a command of a package is there only if the package is loaded', async () => {
  const text = tex`\providecommand{\binom}[2]{#1+#2} $\binom{a}{b}$`;
  expect(await readingsIn(text)).toEqual(['a + b']);
  expect(await readingsIn(tex`\usepackage{mathtools}` + text)).toEqual([tex`\binom{a}{b}`]);
});

test('a test for a package or a name picks the definition', async () => {
  const text = tex`\@ifpackageloaded{bm}{\def\k{1}}{\def\k{2}} \ifx\frac\undefined\def\j{3}\else\def\j{4}\fi
    \ifx\nowhere\undefined\def\i{5}\else\def\i{6}\fi $\k$ $\j$ $\i$`;
  expect(await readingsIn(tex`\usepackage{bm}` + text)).toEqual(['1', '4', '5']);
});

const counting = tex`\newcount\left@
  \newcommand{\tuple}[1]{\left@=#1 (\nextItem}
  \def\nextItem#1{#1\advance\left@ by -1 \ifnum\left@>0 ,\expandafter\nextItem\else)\fi}`;

test.each([
  ['counts its arguments', counting, tex`\tuple{2}{a}{b}`],
  [
    'opens a bracket for one that counts',
    tex`\newcounter{n}\def\tuple#1{\setcounter{n}{#1}(\more}\def\more#1{#1\addtocounter{n}{-1}\ifnum\value{n}>0 ,\expandafter\more\else)\fi}`,
    tex`\tuple{2}ab`,
  ],
  [
    'is written in LaTeX3',
    tex`\ExplSyntaxOn\NewDocumentCommand\open{}{\tl_use:N \l_open_tl}\ExplSyntaxOff`,
    tex`\open a)`,
  ],
  ['is made by LaTeX3', tex`\ExplSyntaxOn\cs_new:Npn \twice #1 {\int_eval:n{2*#1}}\ExplSyntaxOff`, tex`\twice 3`],
  [
    'hands its argument to one that measures',
    tex`\def\open{\setbox0\hbox{(}\@open}\def\@open#1{\box0#1}`,
    tex`\open{a})`,
  ],
  ['calculates', tex`\def\half#1{\fpeval{#1/2}}`, tex`\half 4`],
  ['has a processor of its own', tex`\NewDocumentCommand\f{>{\Mine}m}{#1}`, tex`\f{a}`],
])('a formula whose macro %s is partial, and draws no finding', async (_, preamble, call) => {
  const formula = tex`y = \frac{x^2 + a x + 1}{2 + b} + ${call}`;
  const text = tex`${preamble} \[ ${formula} \] \[ ${formula} \] \[ ${formula.replace('+ 1', '- 1')} \]`;
  const problem = expect.stringMatching(/cannot be expanded in full$/);
  expect(await formulasIn(text)).toMatchObject(Array(3).fill({ status: 'partial', problem }));
  expect(await findingsIn(text)).toEqual([]);
});

test('the other statements of its region are still checked', async () => {
  const text = tex`${counting} \begin{align} v &= \tuple{1}{a} \\ 12 \cdot 12 + 25 &= 144 + 25 = 179 \end{align}`;
  expect(await findingsIn(text)).toEqual(['main.tex:3 wrong-step']);
});

underPreamble(
  'a drawn symbol, and a plain macro among LaTeX3 code, are understood',
  tex`\def\cupdot{\ooalign{$\cup$\cr$\cdot$}} \def\widebar#1{\vbox{\hrule\hbox{$#1$}}}
  \ExplSyntaxOn \NewDocumentCommand \sq { m } { #1^2 } \ExplSyntaxOff`,
  tex`
  \cupdot + \widebar{x} ⟹ \cupdot + \bar{x}
  \sq{x} ⟹ x^2`,
);
