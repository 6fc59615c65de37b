// Writes the expressions of some books as JSON lines, for dataset.py: `tsx exportSeeds.ts OUT FOLDER...`.
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { printLatex } from '../../../server/src/formula/print';
import { ungrouped, type Node } from '../../../server/src/formula/tree';
import { corePath, disk } from '../../../server/src/host/disk';
import { Project } from '../../../server/src/project/project';

const operatorsWithBody = new Set(['integral', 'derivative', 'limit', 'series', 'at']);

/** The sides of a relation, and what stands under an integral, a derivative, a limit or a sum. */
function expressionsOf(tree: Node): Node[] {
  const node = ungrouped(tree);
  if (node.op === 'relation') return node.args.flatMap(expressionsOf);
  return operatorsWithBody.has(node.op) ? expressionsOf(node.args[0]!) : [node];
}

async function expressionsIn(folder: string): Promise<Node[]> {
  const project = new Project({ files: disk, folders: [corePath(folder)] });
  await project.load();
  const snapshot = project.snapshot();
  return snapshot.documents
    .flatMap((document) => snapshot.occurrencesIn(document))
    .filter(({ formula }) => formula.status === 'understood')
    .flatMap(({ formula }) => expressionsOf(formula.tree));
}

async function exportSeeds(out: string, folders: readonly string[]): Promise<void> {
  const lines = new Map<string, string>();
  for (const folder of folders) {
    for (const tree of await expressionsIn(folder)) {
      const latex = printLatex(tree);
      if (!lines.has(latex)) lines.set(latex, `${JSON.stringify({ book: basename(folder), latex, tree })}\n`);
    }
  }
  await writeFile(out, lines.values());
}

void exportSeeds(process.argv[2]!, process.argv.slice(3));
