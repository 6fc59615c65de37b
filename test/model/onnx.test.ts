import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { shippedModelFolder as modelFolder } from '../../server/src/host/model/loadScorer';
import { openOnnxRuntime } from '../../server/src/host/model/onnxRuntime';
import { padded } from '../../server/src/model/batches';
import type { Runtime } from '../../server/src/model/runtime';

process.env.ORT_DISABLE_TELEMETRY = '1';

const read = (name: string) => readFileSync(join(modelFolder, name), 'utf8');
const { digests } = JSON.parse(read('model.json'));
/** What PyTorch answered when the weights were exported. */
const reference = read('reference.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function batchOf(rows: typeof reference, ...sides: ('a' | 'b')[]) {
  return padded(sides.flatMap((side) => rows.map((row) => row[side])));
}

function largestGap(actual: Float32Array, expected: number[]) {
  expect(actual).toHaveLength(expected.length);
  return Math.max(...expected.map((value, i) => Math.abs(value - actual[i])));
}

describe.each([
  ['natively', true],
  ['in WebAssembly', false],
])('the exported graphs, run %s,', (_, triesNative) => {
  let runtime: Runtime;
  const scores = reference.map(({ score }) => score);
  beforeAll(async () => {
    runtime = await openOnnxRuntime({ modelFolder, digests, triesNative, wasmFolder: undefined });
  });
  afterAll(() => runtime.close());

  it("give PyTorch's scores within 1e-4", async () => {
    const answer = await runtime.compare(batchOf(reference, 'a', 'b'));
    expect(largestGap(answer.scores, scores)).toBeLessThan(1e-4);
  });

  it('give the same scores for each pair alone and the other way round', async () => {
    for (const row of reference) {
      const answer = await runtime.compare(batchOf([row], 'b', 'a'));
      expect(largestGap(answer.scores, [row.score])).toBeLessThan(1e-4);
    }
  });

  it.each(['direction', 'outline'] as const)("give PyTorch's %s within 1e-4", async (embedding) => {
    const embeddings = reference.flatMap((row) => row[embedding]);
    expect(largestGap(await runtime.embed(batchOf(reference, 'a'), embedding), embeddings)).toBeLessThan(1e-4);
  });
});

it('the model takes less than 8 MB', () => {
  const sizes = ['model.json', ...Object.keys(digests)].map((name) => statSync(join(modelFolder, name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(8e6);
});
