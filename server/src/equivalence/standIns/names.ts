// One author's `\bar X'_{\ell,1}` is another's `Z`, so a name is taken whole, with all its marks.

import { symbolNode } from '../../formula/build';
import { playsPart } from '../../formula/letters/conventions';
import { labelledIn } from '../../formula/parts';
import { printLatex } from '../../formula/print';
import { isOp, type Node } from '../../formula/tree';

/** A letter with what is written around it. */
export interface Name {
  readonly letter: Node;
  /** The symbol in the tree, which is the letter with its label. */
  readonly written: string;
  /** Superscripts that are no powers, as LaTeX. */
  readonly above: string;
  readonly primes: number;
  /** The marks of a label such as that of `s_{pq}`, which the parser has left in the letter's own name. */
  readonly labels: readonly Node[];
  readonly indices: readonly Node[];
  readonly args: readonly Node[];
}

const none: readonly Node[] = [];

function bare(letter: Node): Name {
  const { letter: stem = letter, marks = none } = labelledIn(letter) ?? {};
  return { letter: stem, written: letter.name, above: '', primes: 0, labels: marks, indices: none, args: none };
}

/** Under a mark or before arguments, π, e and the name of an operator are letters like any other. */
function baseOf(node: Node): Name | undefined {
  if (node.op === 'constant') return /^\\(?:nabla|partial|mathbb)/.test(node.name) ? undefined : bare(node);
  if (node.op !== 'pow' || !/^(?:symbol|list|add|neg|prime)$/.test(node.exponent.op)) return nameIn(node);
  const isPower = node.exponent.op === 'neg' && node.exponent.operand.op === 'number';
  return nameIn(node) ?? (isPower ? undefined : withIndices(nameIn(node.base), [node.exponent]));
}

function withIndices(name: Name | undefined, indices: readonly Node[]): Name | undefined {
  const items = indices.flatMap((index) => (isOp(index, 'list', '') ? index.args : [index]));
  return name && { ...name, indices: [...name.indices, ...items] };
}

function isWord({ op, name }: Node): boolean {
  return op === 'text' || (op === 'symbol' && /^\\mathrm\{\w\w/.test(name));
}

export function nameIn(node: Node): Name | undefined {
  const { op, name, args } = node;
  if (op === 'symbol') return bare(node);
  if (op === 'index') return withIndices(baseOf(node.base), args.slice(1));
  if (isOp(node, 'operator', '^()')) return withIndices(baseOf(node.base), args.slice(1));
  if (isOp(node, 'function', 'probability')) return { ...bare(symbolNode('\\Pr')), args };
  if (op === 'pow' && isOp(node.exponent, 'list', '')) return withIndices(nameIn(node.base), [node.exponent]);
  const isMarked = op === 'operator' && name.startsWith('^') && args.length === 1;
  const isLabelled = op === 'pow' && isWord(node.exponent);
  const inner = op === 'call' || op === 'prime' || isMarked || isLabelled ? baseOf(node.base) : undefined;
  if (!inner || inner.args.length > 0) return undefined;
  if (op === 'call') return { ...inner, args: args.slice(1) };
  if (op === 'prime') return { ...inner, primes: inner.primes + Number(name) };
  return { ...inner, above: inner.above + (isMarked ? name : `^{${node.exponent.name}}`) };
}

export function spellingOfMark(mark: Node): string {
  return mark.name.length === 1 && (mark.op === 'symbol' || mark.op === 'number') ? mark.name : printLatex(mark);
}

/** A name without its arguments, and with only some of its subscripts. */
export function spelled({ letter, above, primes }: Name, subscripts: readonly Node[]): string {
  const below = subscripts.length > 0 ? `_{${subscripts.map(spellingOfMark).join(',')}}` : '';
  return letter.name + "'".repeat(primes) + above + below;
}

/** The spelling of a letter that can be bound or stand for a number, as `t'` can. */
export function plainSpelling(node: Node): string | undefined {
  if (node.op === 'symbol') return node.name;
  return node.op === 'prime' && node.base.op === 'symbol' ? node.base.name + "'".repeat(Number(node.name)) : undefined;
}

/** A prime on the unknown of a differential equation is no mere mark. Those of a vector may number the stages of a method. */
export function mayBeDerivative({ letter, primes }: Name): boolean {
  return primes > 0 && letter.traits?.kind !== 'vector' && (primes > 1 || playsPart(letter, 'unknown'));
}

/** The letters that stand somewhere other than as a whole subscript. Only those make a subscript an argument. */
export function lettersInUse(node: Node, found = new Set<string>()): Set<string> {
  const [plain, name] = [plainSpelling(node), nameIn(node)];
  if (plain) return found.add(plain);
  const parts = name ? [...name.indices.filter((index) => !isMark(index)), ...name.args] : node.args;
  for (const part of parts) lettersInUse(part, found);
  return found;
}

/** A subscript that computes nothing. */
export function isMark(index: Node): boolean {
  return index.args.length === 0 || plainSpelling(index) !== undefined || index.name.includes('script');
}
