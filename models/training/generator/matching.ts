import { kindOf } from '../../../server/src/formula/kinds';
import { isUsually } from '../../../server/src/formula/letters/conventions';
import { standardize } from '../../../server/src/formula/standardize';
import { contains, withArgs, type Node } from '../../../server/src/formula/tree';
import { listed, negated, template } from './trees';

/** What each letter of a pattern stands for. The letters' meanings are listed with the identities. */
export type Bindings = ReadonlyMap<string, Node>;

export type Rule = readonly [from: Node, to: Node];

export function rulesOf(table: string): Rule[] {
  return listed(table).flatMap((entry) => {
    const [left, right] = entry.split(/==|=>/).map((side) => standardize(template(side))) as [Node, Node];
    const forward: Rule = [left, right];
    return entry.includes('==') ? [forward, [right, left] as const] : [forward];
  });
}

const standsForItself = /^(?:[EFH]|\\delta|\\epsilon|\\mathbf\{I\}|\\mathbb\{V\})$/;
const standsForLetter = /^(?:[fgijlxy]|\\mathbf\{x\})$/;
const notNumbers = new Set(['relation', 'list', 'operator', 'row', 'text', 'blank', 'fragment']);

function isSame(a: Node, b: Node): boolean {
  const isAlike = a.op === b.op && a.name === b.name && a.args.length === b.args.length;
  return isAlike && a.args.every((operand, i) => isSame(operand, b.args[i]!));
}

function accepts(letter: Node, node: Node): boolean {
  if (standsForItself.test(letter.name)) return isSame(letter, node);
  if (letter.name === 'P') return node.op === 'symbol' && isUsually(node.name, 'probability');
  if (letter.name === 'm') return node.op === 'number' || isUsually(node.name, 'parameter');
  if ((notNumbers.has(node.op) && kindOf(node) === 'scalar') || node.name === '\\dots') return false;
  if (letter.name === 'p' || letter.name === 'q') return true;
  if (standsForLetter.test(letter.name)) return node.op === 'symbol' && kindOf(node) === kindOf(letter);
  if (letter.name === 'n') return node.op === 'number' && /^([2-9]|\d\d)$/.test(node.name);
  return kindOf(node) === kindOf(letter);
}

function commutes(node: Node): boolean {
  return node.op === 'add' || (node.op === 'mul' && node.args.filter((each) => kindOf(each) !== 'scalar').length < 2);
}

interface PartialMatch {
  readonly bindings: Bindings;
  readonly rest: readonly Node[];
}

/** Finds an operand for each pattern, in any order. */
function* matchSome(patterns: readonly Node[], operands: readonly Node[], bindings: Bindings): Generator<PartialMatch> {
  if (patterns.length === 0) return yield { bindings, rest: operands };
  for (const [i, operand] of operands.entries()) {
    for (const found of match(patterns[0]!, operand, bindings))
      yield* matchSome(patterns.slice(1), operands.toSpliced(i, 1), found);
  }
}

function* matchInOrder(patterns: readonly Node[], operands: readonly Node[], bindings: Bindings): Generator<Bindings> {
  if (patterns.length === 0) return yield bindings;
  for (const found of match(patterns[0]!, operands[0]!, bindings))
    yield* matchInOrder(patterns.slice(1), operands.slice(1), found);
}

/** One letter among the pattern's operands takes all the operands that the others leave. */
function* matchUnordered(pattern: Node, node: Node, bindings: Bindings): Generator<Bindings> {
  const last = pattern.args.findLastIndex((operand) => operand.op === 'symbol');
  for (const found of matchSome(pattern.args.toSpliced(last, 1), node.args, bindings)) {
    if (found.rest.length === 0) continue;
    const rest = found.rest.length === 1 ? found.rest[0]! : withArgs(node, found.rest);
    if (last >= 0 || found.rest.length === 1) yield* match(pattern.args.at(last)!, rest, found.bindings);
  }
}

function* match(pattern: Node, node: Node, bindings: Bindings): Generator<Bindings> {
  if (pattern.op === 'symbol') {
    const bound = bindings.get(pattern.name);
    if (bound ? isSame(bound, node) : accepts(pattern, node)) yield new Map(bindings).set(pattern.name, node);
  } else if (pattern.op === node.op && pattern.name === node.name) {
    if (commutes(pattern) && commutes(node)) yield* matchUnordered(pattern, node, bindings);
    else if (pattern.args.length === node.args.length) yield* matchInOrder(pattern.args, node.args, bindings);
  }
}

function keepsConstantsFree(bindings: Bindings): boolean {
  const [constant, variable] = [bindings.get('k'), bindings.get('x')];
  return !constant || !variable || !contains(constant, (node) => isSame(node, variable));
}

export function bindingsOf(pattern: Node, node: Node): Bindings | undefined {
  for (const bindings of match(pattern, node, new Map())) if (keepsConstantsFree(bindings)) return bindings;
  return undefined;
}

export function instantiate(pattern: Node, bindings: Bindings): Node {
  if (pattern.op === 'symbol') return bindings.get(pattern.name) ?? pattern;
  const operands = pattern.args.map((operand) => instantiate(operand, bindings));
  return pattern.op === 'neg' ? negated(operands[0]!) : withArgs(pattern, operands);
}

function applyToNeighbours(from: Node, to: Node, product: Node): Node | undefined {
  const count = from.args.length;
  for (let start = 0; start + count <= product.args.length; start++) {
    const bindings = bindingsOf(from, withArgs(product, product.args.slice(start, start + count)));
    if (bindings) return withArgs(product, product.args.toSpliced(start, count, instantiate(to, bindings)));
  }
  return undefined;
}

/** The node with `from` turned into `to`. In a longer sum or product, the other operands stay. */
export function applyPattern(from: Node, to: Node, node: Node): Node | undefined {
  const whole = bindingsOf(from, node);
  if (whole) return instantiate(to, whole);
  if (from.op !== node.op || node.args.length <= from.args.length) return undefined;
  if (!commutes(from) || !commutes(node)) return node.op === 'mul' ? applyToNeighbours(from, to, node) : undefined;
  for (const { bindings, rest } of matchSome(from.args, node.args, new Map()))
    if (keepsConstantsFree(bindings)) return withArgs(node, [...rest, instantiate(to, bindings)]);
  return undefined;
}
