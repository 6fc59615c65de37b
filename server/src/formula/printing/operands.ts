import { isTyping } from '../binding';
import { bracketFunctions } from '../notation/functions';
import { additiveSigns, Level, levelOfSign, productSigns, quantifiers } from '../notation/operators';
import { printLatex } from '../print';
import type { Node } from '../tree';
import { round } from './pieces';
import { binaryFunctions, keyFor, vectorOperators } from './spellings';

/** Whether a node takes what follows it as its operand. */
function isOpenEnded(node: Node): boolean {
  if (node.op === 'derivative') return !isShortDerivative(node);
  if (node.op === 'function') return node.name in vectorOperators;
  return node.op === 'series' || node.op === 'limit' || node.op === 'bigOperator' || node.op === 'integral';
}

export function isShortDerivative({ args: [body] }: Node): boolean {
  return body!.op === 'symbol' || body!.op === 'index';
}

function levelOfOperator(name: string): number {
  if (quantifiers.has(name.replace('!', ''))) return Level.implication;
  if (name === '\\lambda') return Level.relation;
  const sign = name.replace(/(?<=.)(?:[_^]\{|').*/, '');
  const isTight = sign === '\\neg' || sign === '\\#' || productSigns.has(sign) || additiveSigns.has(sign);
  return isTight ? Level.composition : levelOfSign(sign) || Level.factor;
}

export function levelOf(node: Node): number {
  switch (node.op) {
    case 'add':
    case 'neg':
    case 'plusMinus':
      return Level.sum;
    case 'mul':
      return Level.product;
    case 'relation':
      return Level.relation;
    case 'bigOperator':
      return isTyping(node.right) ? Level.relation : Level.product;
    case 'list':
      return node.name === '' ? Level.comma : Level.factor;
    case 'function':
      if (node.name === 'mod') return Level.intersection;
      return node.name in binaryFunctions ? Level.composition : isOpenEnded(node) ? Level.product : Level.factor;
    case 'operator':
      return levelOfOperator(node.name);
    default:
      return isOpenEnded(node) ? Level.product : Level.factor;
  }
}

/** An operand, in brackets if it binds less tightly than its place needs. */
export function operand(node: Node, level: number): string {
  return levelOf(node) < level ? round(printLatex(node)) : printLatex(node);
}

/** An operand that is about to take a script or a `!`. */
export function nucleus(node: Node): string {
  const isBracketed = node.op === 'function' && keyFor(bracketFunctions, node.name) !== undefined;
  const isPlain = ['number', 'symbol', 'constant', 'text', 'group', 'matrix', 'index', 'prime'].includes(node.op);
  if (node.op === 'prime' && Number(node.name) > 3) return round(printLatex(node));
  const isClosed = (node.op === 'list' && node.name !== '') || (node.op === 'call' && node.callee.op !== 'derivative');
  return isPlain || isBracketed || isClosed ? printLatex(node) : round(printLatex(node));
}

export function items(nodes: readonly Node[]): string {
  return nodes.map((node) => operand(node, nodes.length > 1 ? Level.implication : 0)).join(', ');
}
