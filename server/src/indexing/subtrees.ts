// Values say little of a formula with unknown functions or operators, but a rewriting keeps most of its small subtrees.

import { seedOf } from '../evaluate/random';
import { mix } from '../formula/hash';
import type { Node } from '../formula/tree';
import { query } from '../query/query';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Form } from '../workspace/form';
import { similarity } from '../workspace/model';

const width = 256;
const leastCosine = 0.45;

/** A unit vector of how often each operator occurs: alone, with each operand, and with them all. Letters count as one. */
export const subtreesOf = query(({ plain }: Form): Float32Array => {
  const counts = new Map<number, number>();
  const visit = ({ op, name, args }: Node): number => {
    const token = seedOf(op === 'symbol' ? op : op + name);
    const operands = args.map(visit);
    const whole = operands.length > 0 ? [operands.reduce((sum, each) => (sum + mix(1, each)) | 0, token)] : [];
    for (const key of [token, ...operands.map((each) => mix(token, each)), ...whole])
      counts.set(key, (counts.get(key) ?? 0) + 1);
    return token;
  };
  visit(plain);
  const vector = new Float32Array(width);
  for (const [key, count] of counts) vector[(mix(2, key) >>> 1) % width]! += (key & 1 ? 1 : -1) * Math.sqrt(count);
  const length = Math.sqrt(similarity(vector, vector)) || 1;
  return vector.map((each) => each / length);
});

/** Those of some items that are worth trying with stand-ins, the most alike first. */
export function mostAlike<Item extends { readonly form: Form }>(form: Form, items: readonly Item[]): Item[] {
  return items
    .filter((item) => item.form.isRelation === form.isRelation)
    .map((item) => ({ item, cosine: similarity(subtreesOf(form), subtreesOf(item.form)) }))
    .filter(({ cosine }) => cosine >= leastCosine)
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, workspaceLimits.candidatesForStandIns)
    .map(({ item }) => item);
}
