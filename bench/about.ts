import { find, type Query } from '../server/src/features/find';
import { renamingHash } from '../server/src/formula/hash';
import { sizeOf } from '../server/src/formula/tree';
import { groupBy } from '../server/src/query/lists';
import { headingOf, type Occurrence } from '../server/src/workspace/occurrence';
import type { Snapshot } from '../server/src/workspace/snapshot';
import { formulasOf, openBook, share, withModel } from './book';
import { Draws } from './planting/draws';
import { relettered } from './planting/rewrites';

const queryCount = 200;
const leastLookAlikes = 20;
const leastSize = 5;
/** An author who recalls a formula recalls words from the page around it, of which EqLens reads only a part. */
const pageLength = 600;

/** Searches, in other letters, for formulas that have many look-alikes: alone, and with two words from nearby. */
export async function benchAbout(folder: string): Promise<void> {
  await withModel(async (model) => {
    const snapshot = (await openBook(folder, model)).snapshot();
    const draws = new Draws(6);
    const ranks: { plain: number; about: number }[] = [];
    for (const target of draws.shuffled(withManyLookAlikes(snapshot)).slice(0, queryCount)) {
      const formula = relettered(target.formula.standardized, draws);
      const about = draws.shuffled(wordsAround(target)).slice(0, 2).join(' ');
      ranks.push({
        plain: await rankOf(target, snapshot, { formula }),
        about: await rankOf(target, snapshot, { formula, about }),
      });
    }
    for (const way of ['plain', 'about'] as const) {
      const within = (places: number): string => share(ranks.filter((rank) => rank[way] < places).length, ranks.length);
      console.log(
        `${way === 'plain' ? 'Formula alone' : 'With --about '}: first ${within(1)}, in the first ten ${within(10)}`,
      );
    }
  });
}

/** The formulas, beyond the smallest, whose tree stands in the book many times in some letters or other. */
function withManyLookAlikes(snapshot: Snapshot): Occurrence[] {
  const candidates = formulasOf(snapshot).filter(({ formula }) => sizeOf(formula.standardized) >= leastSize);
  const groups = groupBy(candidates, ({ formula }) => renamingHash(formula.standardized));
  return [...groups.values()].filter((group) => group.length >= leastLookAlikes).flat();
}

function wordsAround(occurrence: Occurrence): string[] {
  const { passage, region } = occurrence;
  const page = passage.text.slice(Math.max(0, region.start - pageLength), region.end + pageLength);
  return [...new Set(`${headingOf(occurrence) ?? ''} ${page}`.match(/(?<![\\{\p{L}])\p{L}{6,}/gu))];
}

async function rankOf(target: Occurrence, snapshot: Snapshot, query: Query): Promise<number> {
  const rank = (await find(snapshot, { ...query, limit: 10 })).findIndex(({ occurrence }) => occurrence === target);
  return rank < 0 ? Infinity : rank;
}
