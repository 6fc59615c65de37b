import type { Document, Passage } from '../document/document';
import type { Span } from '../tex/token';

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

const lineStartsOfPassage = new WeakMap<Passage, number[]>();

function lineStarts(passage: Passage): number[] {
  let starts = lineStartsOfPassage.get(passage);
  if (!starts) {
    starts = [0];
    for (const end of passage.text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
    lineStartsOfPassage.set(passage, starts);
  }
  return starts;
}

/** How many items at the front of a sorted list pass the test. */
export function countWhile<T>(items: readonly T[], test: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function lineAt(passage: Passage, offset: number): number {
  return countWhile(lineStarts(passage), (start) => start <= offset);
}

/** The offset at which a line starts; the end of the text for a line past the last. */
export function startOfLine(passage: Passage, line: number): number {
  return lineStarts(passage)[line - 1] ?? passage.text.length;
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
  return {
    file: document.path,
    ...(passage.cell !== undefined && { cell: passage.cell }),
    line,
    column: start - startOfLine(passage, line) + 1,
    endLine,
    endColumn: end - startOfLine(passage, endLine) + 1,
  };
}

/** Path order, then document order. */
export function byPlace(a: Position, b: Position): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.cell ?? 0) - (b.cell ?? 0) || a.line - b.line || a.column - b.column;
}

export function endOf(place: Place): Position {
  return { ...place, line: place.endLine, column: place.endColumn };
}

/** Whether two places overlap or meet. */
export function touches(a: Place, b: Place): boolean {
  return a.file === b.file && byPlace(a, endOf(b)) <= 0 && byPlace(b, endOf(a)) <= 0;
}

/** The empty place at the start of a file, or of one of its lines. */
export function startOf(file: string, line = 1, cell?: number): Place {
  return { file, cell, line, column: 1, endLine: line, endColumn: 1 };
}
