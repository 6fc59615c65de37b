import { holdsMatrices, isAssociative, movableOperands } from './commuting';
import { asGuess, makeNode, Note, type Node } from './tree';

function rankOf(node: Node): number {
  if (node.op === 'number') return 0;
  if (node.op === 'div' && node.args.every((part) => part.op === 'number')) return 0;
  if (node.op === 'constant') return 1;
  if (node.op === 'differential') return 4;
  if (node.op === 'unit') return 5;
  return node.op === 'symbol' ? 2 : 3;
}

function compareText(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

/** The dictionary order of subtrees: numbers, then variables, then compounds by their number of operands. */
function dictionaryOrder(a: Node, b: Node): number {
  if (a === b) return 0;
  const order =
    rankOf(a) - rankOf(b) ||
    a.args.length - b.args.length ||
    compareText(a.op, b.op) ||
    (a.op === 'number' ? Number(a.name) - Number(b.name) : 0) ||
    compareText(a.name, b.name);
  if (order) return order;
  for (let i = 0; i < a.args.length; i++) {
    const operandOrder = dictionaryOrder(a.args[i]!, b.args[i]!);
    if (operandOrder) return operandOrder;
  }
  return 0;
}

function withoutPadding(digits: string): string {
  let start = 0;
  let end = digits.length;
  if (digits.includes('.')) {
    while (digits[end - 1] === '0') end--;
    if (digits[end - 1] === '.') end--;
  }
  while (start < end - 1 && digits[start] === '0' && digits[start + 1] !== '.') start++;
  return digits.slice(start, end);
}

function isSorted(nodes: readonly Node[]): boolean {
  for (let i = 1; i < nodes.length; i++) if (dictionaryOrder(nodes[i - 1]!, nodes[i]!) > 0) return false;
  return true;
}

/** The operands that may move come first, sorted, and the others follow as written. */
function inOrder(node: Node, operands: readonly Node[], areMatrices: boolean): readonly Node[] {
  const movable = movableOperands(node, operands, areMatrices);
  if (typeof movable === 'boolean')
    return movable && !isSorted(operands) ? operands.toSorted(dictionaryOrder) : operands;
  const moved = operands.filter((_, i) => movable[i]).sort(dictionaryOrder);
  const ordered = moved.concat(operands.filter((_, i) => !movable[i]));
  return ordered.every((operand, i) => operand === operands[i]) ? operands : ordered;
}

/** A node's standardized operands, in the node's own array if none has changed. */
function mergedOperands(node: Node, areMatrices: boolean): readonly Node[] {
  const { args } = node;
  const merges = isAssociative(node);
  let operands: Node[] | undefined;
  for (let i = 0; i < args.length; i++) {
    const operand = standardForm(args[i]!, areMatrices);
    const isMerged = merges && operand.op === node.op && operand.name === node.name;
    if (isMerged || operand !== args[i]) operands ??= args.slice(0, i);
    if (isMerged) operands!.push(...operand.args);
    else operands?.push(operand);
  }
  return operands ?? args;
}

/** What is already standard is shared, since a project keeps both trees. */
function standardForm(tree: Node, isAmongMatrices: boolean): Node {
  if (tree.op === 'group') return standardForm(tree.operand, isAmongMatrices);
  if (tree.args.length === 0) {
    const name = tree.op === 'number' && tree.name.length > 1 ? withoutPadding(tree.name) : tree.name;
    return name === tree.name ? tree : makeNode('number', name, undefined, tree);
  }
  const isStandard = isAmongMatrices ? Note.isStandardAmongMatrices : Note.isStandard;
  if (tree.notes & isStandard) return tree;
  const areMatrices = holdsMatrices(tree, isAmongMatrices);
  const operands = mergedOperands(tree, areMatrices);
  if (operands.length === 1 && isAssociative(tree)) return operands[0]!;
  const ordered = inOrder(tree, operands, areMatrices);
  const isGuessedCall = tree.guessed && tree.op === 'call';
  if (ordered === tree.args && (isGuessedCall || !tree.guessed)) {
    tree.note(isStandard);
    return tree;
  }
  const node = makeNode(tree.op, tree.name, ordered, tree);
  return isGuessedCall ? asGuess(node) : node;
}

/** Merges nested associative operators and sorts the operands of commutative ones (section 3.1.1 of the paper). */
export function standardize(tree: Node): Node {
  return standardForm(tree, false);
}
