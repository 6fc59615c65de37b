import { readFileSync } from 'node:fs';
import { readPreamble } from '../server/src/document/preamble';
import { find } from '../server/src/features/find';
import { treeHash } from '../server/src/formula/hash';
import { printLatex } from '../server/src/formula/print';
import { parseFormula } from '../server/src/formula/read';
import type { Node } from '../server/src/formula/tree';
import { Workspace } from '../server/src/project/workspace';
import type { Model } from '../server/src/workspace/model';
import { share, withModel } from './book';
import { Draws } from './planting/draws';
import { relettered } from './planting/rewrites';

interface Pair {
  readonly a: Node;
  readonly b: Node;
  readonly label: string;
}

/** With every `b` of some labelled pairs in one document, searches for each `a` in other letters. */
export async function benchRetrieval(pairsFile: string): Promise<void> {
  const pairs = readFileSync(pairsFile, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map(readPair);
  const queries = pairs.filter(({ a, b, label }) => label !== 'different' && treeHash(a) !== treeHash(b));
  const withIt = await withModel((model) => countFound(pairs, queries, model));
  console.log(`The right formula is in the first ten for ${share(withIt, queries.length)} with the model`);
  console.log(`and ${share(await countFound(pairs, queries), queries.length)} without it, among ${pairs.length}`);
}

function readPair(line: string): Pair {
  const { a, b, label, macros = '' } = JSON.parse(line) as { a: string; b: string; label: string; macros?: string };
  const read = (latex: string): Node => parseFormula(latex, readPreamble(macros)).standardized;
  return { a: read(a), b: read(b), label };
}

async function countFound(pairs: readonly Pair[], queries: readonly Pair[], model?: Model): Promise<number> {
  const workspace = new Workspace(model);
  const displays = new Set(pairs.map(({ b }) => printLatex(b)));
  workspace.set('/pairs.tex', { text: [...displays].map((latex) => `\\[ ${latex} \\]\n`).join('') });
  const draws = new Draws(4);
  let found = 0;
  for (const { a, b } of queries) {
    const matches = await find(workspace.snapshot(), { formula: relettered(a, draws), limit: 10 });
    if (matches.some(({ occurrence }) => occurrence.region.source === printLatex(b).trim())) found++;
  }
  return found;
}
