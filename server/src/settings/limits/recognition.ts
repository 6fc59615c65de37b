export const recognitionLimits = {
  /** Symbols and operators in a side that is held against the library. */
  sideSize: 250,
  /** Sides of one chain. */
  sides: 6,
  /** Parts of those sides, the largest first. */
  parts: 10,
  /** Forms that a formula is matched with, each for one of its sides or parts. */
  likeliest: 64,
  /** Steps of the search for what stands for the symbols of one form. */
  matchSteps: 600,
  /** The same for an identity, which only its very shape matches. */
  identitySteps: 64,
  /** The same for a formula that is built very unlike it. */
  fewestMatchSteps: 16,
  /** The same for all the forms that one formula is held against. */
  formulaSteps: 30_000,
  /** Terms of a sum that is multiplied out, or of a series that is written out. */
  terms: 12,
  /** Factors or terms that are shared out among symbols. */
  shared: 8,
  /** Characters before and after a formula that may name it. */
  lead: 400,
  sequel: 200,
  /** Entries that the model or the structure proposes for a search by values, or with a term more or fewer. */
  retrieved: 8,
  /** Ways to put parts of a formula for the symbols of one form that are evaluated. */
  assignments: 720,
  /** Symbols and operators in the smallest display, and formula in running text, that is checked for a misquote. */
  smallestMisquoted: 8,
  smallestMisquotedInText: 14,
  /** Forms that a formula is matched with but for a slip, those for which an edit is sought, and the edits for each. */
  nearest: 6,
  misquotedForms: 2,
  edits: 600,
} as const;
