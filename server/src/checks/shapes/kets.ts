import type { Formula } from '../../formula/formula';
import { breadthFirst, contains, type Node } from '../../formula/tree';
import { isEquation } from '../indices/slip';
import { isReadWhole, lineOfFormula } from '../letters/line';

/** A term that is a bra, among terms that are kets, or the reverse. */
export interface OddState {
  readonly term: Node;
  readonly isKet: boolean;
}

/** Its kets less its bras. Undefined if its terms differ, or something else may turn one into the other. */
function excessOfKets(node: Node): number | undefined {
  const { op, name, args } = node;
  if (op === 'operator' && (name === '\\ket' || name === '\\bra')) return name === '\\ket' ? 1 : -1;
  if (/^(?:group|neg|div|series|integral|derivative)$/.test(op)) return excessOfKets(node.operand);
  if (op !== 'mul' && op !== 'add')
    return contains(node, (part) => part.name === '\\ket' || part.name === '\\bra') ? undefined : 0;
  const counts = args.map(excessOfKets);
  if (counts.includes(undefined)) return undefined;
  return op === 'mul' ? counts.reduce((a, b) => a! + b!) : new Set(counts).size === 1 ? counts[0] : undefined;
}

export function oddStatesIn(formula: Formula): OddState[] {
  const { glyphs } = lineOfFormula(formula);
  if (!glyphs.includes('\\ket') || !glyphs.includes('\\bra') || !isReadWhole(formula)) return [];
  return breadthFirst(formula.tree).flatMap((node) => {
    const terms = node.op === 'add' || isEquation(node) ? node.args : [];
    const [kets, bras] = [1, -1].map((count) => terms.filter((term) => excessOfKets(term) === count)) as [
      Node[],
      Node[],
    ];
    // A sum may stand between a bra and a ket without brackets.
    if (
      kets.length === 0 ||
      bras.length === 0 ||
      (node.op === 'add' && terms.indexOf(bras[0]!) < terms.indexOf(kets.at(-1)!))
    )
      return [];
    const isKet =
      kets.length < bras.length || (kets.length === bras.length && terms.indexOf(kets[0]!) > terms.indexOf(bras[0]!));
    return { term: (isKet ? kets : bras)[0]!, isKet };
  });
}
