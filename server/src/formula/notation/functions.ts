import { knownFunctions } from './knownFunctions';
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
export const functionWords: ReadonlyMap<string, string> = new Map(
  [...knownFunctions].flatMap(([name, { words = name }]) => (words ? entries(words).map((word) => [word, name]) : [])),
);

/** Operators of no computable meaning that, like `\sin`, need no brackets round their argument. */
export const operatorWords = setOf('ker dim deg hom rank span diag supp im sinc Res');

/** The words that LaTeX and amsmath have a command for. */
export const latexWords = setOf(`sin cos tan cot sec csc sinh cosh tanh coth arcsin arccos arctan exp ln log lg
  max min gcd det arg ker dim deg hom Pr lim limsup liminf sup inf injlim projlim`);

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
