// A comment at the start of a line starts a block, and so ends a paragraph, list or table. It therefore goes either
// at the end of some running text, or between two top-level blocks.
import type { Document, Passage } from '../../document/document';
import { gapsIn } from '../../document/markdown/gaps';
import { lineAt, startOfLine, textOfLine } from '../../document/place';
import { countWhile } from '../../query/lists';
import { pairQuery } from '../../query/query';
import type { Occurrence } from '../../workspace/occurrence';
import type { Spot } from './spot';

const gapsOf = pairQuery(({ path }: Document, passage: Passage): readonly number[] => gapsIn(passage, path));

export function markdownSpotAtTop(document: Document, passage: Passage): Spot {
  const [offset] = gapsOf(document, passage);
  if (offset !== undefined) return { offset, after: '\n\n' };
  const { text } = passage;
  return { offset: text.length, before: text.endsWith('\n') ? '\n' : '\n\n', after: '\n' };
}

export function markdownSpotFor(read: Occurrence): Spot {
  const { document, passage, region } = read;
  const gaps = gapsOf(document, passage);
  const gap = gaps[countWhile(gaps, (offset) => offset <= region.start) - 1];
  if (gap === region.start) return { offset: gap, after: '\n\n', isAbove: region.display };
  const inText = region.display ? endOfLineAbove(read, gap ?? 0) : endOfFormula(read);
  if (inText !== undefined && isRunningText(passage, gap ?? 0, inText)) return { offset: inText };
  // Nothing can stand above a page's title, and a comment at the end of its formula does least harm there.
  return gap === undefined ? { offset: region.end } : { offset: gap, after: '\n\n' };
}

/** Renderers disagree on where a formula ends that has spaces inside its dollars. */
function endOfFormula({ passage: { text }, region: { body, end } }: Occurrence): number | undefined {
  return /\s/.test(text[body.start - 1]! + text[body.end]!) ? undefined : end;
}

const sentenceLine = /^[ \t>]*(?:(?:[-*+]|\(?\w{1,9}[.)])[ \t]+)*[\p{L}$*].*[\p{L}.,:;，：。](?=[ \t]*$)/u;

/** The lines of a display must hold nothing else, so its comment ends the words that lead up to it. */
function endOfLineAbove({ passage, region }: Occurrence, gap: number): number | undefined {
  let line = lineAt(passage, region.start) - 1;
  if (line > 1 && /^[\s>]*$/.test(textOfLine(passage, line))) line--;
  const words = line > 0 ? sentenceLine.exec(textOfLine(passage, line))?.[0] : undefined;
  const end = startOfLine(passage, line) + (words?.length ?? 0);
  const { regions } = passage;
  const isInMath = (regions[countWhile(regions, ({ start }) => start < end) - 1]?.end ?? 0) > end;
  return words === undefined || end <= gap || isInMath ? undefined : end;
}

/** The width of a table's cells counts, and so does every character of a heading, from which its address is made. */
const tableRule = /^[ \t>]{0,80}(?=[-+=|: ]*[-=])(?:[-+=|: ]{3,})$/m;
const headingLine = /^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)*(?:#|%|```|~~~|:::|!!!|\?\?\?)/;
const raw = /\\begin\{|\{=\w+\}/;
/** These belong to what stands before them: an apostrophe, a closing quote, attributes. */
const clinging = /['"’{]/;

/** Whether an offset lies in a paragraph's own words, outside the brackets of a link, an image or a raw command. */
function isRunningText(passage: Passage, gap: number, offset: number): boolean {
  const { text, regions } = passage;
  const blankLine = /\n[ \t\r>]*\n|$/g;
  blankLine.lastIndex = offset;
  const end = blankLine.exec(text)!.index;
  const inside = regions.slice(
    countWhile(regions, ({ start }) => start < gap),
    countWhile(regions, ({ start }) => start < offset),
  );
  const before = [{ end: gap }, ...inside].map((last, i) => text.slice(last.end, inside[i]?.start ?? offset)).join('x');
  const depth = (marks: RegExp): number => before.match(marks)?.length ?? 0;
  return (
    !tableRule.test(before + text.slice(offset, end)) &&
    !headingLine.test(textOfLine(passage, lineAt(passage, offset))) &&
    !raw.test(before) &&
    !clinging.test(text[offset] ?? '') &&
    depth(/[[{]/g) <= depth(/[\]}]/g)
  );
}
