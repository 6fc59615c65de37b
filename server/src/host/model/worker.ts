import { parentPort } from 'node:worker_threads';
import type { Runtime } from '../../model/runtime';
import type { Reply, Request } from './messages';
import { openOnnxRuntime } from './onnxRuntime';

const port = parentPort!;
let runtime: Runtime | undefined;

async function answer(request: Request): Promise<unknown> {
  switch (request.kind) {
    case 'open':
      runtime = await openOnnxRuntime(request.setup);
      return undefined;
    case 'embed':
      return runtime!.embed(request.batch, request.embedding);
    case 'compare':
      return runtime!.compare(request.batch);
    case 'close':
      return runtime?.close();
  }
}

async function reply(request: Request): Promise<void> {
  const message: Reply = await answer(request).then(
    (result) => ({ answer: result }),
    (error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }),
  );
  port.postMessage(message);
  if (request.kind === 'close') port.close();
}

let queue = Promise.resolve();
port.on('message', (request: Request) => (queue = queue.then(() => reply(request))));
