import { isNumeral, writtenSize } from '../../claims/steps/sides';
import type { Counterexample } from '../../evaluate/outcome';
import { isUsually } from '../../formula/letters/conventions';
import { hasResearchNotation } from '../../formula/letters/research';
import { contains, isOp, sizeOf, type Node } from '../../formula/tree';
import { isConvincing } from '../repairs/convincing';
import type { Repair } from '../repairs/edits';

/** Symbols and operators that an edit must leave alone before its success can be no accident. */
export const convincingSize = 10;
/** The share by which a calculation with rounded numbers may be off. */
const roughness = 0.05;

export function sizeKept({ side, edit }: Repair): number {
  const changed = edit.kind === 'removal' ? sizeOf(edit.node) : 'by' in edit ? sizeOf(edit.by) : 1;
  return writtenSize(side) - changed;
}

/** The edits that show a slip in a step, and any change to a result that is just a number. */
export function isPlausible(repair: Repair): boolean {
  const { side, edit } = repair;
  // Far from a definition, the text may long since have said that a matrix is symmetric or a number real.
  if (edit.kind === 'mark' || edit.kind === 'index') return false;
  if (edit.kind === 'letter' && isUsually(edit.node.name, 'index') && hasResearchNotation(side)) return false;
  const isNothing = edit.kind === 'factor' && isOp(edit.by, 'number', '0');
  return isNumeral(side) ? !isNothing : isConvincing(repair, 'rewriting');
}

/** Rounding errors add up over the formulas of a calculation, beyond what the digits of one imply. */
export function isRoughlyEqual(a: Node, b: Node, counterexample: Counterexample): boolean {
  const isDecimal = ({ op, name }: Node): boolean => op === 'number' && name.includes('.');
  const [first, second] = [Number(counterexample.a), Number(counterexample.b)];
  return Math.abs(first - second) < roughness * Math.abs(first) && (contains(a, isDecimal) || contains(b, isDecimal));
}

/** The prose may have said anything about it: that it is odd, or solves an equation. */
export function isUnknownFunction({ op }: Node): boolean {
  return op === 'call' || op === 'prime' || op === 'index';
}
