import { countWhile, groupBy } from '../query/lists';
import { input, query } from '../query/query';
import type { Stretch } from '../symbols/stretch';
import type { Root } from './readingOrder';
import type { Snapshot } from './snapshot';

/** Things that the main text of a stretch leaves for the files after it, such as definitions. */
interface Filing<Item> {
  /** In reading order. */
  itemsIn(snapshot: Snapshot, stretch: Stretch): readonly Item[];
  keyOf(item: Item): string;
  /** All of an item that a later file may depend on. It holds no place, so that an edit above the item leaves it equal. */
  digest(item: Item): readonly unknown[];
}

interface Filed<Item> {
  readonly rank: number;
  readonly position: number;
  readonly item: Item;
}

interface Question {
  readonly stretch: Stretch;
  readonly keys: readonly string[];
}

const questionsAt = query<Stretch, Map<string, Question>>(() => new Map());

function questionOf(stretch: Stretch, keys: string | readonly string[]): Question {
  const [asked, text] = [questionsAt(stretch), typeof keys === 'string' ? keys : keys.join('\n')];
  return asked.get(text) ?? asked.set(text, { stretch, keys: text.split('\n') }).get(text)!;
}

export interface LookBack<Item> {
  /** The last item under any of the keys in the earlier stretches of the same root. */
  latestBefore(snapshot: Snapshot, stretch: Stretch, keys: string | readonly string[]): Item | undefined;
  /** Whether the whole root has just one item under a key. */
  isSole(snapshot: Snapshot, stretch: Stretch, key: string): boolean;
}

/** Questions that one file can ask of the others. A query that asks them runs again only if an answer changes. */
export function lookBack<Item>({ itemsIn, keyOf, digest }: Filing<Item>): LookBack<Item> {
  const filesOf = query<Snapshot, Map<Root, Map<string, Filed<Item>[]>>>(() => new Map());

  function filedIn(snapshot: Snapshot, root: Root): ReadonlyMap<string, Filed<Item>[]> {
    const files = filesOf(snapshot);
    if (!files.has(root)) {
      const all = root.stretches.flatMap((stretch, rank) =>
        itemsIn(snapshot, stretch).map((item, position) => ({ rank, position, item })),
      );
      files.set(
        root,
        groupBy(all, ({ item }) => keyOf(item)),
      );
    }
    return files.get(root)!;
  }

  const latest = input(
    (snapshot: Snapshot, { stretch, keys }: Question): Item | undefined => {
      const { root, rank = 0 } = snapshot.order.placeOf(stretch) ?? {};
      let best: Filed<Item> | undefined;
      for (const key of rank > 0 ? keys : []) {
        const filed = filedIn(snapshot, root!).get(key) ?? [];
        const last = filed[countWhile(filed, (each) => each.rank < rank) - 1];
        if (last && (!best || (last.rank - best.rank || last.position - best.position) > 0)) best = last;
      }
      return best?.item;
    },
    (item) => item && digest(item),
  );

  const sole = input((snapshot: Snapshot, { stretch, keys: [key] }: Question): boolean => {
    const root = snapshot.order.placeOf(stretch)?.root;
    return root !== undefined && filedIn(snapshot, root).get(key!)?.length === 1;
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
