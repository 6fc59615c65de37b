// The names of entries, as people type them.

import { query } from '../query/query';
import { libraryLimits } from '../settings/limits/library';
import type { LibraryEntry } from './entry';

type Named = Pick<LibraryEntry, 'name' | 'aliases'>;

/** Without case, accents, possessives, plurals or a first "the". */
function wordsOfName(name: string): string[] {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.replace(/['’]s?(?!\p{L})/gu, '').split(/[\s\p{Pd}]+/u);
  return words
    .filter(Boolean)
    .filter((word, i) => i > 0 || word !== 'the')
    .map((word) => word.replace('’', "'").replace(/(?<=\p{L}{2})s+$/u, ''));
}

/** Two ways of typing one name have the same key. */
export function keyOfName(name: string): string {
  return wordsOfName(name).join(' ');
}

const wordsOfNames = query(({ name, aliases = [] }: Named) => [name, ...aliases].map(wordsOfName));

function havingName<Entry extends Named>(entries: readonly Entry[], fits: (words: string[]) => boolean): Entry[] {
  return entries.filter((entry) => wordsOfNames(entry).some(fits));
}

/** Those that have this name or alias. */
export function entriesNamed<Entry extends Named>(typed: string, entries: readonly Entry[]): Entry[] {
  const key = keyOfName(typed);
  return key ? havingName(entries, (words) => words.join(' ') === key) : [];
}

/** Those with a name or alias that has all of these words, as "Kalman gain" has "Kalman". */
export function entriesPartlyNamed<Entry extends Named>(typed: string, entries: readonly Entry[]): Entry[] {
  const wanted = wordsOfName(typed);
  return wanted.length > 0 ? havingName(entries, (words) => wanted.every((word) => words.includes(word))) : [];
}

function pairsOfLetters(name: string): Set<string> {
  const text = ` ${keyOfName(name)} `;
  return new Set(Array.from({ length: text.length - 1 }, (_, i) => text.slice(i, i + 2)));
}

/** The names that may have been meant, the likeliest first: by the share of pairs of letters that both have. */
export function namesLike(typed: string, entries: readonly Named[]): string[] {
  const own = pairsOfLetters(typed);
  const likeness = (name: string): number => {
    const other = pairsOfLetters(name);
    return (2 * [...other].filter((pair) => own.has(pair)).length) / (own.size + other.size);
  };
  return entries
    .map(({ name, aliases = [] }) => ({ name, likeness: Math.max(...[name, ...aliases].map(likeness)) }))
    .filter((each) => each.likeness >= libraryLimits.leastNameLikeness)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, libraryLimits.suggestedNames)
    .map(({ name }) => name);
}

/** "the normal density", but "Bayes' rule" and "de Moivre's formula". */
export function withArticle(name: string): string {
  const [head = ''] = name.split(/ (?:of|for|in|from) /);
  return /^the |\p{L}(?:['’]s|s['’])(?: |$)/iu.test(head) ? name : `the ${name}`;
}
