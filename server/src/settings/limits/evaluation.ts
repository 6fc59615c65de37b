/** Work is counted in operations on numbers, so that a verdict is the same on every machine. */
export const evaluationLimits = {
  /** Operations for one comparison. A sum, a limit or an integral takes a few thousand at each point. */
  work: 30_000,
  /** The same for following the solutions of two statements along each variable. */
  solvingWork: 150_000,
  /** The same when an author waits for this one answer. */
  thoroughWork: 1_000_000,
  /** Matrices, tensors, fields and distributions get this many times as much. */
  largeWork: 12,
  /** Or this many, where they could only be confirmed and nobody waits for the answer. */
  doubtedLargeWork: 3,
  /** All the comparisons of one verdict together: its readings, its parts and its renamings. */
  verdictWork: 300_000,
  thoroughVerdictWork: 4_000_000,
  /** The same for one of the many candidates of a hover or a search in the editor. */
  matchWork: 40_000,
  /** Operations for a formula's keys in the index. */
  fingerprintWork: 3_000,
  largeFingerprintWork: 18_000,
  fingerprintTranslation: 2_000,
  /** Nodes visited while translating, and terms made while differentiating. */
  translation: 12_000,
  /** The same once something in it is in doubt, so that it can refute nothing. */
  doubtedTranslation: 3_000,
  thoroughTranslation: 300_000,
  /** Terms of a finite sum or product. */
  terms: 20_000,
  /** The significant digits tried in turn when doubles cannot decide. */
  digits: [40, 160, 640],
  /** The decimal exponent beyond which a number is too large or too small to compute with. */
  exponent: 1e9,
  /** The largest whole number whose factorial is multiplied out. */
  factorial: 3000,
  derivativeOrder: 8,
  /** Rows of a matrix that is inverted or whose determinant is taken. */
  matrixSize: 9,
  /** Entries of any matrix, and components of a formula with free indices. */
  entries: 1300,
  /** Outcomes of the random variables of one comparison. */
  outcomes: 256,
  /** Definitions with parameters that are put into one another, and in all. */
  nesting: 8,
  expansions: 200,
  /** Equations between numbers that the statements of the text may come to, and the numbers that they are solved for. */
  constraints: 400,
  unknowns: 900,
  matrixPower: 16,
  /** Statements, sets or events whose every combination of truth values is tried. */
  truthAtoms: 8,
  /** Pairings of two variables tried in the search for a renaming, and whole renamings compared in full. */
  pairings: 2_000,
  renamings: 24,
  thoroughRenamings: 720,
  /** Operations for one value of a formula with stand-ins for its quantities, and for the search for their partners. */
  standInValueWork: 6_000,
  standInWork: 150_000,
  /** How much of that may go into pairings that are not whole yet, for one of the many candidates of the index or a search. */
  standInScreenWork: 50_000,
  /** Statements joined by "and" or "or", sides of a chain, or members of a set, that are matched in any order. */
  parts: 12,
} as const;
