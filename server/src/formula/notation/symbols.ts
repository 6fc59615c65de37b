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
    '\\delta': tex`đ \dj`,
    '\\vdots': '⋮',
    '\\ddots': tex`⋱ \iddots \adots`,
    '\\top': '⊤',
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
  '\\mathbf': tex`\mathbf \bm \boldsymbol \pmb \symbf \mathbfit \symbfit \symbfup \mathbfup \symbfsf \symbfsfup \symbfsfit \mathbfsf \mathbfsfup \mathbfsfit
    \mathbold \vectorsym \matrixsym \bold \vb \vectorbold`,
  '\\mathbb': tex`\mathbb \Bbb \mathds \mathbbm \mathbbmss \mathbbmtt \symbb`,
  '\\mathcal': tex`\mathcal \symcal \EuScript`,
  '\\mathscr': tex`\mathscr \symscr`,
  '\\mathfrak': tex`\mathfrak \frak \symfrak \EuFrak`,
  '\\mathsf': tex`\mathsf \symsf \symsfup \symsfit \mathsfup \mathsfit \mathsfbfit \tensorsym`,
  '\\mathtt': tex`\mathtt \symtt`,
  '\\mathbbb': tex`\mathbbb \mathbfbb`,
  '\\mathbfcal': tex`\mathbfcal \mathbcal \symbfcal \mathbfscr \mathbscr \symbfscr`,
  '\\mathit': tex`\mathit \mathnormal \symit \symnormal`,
  '\\mathrm': tex`\mathrm \mathup \symup \symrm \operatorname \operatornamewithlimits`,
});

/** Fonts that last to the end of their group. */
export const fontSwitches = bySpelling({
  '\\mathbf': tex`\bf \boldmath \bfseries`,
  '\\mathrm': tex`\rm \sc \scshape \operator@font \operatorfont`,
  '\\mathcal': tex`\cal`,
  '\\mathit': tex`\it \mit`,
  '\\mathsf': tex`\sf`,
  '\\mathtt': tex`\tt`,
});

export const accents = bySpelling({
  '\\hat': tex`\hat \Hat \widehat`,
  '\\tilde': tex`\tilde \Tilde \widetilde`,
  '\\bar': tex`\bar \Bar \overline \widebar \overbar`,
  '\\vec': tex`\vec \Vec \overrightarrow \vv \va \vectorarrow`,
  '\\check': tex`\check \Check \widecheck`,
  '\\breve': tex`\breve \Breve`,
  '\\acute': tex`\acute \Acute`,
  '\\grave': tex`\grave \Grave`,
  '\\mathring': tex`\mathring`,
  '\\underline': tex`\underline \underbar`,
  '\\slashed': tex`\slashed`,
  '\\underrightarrow': tex`\underrightarrow`,
  '\\underleftarrow': tex`\underleftarrow`,
  '\\overleftarrow': tex`\overleftarrow`,
  '\\overleftrightarrow': tex`\overleftrightarrow`,
});

const raised = [...'⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ'];
const lowered = [...'₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢ'];
const plain = [...'0123456789+-ni'];

export const unicodeSuperscripts: ReadonlyMap<string, string> = new Map(raised.map((each, i) => [each, plain[i]!]));
export const unicodeSubscripts: ReadonlyMap<string, string> = new Map(lowered.map((each, i) => [each, plain[i]!]));
