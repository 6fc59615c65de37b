export const editorLimits = {
  /** Other places listed in a hover. The rest are counted. */
  hoverPlaces: 6,
  /** Merely similar formulas that a search shows at once. */
  similarResults: 15,
  /** Rows that a list of the formulas view or of a search shows at once. The rest stand below its last row. */
  rowsPerPage: 100,
  /** Nodes of a tree that the compare view draws. */
  drawnNodes: 120,
  /** Milliseconds after which a check of the whole project lets the open files' findings go ahead of it. */
  openFilesFirstAfter: 600,
} as const;
