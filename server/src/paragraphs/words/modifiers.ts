// A word says something of a formula only if it is not busy with another noun: "this is false", but "false positives".

import { isNoun } from './nounPhrases';
import { singularOf } from './nouns';
import { tagged, type Word } from './tagger';

const reach = 60;

function wordsIn(text: string): Word[] {
  const plain = text.replace(/\$[^$]*\$/g, ' ; ');
  return tagged({ text: plain, formulas: [], sentences: [0] }, { start: 0, end: plain.length });
}

/** The noun that a word in a text describes, in the singular: the one after it, or the one before "is". */
function nounDescribedBy(text: string, { index, 0: word }: RegExpExecArray): string | undefined {
  const end = index + word.length;
  const [, ...after] = wordsIn(`the ${text.slice(index, end + reach).replace(/(?<=^\p{L}+)-/u, ' ')}`);
  const run = after.slice(1, 4);
  const phraseEnd = run.findIndex((each) => !isNoun(each) && each.tag !== 'ADJ');
  const following = run.slice(0, phraseEnd < 0 ? undefined : phraseEnd).findLast(isNoun);
  if (following) return singularOf(following.text);
  const subject = /(\p{L}+)\s+(?:is|are|was|were|be)\s+(?:\p{L}+ly\s+)?$/u.exec(
    text.slice(Math.max(0, index - reach), index),
  )?.[1];
  return subject && isNoun(wordsIn(`the ${subject} is`)[1]) ? singularOf(subject.toLowerCase()) : undefined;
}

/** Whether a text has one of some English words, standing by itself or describing one of some nouns. */
export function hasWordAbout(words: RegExp, nouns: ReadonlySet<string>, text: string): boolean {
  if (!words.test(text)) return false;
  return [...text.matchAll(new RegExp(words, 'giu'))].some((match) => {
    const noun = nounDescribedBy(text, match);
    return noun === undefined || nouns.has(noun);
  });
}
