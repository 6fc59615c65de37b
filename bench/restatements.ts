import { lineAt } from '../server/src/document/place';
import { find } from '../server/src/features/find';
import { renamingHash } from '../server/src/formula/hash';
import { printLatex } from '../server/src/formula/print';
import { contains, sizeOf, type Node } from '../server/src/formula/tree';
import { freeVariables } from '../server/src/formula/variables';
import type { Model } from '../server/src/workspace/model';
import type { Occurrence } from '../server/src/workspace/occurrence';
import type { Snapshot } from '../server/src/workspace/snapshot';
import { formulasOf, openBook, share, withModel } from './book';
import { Draws } from './planting/draws';
import { hasUnknownOperator, relettered, rewritten } from './planting/rewrites';

const plantsOfEachKind = 150;
const sizes = { least: 10, most: 80 };

interface Plant {
  readonly original: Node;
  readonly latex: string;
}

/** Plants rewritten and renamed copies of a book's formulas in it, and searches for each with its original. */
export async function benchRestatements(folder: string): Promise<void> {
  const plants = plantsFor((await openBook(folder)).snapshot());
  const results = {
    'with the model': await withModel((model) => foundAmongTen(folder, plants, model)),
    'without it': await foundAmongTen(folder, plants),
  };
  for (const [name, found] of Object.entries(results)) {
    const ofKind = (isUnknown: boolean): string => {
      const isOfKind = ({ original }: Plant): boolean => hasUnknownOperator(original) === isUnknown;
      return share(found.filter(isOfKind).length, plants.filter(isOfKind).length);
    };
    console.log(`In the first ten ${name}: ${share(found.length, plants.length)}`);
    console.log(`  with unknown functions or operators ${ofKind(true)}, others ${ofKind(false)}`);
  }
}

function isWorthRestating({ formula: { status, standardized } }: Occurrence): boolean {
  const size = sizeOf(standardized);
  const isChain = standardized.op === 'relation' && standardized.args.length > 2;
  const hasProse = contains(standardized, ({ op }) => op === 'text');
  return (
    status === 'understood' &&
    !isChain &&
    !hasProse &&
    size >= sizes.least &&
    size <= sizes.most &&
    freeVariables(standardized).length > 0
  );
}

function plantsFor(snapshot: Snapshot): Plant[] {
  const draws = new Draws(5);
  const trees = formulasOf(snapshot)
    .filter(isWorthRestating)
    .map(({ formula }) => formula.standardized);
  const distinct = new Map(trees.map((tree) => [renamingHash(tree), tree]));
  const plants = draws.shuffled([...distinct]).flatMap(([hash, original]) => {
    const other = rewritten(original, draws);
    return other && renamingHash(other) !== hash ? [{ original, latex: printLatex(relettered(other, draws)) }] : [];
  });
  return [true, false].flatMap((isUnknown) =>
    plants.filter(({ original }) => hasUnknownOperator(original) === isUnknown).slice(0, plantsOfEachKind),
  );
}

async function foundAmongTen(folder: string, plants: readonly Plant[], model?: Model): Promise<Plant[]> {
  const project = await openBook(folder, model);
  // Outside the folder, so that the book's macros do not change what was printed.
  const path = '/planted/planted.tex';
  project.open(path, plants.map(({ latex }) => `\\[ ${latex} \\]\n`).join(''));
  const found: Plant[] = [];
  for (const [i, plant] of plants.entries()) {
    const matches = await find(project.snapshot(), { formula: plant.original, limit: 10 });
    const isPlant = ({ document, passage, region }: Occurrence): boolean =>
      document.path === path && lineAt(passage, region.start) === i + 1;
    if (matches.some(({ occurrence }) => isPlant(occurrence))) found.push(plant);
  }
  return found;
}
