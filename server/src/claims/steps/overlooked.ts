import { decideValues } from '../../evaluate/compare';
import type { EvaluationOptions } from '../../evaluate/options';
import { isUsually } from '../../formula/letters/conventions';
import { orderedFactorsIn, varyingSymbolsIn } from '../../formula/letters/marks';
import type { Traits } from '../../formula/letters/traits';
import { contains, mapOperands, withTraits, type Node } from '../../formula/tree';

/** What the table says of some symbols that arithmetic with plain numbers ignores. */
export interface Overlooked {
  readonly fact: 'order' | 'dependence';
  readonly names: readonly string[];
  /** Whether all of it was said or shown close enough for a warning. */
  readonly isSure: boolean;
}

export function overlookableIn(a: Node, b: Node): Overlooked | undefined {
  const ordered = [a, b].flatMap(orderedFactorsIn);
  const symbols = ordered.length > 0 ? ordered : [a, b].flatMap(varyingSymbolsIn);
  if (symbols.length === 0) return undefined;
  const names = [...new Set(symbols.map(({ name }) => name))].sort();
  return {
    fact: ordered.length > 0 ? 'order' : 'dependence',
    names,
    isSure: symbols.every(({ traits }) => traits!.isSure),
  };
}

export function listInWords(names: readonly string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names.join('');
}

/** "A and B commute", "r is constant" */
export function conditionInWords({ fact, names }: Pick<Overlooked, 'fact' | 'names'>): string {
  return `${listInWords(names)} ${fact === 'order' ? 'commute' : names.length > 1 ? 'are constant' : 'is constant'}`;
}

const anyMatrix: Traits = { kind: 'matrix', properties: [], dependsOn: [], isSure: false };

/** The capitals of an identity that would be none if those of unknown kind were matrices. */
export function capitalsThatMustCommute(a: Node, b: Node, options: EvaluationOptions): string[] | undefined {
  const isOpen = ({ op, name, traits }: Node): boolean => op === 'symbol' && !traits && isUsually(name, 'capital');
  if (!contains(a, isOpen) || !contains(b, isOpen)) return undefined;
  const asMatrices = (node: Node): Node =>
    isOpen(node)
      ? withTraits(node, anyMatrix)
      : node.op === 'call' || node.op === 'index'
        ? node
        : mapOperands(node, asMatrices);
  const [first, second] = [asMatrices(a), asMatrices(b)];
  const overlooked = overlookableIn(first, second);
  if (overlooked?.fact !== 'order') return undefined;
  const decision = decideValues(first, second, options);
  return decision.kind === 'unequal' && decision.conclusive ? [...overlooked.names] : undefined;
}
