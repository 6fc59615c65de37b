import type { Shape } from '../../claims/steps/shape';
import { writtenSize } from '../../claims/steps/sides';
import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { contains, isOp, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import type { Edit, Repair } from './edits';
import { isConjugate, toggled, withMarks } from './marks';

const largestRemoved = 4;

/** Whether a repair is small and specific enough to show that an identity was meant. */
export function isConvincing({ side, edit }: Repair, shape: Shape): boolean {
  // A matrix acts on its eigenvector as a number does.
  if (edit.kind === 'letter' && kindOf(edit.node) !== kindOf(edit.by)) return false;
  if (shape === 'letter') {
    const fresh = letterBroughtBy(edit);
    return fresh !== undefined && contains(side, (node) => isOp(node, 'symbol', fresh.name));
  }
  // A zero does away with a piece of any size.
  if ('by' in edit && isOp(edit.by, 'number', '0')) return false;
  if (edit.kind === 'sign' || edit.kind === 'signs' || edit.kind === 'order') return true;
  // Under a sum or an integral an index may be renamed, and a conjugate may cancel by symmetry.
  if (edit.kind === 'index' || edit.kind === 'entries') return shape === 'rewriting';
  if (edit.kind === 'mark') return shape === 'rewriting' || (shape === 'body' && !isConjugate(edit.mark));
  if (edit.kind === 'exponent' && isUsually(edit.node.name, 'operator')) return false;
  const changed = 'by' in edit ? edit.by : edit.node;
  // Under a limit a term or a factor that no longer matters may go, and l'Hôpital's rule changes exponents.
  const isExponent = ({ op, exponent }: Node): boolean =>
    op === 'pow' && contains(exponent, (part) => part === edit.node);
  if (shape === 'body') return edit.kind === 'constant' && changed.op === 'number' && !contains(side, isExponent);
  if (shape === 'cancelling') return edit.kind === 'constant' || edit.kind === 'exponent' || changed.op === 'number';
  // That an unknown function is 0 or 1 somewhere is a hypothesis.
  if (contains(changed, ({ op, name }) => op === 'call' || isUsually(name, 'operator'))) return false;
  if (edit.kind !== 'term' && maySumToOne(ungrouped(changed))) return false;
  return edit.kind !== 'removal' || writtenSize(changed) <= Math.max(largestRemoved, writtenSize(side) / 4);
}

/** Another subscript or a bar makes another letter too. */
function letterBroughtBy(edit: Edit): Node | undefined {
  if (edit.kind === 'mark') return edit.mark === 'bar' ? withMarks(toggled(edit.node, 'bar')) : undefined;
  return edit.kind === 'letter' ? edit.by : edit.kind === 'index' ? edit.becomes : undefined;
}

/** Probabilities do, and so do the squares of a unit vector's coordinates. */
function maySumToOne(node: Node): boolean {
  const isShare = (term: Node): boolean => term.op !== 'neg' && freeVariables(term).length === 1;
  return node.op === 'add' && node.args.every(isShare) && freeVariables(node).length === node.args.length;
}
