/** Limits on following derivations. Each holds for one claim, so the work grows only as the book does. */
export const derivationLimits = {
  /** Displays before a claim that are tried whatever symbols they have, and formulas of any kind among which they are sought. */
  nearDisplays: 4,
  nearFormulas: 40,
  /** Formulas after a claim that its "where" or "with" may bring in. */
  following: 8,
  /** Characters before a claim in which references count as its own. */
  citingLength: 600,
  cited: 8,
  /** For each symbol: the earlier formulas that give it a value, and those that only have it. */
  givers: 3,
  mentions: 4,
  /** A symbol that stands in more displays of a file is too common to say which of them matter. */
  rare: 25,
  /** Sides of one chain that are premises. */
  sides: 4,
  /** Symbols and operators in a side. */
  size: 600,
  /** Premises of one claim, and those of them that cannot be solved for a symbol. */
  premises: 8,
  implicit: 2,
  /** Operations on numbers in the search for the premises of a display. It gets less if no word promises a derivation, and so do running text and formulas in x and y alone. */
  work: 180_000,
  /** Log odds against a set of premises, past which it is not evaluated. It leaves a margin over all that gave a result in the fit. */
  odds: 6.5,
  /** Operations to tell that a link holds by itself, and for one comparison by the evaluator that knows every kind of value. */
  identityWork: 10_000,
  fullWork: 60_000,
  /** The sets under which a claim that does not follow is searched for a slip, and the operations for each. */
  attempts: 7,
  repairWork: 120_000,
  /** Those of them for edits after which a sum, a function or a premise has to be translated again. */
  dearEditWork: { common: 40_000, rare: 12_000 },
  /** What such a set may cost, with the symbols that it leaves over. One wrong letter takes about 4.6. */
  attemptRank: 8,
  /** The same for a set that is tried again by the evaluator that knows every kind of value. */
  fullRank: 3.5,
  /** Sets of premises under which the result for one formula is remembered. */
  rememberedResults: 8,
} as const;
