import { endOf, offsetAt, passageAt, type Place, type Position } from '../document/place';
import { restrictionsAmong } from '../equivalence/sideConditions';
import type { Formula } from '../formula/formula';
import { treeHash } from '../formula/hash';
import { printLatex } from '../formula/print';
import { parseFormula } from '../formula/read';
import type { Span } from '../tex/token';
import { restrictionsAt, withRestrictions } from '../workspace/conditions';
import { placeOf, sourceOf, symbolsAt, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import type { Statement } from './compare';
import { readTyped } from './search/typedFormula';

/** LaTeX that stands at a place in a document. */
export interface Quotation {
  readonly latex: string;
  readonly place: Place;
}

/** A span of a formula; by default the whole, which takes the modulus and the conditions that follow it along. */
export function quotationOf(occurrence: Occurrence, span: Span = occurrence.formula): Quotation {
  const { formula } = occurrence;
  const isWhole = span.start === formula.start && span.end === formula.end;
  const beside = formula.conditions.filter(({ start }) => isWhole && (start < span.start || start >= span.end));
  const latex = withRestrictions(sourceOf(occurrence, span).trim(), restrictionsAmong(beside));
  return { latex, place: placeOf(occurrence, span) };
}

/** LaTeX that reads as just one part of a formula: its source where that does, as the steps of a chain may not. */
export function quotationOfPart(occurrence: Occurrence, span: Span, { tree, restrictions }: Statement): Quotation {
  const source = sourceOf(occurrence, span).trim();
  const { standardized, conditions } = parseFormula(source, occurrence.region.macros, symbolsAt(occurrence));
  const isExact = conditions.length === 0 && treeHash(standardized) === treeHash(tree);
  return {
    latex: withRestrictions(isExact ? source : printLatex(tree), restrictions),
    place: placeOf(occurrence, span),
  };
}

/** The formula at an empty place, or the part of a region that a place covers, without delimiters. */
export function quotationAt(snapshot: Snapshot, place: Place): Quotation | undefined {
  const end = endOf(place);
  const { occurrence } = snapshot.occurrenceAt(place) ?? snapshot.occurrenceAt(end) ?? {};
  if (!occurrence) return undefined;
  const { passage, region } = occurrence;
  const inSource = (position: Position): number =>
    Math.min(Math.max(offsetAt(passage, position) - region.body.start, 0), region.source.length);
  const selected = { start: inSource(place), end: inSource(end) };
  return quotationOf(occurrence, sourceOf(occurrence, selected).trim() ? selected : undefined);
}

export interface ReadExcerpt {
  readonly formula: Formula;
  /** The formula that it was taken from, whose definitions are in force. */
  readonly around?: Occurrence;
  /** The same, if the LaTeX is the whole of it. */
  readonly occurrence?: Occurrence;
}

/**
 * Reads LaTeX that was taken from a place, or typed while the cursor was at an empty one. What was typed may also use
 * the macros of other documents, and of other projects.
 */
export function readAt(
  snapshot: Snapshot,
  latex: string,
  place?: Place,
  others: readonly Snapshot[] = [],
): ReadExcerpt {
  const isTaken = place && (place.line !== place.endLine || place.column !== place.endColumn);
  const around = isTaken ? snapshot.occurrenceAt(place)?.occurrence : undefined;
  if (around && quotationOf(around).latex === latex.trim()) {
    return { formula: { ...around.formula, conditions: restrictionsAt(snapshot, around) }, around, occurrence: around };
  }
  if (around?.region.source.includes(latex.trim())) {
    return { formula: parseFormula(latex, around.region.macros, symbolsAt(around)), around };
  }
  const document = place && snapshot.document(place.file);
  const passage = document && passageAt(document, place);
  const nearest = passage?.regions.find(({ end }) => end >= offsetAt(passage, place!)) ?? passage?.regions.at(-1);
  return {
    formula: readTyped(snapshot, latex, others, nearest && { passage: passage!, macros: nearest.macros }),
    around,
  };
}
