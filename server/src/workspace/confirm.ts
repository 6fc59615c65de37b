import { judge } from '../equivalence/judge';
import type { Judgement } from '../equivalence/judgement';
import { type Restricted, underConditions } from '../equivalence/sideConditions';
import { turnsOnOrder } from '../formula/factorOrder';
import type { Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import type { SymbolRoles } from '../settings/symbolRoles';
import type { Form } from './form';

export const sameTree: Judgement = { verdict: 'equivalent', evidence: 'standard-form' };

const asNamed = new WeakMap<Form, WeakMap<Form, Judgement>>();
const withRenaming = new WeakMap<Form, WeakMap<Form, Judgement>>();

/**
 * The verdict on a candidate, remembered for as long as both forms live; forms do not outlive their roles.
 * Identities and statements without variables match side by side only.
 */
export function confirm(a: Form, b: Form, renaming: boolean, roles: SymbolRoles): Judgement {
  const memory = renaming ? withRenaming : asNamed;
  let ofB = memory.get(b);
  if (!ofB) memory.set(b, (ofB = new WeakMap()));
  let judgement = ofB.get(a);
  if (!judgement)
    ofB.set(a, (judgement = judge(a.tree, b.tree, { renaming, roles, sideBySide: true, unexplained: true })));
  return judgement;
}

const restricted = new WeakMap<readonly Node[], WeakMap<readonly Node[], WeakMap<Judgement, Judgement>>>();

/** What becomes of a verdict of `confirm` under the restrictions of two formulas, remembered as that is. */
export function confirmUnder(judgement: Judgement, a: Restricted, b: Restricted): Judgement {
  if (a.restrictions.length + b.restrictions.length === 0) return judgement;
  const ofB = restricted.get(b.restrictions) ?? new WeakMap<readonly Node[], WeakMap<Judgement, Judgement>>();
  const ofBoth = ofB.get(a.restrictions) ?? new WeakMap<Judgement, Judgement>();
  restricted.set(b.restrictions, ofB.set(a.restrictions, ofBoth));
  if (!ofBoth.has(judgement)) ofBoth.set(judgement, underConditions(judgement, a, b, judgement !== sameTree));
  return ofBoth.get(judgement)!;
}

export function isMatch({ verdict }: Judgement): boolean {
  return verdict === 'equivalent' || verdict === 'renamed';
}

/**
 * The model's word on a pair that evaluation could not decide. It cannot say which variable is which. It samples
 * matrices and operators as numbers, so it has no word on a pair that turns on their order.
 */
export function likelyVerdict(a: Node, b: Node): Judgement | undefined {
  if (turnsOnOrder([a, b])) return undefined;
  return { verdict: haveSameVariables(a, b) ? 'equivalent' : 'renamed', evidence: 'model' };
}

export function haveSameVariables(a: Node, b: Node): boolean {
  const [inA, inB] = [freeVariables(a), freeVariables(b)];
  return inA.length === inB.length && inA.every((name) => inB.includes(name));
}
