// Values say little of a formula with unknown functions or operators, but a rewriting keeps most of its small subtrees.

import { seedOf } from '../evaluate/random';
import { mix } from '../formula/hash';
import type { Node } from '../formula/tree';
import { perText } from '../query/perText';
import { workspaceLimits } from '../settings/limits/workspace';
import { similarity } from '../workspace/model';
import { Best } from './best';
import { bucketsOf } from './neighbours';

const width = 256;
const unit = 2 ** 20;
const leastCosine = 0.45;

const countsByKey = new Map<number, number>();
const vector = new Float32Array(width);

function count(key: number): void {
  countsByKey.set(key | 0, (countsByKey.get(key | 0) ?? 0) + 1);
}

/** Counts an operator alone, with each operand, and with them all. Letters count as one. */
function countUnder({ op, name, args }: Node): number {
  const token = op === 'symbol' ? seedOfOp(op) : seedOf(name, seedOfOp(op));
  let whole = token;
  for (const arg of args) {
    const operand = countUnder(arg);
    count(mix(token, operand));
    whole = (whole + mix(1, operand)) | 0;
  }
  count(token);
  if (args.length > 0) count(whole);
  return token;
}

const seedOfOp = perText((op) => seedOf(op));

/**
 * A unit vector of how often each small subtree occurs, as its entries that are not zero. Each has its axis in the lowest
 * byte, and above that its share of `unit`.
 */
export type Bag = readonly number[];

export function bagOf(plain: Node): Bag {
  countsByKey.clear();
  countUnder(plain);
  vector.fill(0);
  countsByKey.forEach((times, key) => (vector[(mix(2, key) >>> 1) % width]! += (key & 1 ? 1 : -1) * Math.sqrt(times)));
  const scale = unit / (Math.sqrt(similarity(vector, vector)) || 1);
  const entries: number[] = [];
  for (let axis = 0; axis < width; axis++)
    if (vector[axis]) entries.push((Math.round(vector[axis]! * scale) << 8) | axis);
  return entries.slice();
}

/** It holds until the next call. */
function vectorOf(bag: Bag): Float32Array {
  vector.fill(0);
  for (const entry of bag) vector[entry & 0xff] = (entry >> 8) / unit;
  return vector;
}

/** A rewriting changes subtrees more than values, so their buckets are wider than the model's. They are numbered below zero. */
export function bucketsOfBag(bag: Bag, planeCount: number): number[] {
  return bucketsOf(vectorOf(bag), Math.max(0, planeCount - 2)).map((key) => -1 - key);
}

/** Those of some items that are worth trying with stand-ins, the most alike first. */
export function mostAlike<Item>(bag: Bag, items: readonly Item[], bagOfItem: (item: Item) => Bag): Item[] {
  const own = vectorOf(bag);
  const best = new Best<Item>(workspaceLimits.candidatesForStandIns, leastCosine);
  for (const item of items) {
    const entries = bagOfItem(item);
    let product = 0;
    for (let at = 0; at < entries.length; at++) product += own[entries[at]! & 0xff]! * (entries[at]! >> 8);
    best.offer(item, product / unit);
  }
  return best.items;
}
