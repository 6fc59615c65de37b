import { sitesIn, type Edit, type Repair } from '../../checks/repairs/edits';
import { indicesOf, withIndices } from '../../checks/repairs/indices';
import { isSameTree, isWrittenAlike } from '../../claims/steps/sameTree';
import { isAverage, isConstantOfIntegration } from '../../claims/steps/sides';
import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { contains, isOp, mapOperands, ungrouped, unsigned, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';

/** Whether a repair is just the difference that an equation or a hypothesis would make. `sides` are its formula's. */
export function showsOtherIntent(repair: Repair, other: Node, sides: readonly Node[]): boolean {
  const { side, edit, repaired } = repair;
  // Nobody writes a = a, and ab = -ba says that factors anticommute.
  const anticommutes = edit.kind === 'sign' && edit.node === side && isProduct(repaired);
  const mayReorder = sides.length === 2 || anticommutes || mayStateProperty(edit);
  if ((mayReorder ? isSameTree : isWrittenAlike)(repaired, other)) return true;
  const isScaled = edit.node === side && (edit.kind === 'factor' || edit.kind === 'divisor' || edit.kind === 'sign');
  if (isScaled && sides.some((each) => isOp(each, 'number', '0'))) return true;
  if ((edit.kind === 'sign' || edit.kind === 'signs') && [side, other].some((each) => contains(each, hasBothOrders)))
    return true;
  if ([side, other].some((each) => contains(each, (node) => hasUpperIndex(node) || isWord(node)))) return true;
  return (
    absorbsConstant(edit, side) || claimsSymmetry(repair) || renamesSummedIndices(repair) || ordersPair(repair, other)
  );
}

/** A step that does nothing but drop a mark, or exchange indices or plain letters, does so on purpose. */
function mayStateProperty(edit: Edit): boolean {
  if (edit.kind === 'order') return [edit.node, edit.partner].some((factor) => kindOf(factor) === 'scalar');
  return edit.kind === 'mark' || (edit.kind === 'index' && edit.isExchange);
}

function isProduct(node: Node): boolean {
  return node.op === 'mul' || (node.op === 'neg' && isProduct(node.operand));
}

/** Nobody raises a letter to the power 0 or 1 as a factor among others, so its superscripts are indices. */
function hasUpperIndex({ op, args }: Node): boolean {
  const isIndexed = ({ op, args: [base, script] }: Node): boolean =>
    op === 'pow' && base!.op === 'symbol' && isOp(script, 'number', '0');
  return op === 'mul' && args.some(isIndexed);
}

/** The letters of a product of letters and their whole powers, in order; none for any other node. */
function lettersOf(node: Node): string[] {
  const factors = unsigned(node).args;
  const bases = factors.map((factor) => (factor.op === 'pow' ? factor.base : factor));
  return isProduct(node) && bases.every(({ op }) => op === 'symbol') ? bases.map(({ name }) => name) : [];
}

/** `abab` is left so only where factors do not commute. */
function isWord(node: Node): boolean {
  const letters = lettersOf(node);
  const comesBack = (letter: string, at: number): boolean => letters.indexOf(letter) < at && letters[at - 1] !== letter;
  return letters.some(comesBack) && node.args.every((factor) => kindOf(factor) === 'scalar');
}

/** `AB - BA`, or the same with indexed letters. With plain small letters it is a product that was multiplied out. */
function hasBothOrders({ op, args }: Node): boolean {
  const terms = op === 'add' ? args.map(lettersOf).filter((letters) => letters.length === 2) : [];
  const isReversed = ([first, second]: string[]): boolean =>
    first !== second && !/^[a-z]$/.test(first!) && terms.some(([a, b]) => a === second && b === first);
  return terms.some(isReversed);
}

/** Twice an arbitrary constant is an arbitrary constant. Beside an a or a b, a c is a coefficient. */
function absorbsConstant({ node }: Edit, side: Node): boolean {
  const hasCoefficients = freeVariables(side).some((name) => isUsually(name, 'first coefficient'));
  const isArbitrary = (part: Node): boolean =>
    isConstantOfIntegration(part) &&
    (part.name.startsWith('C') ||
      (!hasCoefficients && contains(side, ({ op, args }) => op === 'add' && args.at(-1) === part)));
  const isConstant = (part: Node): boolean =>
    isArbitrary(part) || part.op === 'number' || (part.args.length > 0 && part.args.every(isConstant));
  return isConstant(node) && contains(node, isArbitrary);
}

/** A sign or a shift in the argument of an unknown function says that the function is even, odd or periodic. */
function claimsSymmetry({ side, edit }: Repair): boolean {
  if (edit.kind === 'letter' || edit.kind === 'mark' || (edit.kind === 'index' && !edit.isExchange)) return false;
  for (let site = sitesIn(side).find(({ node }) => node === edit.node); site?.above; site = site.above) {
    const { node } = site.above;
    const isBound =
      node.op === 'integral' && site.position > 1 && contains(node.body, (part) => ungrouped(part).op === 'call');
    if ((node.op === 'call' && !isAverage(node)) || isBound || mayBeCall(node, site.position)) return true;
  }
  return false;
}

/** Where repeated indices are summed, `a_{ij} x_i x_j` is `a_{ji} x_i x_j`. */
function renamesSummedIndices({ side, edit }: Repair): boolean {
  if (edit.kind !== 'index' || !edit.isExchange) return false;
  const fresh = indicesOf(edit.becomes);
  const [first, second] = indicesOf(edit.node).filter((index, i) => !isWrittenAlike(index, fresh[i]!)) as [Node, Node];
  const traded = (index: Node): Node =>
    isWrittenAlike(index, first) ? second : isWrittenAlike(index, second) ? first : index;
  const renamed = (node: Node): Node => {
    const inner = mapOperands(node, renamed);
    return indicesOf(inner).length > 0 ? withIndices(inner, indicesOf(inner).map(traded)) : inner;
  };
  const mended = (node: Node): Node => (node === edit.node ? edit.becomes : mapOperands(node, mended));
  const isProductAround = (node: Node): boolean => node.op === 'mul' && contains(node, (part) => part === edit.node);
  const isRenaming = (node: Node): boolean => isProductAround(node) && isSameTree(renamed(node), mended(node));
  const isElsewhere = (product: Node): boolean =>
    product.args.some(
      (factor) => !contains(factor, (part) => part === edit.node) && !isSameTree(renamed(factor), factor),
    );
  return first.op === 'symbol' && contains(side, (node) => isRenaming(node) && isElsewhere(node));
}

/** `(a, b)` is also a greatest common divisor or an inner product, in which order does not count. */
function ordersPair({ side, edit }: Repair, other: Node): boolean {
  return edit.kind === 'entries' && [side, other].every(({ op, args }) => op === 'list' && args.length === 2);
}

/** In X(e^{-t}) nothing needs the brackets, unless X is a function. */
function mayBeCall({ op, guessed, args }: Node, position: number): boolean {
  if (op !== 'mul' || !guessed || args[position]!.op !== 'group' || args[position - 1]?.op !== 'symbol') return false;
  return ungrouped(args[position]!).op === 'pow';
}

/** The two roots of an equation differ in the sign of a term with a square root or the imaginary unit. */
export function isOtherRoot({ edit }: Repair): boolean {
  const isRadical = (node: Node): boolean =>
    node.op === 'root' ||
    /^(\\mathrm\{i\}|i)$/.test(node.name) ||
    (['neg', 'mul', 'div', 'group'].includes(node.op) && node.args.some(isRadical));
  return edit.kind === 'sign' && isRadical(edit.node);
}
