// Trees carry what the table says of their symbols, so that it goes with them wherever they are compared.

import { standardize } from '../standardize';
import {
  breadthFirst,
  containsAmong,
  containsOp,
  makeNode,
  mapOperands,
  traitsMask,
  withArgs,
  withTraits,
  type Node,
} from '../tree';
import { familyOf, hasProperty, isOrdered, type Traits } from './traits';

export function hasTraits(tree: Node): boolean {
  return containsAmong(tree, traitsMask, ({ op, traits }) => op === 'symbol' && traits !== undefined);
}

/** A tree as convention alone would have it. `known` lets many variants of one tree share their results. */
export function withoutTraits(tree: Node, known?: Map<Node, Node>): Node {
  const { op, name, traits, mask } = tree;
  if ((mask & traitsMask) === 0) return tree;
  let plain = known?.get(tree);
  if (plain) return plain;
  if (op !== 'symbol' || !traits) plain = mapOperands(tree, (arg) => withoutTraits(arg, known));
  else plain = makeNode(name === 'e' || name === '\\pi' ? 'constant' : op, name, undefined, tree);
  known?.set(tree, plain);
  return plain;
}

/** The symbols of a tree that have traits, by the names that the table files them under. */
export function traitsIn(tree: Node, found = new Map<string, Traits>()): Map<string, Traits> {
  if ((tree.mask & traitsMask) === 0) return found;
  const letter = tree.op === 'index' ? tree.base : tree;
  const isLetter = letter.args.length === 0;
  if (letter.traits) found.set(familyOf(letter.name, Math.max(0, tree.args.length - 1)), letter.traits);
  for (const arg of isLetter ? tree.args.slice(1) : tree.args) traitsIn(arg, found);
  return found;
}

/**
 * A standardized tree, with the traits that only another gives its symbols. Factors that were sorted as numbers go back
 * to the order in which they were written.
 */
export function withTraitsOf(other: Node, tree: Node): Node {
  if (!hasTraits(other)) return tree;
  const known = traitsIn(other);
  const marked = (node: Node, indices = 0): Node => {
    const traits = node.op === 'symbol' && !node.traits && known.get(familyOf(node.name, indices));
    if (traits) return withTraits(node, traits);
    const fresh = mapOperands(node, (arg) =>
      marked(arg, node.op === 'index' && arg === node.base ? node.args.length - 1 : 0),
    );
    return fresh === node || node.op !== 'mul'
      ? fresh
      : withArgs(
          fresh,
          fresh.args.toSorted((a, b) => a.start - b.start),
        );
  };
  const fresh = marked(tree);
  return fresh === tree ? tree : standardize(fresh);
}

/** The symbols in a tree that the table says do not commute, where their order could matter. */
export function orderedFactorsIn(tree: Node): Node[] {
  if ((tree.mask & traitsMask) === 0) return [];
  const isOrderedLetter = ({ traits }: Node): boolean => isOrdered(traits?.kind) && !hasProperty(traits, 'commuting');
  const lettersIn = (node: Node): Node[] => breadthFirst(node).filter(isOrderedLetter);
  return breadthFirst(tree).flatMap((node) => {
    const isRepeated = node.op === 'pow' && node.base.op !== 'symbol';
    const factors = node.op === 'mul' || node.op === 'div' ? node.args : isRepeated ? [node.base, node.base] : [];
    const letters = factors.map(lettersIn).filter(({ length }) => length > 0);
    const all = letters.flat();
    const mayDiffer =
      all.some(({ name }) => name !== all[0]!.name) && all.some(({ traits }) => traits!.kind !== 'vector');
    return letters.length > 1 && mayDiffer ? all : [];
  });
}

/** The symbols in a tree that the table says vary. */
export function varyingSymbolsIn(tree: Node): Node[] {
  if ((tree.mask & traitsMask) === 0) return [];
  const hasDerivative = containsOp(tree, 'derivative');
  const varies = ({ traits }: Node): boolean =>
    Boolean(traits?.dependsOn.length) || (traits?.kind === 'function' && hasDerivative);
  return breadthFirst(tree).filter(varies);
}
