import type { Formula } from '../formula/formula';
import { contains, isOp, signsOf, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { pairQuery, query } from '../query/query';
import { scopesOf } from '../symbols/scopes';
import { offsetOf, positionAmong, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { amountOf } from './steps/amounts';
import { isMereName, isProcess, variablesOf } from './steps/sides';

/** One `=` between two sides of a formula as written, a `≈` before a rounded result, or a bound in a chain. It holds no place. */
export interface Link {
  readonly formula: Formula;
  readonly left: Node;
  readonly right: Node;
  readonly isApproximate: boolean;
  /** Its sign, if that is an inequality or `\propto`. */
  readonly otherSign?: string;
  /** Its left side is the end of the display before. */
  readonly isContinued: boolean;
}

const none: readonly Link[] = [];

export function linksOf(formula: Formula): readonly Link[] {
  const { tree, status } = formula;
  return tree.op === 'relation' && status !== 'failed' ? linksOfRelation(formula) : none;
}

const linksOfRelation = query((formula: Formula): readonly Link[] =>
  signsOf(formula.tree).flatMap((sign, at) => {
    const [left, right] = formula.tree.args.slice(at) as [Node, Node];
    const isApproximate = sign === '\\approx' && isRoundedResult(left, right);
    if (isBound(formula.tree, sign, left, right))
      return { formula, left, right, isApproximate, isContinued: false, otherSign: sign };
    return sign === '=' || isApproximate ? { formula, left, right, isApproximate, isContinued: false } : [];
  }),
);

/** An inequality or a proportion between two expressions of a chain. `0 \le x \le 1` only gives a range. */
function isBound(chain: Node, sign: string, left: Node, right: Node): boolean {
  if (!/^(?:[<>]|\\[lg]e|\\propto)$/.test(sign) || chain.args.length < 3) return false;
  const inLeft = variablesOf(left);
  return (
    ![left, right].some((side) => isMereName(side) && side.op !== 'function') &&
    [...variablesOf(right)].some((name) => inLeft.has(name))
  );
}

/** A calculation, and a number that is written with digits enough to be its rounded value. */
function isRoundedResult(left: Node, right: Node): boolean {
  return (
    isPrecise(amountOf(right).amount) && freeVariables(amountOf(left).amount).length === 0 && !contains(left, isProcess)
  );
}

function isPrecise(node: Node): boolean {
  const { op, name, args } = node;
  if (op === 'neg') return isPrecise(node.operand);
  if (op === 'mul') return args.length === 2 && isOp(node.right.base, 'number', '10') && isPrecise(node.left);
  return op === 'number' && (name.includes('.') ? /[1-9]\.?\d/ : /\d\d[1-9]/).test(name);
}

/** A lone `a = b` is no chain: it is mostly a definition or an equation. */
export function isOfChain({ formula, isContinued }: Link): boolean {
  return isContinued || formula.tree.args.length > 2;
}

/** A link with another left side. */
export const linkFrom = pairQuery((link: Link, left: Node): Link => ({ ...link, left }));

const continuation = pairQuery((link: Link, left: Node): Link => ({ ...link, left, isContinued: true }));

/** The side at which a formula leaves off, if a later `=` can go on from it. */
function endOf({ tree, status }: Formula): Node | undefined {
  if (status !== 'understood') return undefined;
  if (tree.op !== 'relation') return isOp(tree, 'list', '') ? undefined : tree;
  return tree.args.findLast(({ op }) => op !== 'blank');
}

/** The display that one which begins with `=` goes on from: the last before it, if no more than a sentence or two lie between. */
export function continuedBy(snapshot: Snapshot, occurrence: Occurrence): Occurrence | undefined {
  const { document, region, formula, formulas, placed } = occurrence;
  if (!region.display || formula !== formulas[0] || linksOf(formula)[0]?.left.op !== 'blank') return undefined;
  const all = snapshot.occurrencesIn(document);
  for (let at = positionAmong(all, occurrence) - 1, earlier; (earlier = all[at]); at--) {
    if (earlier.placed.within !== placed.within && earlier.placed.within !== placed.within.previous) break;
    if (scopesOf(document).hasHeadingBetween(offsetOf(earlier), offsetOf(occurrence))) break;
    if (earlier.region.display) return earlier.formula.connective?.startsWith('\\') === false ? undefined : earlier;
  }
  return undefined;
}

/** The links of a formula at its place. */
export function linksAt(snapshot: Snapshot, occurrence: Occurrence): readonly Link[] {
  const links = linksOf(occurrence.formula);
  const earlier = links.length > 0 && continuedBy(snapshot, occurrence);
  const left = earlier && endOf(earlier.formula);
  return left ? links.with(0, continuation(links[0]!, left)) : links;
}
