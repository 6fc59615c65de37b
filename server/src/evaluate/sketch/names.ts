import { treeHash } from '../../formula/hash';
import { standardize } from '../../formula/standardize';
import type { Node, Op } from '../../formula/tree';
import { query } from '../../query/query';

// What an equation is about: its names, and the pieces that are no plain arithmetic.

export interface Equality {
  readonly left: Node;
  readonly right: Node;
}

/** A quantity as it is written: `x`, `q_i^*`, `f''(x)`, `\hat x_{k+1}`. */
export interface Name {
  /** The same for every member of a family, and for a function and its derivatives. */
  readonly stem: string;
  readonly letter: Node;
  readonly indices: readonly Node[];
  readonly primes: number;
  readonly args: readonly Node[];
}

const none: readonly Node[] = [];

/** Words, and the letters that nobody raises to: `x^{\mathrm{opt}}`, `n^e`, `h^R`. */
const upperLabel = /^(?:\\mathrm\{\w\w+\}|\\mathrm\{[^deij]\}|[eoAB-JOP-SU-Z]|\\infty)$/;

export function nameIn(node: Node): Name | undefined {
  const { op, name, args } = node;
  if (op === 'symbol') return { stem: name, letter: node, indices: none, primes: 0, args: none };
  if (op !== 'operator' && op !== 'pow' && op !== 'index' && op !== 'prime' && op !== 'call') return undefined;
  const isMarked = op === 'operator' && name.startsWith('^');
  const isLabelled =
    op === 'pow' &&
    node.exponent.op !== 'number' &&
    node.exponent.args.length === 0 &&
    upperLabel.test(node.exponent.name);
  const inner =
    isMarked || isLabelled || op === 'index' || op === 'prime' || op === 'call'
      ? (nameIn(node.base) ?? (isLabelled ? undefined : letterAmongConstants(node.base)))
      : undefined;
  if (!inner || (inner.args.length > 0 && op !== 'operator')) return undefined;
  if (op === 'call') return { ...inner, args: args.slice(1) };
  if (op === 'prime') return { ...inner, primes: inner.primes + Number(name) };
  if (isLabelled) return { ...inner, stem: `${inner.stem}^{${node.exponent.name}}` };
  const mark = isMarked ? name.replace('\\star', '*') : '_'.repeat(args.length - 1);
  return { ...inner, stem: inner.stem + mark, indices: [...inner.indices, ...args.slice(1)] };
}

/** With a mark, an index or an argument, π and e are letters like any other. */
function letterAmongConstants(node: Node): Name | undefined {
  return node.op === 'constant' && /^(?:\\pi|e)$/.test(node.name)
    ? { stem: node.name, letter: node, indices: none, primes: 0, args: none }
    : undefined;
}

/** The stems of the names in a tree, as often as they stand there. */
export function stemsIn(node: Node, found: string[] = []): string[] {
  if (node.op === 'symbol') found.push(node.name);
  const name = node.args.length > 0 ? nameIn(node) : undefined;
  if (name) found.push(name.stem);
  for (const arg of name ? name.indices.concat(name.args) : node.args) stemsIn(arg, found);
  return found;
}

/** The family of `x_{1}`. */
export function familyOfLabelled(stem: string): string | undefined {
  return /_\{\d+\}$/.test(stem) ? stem.slice(0, stem.lastIndexOf('_') + 1) : undefined;
}

const keyOfCompound = query((node: Node): string => treeHash(standardize(node)));

/** Equal for pieces that are written alike, up to order in sums and products. */
export function keyOfPiece(node: Node): string {
  return node.op === 'symbol' ? node.name : keyOfCompound(node);
}

const arithmetic: ReadonlySet<Op> = new Set<Op>(['add', 'neg', 'mul', 'div', 'root', 'group', 'number']);

export function isArithmetic(node: Node): boolean {
  const { op, name } = node;
  if (op === 'function') return node.args.length === 1 && /^(?:exp|ln|log|transpose)$/.test(name);
  return arithmetic.has(op) || (op === 'pow' && !nameIn(node));
}
