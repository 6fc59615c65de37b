import type { Document, Passage, Region } from '../document/document';
import type { Edit, Finding, Fix } from '../findings/finding';
import { lineAt, placeIn, startOfLine, textOfLine } from '../workspace/place';
import type { Snapshot } from '../workspace/snapshot';

/** The quick fixes for a finding: its own, if it has one, then the two ways to silence it. */
export function fixesFor(snapshot: Snapshot, finding: Finding): Fix[] {
  const found = snapshot.occurrenceAt(finding);
  if (!found) return [];
  const { document, passage, region } = found.occurrence;
  return [
    ...(finding.fix ? [finding.fix] : []),
    { title: `Ignore ${finding.code} here`, edits: [ignoreHere(document, passage, region, finding.code)] },
    { title: `Ignore ${finding.code} in this file`, edits: [ignoreInFile(document, passage, finding.code)] },
  ];
}

/** Indentation, quote marks and a list item's marker. */
const margin = /^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?/;

function ignoreHere(document: Document, passage: Passage, region: Region, code: string): Edit {
  const directive = comment(document, `eqlens-ignore ${code}`);
  const line = lineAt(passage, region.start);
  const lineStart = startOfLine(passage, line);
  const lead = (document.language === 'latex' ? /^[ \t]*/ : margin).exec(textOfLine(passage, line))![0];
  const ownLine = directive + lineEnd(passage) + lead.replace(/[^\s>]/g, ' ');
  if (document.language !== 'latex') {
    // In the middle of a line, a line of its own would break the paragraph, heading or table.
    return insertion(document, passage, region.start, region.start === lineStart + lead.length ? ownLine : directive);
  }
  const startsInMath = passage.regions.some((other) => other.start < lineStart && other.end > lineStart);
  return insertion(document, passage, startsInMath ? region.start : lineStart + lead.length, ownLine);
}

/** At the top, below what has to come first: a `% !TEX` line or front matter. */
function ignoreInFile(document: Document, passage: Passage, code: string): Edit {
  const directive = comment(document, `eqlens-ignore-file ${code}`);
  const newline = lineEnd(passage);
  if (document.language === 'latex') {
    return insertion(document, passage, /^(?:%\s*[!&].*\r?\n)*/.exec(passage.text)![0].length, directive + newline);
  }
  const frontMatter = /^---\r?\n[^]*?\n(?:---|\.\.\.)[ \t]*\r?\n/.exec(passage.text)?.[0] ?? '';
  return insertion(document, passage, frontMatter.length, directive + newline + newline);
}

function comment(document: Document, text: string): string {
  return document.language === 'latex' ? `% ${text}` : `<!-- ${text} -->`;
}

function lineEnd(passage: Passage): string {
  return passage.text.includes('\r\n') ? '\r\n' : '\n';
}

function insertion(document: Document, passage: Passage, offset: number, newText: string): Edit {
  return { ...placeIn(document, passage, { start: offset, end: offset }), newText };
}
