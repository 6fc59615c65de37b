import type { EvaluationOptions } from '../../evaluate/options';
import { breadthFirst, contains, isOp, makeNode, sizeOf, ungrouped, withArgs, type Node } from '../../formula/tree';
import { gapsOf, isDefined, VariantSampler } from './variantSampler';

/** A number that may have been rounded, and by how much. */
interface Rounded {
  readonly symbol: string;
  readonly value: number;
  readonly slack: number;
}

function isPowerOfTen(node: Node): boolean {
  return node.op === 'pow' && isOp(node.base, 'number', '10');
}

function isDecimal(node: Node): boolean {
  return node.op === 'number' && node.name.includes('.');
}

/** A whole number is rounded as a mantissa, or as the result of a calculation that does not come out whole. */
function slackOf(node: Node, parent: Node | undefined, isResult: boolean, isInexact: boolean): number {
  const { name } = node;
  // A result may be cut off instead of rounded.
  const share = isResult ? 1 : 0.5;
  // Nobody rounds what goes into a calculation to one digit.
  if (isDecimal(node) && !isResult && /^0?\.0*\d$/.test(name)) return 0;
  if (isDecimal(node)) return share * 10 ** (name.indexOf('.') + 1 - name.length);
  if (parent?.op === 'mul' && parent.args.some(isPowerOfTen)) return share;
  if (isResult && parent?.name === 'percent') return share;
  const zeros = /0*$/.exec(name)![0].length;
  if (!isResult || name.length < 2) return 0;
  return zeros >= 2 || isInexact ? Math.min(0.5 * 10 ** zeros + 0.5, 0.05 * Number(name)) : 0;
}

/** A side with a symbol in the place of each number that may have been rounded. */
function loosened(side: Node, other: Node, found: Rounded[]): Node {
  const isInexact = contains(
    other,
    (node) => isDecimal(node) || ['div', 'root', 'function', 'constant'].includes(node.op),
  );
  const visit = (node: Node, parent: Node | undefined, isResult: boolean): Node => {
    if (node.op !== 'number') {
      const passesOn =
        ['group', 'neg', 'list', 'matrix', 'row'].includes(node.op) || ['percent', 'degree'].includes(node.name);
      const isScaled = node.op === 'mul' && node.args.length === 2 && isPowerOfTen(ungrouped(node.second));
      return withArgs(
        node,
        node.args.map((arg) => visit(arg, node, isResult && (passesOn || isScaled))),
      );
    }
    const slack = slackOf(node, parent, isResult, isInexact);
    if (slack === 0) return node;
    const symbol = `\\square_{${found.length}}`;
    found.push({ symbol, value: Number(node.name), slack });
    return makeNode('symbol', symbol);
  };
  return visit(side, undefined, true);
}

/** A calculation by hand keeps at least one digit of each number, and so is within this share of its value. */
const roughness = 0.07;

/** Whether a later side may be an earlier one that has decimals, with each term rounded to the digits that it shows. */
export function isRoughlyRounded(earlier: Node, later: Node, exact: number, rough: number): boolean {
  const shareOf = ({ name }: Node): number => 0.5 / Number(name.replace('.', ''));
  const allowed = Math.max(0, ...breadthFirst(later).flatMap((node) => (node.op === 'number' ? shareOf(node) : [])));
  const isShorter = sizeOf(later) < sizeOf(earlier) && !contains(later, ({ op }) => op === 'div' || op === 'pow');
  return contains(earlier, isDecimal) && isShorter && Math.abs(rough / exact - 1) <= Math.min(allowed, roughness);
}

/** Whether two unequal sides differ by no more than the rounding that their digits imply. */
export function agreeWhenRounded(a: Node, b: Node, options: EvaluationOptions): boolean {
  const rounded: Rounded[] = [];
  const difference = makeNode('add', '', [loosened(a, b, rounded), makeNode('neg', '', [loosened(b, a, rounded)])]);
  if (rounded.length === 0) return false;
  const sampler = new VariantSampler(a, b, options);
  const measure = sampler.measure(difference);
  const written = Object.fromEntries(rounded.map(({ symbol, value }) => [symbol, value]));
  for (const [point, values] of sampler.points()) {
    if (!isDefined(values)) continue;
    const differenceAt = (pinned: Record<string, number>): readonly number[] =>
      measure((variable) => pinned[variable.name] ?? point(variable)).candidate;
    const centre = differenceAt(written);
    const shifts = rounded.map(({ symbol, value, slack }) =>
      [value - slack, value + slack].map((moved) => differenceAt({ ...written, [symbol]: moved })),
    );
    const allowanceAt = (i: number): number =>
      shifts.reduce((sum, ends) => sum + Math.max(...ends.map((end) => Math.abs(end[i]! - centre[i]!) || 0)), 0);
    return gapsOf(values).every((gap, i) => Math.abs(gap) <= allowanceAt(i) + 1e-12 * Math.abs(values.fixed[i]!));
  }
  return false;
}
