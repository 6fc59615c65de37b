import type { EvaluationOptions } from '../evaluate/options';

export interface JudgeOptions extends EvaluationOptions {
  /** Whether to look for a renaming when the formulas are not equivalent as named. */
  readonly renaming: boolean;
  /** Identities and statements without variables match only if their sides do. */
  readonly sideBySide?: boolean;
  /** Only a match is of interest. No work goes into refuting, so that most pairs that differ are `unknown`. */
  readonly matchOnly?: boolean;
  /** A refutation needs no counterexample. Finding one that reads well costs several times the verdict. */
  readonly unexplained?: boolean;
  /** From a name in the first formula to the likeliest names in the second, best first. */
  readonly hints?: ReadonlyMap<string, readonly string[]>;
  /** Called for each whole renaming that is tried. */
  readonly onRenaming?: () => void;
}
