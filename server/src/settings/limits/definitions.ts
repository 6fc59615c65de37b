/** Limits on reading and substituting definitions. Past one, a formula is left unchecked and nothing is reported. */
export const definitionLimits = {
  /** Formulas before a place whose statements, and the words around them, are facts there. */
  facts: 60,
  /** Of those statements, the latest that one step is held against. */
  premises: 4,
  /** Operations that one comparison under those statements may take. */
  premiseWork: 400_000,
  /** Definitions that use one another in a row. */
  depth: 12,
  /** Definitions that one comparison substitutes. */
  used: 24,
  /** Nodes that substituting into one expression may visit or produce. */
  nodes: 4000,

  /** Statements such as "x = 1 for t < 0" that are joined into one definition by cases. */
  cases: 6,
  /** Assumptions in force at one place. */
  assumptions: 64,
  /** Formulas on each side of a conflict among which other meanings of its names are looked for. */
  namesakes: 100,
  /** Characters of the main text over which a number that is given to a letter can be held against a formula. */
  numberReach: 1200,
  /** Sets of definitions under which the result for one formula is remembered. */
  rememberedResults: 16,
} as const;
