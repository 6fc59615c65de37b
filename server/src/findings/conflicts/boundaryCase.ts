import { breadthFirst, contains, makeNode, signsOf, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { valueAt } from '../../workspace/definitions/calculus';
import type { Setting } from '../../workspace/definitions/definition';
import { inForceAt, type InForce } from '../../workspace/definitions/inForce';
import { talksOfLimits } from '../../workspace/definitions/prose';
import { Remembered, type Resting } from '../../workspace/definitions/remembered';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { isIdentityUnder } from '../steps/agreement';
import { isSameTree } from '../steps/sameTree';
import { disputeAmong, repairOf, stagesOf } from './comparison';
import type { Conflict, Dispute } from './dispute';
import { optionsOf } from './links';

/** The case for `variable = point`, and the cases just below and above it. */
interface Boundary {
  readonly variable: Node;
  readonly point: Node;
  readonly value: Node;
  readonly below: Node;
  readonly above: Node;
}

/** Rows of one `cases` that are searched for a boundary. */
const mostRows = 16;

function boundariesIn({ formula: { tree } }: Occurrence): Boundary[] {
  if (!contains(tree, isCases)) return [];
  const tables = breadthFirst(tree).filter(isCases);
  return tables.flatMap(({ args: rows }) => rows.flatMap((row) => boundaryAt(row, rows) ?? []));
}

function isCases({ op, args }: Node): boolean {
  return op === 'cases' && args.length <= mostRows;
}

function boundaryAt(row: Node, rows: readonly Node[]): Boundary | undefined {
  const [value, condition] = row.args as [Node, Node];
  if (condition.op !== 'relation' || condition.name !== '=') return undefined;
  const [variable, point] = condition.args.map(ungrouped) as [Node, Node];
  if (variable.op !== 'symbol') return undefined;
  const isRest = (other: Node): boolean =>
    other.op === 'blank' ? rows.length === 2 : states(other, variable, '\\ne', point);
  const valueWhere = (low: Node, high: Node): Node | undefined =>
    rows.find(
      ({ args: [, other] }) => isRest(other!) || states(other!, low, '<', high) || states(other!, high, '>', low),
    )?.args[0];
  const [below, above] = [valueWhere(variable, point), valueWhere(point, variable)];
  return below && above && { variable, point, value, below, above };
}

function states(condition: Node, left: Node, sign: string, right: Node): boolean {
  const { op, args } = condition;
  const isAt = (each: string, i: number): boolean =>
    each === sign && isSameTree(args[i]!, left) && isSameTree(args[i + 1]!, right);
  return op === 'relation' && signsOf(condition).some(isAt);
}

const disputes = new Remembered<Dispute>();

/** A boundary case that is one small edit from the limit on which the cases on both sides of it agree. */
export function boundaryCase(snapshot: Snapshot, occurrence: Occurrence): Conflict | undefined {
  for (const boundary of boundariesIn(occurrence)) {
    const conflict = conflictAt(boundary, inForceAt(snapshot, occurrence));
    if (conflict) return conflict;
  }
  return undefined;
}

function conflictAt(boundary: Boundary, inForce: InForce): Conflict | undefined {
  const { occurrence } = inForce;
  // A number that is out of line with its neighbours is how textbooks show a discontinuity.
  const isNumber = freeVariables(boundary.value).every((name) => name === boundary.variable.name);
  if (isNumber && (inForce.scope || talksOfLimits(occurrence.passage, occurrence.region))) return undefined;
  const found = disputes.get(boundary.value, undefined, inForce, (setting) => disputeOf(boundary, setting));
  const rival = { words: 'the limit of the cases on both sides of it', occurrence, span: boundary.below };
  return found && { ...found.result, occurrence, span: boundary.value, rival, used: found.used };
}

function disputeOf({ variable, point, value, below, above }: Boundary, setting: Setting): Resting<Dispute> | undefined {
  const fromBelow = makeNode('limit', '-', [below, variable, point]);
  const limits = stagesOf(fromBelow, makeNode('limit', '+', [above, variable, point]), setting).at(-1);
  // Steps and spikes, such as Kronecker's delta, are constant on each side.
  if (!limits || ![limits.a, limits.b].every((limit) => varies(limit, variable))) return undefined;
  const options = optionsOf(setting);
  if (!isIdentityUnder(limits.a, limits.b, options)) return undefined;

  const atPoint = (tree: Node): Node => valueAt(tree, variable.name, point);
  const stages = stagesOf(fromBelow, atPoint(value), setting).slice(-1);
  return disputeAmong(stages, options, ({ a, into }) => {
    const inContext = into(setting.lookUp);
    return repairOf(value, a, options, (edited) => inContext(atPoint(edited)));
  });
}

function varies(limit: Node, variable: Node): boolean {
  return freeVariables(limit.args[0]!).includes(variable.name);
}
