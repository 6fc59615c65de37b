import type { Document, Passage } from '../document/document';
import { countWhile } from '../query/lists';
import { query } from '../query/query';
import type { Span } from '../tex/token';
import { withLineFeeds } from './source';

/** Lines and UTF-16 columns count from 1, inside the cell if there is one. */
export interface Position {
  /** Absolute, with forward slashes. */
  readonly file: string;
  readonly cell?: number;
  readonly line: number;
  readonly column: number;
}

/** The end is exclusive. */
export interface Place extends Position {
  readonly endLine: number;
  readonly endColumn: number;
}

const lineStarts = query(({ text }: Passage) => {
  const starts = [0];
  const lines = withLineFeeds(text);
  for (let end = lines.indexOf('\n'); end >= 0; end = lines.indexOf('\n', end + 1)) starts.push(end + 1);
  return starts;
});

export function lineAt(passage: Passage, offset: number): number {
  return (passage.linesAbove ?? 0) + countWhile(lineStarts(passage), (start) => start <= offset);
}

/** The offset at which a line starts; the end of the text for a line past the last. */
export function startOfLine(passage: Passage, line: number): number {
  return lineStarts(passage)[line - 1 - (passage.linesAbove ?? 0)] ?? passage.text.length;
}

export function textOfLine(passage: Passage, line: number): string {
  return passage.text.slice(startOfLine(passage, line), startOfLine(passage, line + 1)).replace(/[\r\n]+$/, '');
}

export function offsetAt(passage: Passage, { line, column }: Position): number {
  return Math.min(startOfLine(passage, line) + column - 1, startOfLine(passage, line + 1));
}

export function passageAt(document: Document, { cell }: Position): Passage | undefined {
  return document.passages.find((passage) => passage.cell === cell);
}

/** The place of a span that counts from the start of its passage. */
export function placeIn(document: Document, passage: Passage, { start, end }: Span): Place {
  const line = lineAt(passage, start);
  const endLine = lineAt(passage, end);
  const column = start - startOfLine(passage, line) + 1;
  const endColumn = end - startOfLine(passage, endLine) + 1;
  const [file, { cell }] = [document.path, passage];
  return cell === undefined
    ? { file, line, column, endLine, endColumn }
    : { file, cell, line, column, endLine, endColumn };
}

/** Path order, then document order. */
export function byPlace(a: Position, b: Position): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.cell ?? 0) - (b.cell ?? 0) || a.line - b.line || a.column - b.column;
}

export function endOf({ file, cell, endLine, endColumn }: Place): Position {
  return { file, cell, line: endLine, column: endColumn };
}

/** Whether two places overlap or meet. */
export function touches(a: Place, b: Place): boolean {
  if (a.file !== b.file || a.endLine < b.line || b.endLine < a.line) return false;
  return byPlace(a, endOf(b)) <= 0 && byPlace(b, endOf(a)) <= 0;
}

/** The empty place at the start of a file, or of one of its lines. */
export function startOf(file: string, line = 1, cell?: number): Place {
  return { file, cell, line, column: 1, endLine: line, endColumn: 1 };
}

/** Longer than any passage, so that one number orders the places in all the cells of a notebook. */
export const longestPassage = 2 ** 32;

/** An offset in a passage as an offset in its whole document. */
export function inDocument(passage: Passage, offset: number): number {
  return (passage.cell ?? 0) * longestPassage + offset;
}
