// The words that tie a formula to its neighbours, in English, German, French, Portuguese and Chinese.

import { query } from '../query/query';
import { proseLimits } from '../settings/limits/prose';
import type { Paragraph } from './paragraph';
import { plainTextOf, wordsBefore } from './plainText';
import { oneOf, pattern } from './words/wordList';

const letWords = oneOf(`let, letting, define, defined, defining, denote, put, putting, set, setting, take, taking,
  choose, choosing, substitute, substituting, substitution, sei, seien, setze, setzen, definiere, definieren, soit,
  soient, posons, seja, sejam, 令, 设, 记, 定义`);
const declaringWords = oneOf(`let, define, suppose, suppose that, assume, assume that, a function, any function, sei,
  seien, soit, soient, seja, sejam, 设`);
const whereWords = oneOf('where, here, wobei, où, onde, 其中');
const withWords = oneOf('with, mit, avec, com');
const andWords = oneOf('and, und, et, e, 和, 且');
const thenWords = oneOf('then, we have, we get, dann, gilt, alors, então, 则, 时');
const conditionWords = oneOf('for, if, when, whenever, provided, für, falls, wenn, pour, si, para, se, 当, 若');

const letting = pattern(`${letWords}[^,;.?!。？！]{0,40}$`);
const declaring = pattern(`${declaringWords}\\s*$`);
const explaining = pattern(`${whereWords}[\\s,，]*$`);
const referringBack = /^\s*(?:be|is|are)?\s*(?:(?:defined |given )?(?:as|by)|the same|wie)\b/i;
const endsWithWhere = pattern(`(?:${whereWords}|${withWords})[\\s,:，：]*$`);
const startsWithWhere = pattern(`^[\\s,.，]*(?:${whereWords}|${withWords}\\s*$)`);
const listing = pattern(`^[\\s,;，、]*${andWords}?\\s*$`);
const restricting = pattern(`^[\\s,(，]*${conditionWords}(?: all)?\\s*$`);
const premising = pattern(`${conditionWords}(?: all)?\\s*$`);
const following = pattern(`^[\\s,，]*${thenWords}?[\\s,:]*$`);
const sentenceEnd = /[.?!](?:\s|$)|[。？！]/;

/** Characters before a formula in which such a word is looked for, and that a "where" clause may have between two. */
const [leadLength, clauseGap] = [70, 120];

/** A formula by its paragraph, and its position among that paragraph's formulas. */
export type InParagraph = { readonly within: { readonly paragraph: Paragraph }; readonly index: number };

function gapAt({ within, index }: InParagraph, shift = 0): string {
  return wordsBefore(plainTextOf(within.paragraph), index + shift);
}

function endOfGapAt(formula: InParagraph, shift = 0): string {
  return gapAt(formula, shift).slice(-leadLength);
}

/** The word that brings a formula in. A "where" also explains the formulas from the `covers`-th before it on. */
export type Lead = { readonly word: 'let' } | { readonly word: 'where'; readonly covers: number };

const leadsIn = query((paragraph: Paragraph) => new Array<Lead | null | undefined>(paragraph.syntaxes.length));

export function leadOf(formula: InParagraph): Lead | undefined {
  const leads = leadsIn(formula.within.paragraph);
  if (leads[formula.index] === undefined) leads[formula.index] = readLead(formula) ?? null;
  return leads[formula.index] ?? undefined;
}

function readLead(formula: InParagraph): Lead | undefined {
  const reach = Math.min(formula.index, proseLimits.clauseRegions);
  for (let back = 1; back <= reach; back++) {
    const gap = gapAt(formula, 1 - back);
    if (gap.length > clauseGap || sentenceEnd.test(gap.replace(/^[\s.]+/, ''))) break;
    if (startsWithWhere.test(gap)) return { word: 'where', covers: back };
    if (sentenceEnd.test(gap)) break;
  }
  // The words before the first formula of a list apply to all.
  let first = 0;
  while (first > -reach && listing.test(gapAt(formula, first))) first--;
  const before = endOfGapAt(formula, first);
  if (endsWithWhere.test(before)) return { word: 'where', covers: 0 };
  return letting.test(before.trimEnd()) ? { word: 'let' } : undefined;
}

/** "Let" or "suppose" stands right before it. */
export function isDeclared(formula: InParagraph): boolean {
  return declaring.test(endOfGapAt(formula));
}

/** "Here" or "where" stands right before a name, which the sentence goes on to explain. */
export function isExplained(formula: InParagraph): boolean {
  return explaining.test(endOfGapAt(formula));
}

/** "... be as above" keeps the meaning that a name has. */
export function refersBack(formula: InParagraph): boolean {
  return referringBack.test(gapAt(formula, 1));
}

/** Only "for", "if" or the like parts it from the next formula, which is then its condition. */
export function leadsToCondition(formula: InParagraph): boolean {
  return formula.within.paragraph.displays[formula.index + 1] === false && restricting.test(gapAt(formula, 1));
}

/** It stands as in "if $k < 1$, then $y = 0$", and so holds on the condition of the formula before it. */
export function followsCondition(formula: InParagraph): boolean {
  return formula.index > 0 && following.test(gapAt(formula)) && premising.test(endOfGapAt(formula, -1));
}
