import type { Node } from '../formula/tree';

/** Pairs of nodes that play the same part in both trees. */
type Pairing = readonly (readonly [Node, Node])[];

/** Operators whose operands are told apart by what they are, not by where they stand. */
const freelyOrdered = new Set(['add', 'mul', 'relation']);

function longest(pairings: readonly Pairing[]): Pairing {
  return pairings.reduce((best, pairing) => (pairing.length > best.length ? pairing : best), []);
}

/**
 * The nodes of two trees that have a counterpart in the other; the rest are the differences. A symbol's counterpart
 * may have the name that `renaming` gives it. The work grows with the product of the trees' sizes.
 */
export function sharedNodes(a: Node, b: Node, renaming: Readonly<Record<string, string>> = {}): [Set<Node>, Set<Node>] {
  const names = new Map(Object.entries(renaming));
  const known = new Map<Node, Map<Node, Pairing>>();

  function alike(left: Node, right: Node): boolean {
    const name = left.op === 'symbol' ? (names.get(left.name) ?? left.name) : left.name;
    return left.op === right.op && name === right.name;
  }

  function pairOperands(left: Node, right: Node): Pairing {
    if (!freelyOrdered.has(left.op) && !freelyOrdered.has(right.op)) {
      return left.args.flatMap((operand, index) => (right.args[index] ? pair(operand, right.args[index]) : []));
    }
    const offers = left.args.flatMap((first) =>
      right.args.map((second) => ({ first, second, pairing: pair(first, second), same: alike(first, second) })),
    );
    offers.sort((one, other) => other.pairing.length - one.pairing.length || Number(other.same) - Number(one.same));
    const [takenLeft, takenRight] = [new Set<Node>(), new Set<Node>()];
    return offers.flatMap(({ first, second, pairing }) => {
      if (takenLeft.has(first) || takenRight.has(second)) return [];
      takenLeft.add(first);
      takenRight.add(second);
      return pairing;
    });
  }

  function pair(left: Node, right: Node): Pairing {
    const row = known.get(left) ?? new Map<Node, Pairing>();
    known.set(left, row);
    const pairing =
      row.get(right) ??
      longest([
        [...(alike(left, right) ? [[left, right] as const] : []), ...pairOperands(left, right)],
        // One side may have an operator more, such as a minus sign, around what the two share.
        ...left.args.map((operand) => pair(operand, right)),
        ...right.args.map((operand) => pair(left, operand)),
      ]);
    row.set(right, pairing);
    return pairing;
  }

  const pairing = pair(a, b);
  return [new Set(pairing.map(([left]) => left)), new Set(pairing.map(([, right]) => right))];
}
