// A formula's values are dear, and are taken at points that go by the names of its variables. So they are worked out
// only if another formula is in the same letters. One letter may cancel, or go unwritten as the x of y' does.

import { seedOf } from '../evaluate/random';
import { symbolNode } from '../formula/build';
import { isUsually } from '../formula/letters/conventions';
import { labelledIn, plainLetter } from '../formula/parts';
import { maskOf, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { perText } from '../query/perText';
import type { Form } from '../workspace/form';

/** Sets of letters, each as the sum of their seeds: first all of a form's, then all but one, for each of them. */
export type Letters = readonly number[];

const scriptMask = maskOf('index', 'bigOperator');

function addIndices(node: Node, isInScript: boolean, indices: Set<string>): Set<string> {
  const { op, name, args, mask } = node;
  if (isInScript && op === 'symbol') indices.add(name);
  if (isInScript || mask & scriptMask)
    args.forEach((arg, i) =>
      addIndices(arg, isInScript || (i > 0 && (op === 'index' || op === 'bigOperator')), indices),
    );
  return indices;
}

/** Evaluation may read a bar as a conjugate or a mean, and a short label as indices. */
const seedOfName = perText((name) => {
  const { letter = symbolNode(name) } = labelledIn(symbolNode(name)) ?? {};
  return seedOf(letter.name.replace(/\\(?:bar|overline)\{|\}/g, ''), 1) | 0;
});

/** Indices do not count, since they may be summed over. */
export function lettersOf({ plain }: Form): Letters {
  const indices = addIndices(plain, false, new Set());
  const seeds: number[] = [];
  let all = Number(plain.op === 'relation');
  for (const name of freeVariables(plain)) {
    const seed = seedOfName(name);
    if (indices.has(name) || isUsually(plainLetter(name), 'index') || seeds.includes(seed)) continue;
    seeds.push(seed);
    all = (all + seed) | 0;
  }
  return [all].concat(seeds.map((seed) => (all - seed) | 0));
}

export function areSameLetters(a: Letters, b: Letters): boolean {
  return a.includes(b[0]!) || b.includes(a[0]!);
}

/** The keys under which one is filed. Another in the same letters seeks just one of them. */
export function keysFiled(letters: Letters): number[] {
  return letters.map((key, i) => (i === 0 ? key : ~key));
}

export function keysSought(letters: Letters): number[] {
  return [...letters, ~letters[0]!];
}

/** Tells when an item first has another in its letters. */
export class Company<Item> {
  readonly #counts = new Map<number, number>();
  /** Those that had no company when they asked, under the keys that they sought. */
  readonly #lonely = new Map<number, Item[]>();

  constructor(private readonly lettersOfItem: (item: Item) => Letters) {}

  add(item: Item): void {
    for (const key of keysFiled(this.lettersOfItem(item))) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  remove(item: Item): void {
    this.#stopWaiting(item);
    for (const key of keysFiled(this.lettersOfItem(item))) {
      const count = this.#counts.get(key)! - 1;
      if (count > 0) this.#counts.set(key, count);
      else this.#counts.delete(key);
    }
  }

  /** Those that have company now that an item is there: itself, and any that waited. Its `siblings` are no company. */
  joinedBy(item: Item, siblings: readonly Item[]): Item[] {
    const letters = this.lettersOfItem(item);
    const sought = keysSought(letters);
    const count = sought.reduce((sum, key) => sum + (this.#counts.get(key) ?? 0), 0);
    if (count <= siblings.filter((each) => areSameLetters(letters, this.lettersOfItem(each))).length) {
      for (const key of sought) if (!this.#lonely.get(key)?.push(item)) this.#lonely.set(key, [item]);
      return [];
    }
    const waited = keysFiled(letters).flatMap((key) => this.#lonely.get(key) ?? []);
    for (const each of waited) this.#stopWaiting(each);
    return [item, ...waited];
  }

  #stopWaiting(item: Item): void {
    for (const key of keysSought(this.lettersOfItem(item))) {
      const others = this.#lonely.get(key)?.filter((each) => each !== item);
      if (others?.length) this.#lonely.set(key, others);
      else this.#lonely.delete(key);
    }
  }
}
