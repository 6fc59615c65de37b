export const symbolLimits = {
  /** Different tables of symbols under which the formulas of one source are remembered. */
  meaningsOfFormula: 32,
  /** Meanings of one name that the list of symbols keeps in mind, to find that a later use has one of them. */
  meaningsOfName: 32,
  /** Passes over a file's equations that hand a kind on from one symbol to the next. */
  unifyingPasses: 2,
  /** Parts of one `eqlens-assume` comment or one declaration in the settings. */
  parts: 64,
} as const;
