// Stand-ins are numbers and commute, so the order of matrices and operators is compared apart from them.

import { breadthFirst, isOp, type Node } from '../../formula/tree';
import type { Rendering } from './rendering';

/** A quantity by its position, or other notation by its name, with what has been done to it. */
export interface Factor {
  readonly of: number | string;
  readonly isTransposed: boolean;
  readonly isInverted: boolean;
}

/** The first is written before the second, in a product that is multiplied out. */
export type Precedence = readonly [Factor, Factor];

type Turns = Omit<Factor, 'of'>;

const passesOn = /^(?:add|mul|neg|div|pow|series|integral|derivative|plusMinus)$/;

export function precedencesIn({ tree, quantityAt, factorsAt }: Rendering): Precedence[] {
  const found: Precedence[] = [];
  const visited = new Set<Node>();
  const factorsIn = (node: Node, turns: Turns): Factor[] => {
    const { op, name, args } = node;
    const position = quantityAt.get(node)?.position;
    visited.add(node);
    if (position !== undefined) return [{ of: position, ...turns }];
    if (op === 'matrix' || name === '\\ket' || name === '\\bra') return [{ of: op + name, ...turns }];
    if (op === 'function' && /^(?:transpose|adjoint)$/.test(name))
      return factorsIn(node.operand, { ...turns, isTransposed: !turns.isTransposed });
    if (op === 'pow' && node.exponent.op === 'neg')
      return factorsIn(node.base, { ...turns, isInverted: !turns.isInverted });
    const isSquare = op === 'pow' && node.base.op === 'add' && isOp(node.exponent, 'number', '2');
    const written =
      op === 'mul'
        ? args.toSorted((a, b) => a.start - b.start)
        : isSquare
          ? [node.base, node.base]
          : factorsAt.get(node);
    if (!written) {
      if (op === 'add') return args.flatMap((arg) => factorsIn(arg, turns));
      return passesOn.test(op) ? factorsIn(node.operand, turns) : [];
    }
    const parts = (turns.isTransposed === turns.isInverted ? written : written.toReversed()).map((each) =>
      factorsIn(each, turns),
    );
    parts.forEach((part, i) => {
      for (const later of parts.slice(i + 1).flat()) for (const factor of part) found.push([factor, later]);
    });
    return parts.flat();
  };
  for (const node of breadthFirst(tree))
    if (!visited.has(node)) factorsIn(node, { isTransposed: false, isInverted: false });
  return found;
}

/** The orders in which each two factors are multiplied. `nameOf` is undefined for a quantity whose order is free. */
function ordersOf(
  precedences: readonly Precedence[],
  nameOf: (position: number) => number | undefined,
): Map<string, number> {
  const orders = new Map<string, number>();
  for (const pair of precedences) {
    const [a, b] = pair.map(({ of, isTransposed, isInverted }) => {
      const name = typeof of === 'string' ? of : nameOf(of);
      return name === undefined ? undefined : `${name} ${isTransposed} ${isInverted}`;
    });
    if (a === undefined || b === undefined) continue;
    const key = a < b ? `${a},${b}` : `${b},${a}`;
    orders.set(key, (orders.get(key) ?? 0) | (a < b ? 1 : 2));
  }
  return orders;
}

/** Whether all that both formulas multiply comes in the same order. Each map gives its ordered quantities common names. */
export function keepsOrder(
  [a, b]: readonly (readonly Precedence[])[],
  [inA, inB]: readonly ReadonlyMap<number, number>[],
): boolean {
  const [ofA, ofB] = [ordersOf(a!, (at) => inA!.get(at)), ordersOf(b!, (at) => inB!.get(at))];
  // Two arrays that are written out cannot be told apart here.
  const hasTwoArrays = [...ofA.keys(), ...ofB.keys()].some((key) => /^matrix.*,matrix/.test(key));
  return !hasTwoArrays && [...ofA].every(([key, orders]) => (ofB.get(key) ?? orders) === orders);
}
