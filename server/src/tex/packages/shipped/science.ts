import type { Descriptions } from '../package';
import { abbreviations, aliases, tex, words } from './writing';

/** Physics, chemistry and units. Most commands of physics, braket and siunitx are built into the notation. */
export const sciencePackages: Descriptions = {
  'braket siunitx units slashed isomath': {},
  physics: { loads: 'amsmath' },
  physics2: {
    defines: tex`\def\ab{\@ifstar\ab@sized\ab@sized}
      \def\ab@sized{\@ifnextchar<\ab@angles{\@ifnextchar|\ab@bars{\@ifnextchar\bgroup\Bab{}}}}
      \def\ab@angles<#1>{\left\langle#1\right\rangle} \def\ab@bars|#1|{\left|#1\right|}
      \DeclarePairedDelimiter\pab() \DeclarePairedDelimiter\bab[] \DeclarePairedDelimiter\Bab\{\}
      \DeclarePairedDelimiter\aab\langle\rangle \DeclarePairedDelimiter\vab|| \DeclarePairedDelimiter\Vab\|\|
      \let\plain@bra\bra \let\plain@ket\ket \let\plain@braket\braket \let\plain@ketbra\ketbra
      \def\bra{\@ifnextchar<\ab@bra\plain@bra} \def\ab@bra<#1|{\plain@bra{#1}}
      \def\ket{\@ifnextchar|\ab@ket\plain@ket} \def\ab@ket|#1>{\plain@ket{#1}}
      \def\braket{\@ifnextchar<\ab@angles\plain@braket}
      \def\ketbra{\@ifnextchar|\ab@ketbra\plain@ketbra} \def\ab@ketbra|#1>#2<#3|{\plain@ket{#1}#2\plain@bra{#3}}
      \newcommand\diagmat[2][]{\mqty(\dmat{#2})} \let\pdiagmat\diagmat \let\bdiagmat\diagmat`,
  },
  tensor: {
    defines: tex`\NewDocumentCommand\indices{s m}{\indices@of{#2}}
      \NewDocumentCommand\tensor{s o m m}{\IfValueT{#2}{{}\indices@of{#2}}#3\indices@of{#4}}`,
  },
  'leftidx leftindex': {
    defines: tex`\def\leftidx#1#2#3{{}#1#2#3} \def\ltrans#1{{#1}^{\top}} \NewDocumentCommand\leftindex{o o}{{}}`,
  },
  mhchem: { loads: 'amsmath', defines: tex`\def\ce#1{\chemistry@of{#1}} \let\cee\ce \let\cf\ce \def\pu#1{\text{#1}}` },
  'chemformula chemmacros': { loads: 'amsmath', defines: tex`\newcommand\ch[2][]{\chemistry@of{#2}}` },
  isotope: { defines: tex`\NewDocumentCommand\isotope{O{} O{} m}{{}^{#1}_{#2}\mathrm{#3}}` },
  gensymb: {
    defines: abbreviations({
      celsius: tex`\si{\degreeCelsius}`,
      ohm: tex`\Omega`,
      micro: tex`\mu`,
      perthousand: tex`\cdot10^{-3}`,
    }),
  },
  numprint: { defines: tex`\NewDocumentCommand\numprint{o m}{\IfValueTF{#1}{\SI{#2}{#1}}{\num{#2}}}` },
  complexity: {
    defines: tex`${words('\\mathsf', 'P NP coNP BPP BQP RP coRP ZPP PP PH PSPACE EXP NEXP L NL NC AC TC IP AM MA QMA')}
      ${words('\\mathsf', 'DTIME NTIME DSPACE NSPACE TIME SPACE SAT PCP FPT APX')} ${words('\\mathrm', 'poly polylog')}
      \def\ComplexityFont#1{\mathsf{#1}} \let\class\ComplexityFont \let\lang\ComplexityFont \def\func#1{\mathrm{#1}}`,
  },
  cryptocode: {
    loads: 'mathtools',
    defines: tex`${abbreviations({
      secpar: 'n',
      secparam: '1^n',
      bin: tex`\{0,1\}`,
      sample: tex`\gets_{\$}`,
      adv: tex`\mathcal{A}`,
      bdv: tex`\mathcal{B}`,
      NN: tex`\mathbb{N}`,
      ZZ: tex`\mathbb{Z}`,
      QQ: tex`\mathbb{Q}`,
      RR: tex`\mathbb{R}`,
      CC: tex`\mathbb{C}`,
      FF: tex`\mathbb{F}`,
      GG: tex`\mathbb{G}`,
    })} ${aliases('xor=oplus concat=Vert')} ${words('\\mathsf', 'pk sk vk')}
      \DeclarePairedDelimiter\floor\lfloor\rfloor \DeclarePairedDelimiter\ceil\lceil\rceil
      \def\prob#1{\Pr[#1]} \def\probsub#1#2{\Pr_{#1}[#2]} \def\condprob#1#2{\Pr[#1\mid#2]}
      \def\expect#1{\mathbb{E}[#1]} \def\expsub#1#2{\mathbb{E}_{#1}[#2]} \def\condexp#1#2{\mathbb{E}[#1\mid#2]}
      \def\bigO#1{\mathcal{O}(#1)} \def\smallO#1{o(#1)} \def\bigOmega#1{\Omega(#1)} \def\bigTheta#1{\Theta(#1)}
      \newcommand\negl[1][\secpar]{\operatorname{negl}(#1)} \newcommand\poly[1][\secpar]{\operatorname{poly}(#1)}
      \def\pcalgostyle#1{\mathsf{#1}} \let\pckeystyle\pcalgostyle`,
  },
};
