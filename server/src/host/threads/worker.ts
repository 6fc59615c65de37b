import { parentPort } from 'node:worker_threads';
import { workOn, type Batch } from '../../features/threads/batch';

const port = parentPort!;
port.on('message', (batch: Batch) => port.postMessage(workOn(batch)));
