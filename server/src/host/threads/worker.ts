import { parentPort, workerData } from 'node:worker_threads';
import { help, type Assignment } from '../../features/threads/help';

for (const finished of help(workerData as Assignment)) parentPort!.postMessage(finished);
