import { changeBetween } from './change';
import { byPlace, endOf, touches, type Place, type Position } from './place';
import { withLineFeeds } from './source';

/** An edit of a file without cells, as it moves the places in it. */
export interface Move {
  /** What was replaced, and what stands for it. They start at the same position. */
  readonly from: Place;
  readonly to: Place;
  /** The characters in the longer of the two. */
  readonly length: number;
}

export function moveBetween(file: string, before: string, after: string): Move {
  const [old, fresh] = [withLineFeeds(before), withLineFeeds(after)];
  const { start, oldEnd, newEnd } = changeBetween(old, fresh);
  const first = advanced({ file, line: 1, column: 1 }, old, 0, start);
  return {
    from: placeBetween(first, advanced(first, old, start, oldEnd)),
    to: placeBetween(first, advanced(first, fresh, start, newEnd)),
    length: Math.max(oldEnd, newEnd) - start,
  };
}

/** The position of the offset `end`, from that of `start`. */
function advanced({ file, line, column }: Position, text: string, start: number, end: number): Position {
  let lineStart = start - column + 1;
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', lineStart)) {
    lineStart = at + 1;
    line++;
  }
  return { file, line, column: end - lineStart + 1 };
}

export function placeBetween({ file, line, column }: Position, end: Position): Place {
  return { file, line, column, endLine: end.line, endColumn: end.column };
}

/** The edits that undo these. */
export function movesBack(moves: readonly Move[]): Move[] {
  return moves.map(({ from, to, length }) => ({ from: to, to: from, length })).reverse();
}

/** One in what was replaced goes to the end of what stands for it. */
export function movedPosition(position: Position, { from, to }: Move): Position {
  const { file, line, column } = position;
  if (file !== from.file || byPlace(position, from) < 0) return position;
  if (byPlace(position, endOf(from)) < 0) return endOf(to);
  const shift = line === from.endLine ? to.endColumn - from.endColumn : 0;
  return { file, line: line + to.endLine - from.endLine, column: column + shift };
}

/** The same object if it stays where it is. What is typed at either end of a place is no part of it. */
export function movedPlace<Item extends Place>(place: Item, move: Move): Item {
  const { from, to } = move;
  const isOnOtherLines = place.endLine < from.line || (place.line > from.endLine && from.endLine === to.endLine);
  if (isOnOtherLines || place.file !== from.file || byPlace(endOf(place), from) <= 0) return place;
  const isInside = byPlace(from, place) <= 0 && byPlace(place, endOf(from)) < 0;
  const { line, column } = isInside ? from : movedPosition(place, move);
  const { line: endLine, column: endColumn } = movedPosition(endOf(place), move);
  const isSame =
    line === place.line && column === place.column && endLine === place.endLine && endColumn === place.endColumn;
  return isSame ? place : { ...place, line, column, endLine, endColumn };
}

export function movedBy<Item extends Place>(place: Item, moves: readonly Move[]): Item {
  return moves.reduce(movedPlace, place);
}

/** Whether any of some edits, made one after another, was in a place or at its edge. */
export function isEditedBy(place: Place, moves: readonly Move[]): boolean {
  for (const move of moves) {
    if (touches(place, move.from)) return true;
    place = movedPlace(place, move);
  }
  return false;
}

/** Where some edits were made, in the text after the last of them. */
export function placesEditedBy(moves: readonly Move[]): Place[] {
  let places: Place[] = [];
  for (const move of moves) {
    const moved = places.map((place) => movedPlace(place, move));
    const met = [move.to, ...moved.filter((place) => touches(place, move.to))];
    const joined = placeBetween(met.toSorted(byPlace)[0]!, met.map(endOf).sort(byPlace).at(-1)!);
    places = [...moved.filter((place) => !met.includes(place)), joined];
  }
  return places;
}
