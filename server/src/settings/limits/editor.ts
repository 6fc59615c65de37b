export const editorLimits = {
  /** Other places listed in a hover. The rest are counted. */
  hoverPlaces: 6,
  /** Merely similar formulas that a search shows at once. */
  similarResults: 15,
  /** Milliseconds after which a search shows its first matches at the latest, and between its further ones. */
  firstMatchesAfter: 40,
  furtherMatchesAfter: 250,
  /** Rows that a list of the formulas view or of a search shows at once. The rest stand below its last row. */
  rowsPerPage: 100,
  /** Nodes of a tree that the compare view draws. */
  drawnNodes: 120,
  /** Milliseconds after which a check of the whole project lets the open files' findings go ahead of it. */
  openFilesFirstAfter: 600,
  /** The same after typing, which has had its first answers. */
  openFilesFirstAfterTyping: 3000,
  /** Milliseconds for which a piece of work keeps the thread while others may want it. */
  slice: 3,
  /** Milliseconds after a keystroke or a request in which no background work starts. */
  calm: 20,
  /** Milliseconds without such a calm, after which background work takes any gap. */
  patience: 200,
  /** Milliseconds after which a request, or the answer to an edit, goes on in the background. */
  urgentFor: 300,
  /** The most characters that an edit changes if it is answered from the text around it. */
  smallEdit: 4000,
  /** The most regions that such an answer reviews for one edit. */
  regionsAnsweredFirst: 8,
  /** The regions that it reads before and after them. A project with fewer than those before is checked whole at once. */
  firstAnswerReach: { before: 200, after: 20 },
  /** The same for a hover on a formula that no report has reached. */
  hoverReach: { before: 40, after: 5 },
  /** Milliseconds for which a report waits at most for the next keystroke. */
  longestWait: 200,
  /** When typing no longer cancels the report on an earlier edit: after the time of some reports, within two bounds. */
  overdueAfter: { rounds: 5, least: 1500, most: 5000 },
  /** Small edits by which the places in an earlier report can be moved. */
  rememberedEdits: 1000,
  /** Milliseconds without a keystroke, after which new findings on the mathematics being typed are shown. */
  typingPause: 1500,
  /** The most characters that an edit changes if it is typed, as when a command is completed. */
  keystrokeLength: 24,
  /** Folders outside the workspace that are watched for changes to macro files. */
  outsideFolders: 50,
} as const;
