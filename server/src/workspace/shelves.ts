import { countWhile } from '../query/lists';

/** The keys of what one stretch leaves for later ones. It holds no item, and so no tree. */
export class Shelf {
  static #made = 0;
  /** It tells shelves apart without keeping one alive. */
  readonly serial = Shelf.#made++;
  /** The position of the last item under each key. */
  readonly lasts = new Map<string, number>();
  readonly repeated = new Set<string>();

  constructor(keys: readonly string[]) {
    keys.forEach((key, position) => {
      if (this.lasts.has(key)) this.repeated.add(key);
      this.lasts.set(key, position);
    });
  }
}

/** Which of the first shelves of a root have each key. It only grows, so several snapshots can share it. */
export class Catalogue {
  readonly serials: number[] = [];
  readonly ranks = new Map<string, number[]>();

  add({ serial, lasts }: Shelf): void {
    const rank = this.serials.push(serial) - 1;
    for (const key of lasts.keys()) if (!this.ranks.get(key)?.push(rank)) this.ranks.set(key, [rank]);
  }
}

/** Shelves that may differ from those in the catalogue before it is made afresh. */
const mostChanged = 8;

const noRanks: readonly number[] = [];

/**
 * The shelves of one root in one snapshot. It goes by the catalogue that earlier snapshots made, and looks at the few
 * shelves that have changed one by one. So an edit costs what its own stretch does.
 */
export class Shelves {
  readonly #shelves: Shelf[] = [];
  #changed: number[] = [];
  #catalogue: Catalogue;

  constructor(
    private readonly shelfAt: (rank: number) => Shelf,
    private readonly shared: { catalogue: Catalogue },
  ) {
    this.#catalogue = shared.catalogue;
  }

  at(rank: number): Shelf {
    return this.#shelves[rank]!;
  }

  /** The rank of the last shelf before another that has a key, or -1. No later shelf is made. */
  lastWith(key: string, before: number): number {
    this.#reach(before);
    const ranks = this.#catalogue.ranks.get(key) ?? noRanks;
    let at = countWhile(ranks, (rank) => rank < before) - 1;
    while (at >= 0 && !this.at(ranks[at]!).lasts.has(key)) at--;
    let last = at < 0 ? -1 : ranks[at]!;
    for (const rank of this.#changed) if (rank > last && rank < before && this.at(rank).lasts.has(key)) last = rank;
    return last;
  }

  #reach(count: number): void {
    for (let rank = this.#shelves.length; rank < count; rank++) {
      const shelf = this.shelfAt(rank);
      this.#shelves.push(shelf);
      const { serials } = this.#catalogue;
      if (rank === serials.length) this.#catalogue.add(shelf);
      else if (serials[rank] !== shelf.serial && this.#changed.push(rank) > mostChanged) this.#startAfresh();
    }
  }

  #startAfresh(): void {
    this.#catalogue = this.shared.catalogue = new Catalogue();
    this.#changed = [];
    for (const shelf of this.#shelves) this.#catalogue.add(shelf);
  }
}
