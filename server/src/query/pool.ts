/** Makes one object of equal texts. Queries are keyed by objects, so text that an edit left alone keeps its results. */
export class Pool<Item, Key = string> {
  /** One key, a text or its hash, may have several items, as a formula has under different macros. Few have, so those stand apart. */
  #first = new Map<Key, Item>();
  #others = new Map<Key, Item[]>();
  #count = 0;
  /** Undefined before the first, when all is new. */
  #countAfterSweep: number | undefined;

  find(key: Key, fits: (item: Item) => boolean): Item | undefined {
    const first = this.#first.get(key);
    return first === undefined || fits(first) ? first : this.#others.get(key)?.find(fits);
  }

  add(key: Key, item: Item): Item {
    if (!this.#first.has(key)) this.#first.set(key, item);
    else if (!this.#others.get(key)?.push(item)) this.#others.set(key, [item]);
    this.#count++;
    return item;
  }

  /** Whether enough has been added to be worth a pass over all. */
  get needsSweep(): boolean {
    return this.#count >= 1.25 * (this.#countAfterSweep ??= this.#count) + 200;
  }

  /** Drops the items that are not `live`, if it `needsSweep`. */
  sweep(live: () => Iterable<Item>): void {
    if (!this.needsSweep) return;
    const [kept, first, others] = [new Set(live()), this.#first, this.#others];
    [this.#first, this.#others, this.#count] = [new Map(), new Map(), 0];
    for (const [key, item] of first) if (kept.has(item)) this.add(key, item);
    for (const [key, items] of others) for (const item of items) if (kept.has(item)) this.add(key, item);
    this.#countAfterSweep = this.#count;
  }
}
