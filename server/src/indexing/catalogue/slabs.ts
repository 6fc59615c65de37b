const slabLength = 4096;

/** Room for many short rows of numbers. An array for each would cost more than the row. A slab goes with the last of its rows. */
export class Slabs<Numbers extends Int8Array | Int32Array | Uint16Array> {
  /** The one that `add` wrote to last. */
  slab: Numbers;
  #used = 0;

  constructor(private readonly make: (length: number) => Numbers) {
    this.slab = make(0);
  }

  /** Gives the row's start in `slab`. */
  add(row: ArrayLike<number>): number {
    if (this.#used + row.length > this.slab.length) {
      this.slab = this.make(Math.max(slabLength, row.length));
      this.#used = 0;
    }
    this.slab.set(row, this.#used);
    return (this.#used += row.length) - row.length;
  }
}
