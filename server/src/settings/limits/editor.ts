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
  /** Milliseconds without a keystroke, after which new findings on the mathematics being typed are shown. */
  typingPause: 1500,
  /** The most characters that an edit changes if it is typed, as when a command is completed. */
  keystrokeLength: 24,
  /** Folders outside the workspace that are watched for changes to macro files. */
  outsideFolders: 50,
} as const;
