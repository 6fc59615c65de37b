import fc from 'fast-check';
import { documentSet } from '../document/project';
import {
  editsReadLikeAFreshStart,
  expectSound,
  findsWhatWasPut,
  fuzz,
  lineEndsChangeNothing,
  textsOf,
} from './documents';

const tex = String.raw;

const texts = textsOf(tex`$ $ $$ $\k$ $\k\j$ \( \) \[ \] { } { } [ ] % ⏎ ⏎ ⏎⏎ · x \ \\ \$ \% # #1 & * ( ) ; >{ <<a>>=⏎ @
  \begin{align} \end{align} \begin{alignat}{2} \end{alignat} \begin{cases} \end{cases} \begin{e} \end{e} \begin \end
  \begin{verbatim} \end{verbatim} \begin{document} \end{document} \documentclass{c} \begin{tikzpicture} \draw \verb \url
  \iffalse \iftrue \ifa \newif\ifa \atrue \else \fi \ifx \ifdefined \iftoggle{a} \toggletrue{a} \item \section \text
  \def \let \global \newcommand \providecommand \newenvironment{e} \k \j \be \ee \eq \def\k{1} \def\k{2} \gdef\k{3}
  \let\j\k \def\j{\k} \def\be{\[} \def\ee{\]} \def\k{$} \def\eq#1{\[#1\]} \def\eq#1\ee{$#1$} \def\eq#1{} \def\be{\eq}
  \def\eq#1{\input{#1}} \def\eq#1{\def\k{#1}} \newenvironment{e}{\[}{\]} \begingroup \endgroup \ensuremath \endinput
  \MakeShortVerb\| \DeleteShortVerb\| | | \ifnum0=1 \ifnum\k=1 \unless \ifthenelse{0=1} \@ifundefined{k} \ExplSyntaxOn \ExplSyntaxOff
  \input{a} \input{b} \input{d/c} \import{d/}{c} \usepackage{p} \input {a} %·!TEX·root=a.tex⏎ %·eqlens-ignore⏎`);

const head = tex`\def\be{\begin{equation}}\def\ee{\end{equation}}\def\eq#1{\[#1\]}\def\drop#1{} `;
const parts = tex`$X$|\(X\)|\[ X \]|$$X$$|\begin{align*}⏎X⏎\end{align*}|\be X\ee{}|\eq{X}|\section{$X$}|\emph{a $X$}
  |% $H$ \[⏎|\verb+$H%+|\url{a%$H}|\drop{$H$}|\iffalse $H$\else $X$\fi{}|\begin{verbatim}$H\end{verbatim}|\$ 5\%
  |\\[2pt]|\newcommand\m[1]{$H$}|\tikz\draw ($(a)+(b)$) node {$X$};|\begin{proof}$X$\end{proof}`.split(/\s*\|/);

fuzz({
  'any text gives regions that lie in order inside it': fc.property(texts, (text) => {
    expectSound(documentSet({ 'a.tex': text }));
  }),
  'among code, comments and macros exactly the formulas are found': findsWhatWasPut('a.tex', head, parts, [
    '',
    ' words ',
    '⏎',
    '⏎⏎',
  ]),
  'a byte order mark and the line ends of Windows change nothing': lineEndsChangeNothing('a.tex', texts),
  'after any edits a project reads as from a fresh start': editsReadLikeAFreshStart(
    ['a.tex', 'b.tex', 'd/c.tex', 'p.sty'],
    texts,
  ),
});
