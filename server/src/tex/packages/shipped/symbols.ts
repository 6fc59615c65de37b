import type { Descriptions } from '../package';
import { aliases, tex } from './writing';

const textGreek =
  `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau phi chi psi omega
  Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega`.replace(/\S+/g, 'text$&=$&');

/** Fonts, accents and signs. Those that have the same name wherever they are defined are built into the notation. */
export const symbolPackages: Descriptions = {
  'bbm dsfont bbold mathbbol mathrsfs euscript eucal eufrak mathalpha mathalfa upgreek latexsym textcomp wasysym': {},
  'mathdots esvect stmaryrd MnSymbol fdsymbol mathabx stix stix2 txfonts pxfonts mathdesign fourier kpfonts mtpro2': {},
  'bbm-macros yfonts yhmath fixmath dutchcal BOONDOX-cal colonequals': {},
  'newtxmath newpxmath': { loads: 'amsmath', defines: aliases('vvmathbb=mathbb varmathbb=mathbb') },
  'unicode-math': { loads: 'amsmath', defines: aliases('increment=Delta wedgeq=triangleq') },
  textgreek: { defines: aliases(textGreek) },
  accents: {
    defines: tex`\def\accentset#1#2{\overset{#1}{#2}} \def\undertilde#1{\underset{\sim}{#1}}
      \def\underaccent#1#2{\ifx#1\bar\underline{#2}\else\ifx#1\tilde\undertilde{#2}\else\underset{#1{}}{#2}\fi\fi}`,
  },
  undertilde: { defines: tex`\def\utilde#1{\underset{\sim}{#1}}` },
  harpoon: { defines: aliases('overrightharp=vec') },
  pifont: { defines: tex`\def\ding#1{\text{ding#1}}` },
  circledsteps: { defines: tex`\newcommand\Circled[2][]{\textcircled{#2}}` },
};
