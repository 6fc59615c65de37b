import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBook, share } from '../book';
import { Draws } from '../planting/draws';
import { asLabelled, examplesOf, plantedIn, raisedIn, type Example } from './examples';
import { fitted, warnedWhenLeftOut } from './fit';
import { labelsOf } from './labels';
import { knownInPapers, knownInPassages } from './passages';
import { folderOf, works, type Work } from './works';

/** Sets of slips that are planted in each work, one after another. */
const plantings = 2;

/** The costs of a missed slip that are tried, from the readiest to warn down. */
const costs = [0.6, 0.45, 0.3, 0.2, 0.1];
/** Of the weighed warnings in works that were left out, this share must be real. */
const leastShareReal = 0.85;

export async function examplesIn(work: Work, folder: string): Promise<Example[]> {
  const project = await openBook(folder);
  const standing = await raisedIn(project.snapshot());
  const examples = examplesOf(asLabelled(standing, labelsOf(work.name), folder), work.name, 'published');
  for (let seed = 1; seed <= plantings; seed++)
    examples.push(...examplesOf(await plantedIn(project, standing, new Draws(seed)), work.name, 'planted'));
  return examples;
}

/** The greatest cost at which warnings are real often enough. This is the judge's one threshold. */
function chosenCost(examples: readonly Example[]): number {
  const plantedAmong = (some: readonly Example[]): number => some.filter(({ origin }) => origin === 'planted').length;
  for (const cost of costs) {
    const warned = warnedWhenLeftOut(examples, cost);
    const published = warned.filter(({ origin }) => origin === 'published');
    const real = published.filter(({ isReal }) => isReal).length;
    const planted = share(plantedAmong(warned), plantedAmong(examples));
    console.log(
      `Cost ${cost}, works left out: real warnings ${share(real, published.length)}, suspicions of planted slips upheld ${planted}`,
    );
    if (real >= leastShareReal * published.length) return cost;
  }
  return costs.at(-1)!;
}

/** Writes the judge's weights anew. The works are kept in the folder `within`. */
export async function train(within: string): Promise<void> {
  const examples = [
    ...examplesOf(await knownInPassages(), '', 'passage'),
    ...examplesOf(await knownInPapers(), '', 'paper'),
  ];
  for (const work of works.filter(({ trains }) => trains)) {
    const own = await examplesIn(work, folderOf(work, within));
    console.log(`${work.name}: ${own.length} suspicions`);
    examples.push(...own);
  }
  const scales = fitted(examples, chosenCost(examples));
  writeFileSync(join(__dirname, '../../server/src/findings/weights.json'), `${JSON.stringify(scales, undefined, 2)}\n`);
}
