import { proseAfter, proseBefore } from '../document/prose';
import { findingLimits } from '../settings/limits/findings';
import type { ReadRegion } from '../workspace/occurrence';

/** A display is often set off by blank lines, so the paragraph ends only at one that has words before it. */
const paragraphEnd = /(?<=\S[^\S\n]*)\n[\s>]*\n/;

function withoutComments({ document }: ReadRegion, source: string): string {
  return source.replace(
    document.language === 'latex' ? /(?<!\\)%.*(?:\r?\n)?/g : /<!--[^]*?-->|\{\/\*[^]*?\*\/\}/g,
    '',
  );
}

/** The source that leads up to a region, across paragraphs. */
export function leadUpTo(read: ReadRegion, length: number = findingLimits.proseLength): string {
  const { passage, region } = read;
  return withoutComments(read, proseBefore(passage, region.start, length));
}

/** The same, back to the start of its paragraph. */
export function textBefore(read: ReadRegion): string {
  return leadUpTo(read).trimEnd().split(paragraphEnd).at(-1)!;
}

/** The source that follows a region, up to the end of its paragraph. */
export function textAfter(read: ReadRegion): string {
  const { passage, region } = read;
  const text = withoutComments(read, proseAfter(passage, region.end, findingLimits.proseLength));
  return text.trimStart().split(paragraphEnd)[0]!;
}

const sentenceEnd = /(?<=[.?!]\}?)\s+(?=\{?[\p{Lu}\\])|。|\\begin\{(?:solution|answer|hint|proof)\}/u;

/** What stands before a region in its own sentence. */
export function sentenceBefore(read: ReadRegion): string {
  return textBefore(read).split(sentenceEnd).at(-1)!;
}

/** The rest of a region's sentence, or the next one if the region ends it. */
export function sentenceAfter(read: ReadRegion): string {
  return textAfter(read)
    .replace(/^[.\s]+/, '')
    .split(sentenceEnd)[0]!;
}

/** Matches any of some words, given as patterns between commas, as whole words in either case. */
export function anyWordOf(list: string): RegExp {
  const alternatives = list.split(/,\s*/).map((word) => word.replaceAll(' ', '\\s+'));
  return new RegExp(`(?<![\\p{sc=Latin}\\\\])(?:${alternatives.join('|')})(?!\\p{sc=Latin})`, 'iu');
}
