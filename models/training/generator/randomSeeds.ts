import { standardize } from '../../../server/src/formula/standardize';
import { withArgs, type Node } from '../../../server/src/formula/tree';
import type { Chance } from './chance';
import { placeholders } from './grammar';
import { listed, template } from './trees';

function productions(table: string): Node[] {
  return listed(table).map(template);
}

const choices = new Map(
  Object.entries(placeholders).map(([name, table]) => {
    const [ends, ...others] = table.split('\n');
    return [name, { ends: productions(ends!), others: productions(others.join('\n')) }];
  }),
);

/** The chance that a placeholder recurses falls by this factor at each level. */
const decay = 0.45;

function grow(node: Node, recursion: number, chance: Chance): Node {
  const choice = node.op === 'symbol' ? choices.get(node.name) : undefined;
  if (choice) {
    const recurses = choice.others.length > 0 && chance.happens(recursion);
    return grow(chance.pick(recurses ? choice.others : choice.ends), recursion * decay, chance);
  }
  if (node.args.length === 0) return node;
  return withArgs(
    node,
    node.args.map((operand) => grow(operand, recursion, chance)),
  );
}

/** Draws standardized formulas from a table of templates with placeholders. */
export function seedsFrom(table: string): (chance: Chance) => Node {
  const starts = productions(table);
  return (chance) => standardize(grow(chance.pick(starts), 0.55, chance));
}
