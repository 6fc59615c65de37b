import type { Passage, Region } from '../../document/document';
import { proseAfter, proseBefore } from '../../document/prose';

/** Characters of prose that are read on each side of a formula. */
const reach = 120;

/** Matches one of the words, in a script with or without blanks between words. */
function oneOf(list: string): string {
  const words = list.trim().split(/,\s*/);
  const isUnspaced = (word: string): boolean => /\p{Script=Han}/u.test(word);
  const spaced = `(?<![a-zà-ÿ])(?:${words.filter((word) => !isUnspaced(word)).join('|')})(?![a-zà-ÿ])`;
  return `(?:${[spaced, ...words.filter(isUnspaced)].join('|')})`;
}

// English, German, French, Portuguese and Chinese.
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

const letting = new RegExp(`${letWords}[^,;]{0,40}$`);
const declaring = new RegExp(`${declaringWords}\\s*$`);
const declaringStem = /let|define|suppose|assume|function|sei|soi|seja|设/i;
const stemReach = 32;
const explaining = new RegExp(`${whereWords}[\\s,，]*$`);
const referringBack = /^\s*(?:be|is|are)?\s*(?:(?:defined |given )?(?:as|by)|the same|wie)\b/i;
const endsWithWhere = new RegExp(`(?:${whereWords}|${withWords})[\\s,:，：]*$`);
const startsWithWhere = new RegExp(`^[\\s,.，]*(?:${whereWords}|${withWords}\\s*$)`);
const listing = new RegExp(`^[\\s,;，、]*${andWords}?\\s*$`);
const restricting = new RegExp(`^[\\s,(，]*${conditionWords}(?: all)?\\s*$`);
const premising = new RegExp(`${conditionWords}(?: all)?\\s*$`);
const following = new RegExp(`^[\\s,，]*${thenWords}?[\\s,:]*$`);
const limitWords = /continu|limit|stetig|grenzwert|连续|极限/i;
const sentenceEnd = /[.?!](?:\s|$)|[。？！]|\n\s*\n/;

/** In small letters, and without comments, commands and the marks of emphasis. */
function plain(source: string): string {
  return source
    .replace(/(?<!\\)%.*\n?|<!--.*?-->/g, '')
    .replace(/\\(?:label|index)\{[^}]*\}|\\[A-Za-z]+|[\\{}*_~>]/g, ' ')
    .toLowerCase();
}

/** The words between a region and the one before it, or the last of them if they are many. */
export function wordsBefore(passage: Passage, at: number): string {
  const { regions } = passage;
  return plain(proseBefore(passage, regions[at]!.start, reach, regions[at - 1]?.end));
}

export function wordsAfter(passage: Passage, at: number): string {
  const { regions } = passage;
  return plain(proseAfter(passage, regions[at]!.end, reach, regions[at + 1]?.start));
}

/** Whether `wordsAfter` a region reaches the next one. */
export function isReadWhole(passage: Passage, at: number): boolean {
  const { regions } = passage;
  return proseAfter(passage, regions[at]!.end, reach + 1, regions[at + 1]!.start).length <= reach;
}

function lastSentence(words: string): string {
  return words.trimEnd().replace(/:$/, '').concat(' ').split(sentenceEnd).at(-1)!;
}

/** "Let", "define" or the like leads up to the formula. */
export function saysLet(before: string): boolean {
  return letting.test(lastSentence(before));
}

/** "Let" or "suppose" stands right before the formula. */
export function declares(before: string): boolean {
  return declaring.test(before);
}

/** Rules out most regions at less cost than `declares`. */
export function mayDeclare(passage: Passage, { start }: Region): boolean {
  return declaringStem.test(proseBefore(passage, start, stemReach));
}

/** "Here" or "where" stands right before a name, which the sentence goes on to explain. */
export function explains(before: string): boolean {
  return explaining.test(before);
}

/** "... be as above" keeps the meaning that a name has. */
export function refersBack(after: string): boolean {
  return referringBack.test(after);
}

export function saysWhere(before: string): boolean {
  return endsWithWhere.test(before);
}

export function opensWhereClause(after: string): boolean {
  return startsWithWhere.test(after);
}

/** Only a comma or "and" parts two formulas, so the words before the first apply to the second. */
export function continuesList(between: string): boolean {
  return listing.test(between);
}

/** Only "for", "if" or the like parts two formulas, so the second is a condition on the first. */
export function leadsToCondition(between: string): boolean {
  return restricting.test(between);
}

export function endsWithConditionWord(before: string): boolean {
  return premising.test(before);
}

/** Only a comma or "then" parts two formulas, so the second may hold on the condition of the first. */
export function leadsToConsequence(between: string): boolean {
  return following.test(between);
}

export function endsSentence(region: Region, after: string): boolean {
  return /\.(?:\s|\\[\\,;]|\\q?quad|\\label\{[^}]*\})*$/.test(region.source.slice(-reach)) || sentenceEnd.test(after);
}

/** Characters on each side of a formula in which its topic is looked for. */
const topicReach = 1500;

export function talksOfLimits({ text }: Passage, { start, end }: Region): boolean {
  return limitWords.test(plain(text.slice(Math.max(0, start - topicReach), end + topicReach)));
}
