import type { Passage, Region } from '../document/document';
import { proseLimits } from '../settings/limits/prose';
import type { Span } from '../tex/token';

/** Where a paragraph starts, and the position of its first region among those of its passage. */
export interface Opening {
  readonly start: number;
  readonly first: number;
}

export interface ParagraphSpan extends Span, Opening {
  readonly regions: readonly Region[];
}

const blankLine = /\n[^\S\n]*(?:>[^\S\n]*)*\n[\s>]*/g;
const blankLineOrSentenceEnd = new RegExp(`${blankLine.source}|(?<=^|[.。])[^\\S\\n]*\\n`, 'g');
const nothing = /^[\s>]*$/;
const startsSentence = /^(?!Where|Here)[\p{Lu}\\#%<*:`-]/u;

/**
 * Cuts a passage at its blank lines. Those that only set a display off from its sentence do not count. A paragraph that
 * has grown long also ends with the line on which a sentence or a formula does. It can go on `from` a paragraph that is
 * known to start and to hold a region.
 */
export function* paragraphSpans({ text, regions }: Passage, from?: Opening): Generator<ParagraphSpan> {
  let { start, first } = from ?? { start: 0, first: 0 };
  for (let next = from ? first + 1 : 0; next <= regions.length; next++) {
    const above = next > 0 ? regions[next - 1] : undefined;
    const below = next < regions.length ? regions[next] : undefined;
    const gapStart = above?.end ?? 0;
    const gap = text.slice(gapStart, below?.start);
    if (!gap.includes('\n')) continue;
    const isLong = gapStart - start > proseLimits.paragraphLength;
    const pattern = isLong ? blankLineOrSentenceEnd : blankLine;
    for (let end = 0, blank; (pattern.lastIndex = end), (blank = pattern.exec(gap));) {
      end = pattern.lastIndex;
      const followsDisplay = above?.display && nothing.test(gap.slice(0, blank.index));
      const leadsToDisplay = below?.display && end === gap.length;
      const goesOn = followsDisplay ? !leadsToDisplay && !startsSentence.test(gap.slice(end, end + 5)) : leadsToDisplay;
      if (goesOn && !(isLong && followsDisplay)) continue;
      yield { start, end: gapStart + blank.index, first, regions: regions.slice(first, next) };
      start = gapStart + end;
      first = next;
    }
  }
  yield { start, end: text.length, first, regions: regions.slice(first) };
}
