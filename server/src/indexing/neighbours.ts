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

/** The more embeddings there are, the finer the buckets. A few share each, so that a rewriting still meets its original. */
export function planesFor(count: number): number {
  return Math.min(bitsPerTable, Math.ceil(Math.log2(count / 4 + 1)));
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

const [leastCosine, leastCosineForStandIns] = [0.6, 0.3];

/**
 * Those of some items that are worth evaluating against a form, the closest first. Stand-ins are quick and count
 * variables in their own way, so there are `further` ones for them alone.
 */
export function closestTo<Item extends { readonly form: Form }>(
  form: Form,
  items: Iterable<Item>,
): { close: Item[]; further: Item[] } {
  const ranked = [...items]
    .filter((item) => item.form.isRelation === form.isRelation)
    .map((item) => ({ item, cosine: similarity(form.embedding!, item.form.embedding!) }))
    .filter(({ cosine }) => cosine >= leastCosineForStandIns)
    .sort((a, b) => b.cosine - a.cosine);
  const close = ranked
    .filter(({ item, cosine }) => cosine >= leastCosine && item.form.variableCount === form.variableCount)
    .slice(0, workspaceLimits.candidates)
    .map(({ item }) => item);
  const nearest = ranked.slice(0, workspaceLimits.candidatesForStandIns).map(({ item }) => item);
  return { close, further: nearest.filter((item) => !close.includes(item)) };
}
