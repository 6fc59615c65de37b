import type { Misfit } from '../../../checks/suspicion';
import type { Occurrence } from '../../../workspace/occurrence';
import type { Snapshot } from '../../../workspace/snapshot';

/** A formula that does not fit the notation around it, at its place. */
export type MisfitCase<Of extends Misfit['of'] = Misfit['of']> = Extract<Misfit, { of: Of }> & {
  readonly snapshot: Snapshot;
  readonly occurrence: Occurrence;
};

/** A feature of it that speaks for sound writing, with that reason in an author's words. */
export type MisfitDoubt<Of extends Misfit['of']> = readonly [reason: string, applies: (at: MisfitCase<Of>) => boolean];
