import { expect, test } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { breadthFirst, containsAmong, containsOp, maskOf } from '../../server/src/formula/tree';

const { tree } = parseFormula(String.raw`\sin(a + b) + \begin{pmatrix} 1 & x \\ 0 & 1 \end{pmatrix} = \frac{c}{d}`);

test('a node knows its size and the operators beneath it', () => {
  expect(tree.size).toBe(breadthFirst(tree).length);
  expect((['div', 'row', 'pow', 'cases'] as const).map((op) => containsOp(tree, op))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a search among some operators enters no subtree without them', () => {
  const seen: string[] = [];
  containsAmong(tree, maskOf('div'), ({ op }) => seen.push(op) < 0);
  expect(seen).toEqual(['relation', 'div']);
});
