import { sizeOf, type Node } from '../../../server/src/formula/tree';
import { corePath, disk } from '../../../server/src/host/disk';
import { Project } from '../../../server/src/project/project';
import { sidesOf, statementsOf } from '../../../server/src/workspace/form';

/** A smaller formula is the same as many others once its letters are gone. */
const fewestNodes = 6;

/** The statements of a folder's documents and the sides of its relations, standardized. */
export async function bookSeeds(folder: string): Promise<Node[]> {
  const project = new Project({ files: disk, folders: [corePath(folder)] });
  await project.load();
  const snapshot = project.snapshot();
  const seeds = snapshot.documents
    .flatMap((document) => snapshot.occurrencesIn(document))
    .filter(({ formula }) => formula.status === 'understood')
    .flatMap(({ formula }) => [...statementsOf(formula), ...sidesOf(formula)])
    .map((form) => form.tree)
    .filter((tree) => sizeOf(tree) >= fewestNodes);
  if (seeds.length === 0) throw new Error(`There are no formulas in ${folder}.`);
  return seeds;
}
