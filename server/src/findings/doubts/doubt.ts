import type { Disagreement, Misfit, Suspicion } from '../../checks/suspicion';
import type { Snapshot } from '../../workspace/snapshot';

/** What a suspected formula is held against, or in what it does not fit. */
export type Sort = Disagreement['with'] | Misfit['of'];

type Grounds<Of extends Sort> = Extract<Disagreement, { with: Of }> | Extract<Misfit, { of: Of }>;

/** A suspicion of one sort at its place. */
export type Case<Of extends Sort = Sort> = Grounds<Of> &
  Pick<Suspicion, 'occurrence' | 'related'> & { readonly snapshot: Snapshot };

export function sortOf(at: Case): Sort {
  return 'with' in at ? at.with : at.of;
}

/**
 * A feature of a suspicion that speaks for sound writing, with that reason in an author's words. Training starts from a
 * high weight for one that is `telling`, and from a low one for the rest.
 */
export type Doubt<Of extends Sort> = readonly [reason: string, applies: (at: Case<Of>) => boolean, telling?: 'telling'];

/** One doubt for each bar that a measure stays under, so that the smaller it is, the more of them apply. */
export function doubtsBelow<Of extends Sort>(
  bars: readonly number[],
  reason: (bar: number) => string,
  measure: (at: Case<Of>) => number,
): Doubt<Of>[] {
  return bars.map((bar) => [reason(bar), (at) => measure(at) < bar]);
}

/** One doubt for each of the kinds that a suspicion can be of. */
export function doubtsByKind<Of extends Sort, Kind extends string>(
  reasons: Readonly<Partial<Record<Kind, string>>>,
  kindOf: (at: Case<Of>) => Kind | undefined,
): Doubt<Of>[] {
  return Object.entries<string | undefined>(reasons).map(([kind, reason]) => [reason!, (at) => kindOf(at) === kind]);
}
