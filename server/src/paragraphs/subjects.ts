import { familyOf } from '../formula/letters/traits';
import { setOf } from '../formula/notation/table';
import { isOp, signsOf, type Node } from '../formula/tree';

/** A symbol as a formula writes it: `x`, `x_i`, `u(x, t)`, `x^*`. */
export interface Subject {
  /** What the table files it under. */
  readonly name: string;
  /** With a prime, a star or a square it is a symbol of its own wherever the text says what that one is. */
  readonly variant?: string;
  readonly letter: Node;
  /** The symbol without its arguments. */
  readonly written: Node;
  readonly args: readonly Node[];
}

/** `e` and `\pi` are constants unless the text makes symbols of them. */
export function isUsualConstant({ op, name }: Node): boolean {
  return op === 'constant' && (name === 'e' || name === '\\pi');
}

function isMarked({ op, name }: Node): boolean {
  return op === 'prime' || (op === 'operator' && name[0] === '^');
}

const none: readonly never[] = [];

/** Whether `subjectIn` finds one. */
export function isSubject(node: Node): boolean {
  const written = node.op === 'call' ? node.callee : node;
  const plain = isMarked(written) ? written.base : written;
  const letter = plain.op === 'index' ? plain.base : plain;
  return letter.op === 'symbol' || isUsualConstant(letter);
}

export function subjectIn(node: Node): Subject | undefined {
  if (node.op === 'symbol') return { name: node.name, variant: undefined, letter: node, written: node, args: none };
  if (!isSubject(node)) return undefined;
  const written = node.op === 'call' ? node.callee : node;
  const plain = isMarked(written) ? written.base : written;
  const letter = plain.op === 'index' ? plain.base : plain;
  const name = familyOf(letter.name, plain === letter ? 0 : plain.args.length - 1);
  const variant = plain === written ? undefined : `${name} ${written.name}`;
  return { name, variant, letter, written, args: written === node ? none : node.args.slice(1) };
}

export function squareOf(name: string): string {
  return `${name} ^2`;
}

/** Words may also name a symbol that is written as a power: "the variance $\sigma^2$", "the share $\pi^j$". */
function nameableIn(node: Node): Subject | undefined {
  const raised = node.op === 'call' ? node.callee : node;
  if (raised.op !== 'pow') return subjectIn(node);
  const base = raised.exponent.args.length === 0 ? subjectIn(raised.base) : undefined;
  const variant = base && isOp(raised.exponent, 'number', '2') ? squareOf(base.name) : undefined;
  return base && base.args.length === 0 ? { ...base, variant, written: raised } : undefined;
}

const subjectSigns = setOf(
  String.raw`= := \equiv \in \sim \subset \subseteq > \ge < \le \approx \ne \propto \simeq \succ \succeq`,
);

/** The symbols that a formula is about: those that it lists, or those that stand first in a relation or before a colon. */
export function subjectsOf(tree: Node): Subject[] {
  if (isOp(tree, 'list', '')) return tree.args.flatMap(subjectsOf);
  const isStatement = tree.op === 'relation' || isOp(tree, 'operator', ':');
  if (tree.op === 'relation' && !subjectSigns.has(signsOf(tree)[0]!)) return [];
  const side = !isStatement ? tree : tree.args.length === 3 && tree.left.op === 'number' ? tree.right : tree.left;
  if (!isOp(side, 'list', '')) {
    const subject = nameableIn(side);
    return subject ? [subject] : [];
  }
  const items = side.args.filter(({ name }) => name !== '\\dots');
  const subjects = items.flatMap((item) => nameableIn(item) ?? []);
  return subjects.length === items.length ? subjects : [];
}
