import { isEditedBy, movesBack } from '../../document/move';
import type { ReadExcerpt } from '../../features/excerpt';
import type { Pace } from '../../query/pace';
import type { Snapshot } from '../../workspace/snapshot';
import type { Addresses } from '../addresses';
import type { LiveCheck } from '../liveCheck';
import type { Excerpt } from '../protocol';
import type { Session } from '../session';
import { readExcerpt } from './excerpts';

/** What a search is made in, and how its places are named to the editor. */
export interface Ground {
  readonly snapshots: readonly Snapshot[];
  readonly read: ReadExcerpt;
  readonly addresses: Addresses;
}

/** Every folder of the workspace, or their open files while they are being read. */
function snapshotOf({ project, openPaths }: LiveCheck, { state }: Session): Snapshot {
  return state === 'reading' ? project.snapshot().only(openPaths) : project.snapshot();
}

export async function presentGround(session: Session, query: Excerpt, pace: Pace): Promise<Ground> {
  const searched = new Map(session.projects.all.map((live) => [live, snapshotOf(live, session)]));
  for (const snapshot of searched.values()) await snapshot.readAll(pace);
  const { addresses } = session;
  return { snapshots: [...searched.values()], read: readIn(searched, session, addresses, query), addresses };
}

/** The snapshots that were prepared before the last few keystrokes, if there were any and they left the query alone. */
export function earlierGround(session: Session, query: Excerpt): Ground | undefined {
  const views = new Map(session.projects.all.map((live) => [live, live.view()]));
  const moves = [...views.values()].flatMap((view) => view?.moves ?? []);
  const place = query.from && session.addresses.placeOf(query.from);
  if (moves.length === 0 || (place && isEditedBy(place, movesBack(moves)))) return undefined;
  const searched = new Map(Array.from(views, ([live, view]) => [live, view?.snapshot ?? snapshotOf(live, session)]));
  const addresses = session.addresses.across(moves);
  return { snapshots: [...searched.values()], read: readIn(searched, session, addresses, query), addresses };
}

/** The query may come from a file that is not searched. */
function readIn(
  searched: ReadonlyMap<LiveCheck, Snapshot>,
  session: Session,
  addresses: Addresses,
  query: Excerpt,
): ReadExcerpt {
  const file = query.from && addresses.placeOf(query.from)?.file;
  return readExcerpt({ addresses, projects: session.projects, model: session.model }, query, (live) => {
    const snapshot = searched.get(live);
    return snapshot && (!snapshot.isPart || (file && snapshot.document(file))) ? snapshot : live.project.snapshot();
  });
}
