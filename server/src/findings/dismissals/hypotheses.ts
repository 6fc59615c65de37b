import type { Link } from '../../claims/link';
import { isIdentityUnder } from '../../claims/steps/agreement';
import { isNumeral } from '../../claims/steps/sides';
import type { EvaluationOptions } from '../../evaluate/options';
import { treeHash } from '../../formula/hash';
import { standardize } from '../../formula/standardize';
import { isOp, makeNode, signsOf, withArgs, type Node } from '../../formula/tree';
import { findingLimits } from '../../settings/limits/findings';
import { positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';

/** Whether an equation that is stated beside a link, or shortly before it, makes it true. */
export function restsOnHypothesis(
  snapshot: Snapshot,
  occurrence: Occurrence,
  link: Link,
  options: EvaluationOptions,
): boolean {
  const all = snapshot.occurrencesIn(occurrence.document);
  const { passage, region } = occurrence;
  const at = positionAmong(all, occurrence);
  const isNear = (other: Occurrence): boolean =>
    other.passage === passage &&
    Math.max(region.start - other.region.end, other.region.start - region.end) <= findingLimits.hypothesisReach;
  const around = all.slice(Math.max(0, at - findingLimits.hypotheses), at + 3).filter(isNear);

  const statements = around.flatMap(({ formula }) => [
    ...formula.conditions,
    ...(formula === occurrence.formula ? [] : [formula.tree]),
  ]);
  return statements.some((statement) => explains(statement, link, options));
}

function explains(statement: Node, { left, right }: Link, options: EvaluationOptions): boolean {
  if (statement.op !== 'relation') return false;
  const [a, b] = [standardize(left), standardize(right)];
  return signsOf(statement).some((sign, i) => {
    if (sign !== '=' && sign !== '\\approx') return false;
    const sides = statement.args.slice(i, i + 2).map(standardize) as [Node, Node];
    // The same slip made twice is no hypothesis.
    if (treeHash(sides[0]) === treeHash(a) && treeHash(sides[1]) === treeHash(b)) return false;
    return [sides, [sides[1], sides[0]] as const].some(([from, to]) => {
      // At 0 or 1, most wrong exponents and many wrong signs do no harm. A letter that the step does away with is put in.
      const staysIn = [a, b].every((side) => replaced(side, from, to) !== side);
      if (isNumeral(from) || (from.op === 'symbol' && isNumeral(to) && staysIn)) return false;
      const [first, second] = [replaced(a, from, to), replaced(b, from, to)];
      // What always holds, as a Taylor series does, is no hypothesis.
      return (
        (first !== a || second !== b) && isIdentityUnder(first, second, options) && !isIdentityUnder(...sides, options)
      );
    });
  });
}

/** A standardized tree with one expression for another, even where that is only some of the operands of a sum or product. */
function replaced(tree: Node, from: Node, to: Node): Node {
  const isMatch = (node: Node, pattern: Node): boolean =>
    isOp(node, pattern.op, pattern.name) && treeHash(node) === treeHash(pattern);
  if (isMatch(tree, from)) return to;
  // A member of a sequence is not the letter that names its limit.
  const args = tree.args.map((arg, at) => (tree.op === 'index' && at === 0 ? arg : replaced(arg, from, to)));
  if (tree.op === from.op && (tree.op === 'add' || tree.op === 'mul')) {
    const rest = [...args];
    const takes = (operand: Node): boolean => {
      const at = rest.findIndex((arg) => isMatch(arg, operand));
      return at >= 0 && rest.splice(at, 1).length > 0;
    };
    if (from.args.every(takes)) return makeNode(tree.op, '', [...rest, to]);
  }
  return args.every((arg, i) => arg === tree.args[i]) ? tree : withArgs(tree, args);
}
