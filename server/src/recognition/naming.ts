// What the words around a formula say for each entry.

import type { Formula } from '../formula/formula';
import { breadthFirst, type Node } from '../formula/tree';
import type { Library } from '../library/library';
import { followingFrom, leadUpTo, sentenceAfter, sentenceBefore } from '../paragraphs/surroundings';
import { recognitionLimits } from '../settings/limits/recognition';
import { headingOf, labelOf, type Occurrence } from '../workspace/occurrence';
import { vocabularyOf, type Word } from './vocabulary';
import type { Name } from './words';

/** The evidence of a name that is given in full, and of one that is only hinted at. */
export const [fullName, hint] = [6, 3];
const costOfDistance = 1.25;

function hasAt(text: readonly Word[], at: number, words: readonly Word[]): boolean {
  return words.every((word, i) => text[at + i] === word);
}

function isPhrase({ words, telling }: Name<Word>, text: readonly Word[]): boolean {
  const isShortened = words.length > telling.length;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === words[0] && hasAt(text, at, words)) return true;
    if (isShortened && text[at] === telling[0] && hasAt(text, at, telling) && text[at + telling.length]?.isStandIn)
      return true;
  }
  return false;
}

function worthOf(name: Name<Word>, text: readonly Word[], isPresent: (word: Word) => boolean): number {
  const { words, telling, proper, isVague } = name;
  if (!telling.every(isPresent)) return proper.some(isPresent) ? hint : 0;
  if (proper.length > 0 && !isVague) return fullName;
  if (isPhrase(name, text)) return words.length > 1 ? fullName : hint + 1;
  return telling.length > 1 || proper.length > 0 ? hint + 1 : hint - 1;
}

function addWordsIn({ op, name }: Node, words: string[]): void {
  if (op === 'text') words.push(name);
  else if (name.includes('{')) words.push(...(name.match(/(?<=\{)[A-Za-z]{2,}(?=\})/g) ?? []));
}

function wordsIn({ tree, conditions }: Formula): string[] {
  const words: string[] = [];
  for (const root of [tree, ...conditions]) for (const node of breadthFirst(root)) addWordsIn(node, words);
  return words;
}

/** The words of its own sentence with its label and its functions, and those further off with its heading. */
export function wordsAround(occurrence: Occurrence): [near: string, far: string] {
  const { placed, formula } = occurrence;

  const { lead, sequel } = recognitionLimits;
  return [
    [sentenceBefore(placed), sentenceAfter(placed), labelOf(occurrence), ...wordsIn(formula)].join(' . '),
    [leadUpTo(placed, lead), followingFrom(placed, sequel), headingOf(occurrence)].join(' . '),
  ];
}

/** For each entry that some words name, by its own name, how much that says for it. */
export function namedIn([near, far]: readonly [string, string], library: Library): Map<string, number> {
  const named = new Map<string, number>();
  const vocabulary = vocabularyOf(library);
  const note = (text: readonly Word[], cost: number): void => {
    const { names, isPresent } = vocabulary.namesIn(text);
    for (const name of names) {
      const worth = worthOf(name, text, isPresent) - cost;
      if (worth <= 0) continue;
      const entry = library.entries[name.entry]!.name;
      if (worth > (named.get(entry) ?? 0)) named.set(entry, worth);
    }
  };
  note(vocabulary.wordsOf(near), 0);
  note(vocabulary.wordsOf(`${far} . ${near}`), costOfDistance);
  return named;
}
