import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Onnx from 'onnxruntime-node';
import type { Batch, Runtime } from '../../model/runtime';
import type { WorkerSetup } from './messages';

type Library = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;
type Graphs = Record<'encoder' | 'comparator', Uint8Array>;
type Tensors = Record<string, Onnx.Tensor>;

const oneThread = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 } as const;

async function webAssembly(folder: string | undefined): Promise<Library> {
  const library = await import('onnxruntime-web');
  library.env.wasm.numThreads = 1;
  if (folder) library.env.wasm.wasmPaths = `${pathToFileURL(folder).href}/`;
  return library;
}

async function readGraph({ modelFolder, digests }: WorkerSetup, name: string): Promise<Uint8Array> {
  const bytes = await readFile(join(modelFolder, name));
  if (createHash('sha256').update(bytes).digest('hex') !== digests[name])
    throw new Error(`${name} is not the file that the vocabulary in model.json belongs to`);
  return bytes;
}

/**
 * Runs the graphs on the calling thread, which each run blocks. WebAssembly takes over where the native library is
 * missing (Intel Macs, Alpine) or does not start (macOS before 14, Windows without the Visual C++ runtime).
 */
export async function openOnnxRuntime(setup: WorkerSetup): Promise<Runtime> {
  const graphs = {
    encoder: await readGraph(setup, 'encoder.onnx'),
    comparator: await readGraph(setup, 'comparator.onnx'),
  };
  const native = async (): Promise<Runtime> => runtimeOn(await import('onnxruntime-node'), 'cpu', graphs);
  const portable = async (): Promise<Runtime> => runtimeOn(await webAssembly(setup.wasmFolder), 'wasm', graphs);
  return setup.triesNative ? native().catch(portable) : portable();
}

/** Both libraries register their providers in one place, so only the provider's name says which of them runs. */
async function runtimeOn(
  { InferenceSession, Tensor }: Library,
  provider: 'cpu' | 'wasm',
  graphs: Graphs,
): Promise<Runtime> {
  const options = { ...oneThread, executionProviders: [provider] };
  const encoder = await InferenceSession.create(graphs.encoder, options);
  // A check mostly has no use for it.
  let comparator: Onnx.InferenceSession | undefined;

  const inputsOf = ({ count, rows, nodes, values }: Batch): Tensors => ({
    nodes: new Tensor('int32', nodes, [count, rows, nodes.length / (count * rows)]),
    values: new Tensor('float32', values, [count, rows, values.length / (count * rows)]),
  });
  return {
    async embed(batch, embedding) {
      const outputs = await encoder.run(inputsOf(batch), [embedding]);
      return outputs[embedding]!.data as Float32Array;
    },
    async compare(pairs) {
      const inputs = inputsOf(pairs);
      const encoded = await encoder.run(inputs, ['states', 'graph', 'direction']);
      comparator ??= await InferenceSession.create(graphs.comparator, options);
      const { score, attention } = await comparator.run({ ...inputs, ...encoded });
      return { scores: score!.data as Float32Array, attention: attention!.data as Float32Array };
    },
    async close() {
      await encoder.release();
      await comparator?.release();
    },
  };
}
