import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { creditOfWarning } from '../../server/src/findings/weighing';
import { openBook, share } from '../book';
import { Draws } from '../planting/draws';
import { asLabelled, examplesOf, plantedIn, raisedIn, type Example } from './examples';
import { creditsWhenLeftOut, fitted } from './fit';
import { labelsOf } from './labels';
import { knownInPapers, knownInPassages } from './passages';
import { folderOf, works, type Work } from './works';

/** Sets of slips that are planted in each work, one after another. */
const plantings = 2;

async function examplesIn(work: Work, folder: string): Promise<Example[]> {
  const project = await openBook(folder);
  const standing = await raisedIn(project.snapshot());
  const examples = examplesOf(asLabelled(standing, labelsOf(work.name), folder), work.name, 'published');
  for (let seed = 1; seed <= plantings; seed++)
    examples.push(...examplesOf(await plantedIn(project, standing, new Draws(seed)), work.name, 'planted'));
  return examples;
}

/** The thresholds are chosen from this. */
function reportLeftOut(examples: readonly Example[]): void {
  const credits = [...creditsWhenLeftOut(examples)];
  const slipsAmong = (some: typeof credits): number => new Set(some.flatMap(([{ slip }]) => slip ?? [])).size;
  for (let least = 0; least <= creditOfWarning + 1; least++) {
    const upheld = credits.filter(([, credit]) => credit >= least);
    const published = upheld.filter(([{ origin }]) => origin === 'published');
    const real = share(published.filter(([{ isReal }]) => isReal).length, published.length);
    console.log(
      `Works left out, credit ${least} or more: real ${real}, planted slips ${share(slipsAmong(upheld), slipsAmong(credits))}`,
    );
  }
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
  reportLeftOut(examples);
  const scales = fitted(examples);
  writeFileSync(join(__dirname, '../../server/src/findings/weights.json'), `${JSON.stringify(scales, undefined, 2)}\n`);
}
