// Prints how many generated formulas are embedded, and how many pairs scored, in a second.
import { Chance } from '../../models/training/generator/chance';
import { subjects } from '../../models/training/generator/grammar';
import { seedsFrom } from '../../models/training/generator/randomSeeds';
import { sizeOf, type Node } from '../../server/src/formula/tree';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import { encode } from '../../server/src/model/encode';

const formulaCount = 5000;
/** Most displayed formulas of a textbook lie between these. */
const [fewestNodes, mostNodes] = [10, 40];

function ordinaryFormulas(): Node[] {
  const chance = new Chance(7);
  const sources = Object.values(subjects).map(seedsFrom);
  const trees: Node[] = [];
  while (trees.length < formulaCount) {
    const tree = chance.pick(sources)(chance);
    if (sizeOf(tree) >= fewestNodes && sizeOf(tree) <= mostNodes) trees.push(tree);
  }
  return trees;
}

/** The CPU time of all threads is added up, so the rate is that of one. The first run warms the code up. */
async function perSecond(work: () => unknown): Promise<string> {
  await work();
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((formulaCount * 1e6) / (user + system)).toLocaleString('en');
}

async function printRates(): Promise<void> {
  const trees = ordinaryFormulas();
  const pairs = trees.map((tree, i) => [tree, trees.at(i - 1)!] as const);
  const meanSize = trees.reduce((sum, tree) => sum + sizeOf(tree), 0) / trees.length;
  console.log(`${trees.length} formulas of ${meanSize.toFixed(1)} nodes on average, for each second of CPU time:`);
  console.log(`features alone: ${await perSecond(() => trees.map((tree) => encode(tree)))} formulas`);
  for (const triesNative of [true, false]) {
    const scorer = await loadScorer({ triesNative });
    const [embedded, scored] = [await perSecond(() => scorer.embed(trees)), await perSecond(() => scorer.score(pairs))];
    console.log(`${triesNative ? 'native' : 'WebAssembly'}: ${embedded} formulas embedded, ${scored} pairs scored`);
    await scorer.close();
  }
}

void printRates();
