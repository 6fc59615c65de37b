import { expect, test } from 'vitest';
import { expanded } from './expansion';

const tex = String.raw;

test.each([
  ['a command takes its arguments in braces or as single tokens', tex`\newcommand\f[2]{#2/#1}`, tex`\f{a+b}c`, 'c/a+b'],
  ['an optional argument has a default', tex`\newcommand*{\p}[2][n]{#2^#1}`, tex`\p{x}+\p[3]{y}`, 'x^n+y^3'],
  ['braces protect a bracket in an optional argument', tex`\newcommand{\p}[1][]{(#1)}`, tex`\p[{a]}]`, '(a])'],
  ['two arguments may be optional', tex`\newcommandtwoopt\p[3][a][b]{#1#2#3}`, tex`\p{x}\p[1][2]{y}`, 'abx12y'],
  ['any argument may be optional', tex`\newcommandx\p[3][1=a, 3={b,c}]{#1#2#3}`, tex`\p{x}+\p[1]{y}[2]`, 'axb,c+1y2'],
  ['a name may be given without its backslash', tex`\csdef{f}#1{#1^2}\@namedef{k}{3}`, tex`\f\k`, '3^2'],
  ['a later definition replaces an earlier one', tex`\newcommand\k{1}\renewcommand\k{2}`, tex`\k`, '2'],
  ['a provided command yields to an earlier one', tex`\def\k{1}\providecommand\k{2}`, tex`\k`, '1'],
  ['a command that was erased can be provided', tex`\let\Re\relax\providecommand\Re{r}`, tex`\Re`, 'r'],
  ['parameters may be delimited', tex`\def\pt(#1,#2){#1+#2}`, tex`\pt(a,{b,c})`, 'a+b,c'],
  ['a copy keeps the meaning that it was given', tex`\def\a{1}\let\b=\a\def\a{2}`, tex`\a\b`, '21'],
  [
    'standard commands can be swapped',
    tex`\let\t\phi\let\phi\varphi\let\varphi\t`,
    tex`\phi+\varphi`,
    tex`\varphi+\phi`,
  ],
  ['a command can wrap its own old meaning', tex`\let\old\sum\def\sum{\old\limits}`, tex`\sum_i`, tex`\sum\limits_i`],
  ['an operator is declared', tex`\DeclareMathOperator*{\am}{argmin}`, tex`\am_x`, tex`\operatorname*{argmin}_x`],
  [
    'paired delimiters take a star or a size',
    tex`\DeclarePairedDelimiter\abs||`,
    tex`\abs*{x}\abs[\big]{y}`,
    tex`\left|x\right|\left|y\right|`,
  ],
  [
    'paired delimiters may have a body',
    tex`\DeclarePairedDelimiterX\ip[2]{(}{)}{#1\delimsize|#2}`,
    tex`\ip{a}{b}`,
    tex`\left(a\middle|b\right)`,
  ],
  [
    'a document command tests for a star',
    tex`\NewDocumentCommand\n{sm}{\IfBooleanTF{#1}{-#2}{#2}}`,
    tex`\n*{a}\n{b}`,
    '-ab',
  ],
  [
    'a document command tests for a value',
    tex`\NewDocumentCommand\E{om}{E\IfValueT{#1}{_#1}[#2]}`,
    tex`\E{x}\E[p]{y}`,
    'E[x]E_p[y]',
  ],
  [
    'a document command has defaults and other brackets',
    tex`\NewDocumentCommand\g{O{2}r()}{#2^#1}`,
    tex`\g(f(x))`,
    'f(x)^2',
  ],
  ['a document command takes embellishments', tex`\NewDocumentCommand\I{e{_^}}{(#1,#2)}`, tex`\I_a^b`, '(a,b)'],
  ['embellishments come in any order', tex`\NewDocumentCommand\I{e{_^}}{(#1,#2)}`, tex`\I^b_a`, '(a,b)'],
  ['an environment is expanded at both ends', tex`\newenvironment{m}[1]{(#1:}{)}`, tex`\begin{m}{a}b\end{m}`, '(a:b)'],
  ['a definition may define', tex`\def\make#1{\def#1##1{##1!}}`, tex`\make\f\f{n}`, 'n!'],
  ['a name can be built', tex`\expandafter\def\csname vx\endcsname{X}\def\v#1{\csname v#1\endcsname}`, tex`\v x`, 'X'],
  ['a definition ends with its group', tex`\def\a{1}`, tex`{\def\a{2}\a}\a`, '{2}1'],
  [
    'a new alphabet reads as the nearest standard one',
    tex`\DeclareMathAlphabet{\pz}{OT1}{pzc}{m}{it}`,
    tex`\pz{F}`,
    tex`\mathscr{F}`,
  ],
  [
    'a standard alphabet stays what it is',
    tex`\DeclareMathAlphabet{\mathcal}{OMS}{cmsy}{m}{n}`,
    tex`\mathcal{F}`,
    tex`\mathcal{F}`,
  ],
  ['a command of Beamer is defined like any other', tex`\newcommand<>{\h}[1]{#1}`, tex`\h{x}`, 'x'],
  ['comments in a definition leave nothing', '\\newcommand{\\h}[1]% one\n{% half\n#1/2}', tex`\h{x}`, 'x/2'],
  ['a definition that is half typed defines nothing', tex`\newcommand{\h}[1]{#1`, tex`\h{x}`, tex`\h{x}`],
  ['an unknown command passes through', tex`\def\a{1}`, tex`\ab{\a}`, tex`\ab{1}`],
])('%s', (_, preamble, source, result) => {
  expect(expanded(preamble, source)).toBe(result);
});
