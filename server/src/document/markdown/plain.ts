import type { Source } from '../source';
import { headingMark, type Mark } from './mark';
import { measures } from './spans';

const headingLine = /^(#{1,6}) [^\s#][^\r\n#]*(?=\r?\n|$)/;
const itemMarker = /^(?:[-*+]|\d{1,9}[.)]) {1,4}(?=\S)/;
/** A line that may start anything but a paragraph. */
const blockLine = /^[ \t]*(?:[>#]|(?:[-*+]|\d+[.)])(?:\s|$)|[-*_][-*_ \t]*$|```|~~~)/m;
const indentedOrSeveral = /^(?:[ \t]*\r?\n)?[ \t]+[^ \t\r\n]|\n[ \t\r]*\n[ \t]*[^ \t\r\n]/;
const spanStart = /[$\\<{\]:]|`+/g;
const backticks = /`+/g;
const escapable = /[!-/:-@[-`{-~]/;

/**
 * The marks of a piece that is one paragraph, alone, under a heading or as a list item; undefined for any other. Most
 * pieces are, and having no blocks to tell apart they give the same marks without remark, several times faster.
 */
export function readPlainPiece(source: Source, masked: string): Mark[] | undefined {
  const [heading = '', hashes = ''] = headingLine.exec(masked) ?? [];
  const marker = itemMarker.exec(masked)?.[0] ?? '';
  const paragraph = masked.slice(heading.length + marker.length);
  if (blockLine.test(paragraph) || indentedOrSeveral.test(paragraph)) return undefined;
  const marks: Mark[] = [];
  if (heading !== '') {
    const written = source.text.slice(hashes.length + 1, heading.length);
    marks.push(headingMark(hashes.length, written, { start: 0, end: heading.length }));
    readSpans(source, heading, 0, marks);
  } else if (marker !== '') {
    marks.push({ kind: 'item', start: 0, end: source.lineEnd(masked.trimEnd().length) });
  }
  readSpans(source, masked, heading.length + marker.length, marks);
  return marks;
}

/** `masked` ends where the paragraph does. */
function readSpans(source: Source, masked: string, from: number, marks: Mark[]): void {
  spanStart.lastIndex = from;
  for (let match = spanStart.exec(masked); match && !source.isExhausted; match = spanStart.exec(masked)) {
    const { 0: opener, index } = match;
    const mark = measures[opener]?.(source, index);
    if (mark && mark.end <= masked.length) {
      if (mark.kind !== 'plain' && mark.kind !== 'hidden') marks.push(mark);
      spanStart.lastIndex = mark.end;
    } else if (opener.startsWith('`')) {
      spanStart.lastIndex = codeSpanEnd(source, masked, opener, spanStart.lastIndex);
    } else if (opener === '\\' && escapable.test(masked[index + 1] ?? '')) {
      spanStart.lastIndex++;
    }
  }
}

/** Backticks that find no partner of their length are plain text. */
function codeSpanEnd(source: Source, masked: string, opener: string, from: number): number {
  backticks.lastIndex = from;
  for (let match = backticks.exec(masked); match; match = backticks.exec(masked)) {
    if (match[0] === opener) return backticks.lastIndex;
  }
  source.spend(masked.length - from);
  return from;
}
