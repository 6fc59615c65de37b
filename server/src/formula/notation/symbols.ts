import { bySpelling, entries, setOf } from './table';

const tex = String.raw;

const greek = entries(`
  αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu µmu νnu ξxi
  πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon ϕphi φvarphi χchi ψpsi ωomega
  ΓGamma ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega`);

/** Unicode letters, and commands that only change a letter's shape. */
export const letterSpellings: ReadonlyMap<string, string> = new Map([
  ...greek.flatMap((entry) => {
    const name = entry.slice(1);
    const shapes = name[0] === name[0]!.toUpperCase() ? [`\\var${name}`, `\\Up${name.toLowerCase()}`] : [`\\up${name}`];
    return [entry[0]!, ...shapes].map((spelling) => [spelling, `\\${name}`] as const);
  }),
  ...bySpelling({
    '\\infty': '∞',
    '\\hbar': tex`ℏ ħ \hslash`,
    '\\ell': 'ℓ',
    '\\aleph': 'ℵ',
    '\\emptyset': tex`∅ \varnothing \O`,
    '\\dots': tex`… ⋯ \ldots \cdots \dotsc \dotsb \dotsm \dotsi \dotso \hdots \mathellipsis`,
    '\\mathbb{R}': tex`ℝ \R \Reals \reals`,
    '\\mathbb{N}': tex`ℕ \N \natnums`,
    '\\mathbb{Z}': tex`ℤ \Z`,
    '\\mathbb{Q}': 'ℚ',
    '\\mathbb{C}': tex`ℂ \Complex`,
    i: tex`\imath`,
    j: tex`\jmath`,
  }),
]);

export const greekLetters: ReadonlySet<string> = new Set(greek.map((entry) => `\\${entry.slice(1)}`));

/** Letters that take no argument, so that braces after them only group. */
export const otherLetters = setOf(tex`\hbar \ell \aleph \beth \wp \varkappa \digamma \Box \square \triangle \angle \$
  \bigcirc \bigtriangleup \measuredangle \blacksquare \diamondsuit \heartsuit \clubsuit \spadesuit \mho \eth \gimel`);

/** A dash or an empty underline that holds an operand's place. */
export const placeholder = '\\text{--}';

/** Signs that make one name with the points after them. */
export const figureSigns = setOf(tex`\triangle \bigtriangleup \angle \measuredangle`);

export const constants = setOf(tex`
  e \pi \infty \mathrm{i} \dots \vdots \ddots \emptyset \nabla \top \bot \aleph
  \mathbb{R} \mathbb{N} \mathbb{Z} \mathbb{Q} \mathbb{C}`);

/** Labels that happen to be spelled with counting letters. */
export const labelWords = setOf('in min kin lin lim ini nil');

export const fonts = bySpelling({
  '\\mathbf': tex`\mathbf \bm \boldsymbol \pmb \symbf \mathbfit \symbfit \bold \vb \vectorbold`,
  '\\mathbb': tex`\mathbb \Bbb \mathds \mathbbm \symbb`,
  '\\mathcal': tex`\mathcal \symcal \EuScript`,
  '\\mathscr': tex`\mathscr`,
  '\\mathfrak': tex`\mathfrak \frak`,
  '\\mathsf': tex`\mathsf`,
  '\\mathtt': tex`\mathtt`,
  '\\mathit': tex`\mathit \mathnormal`,
  '\\mathrm': tex`\mathrm \mathup \symup \operatorname \operatornamewithlimits`,
});

/** Fonts that last to the end of their group. */
export const fontSwitches = bySpelling({
  '\\mathbf': tex`\bf \boldmath \bfseries`,
  '\\mathrm': tex`\rm \operator@font`,
  '\\mathcal': tex`\cal`,
  '\\mathit': tex`\it \mit`,
  '\\mathsf': tex`\sf`,
  '\\mathtt': tex`\tt`,
});

export const accents = bySpelling({
  '\\hat': tex`\hat \widehat`,
  '\\tilde': tex`\tilde \widetilde`,
  '\\bar': tex`\bar \overline \widebar`,
  '\\vec': tex`\vec \overrightarrow \vv \va \vectorarrow`,
  '\\check': tex`\check \widecheck`,
  '\\breve': tex`\breve`,
  '\\acute': tex`\acute`,
  '\\grave': tex`\grave`,
  '\\mathring': tex`\mathring`,
  '\\underline': tex`\underline \underbar`,
  '\\overleftarrow': tex`\overleftarrow`,
  '\\overleftrightarrow': tex`\overleftrightarrow`,
});

const raised = [...'⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ'];
const lowered = [...'₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢ'];
const plain = [...'0123456789+-ni'];

export const unicodeSuperscripts: ReadonlyMap<string, string> = new Map(raised.map((each, i) => [each, plain[i]!]));
export const unicodeSubscripts: ReadonlyMap<string, string> = new Map(lowered.map((each, i) => [each, plain[i]!]));
