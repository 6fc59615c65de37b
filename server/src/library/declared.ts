import type { Formula } from '../formula/formula';
import type { Traits } from '../formula/letters/traits';
import { parseFormula } from '../formula/read';
import { standardize } from '../formula/standardize';
import { mapOperands, withTraits, type Node } from '../formula/tree';
import type { Declaration } from '../paragraphs/declaration';
import { traitsOfUses } from '../symbols/resolve';
import { usesAmong } from '../symbols/uses';
import type { Macros } from '../tex/macros';

/** All that some words say of a symbol. */
export function traitsDeclared({ kind, likelyKind, properties = [], dependsOn = [], shape }: Declaration): Traits {
  return { kind: kind ?? likelyKind ?? 'unknown', properties, dependsOn, isSure: true, ...(shape && { shape }) };
}

/** Brackets after a constant hold a factor. A number has these traits only while it is parsed, so p(1 - p) is a product. */
const neverCalled: Traits = { kind: 'number', properties: ['constant'], dependsOn: [], isSure: true };

/** A formula as it would read in a document that declares its symbols: the tree has only the traits that bear on it. */
export function parseDeclared(latex: string, declared: ReadonlyMap<string, Traits>, macros: Macros): Formula {
  const forParsing = (name: string): Traits | undefined => {
    const traits = declared.get(name);
    return traits?.kind === 'number' && traits.dependsOn.length === 0 && !/^(?:e|\\pi)$/.test(name)
      ? neverCalled
      : undefined;
  };
  const uses = usesAmong([parseFormula(latex, macros, { traitsOf: (name) => forParsing(name) ?? declared.get(name) })]);
  const bearing = traitsOfUses(uses, (position) => {
    const traits = declared.get(uses.symbols[position]!.name);
    return traits && { ...traits, source: 'configured', variesWith: [] };
  });
  const formula = parseFormula(latex, macros, { traitsOf: (name) => bearing?.get(name) ?? forParsing(name) });
  const plain = (node: Node): Node =>
    node.traits === neverCalled ? withTraits(node, undefined) : mapOperands(node, plain);
  const tree = plain(formula.tree);
  return { ...formula, tree, standardized: standardize(tree) };
}
