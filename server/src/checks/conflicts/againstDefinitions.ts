import {
  holds,
  isDefining,
  optionsOf,
  restsOnDefinitions,
  settingOf,
  standingOf,
  statedDerivative,
} from '../../claims/byDefinitions';
import type { Claim, PlacedFormula } from '../../claims/claim';
import { isOfChain, type Link } from '../../claims/link';
import { isName, writtenSize } from '../../claims/steps/sides';
import { replacing, type Setting } from '../../definitions/definition';
import type { InForce } from '../../definitions/inForce';
import { definableIn, usesName } from '../../definitions/names';
import { queryOnDefinitions, type Resting } from '../../definitions/resting';
import type { Unfolding } from '../../definitions/unfolding';
import { nameDefined } from '../../definitions/wording';
import type { EvaluationOptions } from '../../evaluate/options';
import { contains, isOp, ungrouped, type Node } from '../../formula/tree';
import type { Repair } from '../repairs/edits';
import { disputeAmong, repairOf, stagesOf } from './comparison';
import { withPlainDifferential } from './differentials';
import type { Conflict, Dispute } from './dispute';
import { convincingSize } from './evidence';
import { binds, reaches } from './reach';

/** The stated derivatives, values at a point and substitutions that disagree with the definitions that they use. */
export function againstDefinitions(here: PlacedFormula): Conflict[] {
  if (here.occurrence.formula.status !== 'understood') return [];
  return here.equalities.flatMap((claim) => {
    const { link } = claim;
    if (assigns(link) || link.isContinued) return [];
    // The steps of a chain have been compared with the definitions already.
    const isSettled =
      isOfChain(link) &&
      (claim.plainStep.outcome === 'verified' || standingOf(link, here.inForce)?.result !== 'comparable');
    return isSettled ? [] : (conflictAt(claim, here.inForce) ?? []);
  });
}

/** Whether a link just gives a name a value, and so says nothing about names. */
function assigns(link: Link): boolean {
  const { formula, left, right } = link;
  if (!isOfChain(link) && ungrouped(right).op === 'symbol' && !isName(left)) return true;
  const name = left === formula.tree.left ? definableIn(ungrouped(left)) : undefined;
  if (!name || statedDerivative(link) !== undefined) return false;
  return name.indices.length + name.args.length === 0 || !usesName(right, name);
}

const disputeAt = queryOnDefinitions((setting, link: Link) => disputeOf(link, setting));

function conflictAt(claim: Claim, inForce: InForce): Conflict | undefined {
  const { link } = claim;
  const { left, right } = link;
  // A formula for the terms of a sequence need not hold for the first few.
  if ([left, right].some((side) => contains(side, isEllipsis))) return undefined;
  const isLarge = Math.max(writtenSize(left), writtenSize(right)) > convincingSize;
  const setting = replacing(settingOf(link, inForce), (found) =>
    binds(found, inForce) || (isLarge && reaches(found, inForce)) ? found : undefined,
  );
  const found = restsOnDefinitions(link, setting) && disputeAt(setting, link);
  if (!found || isDefining(link, inForce) || holds(standingOf(link, inForce))) return undefined;
  const { result: dispute, used } = found;
  return {
    occurrence: inForce.occurrence,
    span: dispute.repair.side === left ? left : right,
    rival: { words: `the definition of ${nameDefined(used[0]!)}`, occurrence: used[0]!.occurrence },
    disagreement: { with: 'definitions', claim, setting, dispute, used },
  };
}

function isEllipsis(node: Node): boolean {
  return isOp(node, 'constant', '\\dots');
}

function disputeOf({ formula, left, right }: Link, setting: Setting): Resting<Dispute> | undefined {
  const options = optionsOf(setting, formula.conditions);
  const stages = stagesOf(left, right, setting)
    .filter(({ used }) => used.length > 0)
    .map((stage) => (left.op === 'differential' ? withPlainDifferential(stage) : stage));
  return disputeAmong(stages, options, (stage) => {
    const inContext = stage.into(setting.lookUp);
    return (
      repairOf(right, stage.a, options, inContext) ??
      (isName(left) ? repairOfDefinition(left, stage, setting, options) : repairOf(left, stage.b, options, inContext))
    );
  });
}

/** The edit to the definition of a name after which the name has the value that is stated for it. */
function repairOfDefinition(
  name: Node,
  stage: Unfolding,
  setting: Setting,
  options: EvaluationOptions,
): Repair | undefined {
  const definition = stage.used[0]!;
  return repairOf(definition.meaning.value, stage.b, options, (value) => {
    const edited = { ...definition, meaning: definition.meaning.withValue(value) };
    return stage.into(replacing(setting, (found) => (found === definition ? edited : found)).lookUp)(name);
  });
}
