import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shippedModelFolder as modelFolder } from '../../server/src/host/model/loadScorer';
import { openOnnxRuntime } from '../../server/src/host/model/onnxRuntime';
import { padded } from '../../server/src/model/batches';

process.env.ORT_DISABLE_TELEMETRY = '1';

const read = (name: string) => readFileSync(join(modelFolder, name), 'utf8').trim();

async function answersOf(triesNative: boolean) {
  const pairs = read('reference.jsonl')
    .split('\n')
    .map((line) => JSON.parse(line));
  const batchOf = (...sides: string[]) => padded(sides.flatMap((side) => pairs.map((pair) => pair[side])));
  const { digests } = JSON.parse(read('model.json'));
  const runtime = await openOnnxRuntime({ modelFolder, digests, triesNative, wasmFolder: undefined });
  const { scores } = await runtime.compare(batchOf('a', 'b'));
  const embeddings = [await runtime.embed(batchOf('a'), 'direction'), await runtime.embed(batchOf('a'), 'outline')];
  const answers = [scores, ...embeddings].flatMap((numbers) => [...numbers]);
  await runtime.close();
  return answers;
}

it('the WebAssembly runtime gives the scores and embeddings of the native one within 1e-4', async () => {
  const [native, portable] = [await answersOf(true), await answersOf(false)];
  expect(portable).toHaveLength(native.length);
  const gap = Math.max(...native.map((value, i) => Math.abs(value - portable[i])));
  expect(gap).toBeLessThan(1e-4);
});
