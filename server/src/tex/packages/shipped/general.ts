import type { Descriptions } from '../package';
import { aliases, tex } from './writing';

function environmentsLike(plain: string, names: string, parameters = ''): string {
  return names.replace(
    /\S+/g,
    (name) => tex`\NewDocumentEnvironment{${name}}{${parameters}}{\begin{${plain}}}{\end{${plain}}}`,
  );
}

const niceMatrices = ['', 'p', 'b', 'B', 'v', 'V'].map(
  (kind) =>
    environmentsLike(`${kind}matrix`, `${kind}NiceMatrix`, '!o') +
    environmentsLike(`${kind}matrix`, `${kind}NiceArray`, 'o m !o'),
);

/** Layout, brackets and the packages that nearly every document loads. */
export const generalPackages: Descriptions = {
  'amsmath amsfonts amsbsy amsopn amstext amscd amsxtra bm cancel nicefrac xfrac mleftright breqn flexisym cases': {},
  'delarray mathfixs onlyamsmath tikz-cd xy xypic scalerel stackengine stackrel hf-tikz centernot': {},
  amssymb: { loads: 'amsfonts' },
  'mathtools extarrows': { loads: 'amsmath' },
  subeqnarray: { defines: aliases('slabel=label') },
  empheq: { loads: 'mathtools' },
  nccmath: {
    loads: 'amsmath',
    defines: tex`\let\mfrac\frac \let\mbinom\binom \def\medmath#1{#1} \def\medop#1{#1} \def\medint#1{#1} \def\nr{\\}
      \def\useshortskip{} ${environmentsLike('matrix', 'mmatrix')} \newenvironment{medsize}{}{}`,
  },
  commath: {
    loads: 'amsmath',
    defines: tex`\def\dif{\mathrm{d}} \def\Dif{\mathrm{D}}
      \newcommand\od[3][]{\derivative@of{\mathrm{d}}{#1}{#2}{{#3}}} \let\tod\od \let\dod\od
      \newcommand\pd[3][]{\derivative@of\partial{#1}{#2}{{#3}}} \let\tpd\pd \let\dpd\pd
      \def\md#1#2#3#4#5#6{\derivative@of\partial{#4,#6}{#1}{#3,#5}} \let\tmd\md \let\dmd\md
      \newcommand\del[2][]{\left(#2\right)} \newcommand\sbr[2][]{\left[#2\right]}
      \newcommand\cbr[2][]{\left\{#2\right\}} \let\set\cbr \let\intoo\del \let\intcc\sbr
      \newcommand\intoc[2][]{\left(#2\right]} \newcommand\intco[2][]{\left[#2\right)}
      \newcommand\eval[2][]{\left.#2\right|} \newcommand\sVert[1][]{\big|}
      \newcommand\envert[2][]{\left|#2\right|} \let\abs\envert \newcommand\enVert[2][]{\left\|#2\right\|} \let\norm\enVert
      \def\fullfunction#1#2#3#4#5{#1\colon#2\to#3,\quad#4\mapsto#5}`,
  },
  interval: {
    defines: tex`\newcommand\interval[3][]{\interval@of{#1}{#2}{#3}} \newcommand\ointerval[3][]{(#2,#3)}
      \newcommand\linterval[3][]{(#2,#3]} \newcommand\rinterval[3][]{[#2,#3)}`,
  },
  nicematrix: {
    loads: 'amsmath',
    defines: tex`${niceMatrices.join('')} ${aliases('Cdots=cdots Ldots=ldots Vdots=vdots Ddots=ddots Iddots=iddots')}
      \NewDocumentEnvironment{NiceMatrixBlock}{o}{}{} \def\Hline{} \def\hdottedline{} \def\NiceMatrixOptions#1{} \NewDocumentCommand\RowStyle{o m}{}`,
  },
  tabstackengine: {
    defines: tex`\newcommand\Matrixstack[2][]{\begin{matrix}#2\end{matrix}}
      \newcommand\parenMatrixstack[2][]{\begin{pmatrix}#2\end{pmatrix}} \let\parenVectorstack\parenMatrixstack
      \newcommand\bracketMatrixstack[2][]{\begin{bmatrix}#2\end{bmatrix}} \let\bracketVectorstack\bracketMatrixstack
      \newcommand\braceMatrixstack[2][]{\begin{Bmatrix}#2\end{Bmatrix}} \let\braceVectorstack\braceMatrixstack
      \newcommand\vertMatrixstack[2][]{\begin{vmatrix}#2\end{vmatrix}}
      \def\setstackgap#1#2{} \def\fixTABwidth#1{} \def\setstacktabbedgap#1{}`,
  },
  witharrows: {
    defines: tex`${environmentsLike('aligned', 'WithArrows', '!o')} \NewDocumentCommand\Arrow{o m !o}{}
      ${environmentsLike('align', 'DispWithArrows DispWithArrows*', '!o')}`,
  },
  IEEEtrantools: {
    defines: tex`\NewDocumentCommand\IEEEyesnumber{s}{} \let\IEEEnonumber\IEEEyesnumber
      \let\IEEEyessubnumber\IEEEyesnumber \let\IEEEnosubnumber\IEEEyesnumber \def\IEEEeqnarraynumspace{}
      \def\IEEEeqnarraymulticol#1#2#3{#3} \def\IEEEQEDhere{} \def\IEEEQEDhereeqn{} \NewDocumentCommand\IEEEstrut{o o o}{}
      \def\IEEEeqnarraystrutmode{} \NewDocumentCommand\IEEEeqnarraystrutsizeadd{m m o}{}
      \NewDocumentEnvironment{IEEEeqnarraybox}{o o o m}{\begin{array}{}}{\end{array}}
      \NewDocumentEnvironment{IEEEeqnarraybox*}{o o o m}{\begin{array}{}}{\end{array}}`,
  },
  'algpseudocode algorithmicx algpseudocodex': { defines: tex`\def\Call#1#2{\operatorname{#1}(#2)}` },
  'glossaries glossaries-extra': {
    loads: 'amsmath',
    defines: tex`\NewDocumentCommand\gls{s o m}{\glossary@field{#3}{text}} \let\Gls\gls \let\glstext\gls \let\glsname\gls
      \let\acrshort\gls \let\glsxtrshort\gls \let\glsentrytext\gls \let\glsentryname\gls \let\glsentryshort\gls
      \NewDocumentCommand\glssymbol{s o m}{\glossary@field{#3}{symbol}} \let\glsentrysymbol\glssymbol
      \NewDocumentCommand\glslink{s o m m}{#4} \let\glsdisp\glslink \newcommand\glsadd[2][]{}`,
  },
};
