import type { Disagreement } from '../../checks/suspicion';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';

/** A suspicion of one sort at its place. */
export type Case<With extends Disagreement['with'] = Disagreement['with']> = Extract<Disagreement, { with: With }> & {
  readonly snapshot: Snapshot;
  readonly occurrence: Occurrence;
};

/** A feature of a suspicion that speaks for sound writing, with that reason in an author's words. */
export type Doubt<With extends Disagreement['with']> = readonly [reason: string, applies: (at: Case<With>) => boolean];
