import { documentLimits } from '../../settings/limits/documents';
import { exhausted, Source } from '../source';
import { readBlocks } from './blocks';
import type { Mark } from './mark';
import type { Piece } from './pieces';
import { readPlainPiece } from './plain';

const mayHoldMarks = /[$\\]|\{math\}|<!--|\/\*|\{\{<|\{%|^#/m;
const tooDeep = new RegExp(`^(?:[ \\t]*(?:>|[-*+][ \\t]|\\d+[.)][ \\t])){${documentLimits.markdownDepth + 1}}`, 'm');

/** The marks of a piece in order, counted from its start. */
export function parsePiece({ text, masked }: Piece): Mark[] {
  if (!mayHoldMarks.test(text)) return [];
  const source = new Source(text);
  const commonMark = asCommonMark(masked);
  const marks = readPlainPiece(source, commonMark) ?? refusalOf(commonMark) ?? readBlocks(source, commonMark);
  return source.isExhausted ? [problem(exhausted)] : marks;
}

/** What remark would take too long over. */
function refusalOf(masked: string): Mark[] | undefined {
  const { markdownDepth, markdownBlockLines } = documentLimits;
  if (tooDeep.test(masked)) return [problem(`lists and quotes nest deeper than the limit of ${markdownDepth}`)];
  if (masked.trimEnd().split('\n').length <= markdownBlockLines) return undefined;
  return [problem(`a block is longer than the limit of ${markdownBlockLines.toLocaleString('en')} lines`)];
}

function problem(reason: string): Mark {
  return { kind: 'problem', reason, start: 0, end: 0 };
}

/**
 * What other dialects indent like a list item: MkDocs' admonitions and tabs, and Pandoc's footnotes, definitions and
 * lettered lists.
 */
const itemStart =
  /^(?:(?:!!!|\?\?\?|===)(?=[ +])|\[\^[^\]\s]{1,50}\]:|: |(?:\(?(?:[a-zA-Z]|[ivx]{2,4}|@\w{0,30})\)|\(\d{1,3}\)|(?:[a-z#]|[ivx]{2,4})\.)(?= ))/;

function asCommonMark(masked: string): string {
  return masked.replace(itemStart, (start) => '- '.padEnd(start.length, 'x'));
}
