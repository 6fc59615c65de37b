export const libraryLimits = {
  /** Characters in the formula of an entry or of a convention. */
  latexLength: 2000,
  /** Characters in a name, a role or the words that say what a symbol is. */
  wordsLength: 200,
  /** Conventions of one entry. */
  conventions: 64,
  /** Formulas that a project may add: its entries and their conventions together. */
  ownForms: 500,
  /** Roles that are given with the name of a formula. */
  shownRoles: 4,
  /** Names that are offered for one that the library does not have. */
  suggestedNames: 3,
  /** How alike, from 0 to 1, such a name must look. */
  leastNameLikeness: 0.6,
} as const;
