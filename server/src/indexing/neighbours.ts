// Close embeddings are found without trying all pairs: those on the same sides of some planes share a bucket.

import { query } from '../query/query';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Form } from '../workspace/form';
import { similarity } from '../workspace/model';

const tableCount = 12;

const bitsPerTable = 16;

const planesOfWidth = new Map<number, Float32Array[]>();

/** Fixed directions with no pattern among them, so that every run sorts an embedding into the same buckets. */
function planes(width: number): Float32Array[] {
  let found = planesOfWidth.get(width);
  if (!found) {
    found = Array.from({ length: tableCount * bitsPerTable }, (_, plane) =>
      Float32Array.from({ length: width }, (_, axis) => Math.sin((plane * width + axis + 1) ** 2)),
    );
    planesOfWidth.set(width, found);
  }
  return found;
}

/** The more embeddings there are, the finer the buckets. */
export function planesFor(count: number): number {
  return Math.min(bitsPerTable, Math.ceil(Math.log2(count + 1)));
}

const signaturesOf = query((embedding: Float32Array) => {
  const signatures = new Uint16Array(tableCount);
  planes(embedding.length).forEach((plane, i) => {
    if (similarity(plane, embedding) > 0) signatures[i % tableCount]! |= 1 << Math.floor(i / tableCount);
  });
  return signatures;
});

/** The bucket of an embedding in each table. */
export function bucketsOf(embedding: Float32Array, planeCount: number): number[] {
  return Array.from(signaturesOf(embedding), (signature, table) => (signature % 2 ** planeCount) * tableCount + table);
}

const leastCosine = 0.6;

/** Those of some items that are worth evaluating against a form, the closest first. */
export function closestTo<Item extends { readonly form: Form }>(form: Form, items: Iterable<Item>): Item[] {
  const isOfOneKind = (other: Form): boolean =>
    other.variableCount === form.variableCount && other.isRelation === form.isRelation;
  return [...items]
    .filter((item) => isOfOneKind(item.form))
    .map((item) => ({ item, cosine: similarity(form.embedding!, item.form.embedding!) }))
    .filter(({ cosine }) => cosine >= leastCosine)
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, workspaceLimits.candidates)
    .map(({ item }) => item);
}
