export const formulaLimits = {
  /** Tokens in one statement, after expansion. A page-long derivation has a few thousand. */
  tokens: 20_000,
  /** Statements in one region. */
  statements: 20_000,
  /** Characters in each of the stretches that a chain is cut into, if its region is past a limit. */
  stretchLength: 4_000,
  /** Braces, brackets and arguments inside one another. */
  nesting: 64,
  /** Levels of a tree, which bounds every recursive pass over it. Each `!` of `x!!!` and `/` of `a/b/c` is a level. */
  depth: 160,
} as const;
