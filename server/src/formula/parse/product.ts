import { isFence, isSign, isSignIn, type Atom } from '../atoms/atom';
import { kindOf } from '../kinds';
import { isUsually, playsPart } from '../letters/conventions';
import { Level, productSigns } from '../notation/operators';
import { asGuess, isOp, ungrouped, type Node } from '../tree';
import { cover, type Cursor } from './cursor';
import { leibnizQuotient } from './derivatives';
import { parseEvaluationBar } from './evaluationBars';
import { nextLevel, signed } from './expression';
import { parseFactor } from './factor';
import { startsOperator } from './functions';
import { parseUnit } from './units';

export function startsFactor(cursor: Cursor): boolean {
  const atom = cursor.peek();
  if (atom?.kind !== 'sign') return atom !== undefined;
  return !productSigns.has(atom.text) && nextLevel(cursor) === 0 && !isEvaluationBar(atom);
}

function isEvaluationBar(atom: Atom | undefined): boolean {
  return isSign(atom, '|') && atom!.sub !== undefined;
}

function isWhole(node: Node | undefined): boolean {
  return node?.op === 'number' && !node.name.includes('.');
}

/** `2\frac{1}{3}` is two and a third, if nothing else is multiplied in. */
function isMixedNumber(factors: readonly Node[]): boolean {
  if (factors.length > 3 || factors[1]!.op !== 'div') return false;
  const [whole, part, unit] = factors as [Node, Node, Node?];
  if (!isWhole(whole) || !part.args.every(isWhole)) return false;
  return (!unit || unit.op === 'unit') && Number(part.numerator.name) < Number(part.denominator.name);
}

function productOf(cursor: Cursor, factors: Node[], from: number, guessed = false): Node {
  if (factors.length === 1) return factors[0]!;
  const product = cursor.node('mul', '', factors, from);
  return guessed ? asGuess(product) : product;
}

/** The star or the square after `\langle a|A|b\rangle` is that of all of it, and not of its ket. */
function withScriptOnBracket(factors: Node[]): void {
  for (let at = 1; at < factors.length; at++) {
    const raised = factors[at]!;
    const bra =
      (raised.op === 'pow' || raised.name === '^{*}') && raised.base.name === '\\ket'
        ? factors.findLastIndex(({ name }, i) => i < at && name === '\\bra')
        : -1;
    if (bra < 0) continue;
    const bracket = cover('mul', '', [...factors.slice(bra, at), raised.base]);
    factors.splice(bra, at - bra + 1, cover(raised.op, raised.name, raised.args.with(0, bracket), raised));
    at = bra;
  }
}

/** Factors side by side, for as long as `continues` allows. */
export function parseRun(cursor: Cursor, continues?: (factors: readonly Node[]) => boolean): Node {
  const from = cursor.position;
  if (nextLevel(cursor) === Level.sum) {
    cursor.take();
    cursor.descend();
    return signed(cursor, from, parseRun(cursor, continues));
  }
  if (!startsFactor(cursor)) {
    cursor.complain('an operand is missing');
    return cursor.blank();
  }
  const first = parseFactor(cursor);
  if (!startsFactor(cursor)) return first;
  const factors = [first];
  let guessed = false;
  while (startsFactor(cursor) && (continues?.(factors) ?? true)) {
    const last = factors.at(-1)!;
    const next = cursor.peek()!;
    // A power of ten needs no sign before it, as in `3.6\;10^{-4}`.
    const isPowerOfTen = next.text === '10' && next.sup !== undefined;
    if (next.kind === 'number' && last.op === 'number' && !isPowerOfTen)
      cursor.complain('two numbers stand side by side');
    guessed ||= (last.op === 'symbol' || last.op === 'index') && isFence(next, '( )') && next.spaceBefore !== 'thin';
    factors.push(parseUnit(cursor, last) ?? parseFactor(cursor));
  }
  withScriptOnBracket(factors);
  if (factors.length > 1 && isMixedNumber(factors))
    factors.splice(0, 2, asGuess(cover('add', '', factors.slice(0, 2))));
  return productOf(cursor, factors, from, guessed);
}

/** In `a/bc` the whole run divides. A number stands alone before a bracket or a space, as in `1/2 mv^2`, unless all factors are spaced. */
function parseDenominator(cursor: Cursor, numerator: Node): Node {
  return parseRun(cursor, (factors) => {
    const next = cursor.peek()!;
    if (next.spaceBefore === 'thin' || startsOperator(cursor)) return false;
    if (next.kind === 'word' || next.kind === 'text') return false;
    const isSpacedAlike = numerator.op === 'mul' && numerator.args.at(-1)!.start > numerator.args.at(-2)!.end;
    return factors.at(-1)!.op !== 'number' || ((next.spaceBefore === 'none' || isSpacedAlike) && next.kind !== 'fence');
  });
}

export function isSetLike(node: Node): boolean {
  const inner = ungrouped(node);
  if (inner.op === 'pow' || inner.op === 'index' || inner.op === 'call') return isSetLike(inner.operand);
  if (inner.op === 'list' || inner.op === 'relation' || isOp(inner, 'operator', '\\times')) return true;
  return (inner.op === 'symbol' || inner.op === 'constant') && playsPart(inner, 'set');
}

function isMatrixProduct(node: Node): boolean {
  return (
    (node.op === 'matrix' && kindOf(node) === 'matrix') ||
    isOp(node, 'function', 'transpose') ||
    isOp(node, 'function', 'adjoint') ||
    (node.op === 'mul' && node.args.some((factor) => isOp(factor, 'function', 'transpose'))) ||
    node.traits?.kind === 'matrix'
  );
}

function isFunctionName(node: Node): boolean {
  return node.op === 'symbol' && isUsually(node.name, 'bare function');
}

function isTuple(node: Node): boolean {
  return (node.op === 'list' && node.name === '( )') || (node.op === 'function' && node.name === 'inner');
}

function isVectorial(node: Node): boolean {
  return kindOf(node) !== 'scalar' || isTuple(node) || isOp(node, 'list', '\\langle \\rangle');
}

/** What `\cdot`, `\times` or `*` means between these operands, unless it is plain multiplication. */
function specialProduct(
  sign: string,
  left: Node,
  right: Node,
): [op: 'function' | 'operator', name: string] | undefined {
  if (sign === '*') {
    const last = left.op === 'mul' ? left.args.at(-1)! : left;
    const areCalls = last.op === 'call' && (right.op === 'call' || last.callee.name === '\\delta');
    const areSignals = areCalls || isFunctionName(left) || isFunctionName(right);
    return areSignals && left.op !== 'number' && right.op !== 'number' ? ['operator', '*'] : undefined;
  }
  if (sign === '\\times' && left.op === 'list' && right.op === 'list' && left.args.length === 2)
    return ['operator', sign];
  if (isVectorial(right) && isVectorial(left)) {
    if (isMatrixProduct(left) || isMatrixProduct(right)) return undefined;
    return ['function', sign === '\\cdot' ? 'dot' : 'cross'];
  }
  return sign === '\\times' && isSetLike(left) && isSetLike(right) ? ['operator', sign] : undefined;
}

/** Runs of factors joined by `\cdot`, `\times` and `/`, from left to right. */
export function parseProduct(cursor: Cursor): Node {
  const from = cursor.position;
  const { depth } = cursor.parsing;
  const first = parseRun(cursor);
  if (!cursor.peek() || nextLevel(cursor) > 0) {
    cursor.parsing.depth = depth;
    return first;
  }
  let factors = [first];
  for (let atom = cursor.peek(); atom; atom = cursor.peek()) {
    if (nextLevel(cursor) > 0) break;
    if (isEvaluationBar(atom)) {
      factors = [parseEvaluationBar(cursor, productOf(cursor, factors, from), from)];
      cursor.descend();
    } else if (isSign(atom, '/') || isSign(atom, '\\div')) {
      const numerator = productOf(cursor, factors, from);
      cursor.take();
      const quotient = cursor.node('div', '', [numerator, parseDenominator(cursor, numerator)], from);
      factors = [leibnizQuotient(quotient)];
      cursor.descend();
    } else if (isSignIn(atom, productSigns)) {
      cursor.take();
      const right = parseRun(cursor);
      const { parsing } = cursor;
      const isOther = atom.text === '*' ? parsing.usage.groupsStars : atom.text === '\\times' && parsing.inShape;
      const special = isOther ? (['operator', atom.text] as const) : specialProduct(atom.text, factors.at(-1)!, right);
      if (special) cursor.descend();
      factors.push(special ? cover(special[0], special[1], [factors.pop()!, right]) : right);
    } else if (startsFactor(cursor)) {
      factors.push(parseUnit(cursor, factors.at(-1)!) ?? parseRun(cursor));
    } else {
      break;
    }
  }
  cursor.parsing.depth = depth;
  return productOf(cursor, factors, from);
}
