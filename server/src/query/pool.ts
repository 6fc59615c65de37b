/** Makes one object of equal texts. Queries are keyed by objects, so text that an edit left alone keeps its results. */
export class Pool<Item> {
  #byText = new Map<string, Item[]>();
  #count = 0;
  #countAfterSweep = 0;

  /** One text may have several items, as a formula has under different macros. */
  find(text: string, fits: (item: Item) => boolean): Item | undefined {
    return this.#byText.get(text)?.find(fits);
  }

  add(text: string, item: Item): Item {
    if (!this.#byText.get(text)?.push(item)) this.#byText.set(text, [item]);
    this.#count++;
    return item;
  }

  /** Drops the items that are not `live`, once enough have been added for that to be worth a pass over them all. */
  sweep(live: () => Iterable<Item>): void {
    if (this.#count < 1.25 * this.#countAfterSweep + 200) return;
    const [kept, all] = [new Set(live()), this.#byText];
    this.#byText = new Map();
    this.#count = 0;
    for (const [text, items] of all) for (const item of items) if (kept.has(item)) this.add(text, item);
    this.#countAfterSweep = this.#count;
  }
}
