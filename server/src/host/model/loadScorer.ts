import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { checkManifest, type Manifest } from '../../model/manifest';
import { NetworkScorer } from '../../model/networkScorer';
import type { Scorer } from '../../model/scorer';
import { WorkerRuntime } from './workerRuntime';

/** Tests and benchmarks run this file as it is. The product runs a bundle, with the build's files around it. */
const installation = __filename.endsWith('.ts')
  ? {
      worker: join(__dirname, 'worker.ts'),
      execArgv: ['--require', 'tsx/cjs'],
      models: join(__dirname, '../../../../models'),
      wasm: undefined,
    }
  : {
      worker: join(__dirname, 'modelWorker.js'),
      execArgv: [],
      models: join(__dirname, '../models'),
      wasm: join(__dirname, '../wasm'),
    };

export const shippedModelFolder = installation.models;

export interface ScorerOptions {
  readonly modelFolder?: string;
  /** `false` runs the model in WebAssembly even where there is a native binary. */
  readonly triesNative?: boolean;
}

/** Starts FSCMGNN off the main thread. It rejects, with the reason, if the weights are missing or do not fit. */
export async function loadScorer(options: ScorerOptions = {}): Promise<Scorer> {
  const { modelFolder = shippedModelFolder, triesNative = true } = options;
  const manifest = JSON.parse(await readFile(join(modelFolder, 'model.json'), 'utf8')) as Manifest;
  checkManifest(manifest);
  // ONNX Runtime reads the process's real environment, which only the main thread can change.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const runtime = new WorkerRuntime(new Worker(installation.worker, { execArgv: installation.execArgv }));
  try {
    await runtime.open({ modelFolder, wasmFolder: installation.wasm, digests: manifest.digests, triesNative });
  } catch (error) {
    await runtime.close();
    throw error;
  }
  return new NetworkScorer(runtime, manifest);
}
