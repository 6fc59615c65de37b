import { negative } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import type { Facts } from '../../formula/letters/facts';
import { labelledIn, mentions, plainLetter } from '../../formula/parts';
import {
  contains,
  isInequality,
  isOp,
  makeNode,
  mapOperands,
  signsOf,
  ungrouped,
  withArgs,
  withName,
  type Node,
} from '../../formula/tree';
import { freeVariables } from '../../formula/variables';

/** Letters as a statement and a formula may share them: `J_\pm` bears on `J_+`, and `x_i` on `\bar x`. */
function lettersIn(tree: Node): string[] {
  const letters: string[] = [];
  const visit = (node: Node): void => {
    if (node.op === 'index' && node.base.op === 'symbol') return visit(node.base);
    if (node.op === 'symbol' && node.name !== 'i') letters.push(plainLetter(node.name), ...randomLabelOf(node));
    if (node.op === 'operator' || (node.op === 'list' && node.args.length === 2)) letters.push(node.name);
    node.args.forEach(visit);
  };
  visit(tree);
  // The index of a sum is bound, but that of a free member may have a range.
  return letters.concat(freeVariables(tree).filter((name) => name !== 'i'));
}

/** The X of the density `f_X`. */
function randomLabelOf(symbol: Node): string[] {
  return (labelledIn(symbol)?.marks ?? []).map(({ name }) => name).filter((name) => isUsually(name, 'random variable'));
}

/** Each link of a chain of equations by itself, and one with ± as two. */
function inLinks(statement: Node): Node[] {
  const listed = isInequality(statement) ? statement.args.findIndex((side) => isOp(side, 'list', '')) : -1;
  if (listed >= 0)
    return statement.args[listed]!.args.filter(({ op }) => op !== 'constant').map((item) =>
      withArgs(statement, statement.args.with(listed, item)),
    );
  const isSigned = ({ op, name }: Node): boolean => op === 'plusMinus' || /\\pm|\\mp/.test(name);
  const isEquality = (sign: string): boolean => /^(?::?=|\\equiv)$/.test(sign);
  if (statement.op !== 'relation' || !signsOf(statement).some(isEquality)) return [statement];
  const links = signsOf(statement).map((sign, i) =>
    makeNode('relation', isEquality(sign) ? '=' : sign, statement.args.slice(i, i + 2)),
  );
  return links.flatMap((link) =>
    contains(link.left, isSigned) ? [withSign(link, '+', '-'), withSign(link, '-', '+')] : link,
  );
}

function withSign(written: Node, upper: string, lower: string): Node {
  const node = mapOperands(written, (arg) => withSign(arg, upper, lower));
  if (node.op !== 'plusMinus') return withName(node, node.name.replace('\\pm', upper).replace('\\mp', lower));
  return (node.name === '\\pm' ? upper : lower) === '+' ? node.operand : negative(node.operand);
}

/** `r = r(t)` says what varies, which the table knows, and `\partial_i = \partial/\partial x_i` what is usual. */
function saysNothingMore({ name, left, right }: Node): boolean {
  if (name === '\\mapsto') return true;
  if (name === '=' && isUsually(left.name, 'metric') && right.name === 'det') return true;
  if (name !== '=') return false;
  // Nor does the entry of a derivative, which gives its layout.
  if (left.op === 'index' && ungrouped(left.base).op === 'derivative' && right.op === 'derivative') return true;
  if (left.op === 'symbol' && (right.op === 'call' || right.guessed) && right.callee.name === left.name) return true;
  return (
    (left.op === 'index' && left.base.name === '\\partial') ||
    (isOp(left, 'derivative', 'D') && left.body.op === 'blank')
  );
}

/** Those that share a letter with the trees, or with one that does, in the order of the text. */
export function statementsBearingOn(trees: readonly Node[], { statements }: Facts): Node[] {
  if (statements.length === 0) return [];
  // The variable of an expansion is free, whatever it stands for.
  const isExpanded = ({ name, left }: Node): boolean =>
    name === '=' &&
    left.op === 'symbol' &&
    trees.some((tree) => contains(tree, (node) => node.name === 'bigO' && mentions(node, left.name)));
  // In "near x = 1" it tends there.
  const asTarget = (link: Node): Node[] => (freeVariables(link.right).length === 0 ? [withName(link, '\\to')] : []);
  const links = statements
    .flatMap(inLinks)
    .filter((link) => !saysNothingMore(link))
    .flatMap((link) => (isExpanded(link) ? asTarget(link) : link));
  const letters = new Set(trees.flatMap(lettersIn));
  const bearing = new Set<Node>();
  for (let before = -1; before < bearing.size;) {
    before = bearing.size;
    for (const link of links) {
      const own = bearing.has(link) ? [] : lettersIn(link);
      if (!own.some((letter) => letters.has(letter))) continue;
      bearing.add(link);
      for (const letter of own) letters.add(letter);
    }
  }
  return links.filter((link) => bearing.has(link));
}
