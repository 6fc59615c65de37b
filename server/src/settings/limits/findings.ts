export const findingLimits = {
  /** Symbols and operators in a side that is searched for a repair. */
  repairedSize: 250,
  /** Operations on numbers in the search for the repairs of one side. */
  searchWork: 100_000,
  /** The same where it has matrices, tensors, fields or distributions. */
  largeSearchWork: 400_000,
  /** Repairs kept for one side, and edits that are evaluated in full to find them. */
  repairs: 4,
  confirmations: 12,
  /** Ways to type one repair that are read back. */
  spellings: 100,
  /** Paragraphs on each side of a formula that show how its author writes a transpose, and on which letters. */
  habitParagraphs: 200,
  /** Edits that are tried on a false inequality. */
  boundEdits: 24,
  /** Unequal links of one formula that are searched for a repair. */
  searchedLinks: 12,
  /** Characters on each side of a step in which an equation may be its hypothesis. */
  hypothesisReach: 400,
  /** Formulas before a step that are tried as its hypothesis. */
  hypotheses: 12,
  /** Different displays of one shape that are compared for a near-miss. More than this are a family. */
  lookAlikes: 8,
  /** First and latest statements of a formula that a restatement may recall. */
  recalledPlaces: 10,
  /** Characters at the start of a display by which it is known in a sentence. */
  displayOpening: 30,
  /** Characters at the start of a theorem or a proof that are read for its title and label. */
  theoremHead: 300,
  /** Theorems and proofs inside one another. */
  theoremDepth: 8,
  /** Commands and characters that an ignore comment quotes: more only to tell two places apart. */
  quotedWords: { atFirst: 12, atMost: 32 },
  /** Regions below such a comment in which they are looked for. */
  quotedRegions: 1000,
} as const;
