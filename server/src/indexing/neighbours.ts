// Close embeddings are found without trying all pairs: those on the same sides of some planes share a bucket.

import { workspaceLimits } from '../settings/limits/workspace';
import type { Form } from '../workspace/form';
import { similarity } from '../workspace/model';
import { Best } from './best';

const tableCount = 12;

const bitsPerTable = 16;

/** For each width and axis, what the planes have along it, as far as they have been needed. */
const planesByWidth = new Map<number, Float32Array[]>();

/** Fixed directions with no pattern among them, so that every run sorts an embedding into the same buckets. */
function planesAlong(axis: number, width: number, count: number): Float32Array {
  const axes = planesByWidth.get(width) ?? planesByWidth.set(width, []).get(width)!;
  let planes = axes[axis];
  if (planes && planes.length >= count) return planes;
  planes = axes[axis] = new Float32Array(count);
  for (let plane = 0; plane < count; plane++) planes[plane] = Math.sin((plane * width + axis + 1) ** 2);
  return planes;
}

/** The more embeddings there are, the finer the buckets. */
export function planesFor(count: number): number {
  return Math.min(bitsPerTable, Math.ceil(Math.log2(count + 1)));
}

const heights = new Float64Array(tableCount * bitsPerTable);

/** The bucket of an embedding in each table. */
export function bucketsOf(embedding: Float32Array, planeCount: number): number[] {
  const count = planeCount * tableCount;
  heights.fill(0);
  for (let axis = 0; axis < embedding.length; axis++) {
    const along = embedding[axis]!;
    if (along === 0) continue;
    const planes = planesAlong(axis, embedding.length, count);
    for (let plane = 0; plane < count; plane++) heights[plane]! += planes[plane]! * along;
  }
  const buckets: number[] = [];
  for (let table = 0; table < tableCount; table++) {
    let signature = 0;
    for (let bit = 0; bit < planeCount; bit++) if (heights[bit * tableCount + table]! > 0) signature |= 1 << bit;
    buckets.push(signature * tableCount + table);
  }
  return buckets;
}

const leastCosine = 0.6;

/** Those of some items that are worth evaluating against a form, the closest first. */
export function closestTo<Item extends { readonly form: Form }>(form: Form, items: Iterable<Item>): Item[] {
  const best = new Best<Item>(workspaceLimits.candidates, leastCosine);
  for (const item of items) {
    const other = item.form;
    if (other.variableCount === form.variableCount && other.isRelation === form.isRelation)
      best.offer(item, similarity(form.embedding!, other.embedding!));
  }
  return best.items;
}
