import { countWhile } from '../../query/lists';
import { perText } from '../../query/perText';
import type { Span } from '../../tex/token';
import { wordsBefore, type PlainText } from '../plainText';
import { partsOfSpeech, readingOf } from './partsOfSpeech';

/** A word, a formula or a mark of punctuation, at its place in the plain text of its paragraph. */
export interface Word extends Span {
  /** In small letters. Empty for a formula. */
  readonly text: string;
  /** Its part of speech, as Universal Dependencies names it, or "MATH". */
  tag: string;
  /** Which of the paragraph's formulas it is. */
  readonly formula: number | undefined;
  /** The same for the formula in an adjective such as "$n$-dimensional". */
  readonly stem: number | undefined;
}

const anyWord = /\p{L}[\p{L}\p{N}]*(?:['’]s\b)?(?:-{1,2}[\p{L}\p{N}]+)*|\d+(?:\.\d+)?(?:-?\p{L}+)?|--+|[^ ]/gu;
/** The end of an adjective such as "$n$-dimensional" or "$i$th". */
const suffix = /^(?: ?- ?\p{L}[\p{L}-]*| ?th\b)/u;
const englishWord =
  /\b(?:the|of|is|are|be|let|and|where|with|for|that|we|to|by|this|has|here|then|if|denotes?|depends?)\b/gi;
const leastEnglishShare = 0.08;

const wordOfAnyLanguage = /\p{sc=Han}|\p{L}+/gu;

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** The tagger takes any word that it does not know for a noun, so other languages must not reach it. */
export function isEnglish(plain: PlainText): boolean {
  let words = wordsBefore(plain, 0);
  for (let i = 1; i <= plain.formulas.length; i++) words += ` ${wordsBefore(plain, i)}`;
  const common = countOf(englishWord, words);
  return common > 0 && common > leastEnglishShare * countOf(wordOfAnyLanguage, words);
}

function wordAt(text: string, tag: string, start: number, end: number, formula?: number, stem?: number): Word {
  return { text, tag, start, end, formula, stem };
}

/** The words of a stretch of a paragraph, each with its part of speech. */
export function tagged({ text, formulas }: PlainText, { start, end }: Span): Word[] {
  const words: Word[] = [];
  for (let at = start, next = countWhile(formulas, (each) => each.start < start); at < end; next++) {
    const formula = formulas[next];
    const gapEnd = Math.min(formula?.start ?? end, end);
    const gap = text.slice(at, gapEnd);
    let from = 0;
    for (const word of gap.match(anyWord) ?? []) {
      from = gap.indexOf(word, from) + word.length;
      words.push(wordAt(word.toLowerCase(), '', at + from - word.length, at + from));
    }
    if (!formula || gapEnd === end) break;
    const ending = suffix.exec(text.slice(formula.end, formula.end + 40))?.[0] ?? '';
    at = formula.end + ending.length;
    words.push(
      ending
        ? wordAt(ending.trim(), 'ADJ', formula.start, at, undefined, next)
        : wordAt('', 'MATH', formula.start, at, next),
    );
  }
  const tags = partsOfSpeech(words.map(({ text, tag }) => readingOfStandIn(tag === 'ADJ' ? 'large' : text)));
  for (let i = 0; i < words.length; i++) words[i]!.tag ||= tags[i]!;
  return words;
}

/** A plain English word that the tagger can take in the place of one of ours. */
function standInFor(text: string): string {
  if (text === '') return 'John';
  if (/^\d/.test(text)) return /\p{L}/u.test(text) ? 'large' : '2';
  if (!/^\p{L}/u.test(text)) return /^[,.;:()]$/.test(text) ? text : ';';
  const last = text.slice(text.lastIndexOf('-') + 1);
  return /['’]/.test(last) ? 'large' : /^[a-z]{1,24}$/.test(last) ? last : 'thing';
}

const readingOfStandIn = perText((text) => readingOf(standInFor(text)));
