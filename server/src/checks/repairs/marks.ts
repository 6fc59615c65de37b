// The marks that make a transpose, an adjoint, an inverse or a conjugate of what bears them.

import { setOf } from '../../formula/notation/table';
import { isOp, makeNode, mapOperands, ungrouped, withArgs, withName, type Node } from '../../formula/tree';

/** A conjugate is written with a `star` or a `bar`. */
export type Mark = 'transpose' | 'adjoint' | 'inverse' | 'star' | 'bar';

export interface Marked {
  readonly base: Node;
  /** The innermost first. */
  readonly marks: readonly Mark[];
}

const barredName = /^\\bar\{(.+?)\}(_\{.*)?$/;
const transposeSigns = setOf(String.raw`T \top \intercal \mathsf{T} \mathbf{T}`);
const markOfName = new Map<string, readonly Mark[]>([
  ['transpose', ['transpose']],
  ['adjoint', ['adjoint']],
  ['^{-\\dagger}', ['inverse', 'adjoint']],
  ['^{*}', ['star']],
  ['conj', ['bar']],
  ['\\bar', ['bar']],
]);

export function isConjugate(mark: Mark): boolean {
  return mark === 'star' || mark === 'bar';
}

/** The symbol of `a` or `a_i`. */
export function letterOf(node: Node): Node {
  return node.op === 'index' || node.op === 'call' || node.op === 'prime' ? letterOf(node.base) : node;
}

function withLetter(node: Node, name: string): Node {
  return node.op === 'symbol' ? withName(node, name) : withArgs(node, node.args.with(0, withLetter(node.base, name)));
}

/** What one script or accent adds: `A^{-T}` has two marks. */
export function outerMarksOn(node: Node): Marked | undefined {
  const { op, name, operand } = node;
  const marks = op === 'function' || op === 'operator' ? markOfName.get(name) : undefined;
  if (marks) return { base: operand, marks };
  if (op === 'pow' && node.exponent.op === 'neg') {
    const sign = node.exponent.operand;
    if (isOp(sign, 'number', '1')) return { base: operand, marks: ['inverse'] };
    return transposeSigns.has(sign.name) ? { base: operand, marks: ['inverse', 'transpose'] } : undefined;
  }
  const letter = letterOf(node);
  const barred = letter.op === 'symbol' ? barredName.exec(letter.name) : undefined;
  return barred ? { base: withLetter(node, barred[1]! + (barred[2] ?? '')), marks: ['bar'] } : undefined;
}

/** All the marks of a node, also through the brackets of `(A^T)^{-1}`. */
export function marksOn(node: Node): Marked {
  const outer = outerMarksOn(node);
  if (!outer) return { base: node, marks: [] };
  const inner = marksOn(ungrouped(outer.base));
  return inner.marks.length > 0 ? { base: inner.base, marks: [...inner.marks, ...outer.marks] } : outer;
}

function withMark(node: Node, mark: Mark): Node {
  if (mark === 'inverse') return makeNode('pow', '', [node, makeNode('neg', '', [makeNode('number', '1')])], node);
  if (mark === 'star') return makeNode('operator', '^{*}', [node], node);
  const { op, name } = letterOf(node);
  // A bar over a letter is part of its name.
  if (mark === 'bar' && op === 'symbol') return withLetter(node, name.replace(/^[^_]+/, '\\bar{$&}'));
  return makeNode('function', mark === 'bar' ? 'conj' : mark, [node], node);
}

/** Marks commute, so they are put on in one order. */
export function withMarks({ base, marks }: Marked): Node {
  return (['bar', 'star', 'inverse', 'transpose', 'adjoint'] as const)
    .flatMap((mark) => marks.filter((each) => each === mark))
    .reduce(withMark, base);
}

/** A node's marks without one that it has, or with one that it lacks. */
export function toggled(node: Node, mark: Mark): Marked {
  const { base, marks } = marksOn(node);
  const at = marks.lastIndexOf(mark);
  return { base, marks: at < 0 ? [...marks, mark] : marks.toSpliced(at, 1) };
}

/** One tree for `A^{-T}`, `(A^{-1})^T` and `(A^T)^{-1}`. */
export function withPlainMarks(tree: Node): Node {
  const { base, marks } = marksOn(tree);
  return withMarks({ base: mapOperands(base, withPlainMarks), marks });
}
