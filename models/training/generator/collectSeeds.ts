// Writes the formulas of some works, with what their texts say of the symbols: `tsx collectSeeds.ts OUT FOLDER...`.
import { writeFile } from 'node:fs/promises';
import { traitsIn } from '../../../server/src/formula/letters/marks';
import { printLatex } from '../../../server/src/formula/print';
import { sizeOf } from '../../../server/src/formula/tree';
import { corePath, disk } from '../../../server/src/host/disk';
import { Project } from '../../../server/src/project/project';
import { sidesOf, statementsOf } from '../../../server/src/workspace/form';
import type { WrittenSeed } from './writtenSeeds';

/** A smaller formula is the same as many others once its letters are gone. */
const fewestNodes = 7;

async function seedsIn(folder: string): Promise<[shape: string, WrittenSeed][]> {
  const project = new Project({ files: disk, folders: [corePath(folder)] });
  await project.load();
  const snapshot = project.snapshot();
  const forms = snapshot.documents
    .flatMap((document) => snapshot.occurrencesIn(document))
    .filter(({ formula }) => formula.status === 'understood')
    .flatMap(({ formula }) => [...statementsOf(formula), ...sidesOf(formula)])
    .filter(({ tree }) => sizeOf(tree) >= fewestNodes && (tree.op !== 'relation' || tree.args.length === 2));
  if (forms.length === 0) throw new Error(`There are no formulas in ${folder}.`);
  return forms.map(({ tree, renamingHash }) => [
    renamingHash,
    { latex: printLatex(tree), traits: [...traitsIn(tree)] },
  ]);
}

async function main(out: string, folders: readonly string[]): Promise<void> {
  const seeds = new Map<string, WrittenSeed>();
  for (const folder of folders) for (const [shape, seed] of await seedsIn(folder)) seeds.set(shape, seed);
  await writeFile(out, JSON.stringify([...seeds.values()]));
}

void main(process.argv[2]!, process.argv.slice(3));
