import type { Worker } from 'node:worker_threads';
import type { Batch, Comparisons, Embedding, Runtime } from '../../model/runtime';
import type { Reply, Request, WorkerSetup } from './messages';

interface Waiting {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/**
 * The runtime in a worker, which keeps the process alive only while it owes an answer. It is asked to end and never
 * terminated: that aborts the whole process if it happens during inference.
 */
export class WorkerRuntime implements Runtime {
  readonly #waiting: Waiting[] = [];
  #ended: Error | undefined;

  constructor(private readonly worker: Worker) {
    worker.on('message', (reply: Reply) => this.#settle(reply));
    worker.on('error', (error) => this.#end(error));
    worker.on('exit', () => this.#end(new Error("the model's worker has ended")));
  }

  open(setup: WorkerSetup): Promise<void> {
    return this.#ask({ kind: 'open', setup });
  }

  embed(batch: Batch, embedding: Embedding): Promise<Float32Array> {
    return this.#ask({ kind: 'embed', batch, embedding });
  }

  compare(batch: Batch): Promise<Comparisons> {
    return this.#ask({ kind: 'compare', batch });
  }

  async close(): Promise<void> {
    if (this.#ended) return;
    const closing = this.#ask({ kind: 'close' });
    this.#ended = new Error('the model has been closed');
    await closing;
  }

  #ask<Answer>(request: Request): Promise<Answer> {
    if (this.#ended) return Promise.reject(this.#ended);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.worker.ref();
      this.worker.postMessage(request);
    });
  }

  #settle(reply: Reply): void {
    const waiting = this.#waiting.shift();
    if (this.#waiting.length === 0) this.worker.unref();
    if ('error' in reply) waiting?.reject(new Error(reply.error));
    else waiting?.resolve(reply.answer);
  }

  #end(reason: Error): void {
    this.#ended ??= reason;
    for (const waiting of this.#waiting.splice(0)) waiting.reject(reason);
  }
}
