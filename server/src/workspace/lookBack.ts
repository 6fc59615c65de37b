import type { Pools } from '../paragraphs/paragraph';
import { input, query } from '../query/query';
import type { Stretch } from '../symbols/stretch';
import type { Occurrence } from './occurrence';
import type { Root } from './readingOrder';
import { Catalogue, Shelf, Shelves } from './shelves';
import type { Snapshot } from './snapshot';

/** Things that the main text of a stretch leaves for the files after it, such as definitions. */
interface Filing<Item> {
  /** In reading order. They turn on nothing but the formulas of the stretch's own document. */
  itemsIn(snapshot: Snapshot, stretch: Stretch): readonly Item[];
  keyOf(item: Item): string;
  /** For the one item of a stretch under a key: whether it comes to nothing, once it is looked into. */
  isVoid?(item: Item): boolean;
  /** All of an item that a later file may depend on. It holds no place, so that an edit above the item leaves it equal. */
  digest(item: Item): readonly unknown[];
}

interface Question {
  readonly stretch: Stretch;
  readonly keys: readonly string[];
}

const questionsAt = query<Stretch, Map<string, Question>>(() => new Map());

function questionOf(stretch: Stretch, keys: string | readonly string[]): Question {
  const [asked, text] = [questionsAt(stretch), typeof keys === 'string' ? keys : keys.join('\n')];
  let question = asked.get(text);
  if (!question) asked.set(text, (question = { stretch, keys: typeof keys === 'string' ? [keys] : keys.slice() }));
  return question;
}

export interface LookBack<Item> {
  /** The last item under any of the keys in the earlier stretches of the same root. */
  latestBefore(snapshot: Snapshot, stretch: Stretch, keys: string | readonly string[]): Item | undefined;
  /** Whether the whole root has just one item under a key. */
  isSole(snapshot: Snapshot, stretch: Stretch, key: string): boolean;
}

/** Questions that one file can ask of the others. A query that asks them runs again only if an answer changes. */
export function lookBack<Item>({ itemsIn, keyOf, isVoid, digest }: Filing<Item>): LookBack<Item> {
  const itemsFrom = query<readonly Occurrence[], Map<Stretch, readonly Item[]>>(() => new Map());
  // These last, or else all earlier files would be read again each time that results are forgotten.
  const shelvesFrom = query<readonly Occurrence[], Map<Stretch, Shelf>>(() => new Map(), { lasts: true });
  const cataloguesOf = query<Pools, Map<string, { catalogue: Catalogue }>>(() => new Map(), { lasts: true });
  const shelvesOf = query<Snapshot, Map<Root, Shelves>>(() => new Map(), { lasts: true });

  function itemsOf(snapshot: Snapshot, stretch: Stretch): readonly Item[] {
    const made = itemsFrom(snapshot.occurrencesIn(stretch.document));
    return made.get(stretch) ?? made.set(stretch, itemsIn(snapshot, stretch)).get(stretch)!;
  }

  function shelfOf(snapshot: Snapshot, stretch: Stretch): Shelf {
    const made = shelvesFrom(snapshot.occurrencesIn(stretch.document));
    return made.get(stretch) ?? made.set(stretch, new Shelf(itemsOf(snapshot, stretch).map(keyOf))).get(stretch)!;
  }

  /** A part of a project has other stretches than the whole, and shares no catalogue with it. */
  function sharedBy({ pools, order, isPart }: Snapshot, { path }: Root): { catalogue: Catalogue } {
    if (isPart) return { catalogue: new Catalogue() };
    const catalogues = cataloguesOf(pools);
    // Most of them are of roots that are gone.
    if (catalogues.size > 2 * order.roots.length) catalogues.clear();
    return catalogues.get(path) ?? catalogues.set(path, { catalogue: new Catalogue() }).get(path)!;
  }

  function shelvesIn(snapshot: Snapshot, root: Root): Shelves {
    const ofRoots = shelvesOf(snapshot);
    let shelves = ofRoots.get(root);
    if (!shelves) {
      shelves = new Shelves((rank) => shelfOf(snapshot, root.stretches[rank]!), sharedBy(snapshot, root));
      ofRoots.set(root, shelves);
    }
    return shelves;
  }

  const latest = input(
    (snapshot: Snapshot, { stretch, keys }: Question): Item | undefined => {
      const place = snapshot.order.placeOf(stretch);
      if (!place || place.rank === 0) return undefined;
      const shelves = shelvesIn(snapshot, place.root);
      const itemAt = (rank: number, position: number): Item =>
        itemsOf(snapshot, place.root.stretches[rank]!)[position]!;
      let [bestRank, bestPosition] = [0, -1];
      for (const key of keys) {
        for (let rank = place.rank; (rank = shelves.lastWith(key, rank)) >= bestRank;) {
          const position = shelves.at(rank).lasts.get(key)!;
          if (isVoid?.(itemAt(rank, position))) continue;
          if (rank > bestRank || position > bestPosition) [bestRank, bestPosition] = [rank, position];
          break;
        }
      }
      return bestPosition < 0 ? undefined : itemAt(bestRank, bestPosition);
    },
    (item) => item && digest(item),
  );

  const sole = input((snapshot: Snapshot, { stretch, keys: [key] }: Question): boolean => {
    const root = snapshot.order.placeOf(stretch)?.root;
    if (!root) return false;
    const shelves = shelvesIn(snapshot, root);
    const last = shelves.lastWith(key!, root.stretches.length);
    return last >= 0 && !shelves.at(last).repeated.has(key!) && shelves.lastWith(key!, last) < 0;
  });

  return {
    latestBefore: (snapshot, stretch, keys) => latest(snapshot, questionOf(stretch, keys)),
    isSole: (snapshot, stretch, key) => sole(snapshot, questionOf(stretch, key)),
  };
}

/** A query that reads another file through this runs again when that file changes. */
export const formulasOfFile = input((snapshot: Snapshot, path: string) => {
  const document = snapshot.document(path);
  return document && snapshot.occurrencesIn(document);
});
