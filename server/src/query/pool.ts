/** Makes one object of equal texts. Queries are keyed by objects, so text that an edit left alone keeps its results. */
export class Pool<Item> {
  /** One text may have several items, as a formula has under different macros. Few have, so those stand apart. */
  #first = new Map<string, Item>();
  #others = new Map<string, Item[]>();
  #count = 0;
  /** Undefined before the first, when all is new. */
  #countAfterSweep: number | undefined;

  find(text: string, fits: (item: Item) => boolean): Item | undefined {
    const first = this.#first.get(text);
    return first === undefined || fits(first) ? first : this.#others.get(text)?.find(fits);
  }

  add(text: string, item: Item): Item {
    if (!this.#first.has(text)) this.#first.set(text, item);
    else if (!this.#others.get(text)?.push(item)) this.#others.set(text, [item]);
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
    for (const [text, item] of first) if (kept.has(item)) this.add(text, item);
    for (const [text, items] of others) for (const item of items) if (kept.has(item)) this.add(text, item);
    this.#countAfterSweep = this.#count;
  }
}
