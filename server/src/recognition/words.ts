// The words of prose and of the names of entries, in the form in which they are compared.

import type { ListedEntry } from '../library/library';
import { groupBy } from '../query/lists';

const fillers = new Set('a an the of in on for to and with by at from as its s between under'.split(' '));

/** A name is often given without these: "by Bayes", "a Gaussian". */
const genericWords: ReadonlySet<string> = new Set(
  'law rule formula equation identity theorem function relation principle lemma method update distribution density form'.split(
    ' ',
  ),
);

/** These may stand for any of those: "a gamma prior". */
export const standIns: ReadonlySet<string> = new Set([
  ...genericWords,
  'prior',
  'posterior',
  'likelihood',
  'distributed',
  'noise',
  'pdf',
]);

function withoutAccents(text: string): string {
  return /[^\t-!#-~]/.test(text) ? text.normalize('NFD').replace(/\p{M}|(?<=\p{L})["´](?=[aou])/gu, '') : text;
}

function singular(word: string): string {
  const last = word.length - 1;
  if (word[last] !== 's') return word;
  if (word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return last > 2 && word[last - 1] !== 's' ? word.slice(0, last) : word;
}

/** In lower case and without accents. */
export function writtenWordsOf(text: string): string[] {
  const plain = withoutAccents(text.replace(/\$[^$]*\$/g, ' ')).replace(/[A-Z](?<=[a-z]{2}.)[a-z]/g, ' $&');
  return plain.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** In the singular and in one spelling. Undefined for a word that says nothing. */
export function baseFormOf(written: string): string | undefined {
  const word = singular(written);
  return fillers.has(word) ? undefined : word.replace(/is(?=ation|e[dr]?$)/, 'iz');
}

export function wordsOf(text: string): string[] {
  return writtenWordsOf(text)
    .map(baseFormOf)
    .filter((word) => word !== undefined);
}

/** The name or an alias of an entry. */
export interface Name<Word> {
  /** Its position among the library's. */
  readonly entry: number;
  readonly words: readonly Word[];
  /** Those that are not generic. */
  readonly telling: readonly Word[];
  /** Those that are names of people, or abbreviations. */
  readonly proper: readonly Word[];
  readonly isVague: boolean;
}

function isTelling(word: string): boolean {
  return !genericWords.has(word);
}

function lineOf({ entry, words, proper, isVague }: Name<string>): string {
  return [entry, words.join(' '), proper.join(' '), isVague ? 'vague' : ''].join(',');
}

/** Those that `filedNames` gives for a word. */
export function namesFrom<Word>(text: string, wordFor: (word: string) => Word): Name<Word>[] {
  return (text ? text.split(';') : []).map((line) => {
    const fields = line.split(',');
    const words = fields[1]!.split(' ');
    return {
      entry: Number(fields[0]),
      words: words.map(wordFor),
      telling: words.filter(isTelling).map(wordFor),
      proper: fields[2] ? fields[2].split(' ').map(wordFor) : [],
      isVague: fields[3] !== '',
    };
  });
}

/** A surname that is in more names than this, as Euler's is, does not say which of them is meant. */
const mostNamesakes = 12;

/**
 * A name counts if a text has all of its telling words, or a proper one. So it is filed under the rarest and under the
 * proper ones. Every word of a name is listed, with its names as text, since a text needs few of them.
 */
export function filedNames(entries: readonly ListedEntry[]): [word: string, names: string][] {
  const names = entries.flatMap((entry, position) =>
    [entry.name, ...(entry.aliases ?? [])].map((name) => {
      const words = wordsOf(name);
      const proper = wordsOf(name.match(/\p{Lu}\p{L}+/gu)?.join(' ') ?? '');
      return { entry: position, words, telling: words.filter(isTelling), proper };
    }),
  );
  const uses = groupBy(
    names.flatMap(({ telling }) => telling),
    (word) => word,
  );
  const countOf = (word: string): number => uses.get(word)!.length;
  const filed = names.flatMap((name) => {
    const { telling, proper } = name;
    const rarest = telling.toSorted((a, b) => countOf(a) - countOf(b)).slice(0, 1);
    const under = proper.every((word) => telling.includes(word)) ? [...rarest, ...proper] : telling;
    const isVague = telling.length === 1 && countOf(telling[0]!) > mostNamesakes;
    return [...new Set(under)].map((word) => ({ word, name: { ...name, isVague } }));
  });
  const byWord = groupBy(filed, ({ word }) => word);
  const all = new Set([...standIns, ...names.flatMap(({ words, proper }) => [...words, ...proper])]);
  return [...all].map((word) => [word, (byWord.get(word) ?? []).map(({ name }) => lineOf(name)).join(';')]);
}
