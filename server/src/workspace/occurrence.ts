import type { Block, Document, Passage, Region } from '../document/document';
import { inDocument, placeIn, type Place } from '../document/place';
import type { Formula } from '../formula/formula';
import { traitsIn } from '../formula/letters/marks';
import type { Symbols } from '../formula/letters/traits';
import type { PlacedRegion } from '../paragraphs/paragraph';
import { countWhile } from '../query/lists';
import type { Span } from '../tex/token';

/** One formula at one place. Regions with the same source, macros and symbols share their `Formula` objects. */
export interface Occurrence {
  readonly document: Document;
  readonly passage: Passage;
  readonly region: Region;
  /** The region in its paragraph. */
  readonly placed: PlacedRegion;
  /** All those of the region. */
  readonly formulas: readonly Formula[];
  readonly formula: Formula;
}

/** The place of a span that counts from the start of the region's source; by default, of the whole formula. */
export function placeOf({ document, passage, region, formula }: Occurrence, { start, end }: Span = formula): Place {
  return placeIn(document, passage, { start: region.body.start + start, end: region.body.start + end });
}

/** The source of a span, unexpanded; by default, of the whole formula. */
export function sourceOf(occurrence: Occurrence, span: Span = occurrence.formula): string {
  return occurrence.region.source.slice(span.start, span.end);
}

export function labelOf({ formula, region }: Occurrence): string | undefined {
  return formula.label ?? region.label;
}

/** The sections, environments and list items around a region, outermost first. */
export function blocksAround({ passage, region }: Occurrence): Block[] {
  const begun = countWhile(passage.blocks, (block) => block.start <= region.start);
  const around: Block[] = [];
  for (let i = 0; i < begun; i++) if (passage.blocks[i]!.end >= region.end) around.push(passage.blocks[i]!);
  return around;
}

/** The title of the innermost section. In a notebook, a heading also covers the cells after its own. */
export function headingOf(occurrence: Occurrence): string | undefined {
  const isSection = (block: Block): boolean => block.kind === 'section';
  const own = blocksAround(occurrence).findLast(isSection);
  if (own) return own.name;
  const earlierCells = occurrence.document.passages.slice(0, occurrence.document.passages.indexOf(occurrence.passage));
  return earlierCells.flatMap((passage) => passage.blocks).findLast(isSection)?.name;
}

/** Where a formula starts, as an offset in its whole document. */
export function offsetOf({ passage, region, formula }: Occurrence): number {
  return inDocument(passage, region.body.start + formula.start);
}
/** Its position among all those of its document. */
export function positionAmong(all: readonly Occurrence[], { passage, region, formulas, formula }: Occurrence): number {
  return countBefore(all, passage, region) + formulas.indexOf(formula);
}

/** Those of one region, out of all those of its document. */
export function inRegion(all: readonly Occurrence[], passage: Passage, region: Region): Occurrence[] {
  const first = countBefore(all, passage, region);
  return all[first]?.region === region ? all.slice(first, first + all[first].formulas.length) : [];
}

function countBefore(all: readonly Occurrence[], passage: Passage, region: Region): number {
  const offset = inDocument(passage, region.start);
  return countWhile(all, (other) => inDocument(other.passage, other.region.start) < offset);
}
/** What the table says of the symbols of a region, for reading a part or a variant of it. */
export function symbolsAt({ formulas }: Occurrence): Symbols {
  const known = new Map(formulas.flatMap(({ tree }) => [...traitsIn(tree)]));
  return { traitsOf: (name) => known.get(name) };
}
