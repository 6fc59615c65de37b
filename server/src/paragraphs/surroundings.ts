// The text on each side of a formula.

import { countWhile } from '../query/lists';
import { proseLimits } from '../settings/limits/prose';
import type { Paragraph, PlacedRegion } from './paragraph';
import { plainTextOf, withoutComments, type PlainText } from './plainText';

const { sentenceLength } = proseLimits;

/** What stands before a formula in its own sentence, or the sentence before if the formula starts one. */
export function sentenceBefore({ within, index }: PlacedRegion): string {
  const plain = plainTextOf(within.paragraph);
  const own = sentenceUpTo(plain, plain.formulas[index]!.start);
  return own || !within.previous ? own : sentenceUpTo(plainTextOf(within.previous.paragraph), Infinity);
}

function sentenceUpTo({ text, sentences }: PlainText, offset: number): string {
  const last = Math.min(offset, text.length);
  const from = Math.max(0, last - sentenceLength);
  const end = from + text.slice(from, last).trimEnd().length;
  const start = sentences[countWhile(sentences, (each) => each < end) - 1] ?? 0;
  return text.slice(Math.max(start, end - sentenceLength), end);
}

/** The rest of a formula's sentence, or the next one if the formula ends it. */
export function sentenceAfter({ within, index }: PlacedRegion): string {
  const plain = plainTextOf(within.paragraph);
  const { end } = plain.formulas[index]!;
  const rest = sentenceFrom(plain, end);
  return rest || !within.next ? rest : sentenceFrom(plainTextOf(within.next.paragraph), 0);
}

function sentenceFrom({ text, sentences }: PlainText, offset: number): string {
  const start = offset + /^[.\s]*/.exec(text.slice(offset, offset + sentenceLength))![0].length;
  const end = sentences[countWhile(sentences, (each) => each <= start)] ?? Infinity;
  return text.slice(start, Math.min(end, start + sentenceLength));
}

/** The words that lead up to a formula, across sentences and paragraphs. */
export function leadUpTo({ within, index }: PlacedRegion, length: number = sentenceLength): string {
  const { text, formulas } = plainTextOf(within.paragraph);
  let words = text.slice(Math.max(0, formulas[index]!.start - length), formulas[index]!.start);
  for (let at = within.previous; at && words.length < length; at = at.previous)
    words = `${plainTextOf(at.paragraph).text.slice(words.length - length)} ${words}`;
  return words;
}

/** The words that follow a formula, across sentences and paragraphs. */
export function followingFrom({ within, index }: PlacedRegion, length: number = sentenceLength): string {
  const { text, formulas } = plainTextOf(within.paragraph);
  let words = text.slice(formulas[index]!.end, formulas[index]!.end + length);
  for (let at = within.next; at && words.length < length; at = at.next)
    words = `${words} ${plainTextOf(at.paragraph).text.slice(0, length - words.length)}`;
  return words;
}

/** The source on one side of a formula, up to the edge of its paragraph, without comments. */
export function sourceBeside({ within, index }: PlacedRegion, side: 'before' | 'after'): string {
  const { gaps, syntaxes, isLatex } = within.paragraph;
  const pieces = gaps.flatMap((gap, i) => (syntaxes[i] ? [gap, `$${syntaxes[i].source}$`] : [gap]));
  const near = side === 'before' ? pieces.slice(0, 2 * index + 1) : pieces.slice(2 * index + 2);
  const beyond = side === 'before' ? within.previous : within.next;
  // A blank line may only set the formula off.
  if (beyond && near.join('').trim() === '') return sourceAtEdge(beyond.paragraph, side);
  const source = withoutComments(near.join(''), isLatex);
  return side === 'before' ? source.slice(-sentenceLength) : source.slice(0, sentenceLength);
}

function sourceAtEdge({ gaps, syntaxes, isLatex }: Paragraph, side: 'before' | 'after'): string {
  const source = withoutComments(gaps.map((gap, i) => gap + (syntaxes[i]?.source ?? '')).join(''), isLatex);
  return side === 'before' ? source.slice(-sentenceLength) : source.slice(0, sentenceLength);
}
