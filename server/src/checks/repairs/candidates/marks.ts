import { kindOf } from '../../../formula/kinds';
import { isUsually } from '../../../formula/letters/conventions';
import { breadthFirst, contains, isOp, type Node } from '../../../formula/tree';
import type { Edit, Site } from '../edits';
import { marksOn, outerMarksOn, type Mark } from '../marks';

const bearsMarks = new Set<Node['op']>(['symbol', 'index', 'call', 'prime', 'group', 'matrix']);

/** Evaluation may take a plain capital or a letter with a hat for a matrix, by its use in either side. */
export function mayBeOrdered(node: Node): boolean {
  const isCandidate = (part: Node): boolean =>
    kindOf(part) !== 'scalar' ||
    (part.op === 'symbol' && (isUsually(part.name, 'capital') || /^\\hat\b/.test(part.name)));
  return contains(node, isCandidate);
}

/** The marks that may have been lost or be stray in two sides. A conjugate is tried only as they write one. */
export function marksFor(side: Node, other: Node): Mark[] {
  const written = new Set([side, other].flatMap(breadthFirst).flatMap((node) => outerMarksOn(node)?.marks ?? []));
  const hasMatrices = [side, other].some((each) => contains(each, (node) => kindOf(node) !== 'scalar'));
  if (hasMatrices) written.add('inverse');
  if (hasMatrices && !written.has('adjoint')) written.add('transpose');
  return [...written];
}

/** A mark more or less on what stands at a site. */
export function markEditsAt(site: Site, wanted: readonly Mark[]): Edit[] {
  const { node } = site;
  if (wanted.length === 0 || isUnderMark(site)) return [];
  const { base, marks } = marksOn(node);
  const takesMarks = bearsMarks.has(base.op) || isOp(base, 'operator', '^()');
  const mayLack = (mark: Mark): boolean =>
    takesMarks && (mark !== 'inverse' || mayBeOrdered(base.op === 'call' ? base.callee : base));
  return wanted
    .filter((mark) => (marks.includes(mark) ? mark !== 'inverse' || mayBeOrdered(base) : mayLack(mark)))
    .map((mark) => ({ kind: 'mark', node, mark }));
}

/** All the marks of a bearer are edited at the outermost. */
function isUnderMark({ above }: Site): boolean {
  if (!above) return false;
  const { op } = above.node;
  return op === 'group'
    ? isUnderMark(above)
    : op !== 'index' && op !== 'call' && outerMarksOn(above.node) !== undefined;
}
