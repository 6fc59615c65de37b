import { Workspace, type Contents } from '../../project/workspace';
import { finishAtOnce } from '../../query/pace';
import { portable, type PortableReview } from './portable';
import { reviewOfShare, sharesOf } from './shares';

/** What a thread is given. It reads the project for itself. */
export interface Assignment {
  readonly contents: Contents;
  /** In shared memory: for each share, whether some thread has begun it. */
  readonly begun: Int32Array;
}

/** A share's position, and its review. */
export type Finished = readonly [share: number, review: PortableReview];

/** Whether a share was still free. If so, it is now the caller's. */
export function take(begun: Int32Array, share: number): boolean {
  return Atomics.exchange(begun, share, 1) === 0;
}

/** What another thread does: it reviews the free shares, from the last to the first. */
export function* help({ contents, begun }: Assignment): Generator<Finished> {
  const snapshot = Workspace.of(contents).snapshot();
  const shares = sharesOf(snapshot);
  for (let at = shares.length - 1; at >= 0; at--) {
    if (!take(begun, at)) continue;
    const review = finishAtOnce(reviewOfShare(snapshot, shares[at]!));
    // The main thread will do this share again, and list the formula that it fails on.
    if (snapshot.failures > 0) return;
    yield [at, portable(snapshot, review)];
  }
}
