import { signsOf, type Node } from '../../formula/tree';
import { definitionLimits } from '../../settings/limits/definitions';
import type { Occurrence } from '../occurrence';
import { countWhile } from '../place';
import { inDocument } from './position';
import * as prose from './prose';

/** The word that brings in a formula. After "where", it explains the formulas from `covers` on. */
export type Lead = { readonly word: 'let' } | { readonly word: 'where'; readonly covers: number };

export function regionIndexOf({ passage, region }: Occurrence): number {
  return countWhile(passage.regions, ({ start }) => start < region.start);
}

export function leadOf(occurrence: Occurrence): Lead | undefined {
  const { passage, region, formula, formulas } = occurrence;
  const connectives = formulas.slice(1, formulas.indexOf(formula) + 1).map(({ connective }) => connective);
  const connective = connectives.findLast((word) => word !== undefined && word !== 'and');
  if (connective === 'where') return { word: 'where', covers: inDocument(passage, region.start) };
  if (connective) return undefined;

  const at = regionIndexOf(occurrence);
  const earliest = Math.max(0, at - definitionLimits.clauseRegions);
  let first = at;
  while (first > earliest && prose.continuesList(prose.wordsBefore(passage, first))) {
    if (prose.endsSentence(passage.regions[first - 1]!, '')) break;
    first--;
  }
  const explained = explainedRegion(occurrence, at, earliest);
  if (explained !== undefined) return { word: 'where', covers: inDocument(passage, passage.regions[explained]!.start) };
  const before = prose.wordsBefore(passage, first);
  if (prose.saysWhere(before)) return { word: 'where', covers: inDocument(passage, region.start) };
  return prose.saysLet(before) ? { word: 'let' } : undefined;
}

/** The formula that a "where" follows earlier in the same sentence. */
function explainedRegion({ passage }: Occurrence, at: number, earliest: number): number | undefined {
  for (let i = at - 1; i >= earliest; i--) {
    const region = passage.regions[i]!;
    const after = prose.wordsAfter(passage, i);
    if (!prose.isReadWhole(passage, i) || prose.endsSentence(region, after.replace(/^[\s.]+/, ''))) {
      return undefined;
    }
    if (prose.opensWhereClause(after)) return i;
    if (prose.endsSentence(region, after)) return undefined;
  }
  return undefined;
}

export function isAlternative({ formula, formulas }: Occurrence): boolean {
  return formula.connective === 'or' || formulas[formulas.indexOf(formula) + 1]?.connective === 'or';
}

const inequalitySigns = new Set(['<', '>', '\\le', '\\ge', '\\ne']);

export function isInequality(node: Node): boolean {
  return node.op === 'relation' && signsOf(node).every((sign) => inequalitySigns.has(sign));
}

/** The conditions beside a formula, and one in the prose right after or before it: "for $k < 1$". */
export function conditionsOf(occurrences: readonly Occurrence[], at: number): readonly Node[] {
  const occurrence = occurrences[at]!;
  const { passage, formula, formulas } = occurrence;
  const next = occurrences[at + formulas.length - formulas.indexOf(formula)];
  const isNextRegion = next?.passage === passage && !next.region.display;
  const region = regionIndexOf(occurrence);
  if (isNextRegion && prose.leadsToCondition(prose.wordsAfter(passage, region))) {
    return [...formula.conditions, next.formula.tree];
  }
  const previous = occurrences[at - 1 - formulas.indexOf(formula)];
  const isPremise =
    previous?.passage === passage &&
    isInequality(previous.formula.tree) &&
    prose.leadsToConsequence(prose.wordsBefore(passage, region)) &&
    prose.endsWithConditionWord(prose.wordsBefore(passage, region - 1));
  return isPremise ? [...formula.conditions, previous.formula.tree] : formula.conditions;
}
