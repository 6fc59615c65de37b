import type { Code } from '../checks/registry';
import type { Place } from '../document/place';
import type { Evidence } from '../equivalence/judgement';
import type { Severity } from '../settings/settings';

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

/** The others are notes. */
export function isWarning({ severity }: Finding): boolean {
  return severity === 'error' || severity === 'warning';
}
