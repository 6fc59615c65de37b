import { sitesIn, type Repair } from '../../checks/repairs/edits';
import { isUsually } from '../../formula/letters/conventions';
import { ungrouped } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import type { Occurrence } from '../../workspace/occurrence';
import type { Doubt } from './doubt';

export const doubtsOfLookAlikes: readonly Doubt<'look-alike'>[] = [
  ['it gives a number', ({ repair }) => freeVariables(repair.side).length === 0, 'telling'],
  ['it is one more example', ({ occurrence, repair }) => isExample(occurrence, repair), 'telling'],
];

/** A law has parameters. `f(x) = x^2 + 1` and a matrix of numbers are examples, of which a text has many. */
function isExample({ formula }: Occurrence, { side, edit }: Repair): boolean {
  let site = sitesIn(side).find(({ node }) => node === edit.node);
  while (site && site.node.op !== 'matrix') site = site.above;
  if (site && freeVariables(site.node).length === 0) return true;
  const left = freeVariables(ungrouped(formula.tree.left));
  const parameters = freeVariables(side).filter(
    (name) => !left.includes(name) && !isUsually(name, 'independent variable'),
  );
  return parameters.length === 0 && left.every((name) => isUsually(name, 'placeholder'));
}
