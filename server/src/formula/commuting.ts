import { perText } from '../query/perText';
import { holdsCommutator, isOperatorFactor } from './commutator';
import { kindOf } from './kinds';
import { associative, commutative } from './notation/operators';
import { greekLetters, otherLetters } from './notation/symbols';
import { setOf } from './notation/table';
import { invertedCapitals, showsOrder } from './shownOrder';
import { contains, containsAmong, isOp, maskOf, Note, unsigned, type Node } from './tree';

export function isAssociative(node: Node): boolean {
  return node.op === 'add' || node.op === 'mul' || (node.op === 'operator' && associative.has(node.name));
}

/** An ellipsis stands for what lies between its neighbours, so they keep their places. */
function isEllipsis(node: Node): boolean {
  return isOp(unsigned(node), 'constant', '\\dots');
}

/** Words are a phrase, and a command that nobody defined may be a sign between its neighbours. */
function holdsItsPlace(node: Node): boolean {
  return node.op === 'text' || isUndefinedCommand(node);
}

const namesNoLetter = perText(
  (name) => /^\\[A-Za-z]+$/.test(name) && !greekLetters.has(name) && !otherLetters.has(name),
);

export function isUndefinedCommand({ op, name }: Node): boolean {
  return op === 'symbol' && name[0] === '\\' && namesNoLetter(name);
}

function isInverse(node: Node): boolean {
  return node.op === 'pow' && node.exponent.op === 'neg' && isOp(node.exponent.operand, 'number', '1');
}

/** Beside other capitals, as in `PDP^{-1}`, an inverted capital is a matrix. */
function isInvertedCapital(node: Node): boolean {
  return isInverse(node) && (isPlainCapital(node.base) || invertedCapitals(node).length > 0);
}

const functions = maskOf('function');
const matrixFunctions = setOf('tr det transpose adjoint');

/** Whether the plain capitals among a node's operands are matrices, as in `tr(ABC)`, `(AB)^{-1}` and `AB - BA`. */
export function holdsMatrices(node: Node, isAmongMatrices: boolean): boolean {
  const { op } = node;
  if (op === 'function') return matrixFunctions.has(node.name);
  if (op === 'add') return isAmongMatrices || holdsCommutator(node);
  return op === 'mul' || op === 'neg' ? isAmongMatrices : isInverse(node);
}

function isPlainCapital(node: Node): boolean {
  if (node.op === 'symbol') return /^\\?[A-Z]/.test(node.name);
  return (
    (node.op === 'pow' || node.op === 'index' || node.op === 'add' || node.op === 'neg') &&
    node.args.some(isPlainCapital)
  );
}

function isPlainTranspose(node: Node): boolean {
  const isTransposed = isOp(node, 'function', 'transpose') || isOp(node, 'function', 'adjoint');
  return isTransposed && kindOf(node.operand) === 'scalar';
}

/** Beside a bra or a ket, a small letter with a hat is an operator too. */
function isHatted({ name }: Node): boolean {
  return name.startsWith('\\hat{');
}

function mayBeMatrix(factor: Node): boolean {
  return isPlainCapital(factor) || isInvertedCapital(factor) || isOperatorFactor(factor) || holdsCommutator(factor);
}

function isNumeric(node: Node): boolean {
  return node.op === 'number' || ((node.op === 'div' || node.op === 'neg') && node.args.every(isNumeric));
}

function isScalar(factor: Node): boolean {
  return kindOf(factor) === 'scalar';
}

function keepsNeighbours(factor: Node): boolean {
  return isEllipsis(factor) || holdsItsPlace(factor);
}

/** Beside a vector a plain capital may be a matrix; beside an operator or a transposed plain letter, so may any letter. */
function movableFactors(factors: readonly Node[], areMatrices: boolean): Movable {
  if (factors.some(keepsNeighbours)) return false;
  if (showsOrder(factors)) return factors.map(isNumeric);
  const showsMatrices = areMatrices || factors.some(isInvertedCapital) || factors.some(holdsCommutator);
  const hasMatrices = showsMatrices && factors.filter(mayBeMatrix).length > 1;
  if (!hasMatrices && factors.every(isScalar)) return true;
  const onlyNumbersMove = factors.some(
    (factor) => kindOf(factor) === 'operator' || containsAmong(factor, functions, isPlainTranspose),
  );
  const hasState = factors.some(({ name }) => name === '\\bra' || name === '\\ket');
  const mayAct = (factor: Node): boolean =>
    (hasMatrices ? mayBeMatrix(factor) : isPlainCapital(factor)) || (hasState && contains(factor, isHatted));
  return factors.map((factor) =>
    onlyNumbersMove ? isNumeric(factor) : isScalar(factor) && !mayAct(factor) && factor.name !== 'laplacian',
  );
}

/** All, none, or an answer for each. */
type Movable = boolean | readonly boolean[];

/** Which of a node's operands may change places. `areMatrices` is what `holdsMatrices` says of the node. */
export function movableOperands(node: Node, operands: readonly Node[], areMatrices: boolean): Movable {
  const { op, name } = node;
  if (op === 'mul') {
    const canNote = operands === node.args && !areMatrices;
    if (canNote && node.notes & Note.commutes) return true;
    const movable = movableFactors(operands, areMatrices);
    if (canNote && movable === true) node.note(Note.commutes);
    return movable;
  }
  return (op === 'add' || (op === 'operator' && commutative.has(name))) && !operands.some(isEllipsis);
}
