import type { Position, Range } from 'vscode-languageclient';

/** Some text that took the place of a range. */
export interface Replacement {
  readonly range: Range;
  readonly text: string;
}

function order(a: Position, b: Position): number {
  return a.line - b.line || a.character - b.character;
}

function after(start: Position, text: string): Position {
  const lines = text.split(/\r\n?|\n/);
  const character = lines.at(-1)!.length + (lines.length === 1 ? start.character : 0);
  return { line: start.line + lines.length - 1, character };
}

/**
 * Where a range stands after an edit. It takes in what is typed inside it or at its ends, but not a new line there.
 * It has no place once an edit has swallowed it with more.
 */
export function movedRange({ start, end }: Range, { range, text }: Replacement): Range | undefined {
  const [fromStart, fromEnd] = [order(range.start, start), order(range.end, end)];
  if (fromStart <= 0 && fromEnd >= 0 && (fromStart < 0 || fromEnd > 0) && order(range.start, range.end) < 0)
    return undefined;
  const newEnd = after(range.start, text);
  const shifted = ({ line, character }: Position): Position => ({
    line: line + newEnd.line - range.end.line,
    character: line === range.end.line ? character + newEnd.character - range.end.character : character,
  });
  const isApart = order(range.start, range.end) < 0 || /[\r\n]/.test(text);
  if (order(range.end, start) < Number(isApart)) return { start: shifted(start), end: shifted(end) };
  if (order(end, range.start) < Number(isApart)) return { start, end };
  return { start: fromStart < 0 ? newEnd : start, end: fromEnd > 0 ? newEnd : shifted(end) };
}
