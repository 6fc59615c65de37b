import { optionsOf } from '../../claims/byDefinitions';
import type { PlacedFormula } from '../../claims/claim';
import { isIdentityUnder } from '../../claims/steps/agreement';
import { isSameTree } from '../../claims/steps/sameTree';
import { valueAt } from '../../definitions/calculus';
import type { Setting } from '../../definitions/definition';
import { queryOnDefinitions, type Resting } from '../../definitions/resting';
import type { Formula } from '../../formula/formula';
import { breadthFirst, contains, makeNode, signsOf, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { query } from '../../query/query';
import { disputeAmong, repairOf, stagesOf } from './comparison';
import type { Conflict, Dispute } from './dispute';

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

const boundariesIn = query(({ tree }: Formula): Boundary[] =>
  breadthFirst(tree)
    .filter(isCases)
    .flatMap(({ args: rows }) => rows.flatMap((row) => boundaryAt(row, rows) ?? [])),
);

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
    )?.first;
  const [below, above] = [valueWhere(variable, point), valueWhere(point, variable)];
  return below && above && { variable, point, value, below, above };
}

function states(condition: Node, left: Node, sign: string, right: Node): boolean {
  const { op, args } = condition;
  const isAt = (each: string, i: number): boolean =>
    each === sign && isSameTree(args[i]!, left) && isSameTree(args[i + 1]!, right);
  return op === 'relation' && signsOf(condition).some(isAt);
}

const disputeAt = queryOnDefinitions((setting, boundary: Boundary) => disputeOf(boundary, setting));

/** The boundary cases that are one small edit from the limit on which the cases on both sides of them agree. */
export function boundaryCases(here: PlacedFormula): Conflict[] {
  const { occurrence } = here;
  const { formula, region } = occurrence;
  if (!(region.display || formula.tree.op === 'relation') || !contains(formula.tree, isCases)) return [];
  return boundariesIn(formula).flatMap((boundary) => {
    const found = disputeAt(here.inForce, boundary);
    if (!found) return [];
    const isNumber = freeVariables(boundary.value).every((name) => name === boundary.variable.name);
    const rival = { words: 'the limit of the cases on both sides of it', occurrence, span: boundary.below };
    return {
      occurrence,
      span: boundary.value,
      rival,
      disagreement: { with: 'limit', isNumber, dispute: found.result, used: found.used },
    };
  });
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
  return freeVariables(limit.body).includes(variable.name);
}
