/** Limits on reading files and expanding macros. Each is far above what real books need. */
export const documentLimits = {
  /** Characters in a LaTeX or Markdown file, or in all the Markdown cells of a notebook. */
  fileLength: 10_000_000,
  /** Characters in a notebook, whose outputs may hold pictures. */
  notebookLength: 100_000_000,
  /** Files that include one another in a row. */
  includeDepth: 50,
  /** Characters in one statement. */
  formulaLength: 100_000,
  /** Tokens that macros may read and write in one formula: a base, more for each of its characters, and a cap. */
  expansionTokens: { base: 10_000, perCharacter: 100, most: 500_000 },
  /** Macros that call one another in a row. */
  expansionDepth: 100,
  /** Characters that looking ahead may pass for each character of a file. */
  lookaheadPerCharacter: 50,
  /** Characters that one token counts as in looking ahead, since it takes longer to make. */
  lookaheadPerToken: 5,
  /** Times that one root reads the same file. Later includes of it could only repeat its definitions. */
  readsPerRoot: 8,
  /** LaTeX groups and environments inside one another. Definitions further in last until an outer one ends. */
  groupDepth: 64,
  /** Markdown lists, quotes and directives inside one another. */
  markdownDepth: 32,
  /** Lines in one Markdown list item or quote. remark's time can grow with their square. */
  markdownBlockLines: 5_000,
  /** Characters of front matter that are searched for macros. */
  frontMatterLength: 100_000,
  /** Tokens in one definition or one argument of a macro. */
  argumentTokens: 20_000,
  /** Problems listed for one file; the rest are counted. */
  problemsPerFile: 20,
} as const;
