import { bySpelling, entries, setOf } from './table';

const circular = entries('sin cos tan cot sec csc');

export const trigonometric: ReadonlySet<string> = new Set(circular.flatMap((name) => [name, `${name}h`]));
export const logarithms = setOf('ln log');

/** Functions whose argument, without brackets, runs on over vectors and exponentials too. */
export const takesWholeProduct = setOf('re im tr det expectation');

/** What a power of -1 makes of a function. */
export const inverses: ReadonlyMap<string, string> = new Map(
  circular.flatMap((name) => [
    [name, `arc${name}`],
    [`${name}h`, `ar${name}h`],
  ]),
);

/** The words that name a function of known meaning, with that function's plain name. */
export const functionWords: ReadonlyMap<string, string> = new Map([
  ...[...trigonometric, ...inverses.values()].map((name) => [name, name] as const),
  ...circular.flatMap((name) => [
    [`a${name}`, `arc${name}`] as const,
    [`Arc${name}`, `arc${name}`] as const,
    [`a${name}h`, `ar${name}h`] as const,
    [`arc${name}h`, `ar${name}h`] as const,
  ]),
  ...entries('exp ln log lg erf erfc max min gcd lcm det arg abs floor ceil').map((name) => [name, name] as const),
  ...bySpelling({
    tan: 'tg',
    cot: 'ctg cotan',
    csc: 'cosec',
    arctan: 'arctg',
    sign: 'sign sgn',
    gcd: 'ggT',
    lcm: 'kgV',
    re: 'Re',
    im: 'Im',
    tr: 'tr Tr trace',
    grad: 'grad',
    divergence: 'div',
    curl: 'curl rot',
    variance: 'Var var',
    covariance: 'Cov cov',
    probability: 'Pr',
  }),
]);

/** Operators of no computable meaning that, like `\sin`, need no brackets round their argument. */
export const operatorWords = setOf('ker dim deg hom rank span diag supp im sinc Res');

/** The words that LaTeX and amsmath have a command for. */
export const latexWords = setOf(`sin cos tan cot sec csc sinh cosh tanh coth arcsin arccos arctan exp ln log lg
  max min gcd det arg ker dim deg hom Pr lim limsup liminf sup inf`);

/** Commands that packages add for the word of the same spelling. */
export const packageWords =
  setOf(`sech csch arccot arcsec arccsc asin acos atan acsc asec acot arsinh arcosh artanh arcsinh arccosh
  arctanh cosec tg ctg arctg erf sgn sign tr Tr trace rank Res Re Im argmax argmin lcm diag`);

/** Brackets that are a function of what they enclose. */
export const bracketFunctions: ReadonlyMap<string, string> = new Map([
  ['| |', 'abs'],
  ['\\| \\|', 'norm'],
  ['\\lfloor \\rfloor', 'floor'],
  ['\\lceil \\rceil', 'ceil'],
]);

export const postfixFunctions: ReadonlyMap<string, string> = new Map([
  ['!', 'factorial'],
  ['\\%', 'percent'],
  ['\\degree', 'degree'],
]);

/** Letters that are a function of known meaning when brackets follow. */
export const functionSymbols = bySpelling({
  gamma: '\\Gamma',
  bigO: 'O \\mathcal{O}',
  expectation: '\\mathbb{E}',
  probability: '\\mathbb{P}',
});

/** Letters that name a function before brackets, whatever the brackets hold. */
export const functionLetters = setOf('f g P');

/** Letters that usually do, unless the formula also uses them as plain values. */
export const likelyFunctionLetters = setOf(
  String.raw`F G H o \phi \varphi \psi \Phi \Psi \delta \sigma \zeta \chi \theta \Theta`,
);

/** Letters that seldom do. */
export const coefficientLetters = setOf(String.raw`a b c i k m n \alpha \beta \lambda \omega \Delta`);

/** Letters for a small step, which makes a call of `s(t+h)`. */
export const stepLetters = setOf(String.raw`h \epsilon \varepsilon \delta \Delta`);

/** Letters that name a function before a shifted time, as in `u(t-a)`. */
export const signalLetters = setOf('u x y');

/** Whether a symbol is a name or a letter in a special font, and so a function before brackets. */
export function isNamed(symbol: string): boolean {
  return /^\\math(sf|tt|cal|scr|frak)\{|^\\mathbb\{[EIPV]|^\\mathrm\{[^dij]|^\\[a-z]+\{[A-Za-z]{2}/.test(symbol);
}
