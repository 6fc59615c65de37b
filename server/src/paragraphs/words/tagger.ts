/* eslint-disable @typescript-eslint/no-require-imports -- Comparing two formulas needs no tagger, and `import()` cannot be waited for here. */

import type winkNLP from 'wink-nlp';
import { countWhile } from '../../query/lists';
import type { Span } from '../../tex/token';
import { wordsBefore, type PlainText } from '../plainText';

/** A word, a formula or a mark of punctuation, at its place in the plain text of its paragraph. */
export interface Word extends Span {
  /** In small letters. Empty for a formula. */
  readonly text: string;
  /** Its part of speech, as Universal Dependencies names it, or "MATH". */
  tag: string;
  /** Which of the paragraph's formulas it is. */
  readonly formula?: number;
  /** The same for the formula in an adjective such as "$n$-dimensional". */
  readonly stem?: number;
}

let english: ReturnType<typeof winkNLP> | undefined;

const anyWord = /\p{L}[\p{L}\p{N}]*(?:['’]s\b)?(?:-{1,2}[\p{L}\p{N}]+)*|\d+(?:\.\d+)?(?:-?\p{L}+)?|--+|[^ ]/gu;
/** The end of an adjective such as "$n$-dimensional" or "$i$th". */
const suffix = /^(?: ?- ?\p{L}[\p{L}-]*| ?th\b)/u;
const englishWord =
  /\b(?:the|of|is|are|be|let|and|where|with|for|that|we|to|by|this|has|here|then|if|denotes?|depends?)\b/gi;
const leastEnglishShare = 0.08;

/** The tagger takes any word that it does not know for a noun, so other languages must not reach it. */
export function isEnglish(plain: PlainText): boolean {
  const words = [...plain.formulas, undefined].map((_, i) => wordsBefore(plain, i)).join(' ');
  const all = words.match(/\p{sc=Han}|\p{L}+/gu)?.length ?? 0;
  return (words.match(englishWord)?.length ?? 0) > leastEnglishShare * all;
}

/** The words of a stretch of a paragraph, each with its part of speech. */
export function tagged({ text, formulas }: PlainText, { start, end }: Span): Word[] {
  const words: Word[] = [];
  for (let at = start, next = countWhile(formulas, (each) => each.start < start); at < end; next++) {
    const formula = formulas[next];
    const gapEnd = Math.min(formula?.start ?? end, end);
    for (const { index, 0: word } of text.slice(at, gapEnd).matchAll(anyWord))
      words.push({ text: word.toLowerCase(), tag: '', start: at + index, end: at + index + word.length });
    if (!formula || gapEnd === end) break;
    const ending = suffix.exec(text.slice(formula.end, formula.end + 40))?.[0] ?? '';
    at = formula.end + ending.length;
    const span = { start: formula.start, end: at };
    words.push(
      ending
        ? { text: ending.trim(), tag: 'ADJ', ...span, stem: next }
        : { text: '', tag: 'MATH', ...span, formula: next },
    );
  }
  addTags(words);
  return words;
}

/** A plain English word that the tagger can take in the place of one of ours. */
function standInFor({ text, tag }: Word): string {
  if (tag) return tag === 'MATH' ? 'John' : 'large';
  if (/^\d/.test(text)) return /\p{L}/u.test(text) ? 'large' : '2';
  if (!/^\p{L}/u.test(text)) return /^[,.;:()]$/.test(text) ? text : ';';
  const last = text.slice(text.lastIndexOf('-') + 1);
  return /['’]/.test(last) ? 'large' : /^[a-z]{1,24}$/.test(last) ? last : 'thing';
}

function addTags(words: Word[]): void {
  english ??= (require('wink-nlp') as typeof winkNLP)(require('wink-eng-lite-web-model'), ['pos']);
  const standIns = words.map(standInFor);
  const tokens = english.readDoc(standIns.join(' ')).tokens();
  const [pieces, tags] = [tokens.out(), tokens.out(english.its.pos)];
  let piece = 0;
  words.forEach((word, i) => {
    word.tag ||= tags[piece] ?? 'X';
    // It cuts a word such as "cannot" in two.
    for (let length = 0; length < standIns[i]!.length && piece < pieces.length;) length += pieces[piece++]!.length;
  });
}
