import type { Region } from '../document/document';
import { regionsIn } from '../paragraphs/paragraph';
import { knownSyntax } from '../paragraphs/syntax';
import { Pace } from '../query/pace';
import type { Snapshot } from '../workspace/snapshot';
import { check, type Report } from './check';
import { adopt, batchOf, type Batch, type BatchResult } from './threads/batch';

/** Characters of mathematics in one batch. */
const batchLength = 12_000;
/** A thread is sent its next batch while it works, since the main thread answers only between slices. */
const batchesInHand = 2;

export interface Thread {
  /** Rejects if the thread has failed or ended. */
  workOn(batch: Batch): Promise<BatchResult>;
  end(): void;
}

export interface Threads {
  /** Starts as many as so many characters of mathematics are worth; none for a small project. */
  startFor(length: number): Thread[];
}

/**
 * A cold `check`, which goes through a project from its start while other threads parse and evaluate from its end.
 * The check never waits for them, so the report is the same whatever they finish, and whether or not they fail.
 */
export async function checkOnThreads(snapshot: Snapshot, threads: Threads, pace = new Pace()): Promise<Report> {
  const unread = snapshot.documents
    .filter((document) => !regionsIn.has(document))
    .flatMap(({ passages }) => passages.flatMap(({ regions }) => regions));
  const started = threads.startFor(unread.reduce((length, { source }) => length + source.length, 0));
  const keepBusy = async (thread: Thread): Promise<void> => {
    for (let regions; (regions = takeFromEnd(unread, snapshot)).length > 0;) {
      const batch = batchOf(regions, snapshot.settings);
      adopt(snapshot, regions, batch, await thread.workOn(batch));
    }
  };
  // What a thread leaves undone, the check does itself.
  void Promise.allSettled(started.flatMap((thread) => Array.from({ length: batchesInHand }, () => keepBusy(thread))));
  try {
    return await check(snapshot, pace);
  } finally {
    for (const thread of started) thread.end();
  }
}

/** Of the regions that are parsed already, only displays are still worth evaluating elsewhere. */
function takeFromEnd(regions: Region[], { pools }: Snapshot): Region[] {
  const taken: Region[] = [];
  for (let length = 0, region; length < batchLength && (region = regions.pop());) {
    if (!region.display && knownSyntax(pools.syntaxes, region)) continue;
    taken.push(region);
    length += region.source.length;
  }
  return taken;
}
