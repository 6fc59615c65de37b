import { treeHash } from '../../formula/hash';
import { standardize } from '../../formula/standardize';
import type { Node } from '../../formula/tree';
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
  switch (node.op) {
    case 'symbol':
      return makeName(node.name, node, none, 0, none);
    case 'call':
    case 'index':
    case 'prime':
      return appliedName(node);
    case 'pow':
      return labelledName(node);
    case 'operator':
      return node.name[0] === '^' ? markedName(node) : undefined;
    default:
      return undefined;
  }
}

export function makeName(
  stem: string,
  letter: Node,
  indices: readonly Node[],
  primes: number,
  args: readonly Node[],
): Name {
  return { stem, letter, indices, primes, args };
}

function appliedName({ op, name, args }: Node): Name | undefined {
  const inner = nameIn(args[0]!) ?? letterAmongConstants(args[0]!);
  if (!inner || inner.args.length > 0) return undefined;
  const { stem, letter, indices, primes } = inner;
  if (op === 'prime') return makeName(stem, letter, indices, primes + Number(name), none);
  const own = args.slice(1);
  if (op === 'call') return makeName(stem, letter, indices, primes, own);
  const mark = own.length === 1 ? '_' : '_'.repeat(own.length);
  return makeName(stem + mark, letter, indices.length > 0 ? indices.concat(own) : own, primes, none);
}

function labelledName({ base, exponent }: Node): Name | undefined {
  const isLabel = exponent.op !== 'number' && exponent.args.length === 0 && upperLabel.test(exponent.name);
  const inner = isLabel ? nameIn(base) : undefined;
  if (!inner || inner.args.length > 0) return undefined;
  return makeName(`${inner.stem}^{${exponent.name}}`, inner.letter, inner.indices, inner.primes, none);
}

function markedName({ name, base, args }: Node): Name | undefined {
  const inner = nameIn(base) ?? letterAmongConstants(base);
  if (!inner) return undefined;
  const indices = args.length > 1 ? inner.indices.concat(args.slice(1)) : inner.indices;
  return makeName(inner.stem + name.replace('\\star', '*'), inner.letter, indices, inner.primes, inner.args);
}

/** With a mark, an index or an argument, π and e are letters like any other. */
function letterAmongConstants(node: Node): Name | undefined {
  const isLetter = node.op === 'constant' && (node.name === 'e' || node.name === '\\pi');
  return isLetter ? makeName(node.name, node, none, 0, none) : undefined;
}

/** The stems of the names in a tree, as often as they stand there. */
export function stemsIn(node: Node, found: string[] = []): string[] {
  if (node.args.length === 0) {
    if (node.op === 'symbol') found.push(node.name);
    return found;
  }
  const name = nameIn(node);
  if (!name) return stemsAmong(node.args, found);
  found.push(name.stem);
  return stemsAmong(name.args, stemsAmong(name.indices, found));
}

function stemsAmong(nodes: readonly Node[], found: string[]): string[] {
  for (let i = 0; i < nodes.length; i++) stemsIn(nodes[i]!, found);
  return found;
}

/** The family of `x_{1}`. */
export function familyOfLabelled(stem: string): string | undefined {
  return stem.length > 3 && /_\{\d+\}$/.test(stem) ? stem.slice(0, stem.lastIndexOf('_') + 1) : undefined;
}

const keyOfCompound = query((node: Node): string => treeHash(standardize(node)));

/** Equal for pieces that are written alike, up to order in sums and products. */
export function keyOfPiece(node: Node): string {
  return node.op === 'symbol' ? node.name : keyOfCompound(node);
}

export function isArithmetic(node: Node): boolean {
  switch (node.op) {
    case 'mul':
    case 'add':
    case 'number':
    case 'div':
    case 'neg':
    case 'group':
    case 'root':
      return true;
    case 'pow':
      return !labelledName(node);
    case 'function': {
      const { name } = node;
      return node.args.length === 1 && (name === 'exp' || name === 'ln' || name === 'log' || name === 'transpose');
    }
    default:
      return false;
  }
}
