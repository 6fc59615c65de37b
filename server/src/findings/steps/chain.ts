import type { Formula } from '../../formula/formula';
import { signsOf, type Node } from '../../formula/tree';
import type { SymbolRoles } from '../../settings/symbolRoles';
import { noAssumptions, type Assumptions } from '../../workspace/definitions/assumptions';
import type { Step } from '../step';
import { amountOf } from './amounts';
import { linkOf, type Link } from './link';
import { suspectShapeOf } from './shape';

/** What evaluation said of each link, as plain data that can leave a worker. A mismatch holds trees, and is left out. */
export type SettledLinks = readonly (Pick<Step, 'state' | 'reason'> | undefined)[];

interface Chain {
  readonly assumptions: Assumptions;
  readonly links: readonly Link[];
}

const chains = new WeakMap<Formula, Chain>();
const adopted = new WeakMap<Formula, SettledLinks>();

/** The `=` links of a formula. They are evaluated again only when the formula or the assumptions change. */
export function linksOf(formula: Formula, assumptions: Assumptions, roles: SymbolRoles): readonly Link[] {
  const known = chains.get(formula);
  if (known?.assumptions === assumptions) return known.links;
  const settled = assumptions === noAssumptions ? adopted.get(formula) : undefined;
  adopted.delete(formula);
  const options = { assumptions: [...assumptions, ...formula.conditions], roles };
  const links = sidesAround(formula, '=').map(([left, right], at): Link => {
    const outcome = settled?.[at];
    return outcome ? { left, right, ...outcome } : linkOf(left, right, !isChain(formula), options);
  });
  chains.set(formula, { assumptions, links });
  return links;
}

export function settledLinks(formula: Formula, roles: SymbolRoles): SettledLinks {
  const links = isWorthChecking(formula) ? linksOf(formula, noAssumptions, roles) : [];
  return links.map(({ state, reason, mismatch }) => (mismatch ? undefined : reason ? { state, reason } : { state }));
}

/** Takes over what `settledLinks` gave for an equal copy of the formula. */
export function adoptLinks(formula: Formula, settled: SettledLinks): void {
  if (settled.length > 0 && !chains.has(formula)) adopted.set(formula, settled);
}

/** The two sides of each of a formula's signs of one kind. */
export function sidesAround({ tree, status }: Formula, sign: string): [Node, Node][] {
  const pairs: [Node, Node][] = [];
  if (tree.op !== 'relation' || status === 'failed' || !tree.name.includes(sign)) return pairs;
  for (const [at, each] of signsOf(tree).entries()) if (each === sign) pairs.push([tree.args[at]!, tree.args[at + 1]!]);
  return pairs;
}

export function hasLinks(formula: Formula): boolean {
  return sidesAround(formula, '=').length > 0;
}

/** A lone `a = b` is no chain: it is mostly a definition or an equation. */
export function isChain({ tree }: Formula): boolean {
  return tree.args.length > 2;
}

/** A chain, or a lone equation that could be a slip. Most are like `x = 3`, and are never evaluated. */
export function isWorthChecking(formula: Formula): boolean {
  if (!hasLinks(formula)) return false;
  const [left, right] = formula.tree.args as [Node, Node];
  return isChain(formula) || suspectShapeOf(amountOf(left).amount, amountOf(right).amount, true) !== undefined;
}
