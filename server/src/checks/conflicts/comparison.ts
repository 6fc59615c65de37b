import { optionsOf } from '../../claims/byDefinitions';
import { agreementUnder, isIdentityUnder } from '../../claims/steps/agreement';
import { haveMatchingVariables } from '../../claims/steps/lastingVariables';
import type { Setting } from '../../definitions/definition';
import { queryOnDefinitions, type Resting } from '../../definitions/resting';
import { unfoldings, type Unfolding } from '../../definitions/unfolding';
import type { EvaluationOptions } from '../../evaluate/options';
import { contains, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { pairQuery } from '../../query/query';
import type { Repair } from '../repairs/edits';
import { repairsUnder } from '../repairs/repair';
import type { Dispute } from './dispute';
import { isPlausible, isRoughlyEqual, isUnknownFunction } from './evidence';

/** Two expressions as they stand, then with more and more substituted; nothing if definitions run away. */
export function stagesOf(a: Node, b: Node, { lookUp }: Setting): readonly Unfolding[] {
  const { stages, isComplete } = unfoldings({ tree: a, lookUp }, { tree: b, lookUp });
  if (!isComplete) return [];
  const isPlain = !stages[0] || stages[0].isOptional;
  return isPlain ? [{ a, b, used: [], isOptional: false, into: () => (tree) => tree }, ...stages] : stages;
}

/** The smallest edit to `side` after which `inContext` makes it equal to `other`. */
export function repairOf(
  side: Node,
  other: Node,
  options: EvaluationOptions,
  inContext: (edited: Node) => Node,
): Repair | undefined {
  return repairsUnder(side, other, options, { inContext }).find(isPlausible);
}

/** The first stage at which two expressions have the same variables, disagree, and are reconciled by one edit. */
export function disputeAmong(
  stages: readonly Unfolding[],
  options: EvaluationOptions,
  repairAt: (stage: Unfolding) => Repair | undefined,
): Resting<Dispute> | undefined {
  for (const stage of stages) {
    const { a, b, used } = stage;
    if (!haveMatchingVariables(a, b)) continue;
    const agreement = agreementUnder(a, b, options);
    if (agreement.kind !== 'unequal' || isRoughlyEqual(a, b, agreement.counterexample)) return undefined;
    const repair = repairAt(stage);
    if (!repair) continue;
    const isClosed = freeVariables(a).length === 0 || freeVariables(b).length === 0;
    const hasUnknowns = contains(a, isUnknownFunction) || contains(b, isUnknownFunction);
    return { result: { counterexample: agreement.counterexample, repair, isClosed, hasUnknowns }, used };
  }
  return undefined;
}

function reconciled(earlier: Node, later: Node, setting: Setting, isSound: boolean): Resting<Dispute> | undefined {
  const [{ lookUp }, options] = [setting, optionsOf(setting)];
  const stages = stagesOf(earlier, later, setting);
  if (!stages.some(({ a, b }) => haveMatchingVariables(a, b))) return undefined;
  if (stages.some(({ a, b }) => isIdentityUnder(a, b, options))) return undefined;
  return disputeAmong(stages, options, ({ a, b, into }) => {
    const inContext = into(lookUp);
    const ofEarlier = (): Repair | undefined => repairOf(earlier, b, options, inContext);
    return isSound ? ofEarlier() : (repairOf(later, a, options, inContext) ?? ofEarlier());
  });
}

const pairOf = pairQuery((earlier: Node, later: Node) => ({ earlier, later }));
const [onEither, onEarlier] = [false, true].map((isSound) =>
  queryOnDefinitions((setting, { earlier, later }: ReturnType<typeof pairOf>) =>
    reconciled(earlier, later, setting, isSound),
  ),
);

/**
 * How two expressions disagree, if they do however much is substituted and one small edit reconciles them. It falls
 * on the later one if it can, unless that one is known to be sound.
 */
export function reconcile(earlier: Node, later: Node, setting: Setting, isSound = false): Resting<Dispute> | undefined {
  return (isSound ? onEarlier! : onEither!)(setting, pairOf(earlier, later));
}
