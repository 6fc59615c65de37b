import { createWriteStream, mkdirSync, writeFileSync, type WriteStream } from 'node:fs';
import { once } from 'node:events';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import type { Encoding } from '../../server/src/model/encode';
import { inputFormat } from '../../server/src/model/manifest';

/** Writes encodings end to end into a folder, from which fscmgnn/formulas.py reads them. */
export class TensorFiles {
  readonly #sizes: number[] = [];
  readonly #nodes: WriteStream;
  readonly #values: WriteStream;

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    const options = { highWaterMark: 2 ** 22 };
    this.#nodes = createWriteStream(join(folder, 'nodes.i32'), options);
    this.#values = createWriteStream(join(folder, 'values.f32'), options);
  }

  async add({ size, nodes, values }: Encoding): Promise<void> {
    this.#sizes.push(size);
    if (!this.#nodes.write(Buffer.from(nodes.buffer))) await once(this.#nodes, 'drain');
    if (!this.#values.write(Buffer.from(values.buffer))) await once(this.#values, 'drain');
  }

  /** The sizes are written last, so that they mark a folder as complete. */
  async close(): Promise<void> {
    await Promise.all([finished(this.#nodes.end()), finished(this.#values.end())]);
    writeFileSync(join(this.folder, 'input.json'), JSON.stringify(inputFormat));
    writeFileSync(join(this.folder, 'sizes.i32'), Int32Array.from(this.#sizes));
  }
}
