import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Onnx from 'onnxruntime-node';
import type { Batch, Runtime } from '../../model/runtime';
import type { WorkerSetup } from './messages';

type Library = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;
type Tensors = Record<string, Onnx.Tensor>;

const oneThread = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 } as const;

async function webAssembly(folder: string | undefined): Promise<Library> {
  const library = await import('onnxruntime-web');
  library.env.wasm.numThreads = 1;
  if (folder) library.env.wasm.wasmPaths = `${pathToFileURL(folder).href}/`;
  return library;
}

/** ONNX Runtime has no binary for some systems, such as Intel Macs and Alpine. */
function loadLibrary({ triesNative, wasmFolder }: WorkerSetup): Promise<Library> {
  return triesNative ? import('onnxruntime-node').catch(() => webAssembly(wasmFolder)) : webAssembly(wasmFolder);
}

async function readGraph({ modelFolder, digests }: WorkerSetup, name: string): Promise<Uint8Array> {
  const bytes = await readFile(join(modelFolder, name));
  if (createHash('sha256').update(bytes).digest('hex') !== digests[name])
    throw new Error(`${name} is not the file that the vocabulary in model.json belongs to`);
  return bytes;
}

/** Runs the graphs on the calling thread, which each run blocks. */
export async function openOnnxRuntime(setup: WorkerSetup): Promise<Runtime> {
  const encoderGraph = await readGraph(setup, 'encoder.onnx');
  const comparatorGraph = await readGraph(setup, 'comparator.onnx');
  const { InferenceSession, Tensor } = await loadLibrary(setup);
  const encoder = await InferenceSession.create(encoderGraph, oneThread);
  const comparator = await InferenceSession.create(comparatorGraph, oneThread);

  const inputsOf = ({ count, rows, nodes, values }: Batch): Tensors => ({
    nodes: new Tensor('int32', nodes, [count, rows, nodes.length / (count * rows)]),
    values: new Tensor('float32', values, [count, rows, values.length / (count * rows)]),
  });
  const halvesOf = ([name, { type, data, dims }]: [string, Onnx.Tensor]): [string, Onnx.Tensor][] =>
    ['_a', '_b'].map((suffix, half) => {
      const numbers = (data as Float32Array).subarray((half * data.length) / 2, ((half + 1) * data.length) / 2);
      return [name + suffix, new Tensor(type, numbers, dims.with(0, dims[0]! / 2))];
    });
  return {
    async embed(batch) {
      const { direction } = await encoder.run(inputsOf(batch), ['direction']);
      return direction!.data as Float32Array;
    },
    async compare(pairs) {
      const inputs = inputsOf(pairs);
      const both = Object.entries({ ...inputs, ...(await encoder.run(inputs)) });
      const { score, attention } = await comparator.run(Object.fromEntries(both.flatMap(halvesOf)));
      return { scores: score!.data as Float32Array, attention: attention!.data as Float32Array };
    },
    async close() {
      await encoder.release();
      await comparator.release();
    },
  };
}
