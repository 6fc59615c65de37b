import type { Counterexample } from '../../evaluate/outcome';
import { contains, isOp, sizeOf, type Node } from '../../formula/tree';
import type { Repair } from '../steps/edits';
import { isNumeral, variablesOf, writtenSize } from '../steps/sides';
import { isTelling } from '../steps/telling';
import { lastingVariables } from './lastingVariables';

/** Symbols and operators that an edit must leave alone before its success can be no accident. */
export const tellingSize = 10;
/** The share by which a calculation with rounded numbers may be off. */
const roughness = 0.05;

export function sizeKept({ side, edit }: Repair): number {
  const changed = edit.kind === 'removal' ? sizeOf(edit.node) : 'by' in edit ? sizeOf(edit.by) : 1;
  return writtenSize(side) - changed;
}

/** The edits that show a slip in a step, and any change to a result that is just a number. */
export function isPlausible(repair: Repair): boolean {
  const { side, edit } = repair;
  const isNothing = edit.kind === 'factor' && isOp(edit.by, 'number', '0');
  return isNumeral(side) ? !isNothing : isTelling(repair, 'rewriting');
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

export function isWithin(inner: ReadonlySet<string>, outer: ReadonlySet<string>): boolean {
  for (const name of inner) if (!outer.has(name)) return false;
  return true;
}

/** A derivative loses the letters of its lower terms, so the other side need not have them. */
export function haveSameVariables(a: Node, b: Node): boolean {
  const [inA, inB] = [variablesOf(a), variablesOf(b)];
  if (inA.size === inB.size) return isWithin(inA, inB);
  const [larger, inLarger, inSmaller] = inA.size > inB.size ? [a, inA, inB] : [b, inB, inA];
  if (!isWithin(inSmaller, inLarger) || !contains(larger, ({ op }) => op === 'derivative')) return false;
  return isWithin(new Set(lastingVariables(larger)), inSmaller);
}
