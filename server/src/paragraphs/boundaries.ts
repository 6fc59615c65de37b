import type { Passage, Region } from '../document/document';
import { proseLimits } from '../settings/limits/prose';
import type { Span } from '../tex/token';

export interface ParagraphSpan extends Span {
  readonly regions: readonly Region[];
}

const blankLine = /\n[^\S\n]*(?:>[^\S\n]*)*\n[\s>]*/g;
const blankLineOrSentenceEnd = new RegExp(`${blankLine.source}|(?<=^|[.。])[^\\S\\n]*\\n`, 'g');
const nothing = /^[\s>]*$/;
const startsSentence = /^(?!Where|Here)[\p{Lu}\\#%<*:`-]/u;

/**
 * Cuts a passage at its blank lines. Those that only set a display off from its sentence do not count. A paragraph that
 * has grown long also ends with the line on which a sentence or a formula does.
 */
export function paragraphSpans({ text, regions }: Passage): ParagraphSpan[] {
  const spans: ParagraphSpan[] = [];
  let [start, first] = [0, 0];
  for (let next = 0; next <= regions.length; next++) {
    const [above, below] = [regions[next - 1], regions[next]];
    const from = above?.end ?? 0;
    const gap = text.slice(from, below?.start);
    if (!gap.includes('\n')) continue;
    const isLong = from - start > proseLimits.paragraphLength;
    for (const { index, 0: blank } of gap.matchAll(isLong ? blankLineOrSentenceEnd : blankLine)) {
      const end = index + blank.length;
      const [followsDisplay, leadsToDisplay] = [
        above?.display && nothing.test(gap.slice(0, index)),
        below?.display && end === gap.length,
      ];
      const goesOn = followsDisplay ? !leadsToDisplay && !startsSentence.test(gap.slice(end, end + 5)) : leadsToDisplay;
      if (goesOn && !(isLong && followsDisplay)) continue;
      spans.push({ start, end: from + index, regions: regions.slice(first, next) });
      [start, first] = [from + end, next];
    }
  }
  return [...spans, { start, end: text.length, regions: regions.slice(first) }];
}
