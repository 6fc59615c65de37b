import type { Row } from '../layout';
import { hashText } from '../vocabulary';
import { blend } from './arithmetic';

/** A subtree, ready to be evaluated at whatever values its variables hold. */
export interface Term {
  readonly row: Row;
  readonly value: () => number;
  /** An upper bound on the operations in one call of `value`. */
  readonly steps: number;
}

export interface Meaning {
  readonly value: () => number;
  /** How many times it evaluates its first operand, if more than once. */
  readonly samples?: number;
}

/** Gives a node its meaning from its operands, or declines, which leaves the node opaque. */
export type Rule = (row: Row, operands: readonly Term[]) => Meaning | undefined;

/** A number between 0.6 and 1.6 that stands for a name. */
export function valueOfName(name: string): number {
  return 0.6 + hashText(name) / 2 ** 32;
}

export function blendAll(start: number, operands: readonly Term[]): number {
  let value = start;
  for (const operand of operands) value = blend(value, operand.value());
  return value;
}

export function productOf(operands: readonly Term[]): number {
  let product = 1;
  for (const operand of operands) product *= operand.value();
  return product;
}

/** An operator of unknown meaning: an arbitrary function of its operands, the same wherever its name stands. */
export function opaque({ node, children }: Row, operands: readonly Term[]): Meaning {
  // The letters of indices above are in the operator's name, and the values must survive their renaming.
  const start = valueOfName(node.op + (node.name.startsWith('^') ? '^' : node.name));
  const commutes = children.length > 1 && children[0]!.role === children[1]!.role;
  if (!commutes) return { value: () => blendAll(start, operands) };
  return { value: () => operands.reduce((sum, operand) => sum + blend(start, operand.value()), 0) };
}
