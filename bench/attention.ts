import { judge } from '../server/src/equivalence/judge';
import { renamingHash } from '../server/src/formula/hash';
import { sizeOf, type Node } from '../server/src/formula/tree';
import { freeVariables } from '../server/src/formula/variables';
import { formulasOf, openBook, share, withModel } from './book';
import { Draws } from './planting/draws';
import { relettered, rewritten } from './planting/rewrites';

const pairCount = 300;
const leastVariables = 3;
const mostNodes = 80;

/** Counts the renamings that the evaluator tries on a book's formulas, in its own order and in that of the attention. */
export async function benchAttention(folder: string): Promise<void> {
  const pairs = await restatedPairs(folder);
  const hints = await withModel((model) => Promise.all(pairs.map(([a, b]) => model.hintsFor(a, b))));
  for (const [order, hintsAt] of [
    ['By roles', () => undefined],
    ['By attention', (i: number) => hints[i]],
  ] as const) {
    let tried = 0;
    const onRenaming = (): void => void tried++;
    const found = pairs.filter(
      ([a, b], i) => judge(a, b, { renaming: true, hints: hintsAt(i), onRenaming }).verdict === 'renamed',
    );
    console.log(`${order}: ${share(found.length, pairs.length)} found, ${tried} renamings tried`);
  }
}

async function restatedPairs(folder: string): Promise<(readonly [Node, Node])[]> {
  const draws = new Draws(8);
  const trees = formulasOf((await openBook(folder)).snapshot())
    .filter(({ formula }) => formula.status === 'understood')
    .map(({ formula }) => formula.standardized)
    .filter((tree) => sizeOf(tree) <= mostNodes && freeVariables(tree).length >= leastVariables);
  return draws
    .shuffled([...new Map(trees.map((tree) => [renamingHash(tree), tree]))])
    .flatMap(([hash, tree]) => {
      const other = rewritten(tree, draws);
      return other && renamingHash(other) !== hash ? [[tree, relettered(other, draws)] as const] : [];
    })
    .slice(0, pairCount);
}
