export const proseLimits = {
  /** Characters after a formula, or before a list, in which a question about it is looked for. */
  questionLength: 160,
  /** Characters of a sentence that are read for facts. */
  factsLength: 1500,
  /** Characters after which a paragraph without a blank line is cut. */
  paragraphLength: 3000,
  /** Characters of a sentence that are read on each side of a formula. */
  sentenceLength: 400,
  /** Characters before a formula that may set it in a group or a finite ring, or say that limits are the topic. */
  settingLength: 2000,
  /** Formulas after a display that its "where" clause may hold. */
  clauseRegions: 16,
  /** Words that a description has beyond its noun. */
  descriptionWords: 9,
} as const;
