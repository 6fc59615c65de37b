// What the VS Code client asks of the server beyond standard LSP.
import {
  NotificationType,
  ProgressType,
  type ProgressToken,
  RequestType,
  RequestType0,
  type Position,
  type Range,
} from 'vscode-languageserver';
import type { ComparisonDetail } from '../features/comparisonDetail';
import type { GraphNode } from '../features/derivations';

export interface InitializationOptions {
  /** If false, nothing outside the workspace's folders is read. */
  readonly trusted?: boolean;
  /** The client has EqLens's views: it wants `eqlens/status`, and can run `eqlens.comparePair`. */
  readonly views?: boolean;
}

/** A place that an editor can open. In a notebook, `uri` is the notebook's and `range` counts inside the cell. */
export interface Spot {
  readonly uri: string;
  readonly range: Range;
  /** Counts all of a notebook's cells from 1. */
  readonly cell?: number;
}

/** LaTeX to search for or compare. It is read with the macros in force where it came from. */
export interface Excerpt {
  readonly latex: string;
  readonly from?: Spot;
  /** Its origin as a reader would name it: `waves.tex:12`. */
  readonly where?: string;
}

export interface ExcerptAtCursor extends Excerpt {
  /** The two sides of the step that the cursor is on. */
  readonly step?: readonly [Excerpt, Excerpt];
}

export type RowIcon =
  | 'restated'
  | 'similar'
  | 'formula'
  | 'findings'
  | 'file'
  | 'package'
  | 'steps'
  | 'verified'
  | 'unchecked'
  | 'skipped'
  | 'more'
  | 'error'
  | 'warning'
  | 'information'
  | 'hint';

/** One line of the formulas view or of a search's results. All of its strings are text, never markup. */
export interface Row {
  /** Stays the same across edits, so that a row stays open. */
  readonly id: string;
  readonly icon: RowIcon;
  readonly title?: string;
  /** LaTeX, which the tooltip typesets. It stands in for the title, or else for the description, if that is missing. */
  readonly formula?: string;
  readonly description?: string;
  /** Lines for the tooltip. */
  readonly details?: readonly string[];
  readonly spot?: Spot;
  /** Opening the row opens the editor's settings, with this in their search box. */
  readonly opensSettings?: string;
  /** The two formulas that the row says something about. */
  readonly pair?: readonly [Excerpt, Excerpt];
  /** Rows with `children` have rows below them; `on request` ones are asked for by this row's id. */
  readonly children?: readonly Row[] | 'on request';
  readonly expanded?: boolean;
}

export interface Found {
  /** What was searched for, with its macros expanded. */
  readonly latex: string;
  readonly rows: readonly Row[];
  /** Only open files were searched, since the rest is still being read. */
  readonly isEarly?: boolean;
  /** The search goes on, and may confirm more. */
  readonly isPartial?: boolean;
  /** Why it could not be read. */
  readonly problem?: string;
  /** If it was a name: the standard formulas that were searched for, in words. */
  readonly name?: string;
  /** If it was words that name nothing, and nothing was found: a sentence that says so. */
  readonly unknownName?: string;
}

export interface Summary {
  readonly files: number;
  readonly formulas: number;
  /** The formulas that are not understood in full. */
  readonly unread: number;
  readonly findings: number;
  /** The findings that are warnings or errors. */
  readonly warnings: number;
  readonly steps: number;
  readonly stepsVerified: number;
}

export interface Status extends Summary {
  /** `partial` after reading was cancelled, when only some of the files are known. */
  readonly state: 'reading' | 'ready' | 'partial';
  readonly modelProblem?: string;
  /** What is wrong in the settings, for as long as it is. */
  readonly settingsMistakes: readonly string[];
}

export interface Comparison extends ComparisonDetail {
  /** The verdict in a few words, and a sentence on how it was reached. */
  readonly headline: string;
  readonly explanation: string;
}

/** The formula at an empty range, or the selected part of one. */
export const excerptRequest = new RequestType<{ uri: string; range: Range }, ExcerptAtCursor | null, void>(
  'eqlens/excerpt',
);
export interface FindParams extends Excerpt {
  readonly parent?: string;
  /** Under it `findProgress` gives all that is found so far: the quick matches at once, the rest as they are confirmed. */
  readonly partialResultToken?: ProgressToken;
}

/** The rows of a search's results that stand below the row `parent`, or at the top. The response is always whole. */
export const findRequest = new RequestType<FindParams, Found, void>('eqlens/find');
/** Each replaces the one before. */
export const findProgress = new ProgressType<Found>();
export const compareRequest = new RequestType<{ a: Excerpt; b: Excerpt }, Comparison, void>('eqlens/compare');
/** The rows of the formulas view that stand below the row `parent`, or at the top. */
export const overviewRequest = new RequestType<{ parent?: string }, Row[], void>('eqlens/overview');
/** A formula in the graph of derivations. The premises of its claims are positions in the list that it stands in. */
export interface Derivable extends Pick<GraphNode, 'label' | 'latex' | 'claims'> {
  readonly spot: Spot;
}

/** The graph of the project that a document belongs to, as of its last check. */
export const derivationsRequest = new RequestType<{ uri: string }, Derivable[], void>('eqlens/derivations');

export const checkWorkspaceRequest = new RequestType0<Status, void>('eqlens/checkWorkspace');
/** The caret moved, into a document with formulas or, without a `uri`, out of all. */
export const caretNotification = new NotificationType<{ uri?: string; position?: Position }>('eqlens/caret');
export const statusNotification = new NotificationType<Status>('eqlens/status');
