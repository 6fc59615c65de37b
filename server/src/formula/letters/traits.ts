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
  /** Its size is a letter of the same formula. */
  | 'sized'
  | 'identity'
  | 'symmetric'
  | 'antisymmetric'
  | 'diagonal'
  | 'commuting'
  /** Orthogonal, unitary, a projection or the like: it obeys equations that an arbitrary matrix does not. */
  | 'special';

/** What is known of a symbol that can change how a formula is read, standardized or evaluated. */
export interface Traits {
  readonly kind: Kind;
  readonly properties: readonly Property[];
  /** The variables that it is a function of. */
  readonly dependsOn: readonly string[];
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
