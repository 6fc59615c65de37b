import type { PlacedFormula } from '../claims/claim';
import type { Document } from '../document/document';
import type { Resemblances } from '../indexing/restatements';
import type { Severity } from '../settings/settings';
import type { Snapshot } from '../workspace/snapshot';
import type { Suspicion } from './suspicion';

/** One kind of finding. It says what looks wrong and why, and leaves it to the judge whether that is worth a warning. */
export interface Check<Code extends string = string> {
  readonly code: Code;
  /** By default. */
  readonly severity: Severity;
  /** What it says, and what that means to one who has not read the manual. */
  readonly says: string;
  readonly explanation: string;
  /** These two run again only when a file, or what it reads from the others, has changed. */
  atFormula?(here: PlacedFormula): readonly Suspicion[];
  inDocument?(snapshot: Snapshot, document: Document): Iterable<Suspicion | undefined>;
  amongDisplays?(resemblances: Resemblances, snapshot: Snapshot): Iterable<Suspicion | undefined>;
}
