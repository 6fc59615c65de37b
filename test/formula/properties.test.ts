import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renamingHash } from '../../server/src/formula/hash';
import { printLatex } from '../../server/src/formula/print';
import { parseFormula } from '../../server/src/formula/read';
import { standardize } from '../../server/src/formula/standardize';
import { breadthFirst, makeNode, withArgs, type Node } from '../../server/src/formula/tree';
import { freeVariables, rename } from '../../server/src/formula/variables';
import { shape, standardOf } from './reading';
import { formulas, scalars } from './trees';

const seeded = { seed: 3, numRuns: 300 };

/** The same value, with the operands of each sum and product turned round and some of them put in brackets. */
function shuffled(tree: Node, choices: Iterator<number>): Node {
  const args = tree.args.map((arg) => shuffled(arg, choices));
  if (tree.op !== 'add' && tree.op !== 'mul') return withArgs(tree, args);
  const order = args.map((arg) => ({ arg, key: choices.next().value })).sort((a, b) => a.key - b.key);
  const operands = order.map(({ arg }) => arg);
  const grouped = operands.splice(choices.next().value % operands.length, 2);
  const inner = grouped.length > 1 ? withArgs(tree, grouped) : grouped[0];
  return withArgs(tree, [...operands, makeNode('group', '', [inner])]);
}

test('printing and then parsing gives the same standardized tree', () => {
  const property = fc.property(formulas, (tree) => {
    const expected = shape(standardize(tree));
    for (const latex of [printLatex(tree), printLatex(standardize(tree))])
      expect(standardOf(latex), latex).toBe(expected);
  });
  fc.assert(property, seeded);
});

test('standardizing twice changes nothing', () => {
  const property = fc.property(formulas, (tree) => {
    const once = standardize(tree);
    expect(standardize(once)).toEqual(once);
  });
  fc.assert(property, seeded);
});

test('reordering and regrouping sums and commuting products changes nothing', () => {
  const property = fc.property(scalars, fc.infiniteStream(fc.nat()), (tree, choices) => {
    expect(standardOf(printLatex(shuffled(tree, choices)))).toBe(shape(standardize(tree)));
  });
  fc.assert(property, seeded);
});

test('the renaming hash does not depend on the letters', () => {
  const property = fc.property(scalars, (tree) => {
    const letters = freeVariables(tree).sort().reverse();
    const renamed = rename(tree, new Map(letters.map((letter, i) => [letter, `q_{${i}}`])));
    expect(renamingHash(standardize(renamed))).toBe(renamingHash(standardize(tree)));
  });
  fc.assert(property, seeded);
});

test("the span of a number or a letter holds its own characters, and lies inside its parent's", () => {
  const property = fc.property(formulas, (tree) => {
    const source = printLatex(tree);
    const nodes = breadthFirst(parseFormula(source).tree);
    expect(nodes.filter(({ args, start, end }) => args.some((arg) => arg.start < start || arg.end > end))).toEqual([]);
    const written = nodes.filter(({ op, start, end }) => (op === 'number' || op === 'symbol') && start < end);
    expect(written.map(({ start, end }) => source.slice(start, end)).join()).toBe(
      written.map(({ name }) => name).join(),
    );
  });
  fc.assert(property, seeded);
});
