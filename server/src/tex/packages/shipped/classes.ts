import type { Descriptions } from '../package';
import { abbreviations, aliases, tex } from './writing';

const upright = tex`\def\rmd{\mathrm{d}} \def\rme{\mathrm{e}} \def\rmi{\mathrm{i}}`;

/** A sign such as `\farcs` stands over the decimal point, and gives the unit of the whole number. */
const astronomy = tex`${aliases('la=lesssim ga=gtrsim sun=odot earth=oplus degr=degree arcdeg=degree')}
  ${abbreviations({ arcmin: tex`\si{\arcminute}`, arcsec: tex`\si{\arcsecond}`, micron: tex`\si{\micro\metre}` })}
  \def\fdg{\decimals@in\degree} \def\farcm{\decimals@in\arcmin} \def\farcs{\decimals@in\arcsec}
  \def\ion#1#2{\text{#1 #2}}`;

const springer = tex`\def\tens#1{\mathsf{#1}} ${aliases('lid=leqq gid=geqq getsto=leftrightarrows grole=gtrless')}
  ${[...'cfhkmnpqrstz'].map((letter) => `\\def\\bbb${letter}{\\mathbb{${letter.toUpperCase()}}}`).join('')}
  \def\bbbone{\mathbb{1}}`;

const cambridge = tex`${aliases('upi=pi umu=mu upartial=partial bnabla=nabla bcdot=cdot')}
  \def\mathsfbi#1{\mathbf{#1}} \def\mathsfi#1{\mathsf{#1}} \let\mathbfss\mathsfbi`;

const boldGreek =
  `alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma
  tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega`.replace(
    /\S+/g,
    '\\def\\b$&{\\boldsymbol\\$&}',
  );

export const classes: Descriptions = {
  'amsart amsbook amsproc acmart': { loads: 'amsmath amsfonts' },
  beamer: { loads: 'amsmath amssymb' },
  'elsarticle elsart imsart achemso agujournal2019 ifacconf aiaa-tc spie quantumarticle lipics-v2021 sn-jnl jmlr': {},
  'siamart siamart0516 siamart171218 siamart190516 siamart220329 siamart250211 siamonline190516 siamonline220329': {
    loads: 'amsmath',
  },
  'siamltex siamltex1213': {},
  'cas-sc cas-dc': { loads: 'amsmath amssymb' },
  'IEEEtran ieeeconf ieeecolor': { loads: 'IEEEtrantools' },
  'aastex aastex6 aastex61 aastex62 aastex63 aastex631 aastex7 aastex701 emulateapj openjournal': {
    loads: 'amssymb',
    defines: tex`${astronomy} ${aliases('case=frac slantfrac=frac nodata=dots sq=square')}
      ${abbreviations({ onehalf: '\\frac12', onethird: '\\frac13', twothirds: '\\frac23', onequarter: '\\frac14' })}
      ${abbreviations({ threequarters: '\\frac34', phn: '', phd: '', phs: '' })} \def\phm#1{}`,
  },
  'mnras mn2e rasti': {
    defines: tex`${astronomy} ${cambridge} ${aliases('lid=leqq gid=geqq loa=lessapprox goa=gtrapprox')}`,
  },
  aa: { defines: tex`${astronomy} ${springer} \NewDocumentCommand\element{O{} O{} m}{{}^{#2}\mathrm{#3}^{#1}}` },
  'revtex4 revtex4-1 revtex4-2': {
    defines: tex`${aliases('alt=lesssim agt=gtrsim corresponds=triangleq tensor=overleftrightarrow overdots=dddot')}
      \def\openone{\mathbb{1}} \def\lambdabar{\bar\lambda} \def\overstar#1{\overset{*}{#1}} \def\overcirc#1{\mathring{#1}}`,
  },
  iopart: {
    defines: tex`${upright} \def\e{\mathrm{e}} \def\Or{\mathcal{O}} ${aliases('bi=boldsymbol case=frac tdot=dddot eref=eqref')}
      ${abbreviations({ fl: '', ms: '', bs: '', ns: '', dsty: '', tsty: '', shalf: '\\frac12', tqs: '\\qquad' })}
      \def\bcal#1{\boldsymbol{\mathcal{#1}}} \def\numparts{} \def\endnumparts{}`,
  },
  'llncs svjour svjour2 svjour3': { defines: springer },
  'svmono svmult': {
    defines: tex`${springer} \def\D{\mathrm{d}} \def\E{\mathrm{e}} \def\I{\mathrm{i}} \let\eul\E \let\imag\I`,
  },
  'jfm jpp': { defines: cambridge },
  copernicus: {
    loads: 'amsmath amssymb',
    defines: tex`\def\chem#1{\chemistry@of{#1}} \def\permil{\cdot10^{-3}}`,
  },
};

/** The styles of journals and conferences that come as packages. */
export const journalPackages: Descriptions = {
  'jheppub jcappub jinstpub': { loads: 'amsmath amssymb' },
  jmlr2e: { loads: 'amssymb' },
  iopams: { loads: 'amssymb', defines: tex`${boldGreek} \let\bnabla\nabla` },
  'aas_macros aasmacros': { defines: astronomy },
};
