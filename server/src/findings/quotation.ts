// How an ignore comment points at one finding: by the text at which it starts. A quotation counts only the characters
// that are harmless inside a comment of any dialect or template language, and no spaces.
import type { Passage, Region } from '../document/document';
import { lineAt, startOfLine } from '../document/place';
import { countWhile } from '../query/lists';
import { findingLimits } from '../settings/limits/findings';
import type { Span } from '../tex/token';

export interface Quotation {
  readonly text: string;
  /** Which of the places with that text is meant, from 1. Without it, any in the first formula that has the text. */
  readonly place?: number;
}

/** A command or a character, at its offset in the source. */
interface Word extends Span {
  readonly text: string;
}

const anyWord = /%.*|\\[a-zA-Z]+|\\?[^]/gu;
const harmless = /^(?:\\[a-zA-Z]|[-\w+=/^()[\].,'!:;]|[^\s\0-\x9f])/;
const braceNames = new Map([
  ['\\{', '\\lbrace'],
  ['\\}', '\\rbrace'],
]);

function wordsOf(source: string): Word[] {
  return Array.from(source.matchAll(anyWord), ({ 0: written, index }) => ({
    text: braceNames.get(written) ?? written,
    start: index,
    end: index + written.length,
  })).filter(({ text }) => harmless.test(text));
}

function joined(words: readonly Word[]): string {
  return words.map(({ text }) => text).join('');
}

/** The characters of a region that count. */
class Counted {
  readonly words: readonly Word[];
  readonly text: string;
  readonly #offsets = [0];

  constructor(source: string) {
    this.words = wordsOf(source);
    this.text = joined(this.words);
    for (const { text } of this.words) this.#offsets.push(this.#offsets.at(-1)! + text.length);
  }

  /** Where an offset of the source lies in the text. */
  offsetOf(inSource: number): number {
    return this.#offsets[countWhile(this.words, ({ start }) => start < inSource)]!;
  }
}

/** What a quotation points at. */
export interface Target {
  readonly region: Region;
  /** Whether it means a finding that starts at this offset of the region's source. */
  readonly means: (start: number) => boolean;
}

/** Finds quotations in the regions of one passage. */
export class QuotedText {
  readonly #counted = new Map<Region, Counted>();

  constructor(private readonly passage: Passage) {}

  /** For a comment at the offset `from`. */
  find({ text, place }: Quotation, from: number): Target | undefined {
    const wanted = joined(wordsOf(text));
    let passed = 0;
    for (const region of this.#reachFrom(from)) {
      const counted = this.#countedOf(region);
      const offsets = offsetsOf(wanted, counted.text);
      if (passed + offsets.length >= (place ?? 1)) {
        const meant = new Set(place === undefined ? offsets : [offsets[place - passed - 1]]);
        return { region, means: (start) => meant.has(counted.offsetOf(start)) };
      }
      passed += offsets.length;
    }
    return undefined;
  }

  /** The quotation by which a comment at `from` points at a span of a region's source, and at nothing else. */
  quote(region: Region, span: Span, from: number): Quotation | undefined {
    const reach = this.#reachFrom(from);
    if (!reach.includes(region)) return undefined;
    const earlier = reach.slice(0, reach.indexOf(region));
    const counted = this.#countedOf(region);
    const offset = counted.offsetOf(span.start);
    const words = counted.words.filter(({ start }) => start >= span.start).slice(0, findingLimits.quotedWords.atMost);
    const underlined = Math.max(
      1,
      countWhile(words, ({ end }) => end <= span.end),
    );
    for (let count = Math.min(underlined, findingLimits.quotedWords.atFirst); ; count++) {
      const wanted = joined(words.slice(0, count));
      const own = offsetsOf(wanted, counted.text);
      const passed = earlier.reduce((sum, other) => sum + offsetsOf(wanted, this.#countedOf(other).text).length, 0);
      const text = spelled(words.slice(0, count));
      if (passed + own.length === 1) return { text };
      if (count >= words.length) return { text, place: passed + own.indexOf(offset) + 1 };
    }
  }

  /** The regions on the comment's line and below it. */
  #reachFrom(from: number): readonly Region[] {
    const { passage } = this;
    const lineStart = startOfLine(passage, lineAt(passage, from));
    const first = countWhile(passage.regions, ({ end }) => end <= lineStart);
    return passage.regions.slice(first, first + findingLimits.quotedRegions);
  }

  #countedOf(region: Region): Counted {
    if (!this.#counted.has(region)) this.#counted.set(region, new Counted(region.source));
    return this.#counted.get(region)!;
  }
}

function offsetsOf(wanted: string, text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = at < text.length ? text.indexOf(wanted, at + 1) : -1) {
    offsets.push(at);
  }
  return offsets;
}

/** With a space where the source has something between two words. Two hyphens may end a comment of HTML. */
function spelled(words: readonly Word[]): string {
  const gapBefore = (word: Word, last: Word | undefined): string =>
    last && ((last.end < word.start && !'^_'.includes(last.text)) || last.text.endsWith('brace')) ? ' ' : '';
  return words
    .map((word, i) => gapBefore(word, words[i - 1]) + word.text)
    .join('')
    .replace(/-(?=-)/g, '- ');
}
