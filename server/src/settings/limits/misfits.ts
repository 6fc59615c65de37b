export const misfitLimits = {
  /** Symbols and operators in a formula whose letters, sizes and dimensions are checked. */
  formulaSize: 600,
  /** Pairs of places in one file that are compared for stray symbols. */
  comparisons: 400_000,
  /** Formulas on each side of one that show how its letters are used. */
  reach: 60,
  /** The same for those that its own sentences may have. */
  sentenceReach: 6,
  /** Sums, limits, integrals and derivatives of one formula whose variables are checked, and the sides of an equation. */
  binders: 40,
  sides: 40,
  /** Indices of a tensor equation that are tried for a repair. */
  tensorSlots: 40,
  /** Glyphs that a formula or part needs to be a sister of another, and the most sisters that are compared. */
  leastSister: 7,
  sisters: 6,
  /** Formulas of a file whose shapes do not fit that are looked into, and edits that are tried on one. */
  clashes: 40,
  reshapings: 60,
  /** Formulas after its declaration for which a size holds without being borne out. */
  declarationReach: 16,
  /** Conflicts of dimension in a file that keeps dimensions at all, and the formulas and nouns that are left out in turn. */
  conflicts: 12,
  suspects: 60,
  /** Formulas of a file whose dimensions are solved together. */
  statements: 2000,
  /** A larger whole number in a product may be a measured constant. */
  pureCoefficient: 64,
  /** Symbols whose sizes or dimensions a finding gives. */
  namedSymbols: 5,
  /** Letters that a file needs before it counts as one that explains all its symbols. */
  tidyFile: 120,
  /** Places of the usual symbol that a finding links to. */
  relatedPlaces: 3,
} as const;
