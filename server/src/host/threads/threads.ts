import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Threads } from '../../features/checkOnThreads';

/** Its stack is no deeper than the main thread's, so it finishes nothing that the main thread would fail on. */
const resourceLimits = { stackSizeMb: 1 };

/** The cores beside the main thread's. The worker is a bundle, so this works in a build alone. */
export const otherCores: Threads = {
  available: availableParallelism() - 1,
  start(assignment, finished) {
    const worker = new Worker(join(__dirname, 'checkWorker.js'), {
      execArgv: [],
      resourceLimits,
      workerData: assignment,
    });
    // What a thread leaves undone, the check does itself.
    worker.on('message', finished).on('error', () => {});
    return () => void worker.terminate();
  },
};
