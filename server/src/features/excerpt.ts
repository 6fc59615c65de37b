import type { Formula } from '../formula/formula';
import { parseFormula } from '../formula/read';
import { type Occurrence, placeInRegion, sourceOf } from '../workspace/occurrence';
import { offsetAt, passageAt, type Place, type Position } from '../workspace/place';
import type { Snapshot } from '../workspace/snapshot';
import { readTyped } from './search/typedFormula';

/** LaTeX that stands at a place in a document. */
export interface Quotation {
  readonly latex: string;
  readonly place: Place;
}

/** The formula at an empty place, or the part of a region that a place covers, without delimiters. */
export function quotationAt(snapshot: Snapshot, place: Place): Quotation | undefined {
  const end = { ...place, line: place.endLine, column: place.endColumn };
  const { occurrence } = snapshot.occurrenceAt(place) ?? snapshot.occurrenceAt(end) ?? {};
  if (!occurrence) return undefined;
  const { passage, region, formula } = occurrence;
  const inSource = (position: Position): number =>
    Math.min(Math.max(offsetAt(passage, position) - region.body.start, 0), region.source.length);
  const selected = { start: inSource(place), end: inSource(end) };
  const span = sourceOf(occurrence, selected).trim() ? selected : formula;
  return { latex: sourceOf(occurrence, span).trim(), place: placeInRegion(occurrence, span) };
}

export interface ReadExcerpt {
  readonly formula: Formula;
  /** The formula at the position, whose definitions are in force. */
  readonly around?: Occurrence;
  /** The same, if the LaTeX is the whole of it. */
  readonly occurrence?: Occurrence;
}

/** Reads LaTeX with the macros in force at a position. */
export function readAt(snapshot: Snapshot, latex: string, position?: Position): ReadExcerpt {
  const around = position && snapshot.occurrenceAt(position)?.occurrence;
  if (around && sourceOf(around).trim() === latex.trim())
    return { formula: around.formula, around, occurrence: around };
  const document = position && snapshot.document(position.file);
  const passage = document && passageAt(document, position);
  const nearest = passage?.regions.find(({ end }) => end >= offsetAt(passage, position!)) ?? passage?.regions.at(-1);
  return {
    formula: nearest ? parseFormula(latex, nearest.macros, snapshot.settings.symbols) : readTyped(snapshot, latex),
    around,
  };
}
