import type { Formula } from '../formula/formula';
import { familyOf, type Traits } from '../formula/letters/traits';
import { parseFormula } from '../formula/read';
import { standardize } from '../formula/standardize';
import { mapOperands, withTraits, type Node } from '../formula/tree';
import type { Declaration } from '../paragraphs/declaration';
import { traitsOfUses } from '../symbols/resolve';
import { usesAmong } from '../symbols/uses';
import type { Macros } from '../tex/macros';

export interface DeclaredFormula extends Formula {
  /** Of its symbols, as the table files them. */
  readonly names: ReadonlySet<string>;
}

/** All that some words say of a symbol. */
export function traitsDeclared({ kind, likelyKind, properties = [], dependsOn = [], shape }: Declaration): Traits {
  return { kind: kind ?? likelyKind ?? 'unknown', properties, dependsOn, isSure: true, ...(shape && { shape }) };
}

/** Brackets after a constant hold a factor. A number has these traits only while it is parsed, so p(1 - p) is a product. */
const neverCalled: Traits = { kind: 'number', properties: ['constant'], dependsOn: [], isSure: true };

/** A formula as it would read in a document that declares its symbols: the tree has only the traits that bear on it. */
export function parseDeclared(latex: string, declared: ReadonlyMap<string, Traits>, macros: Macros): DeclaredFormula {
  const traitsOf = (name: string): Traits | undefined => {
    const traits = declared.get(name);
    return traits?.kind === 'number' && traits.dependsOn.length === 0 ? neverCalled : traits;
  };
  const formula = parseFormula(latex, macros, { traitsOf });
  const uses = usesAmong([formula]);
  const bearing = traitsOfUses(uses, (position) => {
    const traits = declared.get(uses.symbols[position]!.name);
    return traits && { ...traits, source: 'configured', variesWith: [] };
  });
  const marked = (node: Node, indices = 0): Node => {
    const traits = node.traits && bearing?.get(familyOf(node.name, indices));
    // The traits of e or π are what makes it a symbol and no constant.
    if (node.traits) return traits || indices > 0 || !/^(?:e|\\pi)$/.test(node.name) ? withTraits(node, traits) : node;
    return mapOperands(node, (arg) => marked(arg, node.op === 'index' && arg === node.base ? node.args.length - 1 : 0));
  };
  const tree = marked(formula.tree);
  const standardized = tree === formula.tree ? formula.standardized : standardize(tree);
  return { ...formula, tree, standardized, names: new Set(uses.symbols.map(({ name }) => name)) };
}
