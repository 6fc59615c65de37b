import type { Section } from '../../indexing/catalogue/sections';
import type { Pace } from '../../query/pace';
import type { Model } from '../../workspace/model';
import type { Snapshot } from '../../workspace/snapshot';
import type { Effort } from './effort';
import type { Match } from './match';

/** Where a search looks, and with what. */
export interface Inquiry {
  readonly snapshot: Snapshot;
  readonly sections: readonly Section[];
  /** Absent where there is no time to wait for it. */
  readonly model: Model | undefined;
  /** A hover's. */
  readonly effort?: Effort;
  readonly pace: Pace;
  /** Told of each match as it is found. A better one for the same formula may follow. */
  readonly onMatch?: ((match: Match) => void) | undefined;
}
