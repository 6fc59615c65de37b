// What letters usually stand for. It is the last source of the table of symbols: all that a document says comes first.

import { perText } from '../../query/perText';
import { entries, setOf } from '../notation/table';
import type { Node } from '../tree';
import type { Kind } from './traits';

const tex = String.raw;

interface Convention {
  readonly letters: { has(name: string): boolean };
  /** The kinds that can play the part. A symbol of a known kind is judged by these, and not by its letter. */
  readonly kinds?: readonly Kind[];
}

function matching(pattern: RegExp): Convention['letters'] {
  return { has: perText((name) => pattern.test(name)) };
}

/** These letters, also with a label as in `c_{1}`. */
function labelled(table: string): Convention['letters'] {
  const letters = setOf(table);
  return { has: perText((name) => letters.has(name.includes('_') ? name.slice(0, name.indexOf('_')) : name)) };
}

/** The letters of an independent variable, the likeliest first. */
export const usualVariables = entries(tex`x t \theta u s y z r v w`);
export const coordinates = ['x', 'y', 'z'];

const conventions = {
  /** A function before brackets, whatever they hold. */
  function: { letters: setOf('f g P') },
  /** A function before brackets, unless the formula also uses it as a plain value. */
  'likely function': {
    letters: setOf(tex`F G H o \phi \varphi \psi \Phi \Psi \delta \sigma \zeta \chi \theta \Theta`),
  },
  /** A word, or a letter in a special font: a function before brackets. */
  name: {
    letters: matching(/^\\math(sf|tt|cal|scr|frak)\{|^\\mathbb\{[EIPV]|^\\mathrm\{[^dij]|^\\[a-z]+\{[A-Za-z]{2}/),
  },
  /** A function even where it stands bare, as in `f * g`. */
  'bare function': { letters: setOf('f g h') },
  /** The function of an example, which is never the variable of another. */
  'generic function': { letters: setOf('f g F G') },
  /** A function wherever nothing speaks against it. */
  'surest function': { letters: setOf('f g') },
  /** Its fourth derivative is written with (4) above it. */
  differentiated: { letters: setOf('f g y') },
  /** A function before a shifted time, as in `u(t-a)`. */
  signal: { letters: setOf('u x y') },
  /** A function that is written both with and without its arguments. */
  field: { letters: labelled(tex`f g h u v w y F G H \phi \varphi \psi \Phi \Psi`), kinds: ['function'] },
  /** The unknown of a differential equation, whose prime is a derivative. */
  unknown: { letters: setOf('f g u v y'), kinds: ['function'] },
  /** It may vary where its like do. */
  varying: { letters: setOf(tex`f g u v w x y z \theta \phi \varphi \psi \rho`), kinds: ['function'] },
  /** With arguments it often names one particular function, so an arbitrary one cannot stand for it. */
  'special function': {
    letters: matching(/^(\\(delta|sigma|zeta|Phi|Gamma|Theta|math(?!bf)|operatorname)|[BEHJKNOPUVWo](_|$))/),
  },
  /** The same with indices. */
  'special tensor': { letters: setOf(tex`\delta \epsilon \varepsilon`) },
  /** What Laplace's and Fourier's transforms act on. */
  transformed: { letters: setOf('f g t') },
  probability: { letters: labelled('P p q') },
  /** It acts on what follows it, though it is written like a factor. */
  operator: { letters: matching(/^(D|d|E|\\Delta|\\delta|\\partial|\\math(bb|cal|scr|sf).*)(_|$)/) },

  /** Seldom a function. */
  coefficient: { letters: setOf(tex`a b c i k m n \alpha \beta \lambda \omega \Delta`) },
  /** A small step, which makes a call of `s(t+h)`. */
  step: { letters: setOf(tex`h \epsilon \varepsilon \delta \Delta`) },
  /** The coefficients of a line or a quadratic. */
  'first coefficient': { letters: labelled('a b') },
  /** A constant even among small letters that are random. */
  scalar: { letters: setOf('a b c') },
  /** What a constant of integration does not depend on. */
  'variable of integration': { letters: new Set(usualVariables) },
  'independent variable': { letters: setOf('x y z t') },
  /** Constant in space. */
  constant: { letters: setOf('a b c k m n C K') },
  /** Constant in time too. */
  timeless: { letters: setOf('c k C K') },
  /** Constant under an operator that does not name it. */
  parameter: { letters: labelled(tex`a b c m n K N \alpha \beta \gamma \eta \lambda \mu \hbar`) },
  'constant of integration': { letters: matching(/^[CcKD](_\{\d\})?$/) },
  /** An imaginary unit, a unit vector or matrix, a constant of integration, or zeta: its value may be known. */
  known: { letters: setOf(tex`i j k I C c K D 0 \zeta`) },
  /** The letters that examples use over and over. */
  placeholder: { letters: matching(/^[fghpquvwxyz](_|$)|^\\(mathbf|vec)\{[A-Za-z]\}$|^[abntAB]$/) },

  /** Those that say nothing of what a formula is about. */
  'example letter': { letters: matching(/^[fgixyzt](?:_|_\{\d\})?$|^C(?:_\{\d\})?$/) },
  /** A subscript that is made of these varies, and is no label. */
  index: { letters: setOf(tex`i j k l m n \ell`) },
  /** An index of space-time, so that `\partial_\mu` is no derivative by a variable called mu. */
  'tensor index': { letters: setOf(tex`\mu \nu`) },
  /** Those, and the letters that go on counting after them. */
  'Greek index': { letters: setOf(tex`\mu \nu \rho \sigma \lambda \kappa \alpha \beta`) },
  /** The two numbers of a binomial coefficient, and the order of a derivative. */
  total: { letters: setOf('m n N') },
  chosen: { letters: setOf('i j k r') },
  order: { letters: setOf('k m n') },
  /** It may take whole values only. */
  count: { letters: labelled(tex`i j k l m n p q r K M N T \ell`) },

  /** A letter that a tensor may have as an index. */
  'any index': {
    letters: matching(/^(?:[a-fi-np-s]|\\(?:ell|mu|nu|rho|sigma|lambda|kappa|tau|alpha|beta|gamma|delta))$/),
  },
  metric: { letters: setOf(tex`g \eta`) },
  position: { letters: matching(/^\\(?:mathbf|vec)\{[xr]\}$/) },
  velocity: { letters: matching(/^(?:\\(?:mathbf|vec)\{)?[uv]\}?$/) },
  /** A coefficient of the material or of nature, which does not vary unless the text says so. */
  uniform: { letters: labelled(tex`\mu \nu \lambda \kappa \epsilon \varepsilon \hbar \omega \gamma i`) },
  /** With a dagger it is a ladder operator, and no vector. */
  ladder: { letters: matching(/^(?:\\hat\{)?(?:\\mathsf\{)?[abc]\}*(?:_|$)/) },
  pauli: { letters: matching(/^(?:\\hat\{)?(?:\\mathsf\{)?\\sigma\}*_\{[xyz]\}$/) },
  /** Position and momentum. */
  canonical: { letters: matching(/^\\hat\{(?:\\mathsf\{)?[xyzp]\}+(?:_\{[xyz]\})?$/) },
  identity: {
    letters: matching(/^(?:(?:\\(?:mathbf|mathbb|hat|mathsf)\{)*I\}*|\\mathbb\{1\}|\\mathrm\{[Ii]d\})(?:_\{\w\})?$/),
  },
  /** It stands for any matrix or operator. */
  'arbitrary matrix': { letters: setOf('A B C U') },
  /** Covariances and matrices of eigenvalues. */
  'symmetric matrix': { letters: setOf(tex`\Lambda \Sigma`) },
  /** Metrics, distances, stresses, curvatures and covariances, whose symmetry goes without saying. */
  'symmetric tensor': { letters: setOf(tex`d g h r D G I K R S T \Gamma \Sigma \eta \rho \sigma \tau \varepsilon`) },
  'diagonal matrix': { letters: setOf(tex`D I S W \Gamma \Lambda \Omega \Sigma`) },
  density: { letters: labelled(tex`p q P \pi`) },
  /** A capital without a font: a matrix, a set or a random variable, where its use suggests one. */
  capital: { letters: matching(/^([A-Z]|\\[A-Z][a-z]+)(_|$)/) },
  /** A member of a set, more often than the set. */
  member: { letters: matching(/^[a-z](_|$)/) },
  set: { letters: matching(/^(\\math(bb|cal|sf)\{)?[A-Z]/), kinds: ['set'] },
  'imaginary unit': { letters: setOf(tex`i j \mathrm{i}`) },
  /** A star above it is the conjugate, and marks no optimum. */
  conjugated: { letters: labelled('z') },
  'random variable': { letters: setOf('X Y Z') },
  complex: { letters: labelled('z w') },
  /** Noise, an estimate, a mean, or X, Y or Z in any font. */
  random: { letters: matching(/\\((var)?epsilon|xi|hat|bar)\b|^\\[a-z]+\{[X-Z]\}/), kinds: ['random'] },
} as const satisfies Record<string, Convention>;

export type Part = keyof typeof conventions;

const lettersOfPart = new Map(Object.entries(conventions).map(([part, { letters }]) => [part, letters]));

/** Whether a letter usually plays a part, if nothing is known of it. */
export function isUsually(name: string, part: Part): boolean {
  return lettersOfPart.get(part)!.has(name);
}

/** The same for a symbol in a tree, where a kind from the table outranks its letter. */
export function playsPart({ name, traits }: Pick<Node, 'name' | 'traits'>, part: Part): boolean {
  const { letters, kinds }: Convention = conventions[part];
  return kinds && traits && traits.kind !== 'unknown' ? kinds.includes(traits.kind) : letters.has(name);
}

const boldOrArrowed = /^(?:\\[a-z]+\{)*?\\(mathbf|boldsymbol|vec|underline)\{(?:\\[a-z]+\{)*\\?([A-Za-z0-9])/;

/** Bold capitals are matrices, other bold or arrowed letters are vectors, and a capital with a hat is an operator. */
export function kindByFont(name: string): 'vector' | 'matrix' | 'operator' | undefined {
  return name.length > 6 && name[0] === '\\' ? kindOfMarkedLetter(name) : undefined;
}

const kindOfMarkedLetter = perText((name) => {
  if (/^\\hat\{[A-Z]\}/.test(name)) return 'operator';
  if (/^\\hat\{[ijk]\}$/.test(name)) return 'vector';
  const [, font, letter] = boldOrArrowed.exec(name) ?? [];
  if (!letter) return undefined;
  return font !== 'vec' && letter >= 'A' && letter <= 'Z' ? 'matrix' : 'vector';
});
