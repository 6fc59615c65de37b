import type { EvaluationOptions } from '../../evaluate/options';
import { contains, isOp, ungrouped, type Node } from '../../formula/tree';
import { replacing, type Definition, type Setting } from '../../workspace/definitions/definition';
import { inForceAt, type InForce } from '../../workspace/definitions/inForce';
import { definableIn, usesName } from '../../workspace/definitions/names';
import { Remembered, type Resting } from '../../workspace/definitions/remembered';
import type { Unfolding } from '../../workspace/definitions/unfolding';
import { nameDefined } from '../../workspace/definitions/wording';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { isChain, linksOf, sidesAround } from '../steps/chain';
import type { Repair } from '../steps/edits';
import { isName, writtenSize } from '../steps/sides';
import { showsOtherIntent } from '../steps/telling';
import { isAffirmed, isSupposed } from './assertion';
import { disputeAmong, repairOf, stagesOf } from './comparison';
import { withPlainDifferential } from './differentials';
import type { Conflict, Dispute } from './dispute';
import { isAtHand, isFixed, isInDoubt, reaches } from './doubts';
import { sizeKept, tellingSize } from './evidence';
import {
  holds,
  isDefining,
  optionsOf,
  restsOnDefinitions,
  settingOf,
  standingOf,
  standingUnder,
  statedDerivative,
  type Link,
} from './links';

/** The links of a formula that say something about names, and do not just give one a value. */
export function claimsIn(occurrence: Occurrence): Link[] {
  const { formula } = occurrence;
  if (formula.tree.op !== 'relation' || formula.status !== 'understood') return [];
  return sidesAround(formula, '=')
    .map(([left, right]) => ({ occurrence, left, right }))
    .filter((link) => !assigns(link));
}

function assigns(link: Link): boolean {
  const { occurrence, left, right } = link;
  if (!isChain(occurrence.formula) && ungrouped(right).op === 'symbol' && !isName(left)) return true;
  const name = left === occurrence.formula.tree.args[0] ? definableIn(ungrouped(left)) : undefined;
  if (!name || statedDerivative(link) !== undefined) return false;
  return name.indices.length + name.args.length === 0 || !usesName(right, name);
}

/** A stated derivative, a value at a point or a substitution that disagrees with the definitions that it uses. */
export function againstDefinitions(snapshot: Snapshot, occurrence: Occurrence): Conflict | undefined {
  const claims = claimsIn(occurrence);
  if (claims.length === 0) return undefined;
  const inForce = inForceAt(snapshot, occurrence);
  const { formula } = occurrence;
  const steps = isChain(formula) ? linksOf(formula, inForce.assumptions, inForce.roles) : undefined;
  for (const link of claims) {
    // The steps of a chain have been compared with the definitions already.
    const isSettled =
      steps?.some(({ right, state }) => right === link.right && state === 'verified') ||
      (steps && standingOf(link, inForce)?.result !== 'comparable');
    const conflict = isSettled ? undefined : conflictAt(link, inForce);
    if (conflict) return conflict;
  }
  return undefined;
}

const disputes = new Remembered<Dispute>();

function conflictAt(link: Link, inForce: InForce): Conflict | undefined {
  const { occurrence, left, right } = link;
  // A formula for the terms of a sequence need not hold for the first few.
  if ([left, right].some((side) => contains(side, isEllipsis))) return undefined;
  const isLarge = Math.max(writtenSize(left), writtenSize(right)) > tellingSize;
  const binds = (definition: Definition): boolean => isAtHand(definition, inForce) || isFixed(definition, inForce);
  const setting = replacing(settingOf(link, inForce), (found) =>
    binds(found) || (isLarge && reaches(found, inForce)) ? found : undefined,
  );
  if (!restsOnDefinitions(link, setting)) return undefined;
  const found = disputes.get(right, undefined, setting, (noted) => disputeOf(link, noted));
  if (!found) return undefined;
  if (isDefining(link, inForce) || holds(standingOf(link, inForce))) return undefined;

  const { result, used } = found;
  const isTelling = !result.isClosed && sizeKept(result.repair) >= tellingSize;
  if (!isTelling && !used.every(binds)) return undefined;
  if (!isTelling && result.hasUnknowns) return undefined;
  if (!isTelling && mayBeEquation(link, found)) return undefined;
  if (!isAsserted(link)) return undefined;
  const holdsWith = (definition: Definition, other: Definition): boolean =>
    holds(
      standingUnder(
        link,
        replacing(setting, (each) => (each === definition ? other : each)),
      ),
    );
  if (used.some((definition) => isInDoubt(definition, inForce, (other) => holdsWith(definition, other))))
    return undefined;
  const rival = { words: `the definition of ${nameDefined(used[0]!)}`, occurrence: used[0]!.occurrence };
  return { ...result, occurrence, span: result.repair.side === left ? left : right, rival, used };
}

function isEllipsis(node: Node): boolean {
  return isOp(node, 'constant', '\\dots');
}

function isAsserted(link: Link): boolean {
  const { occurrence, left } = link;
  // "Set u = 2x, du = 2 dx" supposes only the first.
  const mayBeSupposed = left.op !== 'differential' && (!isChain(occurrence.formula) || areNames(link));
  return isAffirmed(occurrence) && !(mayBeSupposed && isSupposed(occurrence));
}

/** Symbols and operators that an edit must leave of a side that is not given as the value of a name. */
const smallestSubstitution = 4;

/** `f(x) = g(x)`, `x^2 - 3 = 0` and `2a = 340` pose a problem. `f(2) = 5` and `f'(x) = 2x` state a result. */
function mayBeEquation(link: Link, { result, used }: Resting<Dispute>): boolean {
  const { occurrence, left, right } = link;
  if (result.isClosed) {
    if (statedDerivative(link) !== undefined && isOp(right, 'number', '0')) return true;
    const isAboutLetters = used.every(({ meaning }) => meaning.isNumber) && !isChain(occurrence.formula);
    const isMeasured = isOp(left, 'function', 'norm') || isOp(left, 'function', 'det');
    return isAboutLetters && !isMeasured
      ? isOp(right, 'number', '0') || writtenSize(left) < smallestSubstitution
      : areNames(link);
  }
  return areNames(link) || sizeKept(result.repair) < (isName(left) ? 1 : smallestSubstitution);
}

function areNames({ left, right }: Link): boolean {
  return isName(left) && isName(right) && ungrouped(right).op !== 'constant' && right.op !== 'symbol';
}

function disputeOf({ occurrence: { formula }, left, right }: Link, setting: Setting): Resting<Dispute> | undefined {
  const options = optionsOf(setting, formula.conditions);
  const stages = stagesOf(left, right, setting)
    .filter(({ used }) => used.length > 0)
    .map((stage) => (left.op === 'differential' ? withPlainDifferential(stage) : stage));
  const found = disputeAmong(stages, options, (stage) => {
    const inContext = stage.into(setting.lookUp);
    return (
      repairOf(right, stage.a, options, inContext) ??
      (isName(left) ? repairOfDefinition(left, stage, setting, options) : repairOf(left, stage.b, options, inContext))
    );
  });
  const repair = found?.result.repair;
  return repair && showsOtherIntent(repair, repair.side === left ? right : left, formula.tree.args) ? undefined : found;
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
