// Reads a JSON list of LaTeX formulas from standard input, and writes their trees for slips.py:
// `tsx exportTrees.ts OUT`. A formula that is not understood has null for a tree.
import { writeFile } from 'node:fs/promises';
import { json } from 'node:stream/consumers';
import { parseFormula } from '../../../server/src/formula/read';

async function exportTrees(out: string): Promise<void> {
  const formulas = ((await json(process.stdin)) as string[]).map((latex) => parseFormula(latex));
  await writeFile(out, JSON.stringify(formulas.map(({ status, tree }) => (status === 'understood' ? tree : null))));
}

void exportTrees(process.argv[2]!);
