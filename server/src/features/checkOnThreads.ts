import { reviewAmong, type Review } from '../findings/review';
import { resemblancesIn } from '../indexing/restatements';
import type { Project } from '../project/project';
import { Pace } from '../query/pace';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Snapshot } from '../workspace/snapshot';
import type { Thrift } from '../workspace/thrift';
import { reportFrom, type Report } from './check';
import { take, type Assignment, type Finished } from './threads/help';
import { adopted, disputedIn, portable, type PortableReview } from './threads/portable';
import { reviewOfShare, sharesOf, type Share } from './threads/shares';

/** Shares that repay the start of one more thread, which must read the project and warm its code up by itself. */
const sharesPerThread = 6;

export interface Threads {
  /** How many can run beside the main one. */
  readonly available: number;
  /** Gives the way to end the thread. One that fails just falls silent. */
  start(assignment: Assignment, finished: (result: Finished) => void): () => void;
}

/**
 * A cold `check`, which goes through a project from its start while other threads review it from its end.
 * The check never waits for them, so the report is the same whatever they finish, and whether or not they fail.
 * With `thrift` it keeps few trees, and the steps and claims of its report have sides only where an opinion needs them.
 */
export async function checkOnThreads(
  project: Project,
  threads: Threads,
  pace = new Pace(),
  thrift?: Thrift,
): Promise<Report> {
  const snapshot = project.snapshot();
  const shares = sharesOf(snapshot);
  const begun = new Int32Array(new SharedArrayBuffer(shares.length * Int32Array.BYTES_PER_ELEMENT));
  const received = new Map<number, PortableReview>();
  const ends = Array.from({ length: Math.min(threads.available, threadsFor(snapshot, shares)) }, () =>
    threads.start({ contents: project.contents, begun }, ([at, review]) => received.set(at, review)),
  );
  try {
    const overall = thrift ?? pace;
    await snapshot.readAll(overall);
    const resemblances = await resemblancesIn(snapshot, overall);
    const among = await overall.finish(reviewAmong(snapshot, resemblances));
    const own = await reviewsOf(snapshot, shares, begun, received, pace, thrift);
    const disputed = thrift && disputedIn(snapshot, among, [...received.values()]);
    const reviews = shares.map((_, at) => own.get(at) ?? adopted(snapshot, received.get(at)!, disputed));
    return await reportFrom(snapshot, resemblances, among, reviews, overall);
  } finally {
    for (const end of ends) end();
  }
}

/** Each holds a copy of the project, so a very large one gets fewer. */
function threadsFor({ regionCount }: Snapshot, shares: readonly Share[]): number {
  const { threads, regionsOnThreads } = workspaceLimits;
  return Math.floor(
    Math.min(threads, Math.sqrt(shares.length / sharesPerThread), regionsOnThreads / (regionCount + 1)),
  );
}

async function reviewsOf(
  snapshot: Snapshot,
  shares: readonly Share[],
  begun: Int32Array,
  received: Map<number, PortableReview>,
  pace: Pace,
  thrift: Thrift | undefined,
): Promise<Map<number, Review>> {
  const own = new Map<number, Review>();
  const work = async (at: number): Promise<void> => {
    pace.report({ phase: 'checking', done: own.size + received.size, total: shares.length });
    const steps = reviewOfShare(snapshot, shares[at]!);
    for (let step; !received.has(at);) {
      if (!(step = steps.next()).done) {
        if (pace.due) await pace.rest();
      } else if (thrift) received.set(at, portable(snapshot, step.value));
      else return void own.set(at, step.value);
    }
    if (thrift && shares[at + 1]?.document !== shares[at]!.document && thrift.due) await thrift.rest();
  };
  for (const at of shares.keys()) if (take(begun, at)) await work(at);
  // These are the few that other threads have in hand, or have failed on.
  for (const at of shares.keys()) if (!own.has(at) && !received.has(at)) await work(at);
  return own;
}
