/** Where a comment can be put without changing what is typeset. */
export interface Spot {
  readonly offset: number;
  /** What has to be written before and after the comment. `\n` stands for the file's line end. */
  readonly before?: string;
  readonly after?: string;
  /** Whether the region starts on the next line that is not blank, so that a plain comment reaches it. */
  readonly isAbove?: boolean;
}
