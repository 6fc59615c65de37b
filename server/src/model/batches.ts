import { modelLimits } from '../settings/limits/model';
import { nodeColumns, valueColumns, type Encoding } from './encode';
import type { Batch } from './runtime';

export function padded(encodings: readonly Encoding[]): Batch {
  const count = encodings.length;
  const rows = Math.max(...encodings.map((encoding) => encoding.size));
  const nodes = new Int32Array(count * rows * nodeColumns.length);
  const values = new Float32Array(count * rows * valueColumns.length);
  encodings.forEach((encoding, i) => {
    nodes.set(encoding.nodes, i * rows * nodeColumns.length);
    values.set(encoding.values, i * rows * valueColumns.length);
  });
  return { count, rows, nodes, values };
}

/** The positions of the sizes within the limit, in groups of like size, so that little of a batch is padding. */
export function groupBySize(sizes: readonly number[]): number[][] {
  const order = [...sizes.keys()].filter((i) => sizes[i]! <= modelLimits.nodes).sort((a, b) => sizes[a]! - sizes[b]!);
  const groups: number[][] = [];
  for (const position of order) {
    const last = groups.at(-1);
    if (last && (last.length + 1) * sizes[position]! <= modelLimits.rowsPerCall) last.push(position);
    else groups.push([position]);
  }
  return groups;
}
