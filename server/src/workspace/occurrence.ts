import type { Block, Document, Passage, Region } from '../document/document';
import type { Formula } from '../formula/formula';
import type { Span } from '../tex/token';
import { countWhile, placeIn, type Place } from './place';

/** A region as it was read. Regions with the same source and macros share their `Formula` objects. */
export interface ReadRegion {
  readonly document: Document;
  readonly passage: Passage;
  readonly region: Region;
  readonly formulas: readonly Formula[];
}

/** One formula at one place. It is the same object for as long as its document does not change. */
export interface Occurrence extends ReadRegion {
  readonly formula: Formula;
}

/** The place of a span that counts from the start of the region's source; by default, of the whole formula. */
export function placeOf(occurrence: Occurrence, span: Span = occurrence.formula): Place {
  return placeInRegion(occurrence, span);
}

export function placeInRegion({ document, passage, region }: ReadRegion, { start, end }: Span): Place {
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
export function blocksAround({ passage, region }: ReadRegion): Block[] {
  const begun = countWhile(passage.blocks, (block) => block.start <= region.start);
  const around: Block[] = [];
  for (let i = 0; i < begun; i++) if (passage.blocks[i]!.end >= region.end) around.push(passage.blocks[i]!);
  return around;
}

/** The title of the innermost section. In a notebook, a heading also covers the cells after its own. */
export function headingOf(read: ReadRegion): string | undefined {
  const isSection = (block: Block): boolean => block.kind === 'section';
  const own = blocksAround(read).findLast(isSection);
  if (own) return own.name;
  const earlierCells = read.document.passages.slice(0, read.document.passages.indexOf(read.passage));
  return earlierCells.flatMap((passage) => passage.blocks).findLast(isSection)?.name;
}
