import type { Evidence } from '../equivalence/judgement';
import type { Code, Severity } from '../settings/codes';
import type { Span } from '../tex/token';
import type { Occurrence } from '../workspace/occurrence';
import type { Place } from '../workspace/place';

/** Replaces a span that counts from the start of the region's source. It may reach the delimiters. */
export interface SourceEdit extends Span {
  readonly newText: string;
}

/** What a rule found, before ignore comments, severities and limits apply. */
export interface Observation {
  readonly code: Code;
  readonly occurrence: Occurrence;
  /** In the region's source; by default the whole formula. */
  readonly span?: Span;
  /** Plain text. */
  readonly message: string;
  readonly evidence: Evidence;
  /** The first occurrence first. */
  readonly related?: readonly { readonly occurrence: Occurrence; readonly span?: Span; readonly message: string }[];
  readonly fix?: { readonly title: string; readonly edits: readonly SourceEdit[] };
}

export interface Edit extends Place {
  readonly newText: string;
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

export interface RelatedPlace extends Place {
  readonly message: string;
}

export interface Finding extends Place {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly related: readonly RelatedPlace[];
  readonly evidence: Evidence;
  readonly fix?: Fix;
}
