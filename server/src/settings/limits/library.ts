export const libraryLimits = {
  /** Characters in the formula of an entry or of a convention. */
  latexLength: 2000,
  /** Characters in a name, a role or the words that say what a symbol is. */
  wordsLength: 200,
  /** Conventions of one entry. */
  conventions: 64,
} as const;
