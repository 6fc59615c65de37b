import { skeletonHash } from '../../formula/hash';
import { hasResearchNotation, quantitiesOf } from '../../formula/letters/research';
import { standardize } from '../../formula/standardize';
import { breadthFirst, contains, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { isWithin } from './lastingVariables';
import { isSameTree } from './sameTree';
import { isMereName, isName, isNumeral, variablesOf, writtenSize } from './sides';

/**
 * - `arithmetic`: both sides are plain numbers.
 * - `rewriting`: the sides have the same variables.
 * - `letter`: so they would, but for one letter that stands once.
 * - `cancelling`: one side has further variables, each more than once.
 * - `body`: the sides are not shown to differ, but what stands under their common operator does.
 */
export type Shape = 'arithmetic' | 'rewriting' | 'letter' | 'cancelling' | 'body';

/** Symbols and operators that two sides must have between them before a repair is no accident. */
const leastSize = { inChain: 7, worksOut: 9, alone: 12, bodies: 16 };
const leastSideAlone = 4;
const unknownFunctions = new Set(['call', 'index', 'derivative']);
const operators = new Set(['integral', 'series', 'derivative', 'limit']);

/** The shape of a link that would be a slip if it were false and one edit from true. It evaluates nothing. */
export function suspectShapeOf(left: Node, right: Node, isAlone: boolean): Shape | undefined {
  if (isMereName(left) || isMereName(right)) return undefined;
  const shape = shapeOf(left, right);
  if (shape === 'arithmetic') return isCalculation(left, right, isAlone) ? shape : undefined;
  if (!shape) return undefined;
  const [first, second] = [writtenSize(left), writtenSize(right)];
  if (!isAlone) return first + second >= leastSize.inChain ? shape : undefined;
  if (operators.has(ungrouped(left).op) || worksOnSum(left, right))
    return first + second >= leastSize.worksOut ? shape : undefined;
  const isLarge = first + second >= leastSize.alone && Math.min(first, second) >= leastSideAlone;
  // One expression at two values is a condition, as at the two ends of an interval.
  return isLarge && skeletonHash(standardize(left)) !== skeletonHash(standardize(right)) ? shape : undefined;
}

/** A curl, a transpose or an expectation of more than a letter is set equal to several terms only to work it out. */
function worksOnSum(left: Node, right: Node): boolean {
  return left.op === 'function' && hasResearchNotation(left) && !isName(left.operand) && right.op === 'add';
}

export function areRewrittenBodies(left: Node, right: Node): boolean {
  return writtenSize(left) + writtenSize(right) >= leastSize.bodies && shapeOf(left, right) === 'rewriting';
}

function isCalculation(left: Node, right: Node, isAlone: boolean): boolean {
  const sides = [left, right];
  // 0 = 1 ends a proof by contradiction, and whoever writes 1 + 1 = 0 means it.
  if (sides.every(isPlainNumber) || (isAlone && sides.every(isMentalArithmetic))) return false;
  // A number in idle brackets is a cycle, a residue class, a floor or a Legendre symbol.
  if (sides.some((side) => side.op === 'group' && isNumeral(side))) return false;
  // The root of 4 is "plus or minus 2", and a decimal after that sign is a tolerance.
  const hasBothSigns = (side: Node): boolean => contains(side, ({ op }) => op === 'plusMinus');
  const hasDecimal = (side: Node): boolean => contains(side, ({ op, name }) => op === 'number' && name.includes('.'));
  return !sides.some(hasBothSigns) || (sides.every(hasBothSigns) && !sides.some(hasDecimal));
}

/** A number, or a tuple or matrix of them, with nothing to work out. */
function isPlainNumber(side: Node): boolean {
  if (side.op === 'list' || side.op === 'matrix' || side.op === 'row') return side.args.every(isPlainNumber);
  return isNumeral(side) && !contains(side, ({ op }) => op === 'div');
}

function isMentalArithmetic({ op, name, args }: Node): boolean {
  const isDigit = (node: Node): boolean => node.op === 'number' && node.name.length === 1;
  if (op === 'number') return name.length === 1 || name === '10';
  return (op === 'add' || op === 'mul') && args.length === 2 && args.every(isDigit);
}

function countOf(name: string, tree: Node): number {
  return tree.args.reduce(
    (count, arg) => count + countOf(name, arg),
    Number(tree.op === 'symbol' && tree.name === name),
  );
}

/** The variables of a side that the other lacks. */
export function straysIn(side: Node, other: Node): string[] {
  const shared = variablesOf(other);
  return [...variablesOf(side)].filter((name) => !shared.has(name));
}

function shapeOf(left: Node, right: Node): Shape | undefined {
  const shape = shapeByVariables(left, right);
  if (shape === 'rewriting' || shape === 'arithmetic' || !(hasResearchNotation(left) || hasResearchNotation(right)))
    return shape;
  const [inLeft, inRight] = [new Set(quantitiesOf(left)), new Set(quantitiesOf(right))];
  const isOfSymbols = inLeft.size > 0 || (hasResearchNotation(left) && hasResearchNotation(right));
  return isOfSymbols && inLeft.size === inRight.size && isWithin(inLeft, inRight) ? 'rewriting' : shape;
}

function shapeByVariables(left: Node, right: Node): Shape | undefined {
  const [inLeft, inRight] = [variablesOf(left), variablesOf(right)];
  if (inLeft.size === 0 || inRight.size === 0) {
    return freeVariables(left).length + freeVariables(right).length === 0 ? 'arithmetic' : undefined;
  }
  const onLeft = [...inLeft].filter((name) => !inRight.has(name));
  const onRight = [...inRight].filter((name) => !inLeft.has(name));
  if (onLeft.length + onRight.length === 0) return 'rewriting';
  if (onLeft.length > 0 && onRight.length > 0) return undefined;
  const [side, strays] = onLeft.length > 0 ? [left, onLeft] : [right, onRight];
  const nodes = breadthFirst(side);
  // A value that is added and taken away again cancels, whatever its function is.
  const isUnknownFunction = (node: Node): boolean =>
    unknownFunctions.has(node.op) &&
    strays.some((name) => countOf(name, node.operand) > 0 && isName(node.operand)) &&
    !(node.op === 'call' && nodes.some((other) => other !== node && isSameTree(other, node)));
  if (contains(side, isUnknownFunction)) return undefined;
  if (strays.every((name) => countOf(name, side) > 1)) return 'cancelling';
  return strays.length === 1 ? 'letter' : undefined;
}
