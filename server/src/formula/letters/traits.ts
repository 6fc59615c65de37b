export type Kind =
  'number' | 'vector' | 'matrix' | 'tensor' | 'operator' | 'function' | 'random' | 'set' | 'index' | 'unknown';

export type Property =
  | 'positive'
  | 'integer'
  /** It does not vary, so it is never called. */
  | 'constant'
  /** It has one meaning in the whole project, and is never renamed. */
  | 'fixed'
  /** Brackets after it always hold its arguments. */
  | 'called'
  /** A letter or a digit above it is a label, and no power. */
  | 'labelled above'
  | 'real'
  | 'complex'
  | 'identity'
  | 'symmetric'
  | 'antisymmetric'
  | 'diagonal'
  | 'commuting'
  | 'hermitian'
  | 'antihermitian'
  /** Its columns are orthonormal, or its rows if it has fewer of those. */
  | 'orthogonal'
  | 'unitary'
  /** Positive definite or semidefinite. */
  | 'definite'
  | 'projector'
  /** Each row sums to one. */
  | 'stochastic'
  /** A vector of length one, or a matrix of trace one. */
  | 'unit'
  | 'pauli'
  | 'upper triangular'
  | 'lower triangular'
  /** With one of those two: its diagonal is zero. */
  | 'nilpotent'
  /** It is a function of whatever the formula differentiates by. */
  | 'varying'
  /** Of a random variable, or of the members of a family. */
  | 'random'
  | 'independent'
  | 'identically distributed'
  /** Of a function. */
  | 'even'
  | 'odd'
  /** Normal, circulant or the like: it obeys equations that no value made up for it does. */
  | 'special';

/** What is known of a symbol that can change how a formula is read, standardized or evaluated. */
export interface Traits {
  readonly kind: Kind;
  readonly properties: readonly Property[];
  /** The variables that it is a function of. */
  readonly dependsOn: readonly string[];
  /** Its sizes, in LaTeX: `m \times n`. */
  readonly shape?: string;
  /** It was said or shown close enough to this place for a warning to rest on it. */
  readonly isSure: boolean;
}

/** The table of symbols at one place. */
export interface Symbols {
  /** Undefined leaves the symbol to convention. */
  traitsOf(name: string): Traits | undefined;
}

export const noSymbols: Symbols = { traitsOf: () => undefined };

/** The name of all the members of a family: `x_i` and `x_{j+1}` are one symbol, and `x` is another. */
export function familyOf(letter: string, indices: number): string {
  return indices === 0 ? letter : letter + '_'.repeat(indices);
}

export function hasProperty(traits: Traits | undefined, property: Property): boolean {
  return traits?.properties.includes(property) ?? false;
}

/** Whether the order of such factors counts. */
export function isOrdered(kind: Kind | undefined): kind is 'vector' | 'matrix' | 'operator' {
  return kind === 'vector' || kind === 'matrix' || kind === 'operator';
}
