import { judge } from '../equivalence/judge';
import type { Judgement } from '../equivalence/judgement';
import { turnsOnOrder } from '../formula/factorOrder';
import type { Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import type { SymbolRoles } from '../settings/symbolRoles';
import type { Form } from './form';
import type { Model } from './model';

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

/**
 * A second try at a pair that `confirm` left open, with the renamings in the order of the model's attention. It costs
 * a call of the model, so it is for pairs that the model thinks likely.
 */
export async function confirmByAttention(a: Form, b: Form, model: Model, roles: SymbolRoles): Promise<Judgement> {
  const hints = await model.hintsFor(a.tree, b.tree);
  return judge(a.tree, b.tree, { renaming: true, roles, sideBySide: true, hints });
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
