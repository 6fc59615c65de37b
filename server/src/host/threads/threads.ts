import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Thread, Threads } from '../../features/checkOnThreads';
import type { BatchResult } from '../../features/threads/batch';
import { workspaceLimits } from '../../settings/limits/workspace';

/** Characters of mathematics that repay the start of one more thread, whose code must warm up by itself. */
const lengthPerThread = 100_000;

function startThread(): Thread {
  const worker = new Worker(join(__dirname, 'checkWorker.js'), { execArgv: [] });
  const replies = on(worker, 'message', { close: ['exit'] });
  return {
    async workOn(batch) {
      worker.postMessage(batch);
      const reply = await replies.next();
      if (reply.done) throw new Error('the thread has ended');
      return reply.value[0] as BatchResult;
    },
    end: () => void worker.terminate(),
  };
}

/** The cores beside the main thread's. The worker is a bundle, so this works in a build alone. */
export const otherCores: Threads = {
  startFor(length) {
    const worth = Math.floor(length / lengthPerThread);
    return Array.from({ length: Math.min(worth, availableParallelism() - 1, workspaceLimits.threads) }, startThread);
  },
};
