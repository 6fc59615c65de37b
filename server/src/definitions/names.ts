import { familyOf } from '../formula/letters/traits';
import { isOp, ungrouped, type Node } from '../formula/tree';

/** A name as it is used or defined: `x`, `a_n`, `f'(x)`, `M_n(r, b)`. */
export interface Mention {
  /** The letter: a `symbol`. */
  readonly letter: Node;
  readonly indices: readonly Node[];
  readonly primes: number;
  /** Empty if it stands bare. */
  readonly args: readonly Node[];
}

const none: readonly never[] = [];

export function mentionIn(node: Node): Mention | undefined {
  const callee = node.op === 'call' ? node.callee : node;
  const base = callee.op === 'prime' ? callee.base : callee;
  const letter = base.op === 'index' ? base.base : base;
  if (letter.op !== 'symbol') return undefined;
  return {
    letter,
    indices: letter === base ? none : base.args.slice(1),
    primes: base === callee ? 0 : Number(callee.name),
    args: callee === node ? none : node.args.slice(1),
  };
}

/** Its indices, then its arguments. */
export function parametersOf({ indices, args }: Mention): readonly string[] {
  return indices.length + args.length === 0 ? none : indices.concat(args).map(({ name }) => name);
}

/** The name that a left side can give a meaning to. `f(x, y)` can be defined; `f(2)` and `f(x, x)` are values of it. */
export function definableIn(head: Node): Mention | undefined {
  const name = mentionIn(squaredIn(head) ?? head);
  if (!name || name.indices.length + name.args.length === 0) return name;
  const written = [name.letter, ...name.indices, ...name.args];
  const isNew = (node: Node, at: number): boolean => written.findIndex((each) => each.name === node.name) === at;
  return written.every((node, at) => node.op === 'symbol' && isNew(node, at)) ? name : undefined;
}

/** A side that uses the name on its left is a recursion or an equation. `a_n` and `a` are two names. */
export function usesName(node: Node, name: Mention): boolean {
  const isSequence = name.indices.length > 0;
  if (node.op === 'symbol') return !isSequence && node.name === name.letter.name;
  if (node.op === 'index' && isSequence && node.base.name === name.letter.name) return true;
  return node.args.some((arg, at) => (at > 0 || node.op !== 'index') && usesName(arg, name));
}

/** What definitions are filed under. The sequence `a_n` and the derivative `a'` are other names than `a`. */
export function keyOf(letter: string, indices = 0, primes = 0): string {
  return indices + primes === 0 ? letter : familyOf(letter, indices) + "'".repeat(primes);
}

export function keyOfMention({ letter, indices, primes }: Mention): string {
  return keyOf(letter.name, indices.length, primes);
}

/** The letter and the label of a symbol such as `a_1` or `f_{xy}`. */
export function splitLabel(symbol: string): { letter: string; label: string } | undefined {
  const at = symbol.endsWith('}') ? symbol.lastIndexOf('_{') : -1;
  return at > 0 ? { letter: symbol.slice(0, at), label: symbol.slice(at + 2, -1) } : undefined;
}

/** The base of `k^2`, which authors define in the place of a positive `k`. */
export function squaredIn(node: Node): Node | undefined {
  return node.op === 'pow' && isOp(ungrouped(node.exponent), 'number', '2') ? node.base : undefined;
}
