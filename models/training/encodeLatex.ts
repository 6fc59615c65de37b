import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { parseFormula } from '../../server/src/formula/read';
import { ungrouped, withArgs, type Node } from '../../server/src/formula/tree';
import { encode } from '../../server/src/model/encode';
import { TensorFiles } from './tensorFiles';

function withoutBrackets(tree: Node): Node {
  const node = ungrouped(tree);
  return withArgs(node, node.args.map(withoutBrackets));
}

/** Reads a JSON list of LaTeX formulas from standard input, and writes their tensors into the given folder. */
async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { 'as-written': { type: 'boolean' }, named: { type: 'boolean' } },
  });
  const files = new TensorFiles(positionals[0]!);
  for (const latex of (await json(process.stdin)) as string[]) {
    const { tree, standardized } = parseFormula(latex);
    await files.add(
      encode(values['as-written'] ? withoutBrackets(tree) : standardized, { keepsLetters: values.named }),
    );
  }
  await files.close();
}

void main();
