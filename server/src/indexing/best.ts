/** The few items of the greatest merit among those offered, the best first. Of equal ones, the earlier comes first. */
export class Best<Item> {
  readonly items: Item[] = [];
  readonly #merits: number[] = [];

  constructor(
    private readonly count: number,
    private readonly leastMerit: number,
  ) {}

  offer(item: Item, merit: number): void {
    if (!(merit >= this.leastMerit)) return;
    let at = this.items.length;
    while (at > 0 && this.#merits[at - 1]! < merit) at--;
    if (at >= this.count) return;
    this.items.splice(at, 0, item);
    this.#merits.splice(at, 0, merit);
    if (this.items.length > this.count) this.items.length = this.#merits.length = this.count;
  }
}
