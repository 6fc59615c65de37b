// The words that the names of a library have, each as one object, so that a text is looked up only once.

import type { Library } from '../library/library';
import { query } from '../query/query';
import { shippedNames } from './manifested';
import { baseFormOf, filedNames, namesFrom, standIns, writtenWordsOf, type Name } from './words';

export interface Word {
  readonly isStandIn: boolean;
  /** Those that are filed under it, as a string until a text has it. */
  names: string | readonly Name<Word>[];
  /** The number of the last text in which it was seen. */
  seenIn: number;
}

/** Written words whose lookup is remembered. */
const mostWritten = 20_000;

export class Vocabulary {
  readonly #filed: ReadonlyMap<string, string>;
  readonly #words = new Map<string, Word>();
  /** Null for a word that says nothing. */
  readonly #written = new Map<string, Word | null>();
  readonly #unknown: Word = { isStandIn: false, names: [], seenIn: 0 };
  #texts = 0;

  constructor(library: Library) {
    this.#filed = new Map(library.own.length > 0 ? filedNames(library.entries) : shippedNames());
  }

  wordsOf(text: string): Word[] {
    if (this.#written.size > mostWritten) this.#written.clear();
    const words: Word[] = [];
    for (const written of writtenWordsOf(text)) {
      let word = this.#written.get(written);
      if (word === undefined) {
        const base = baseFormOf(written);
        this.#written.set(written, (word = base === undefined ? null : this.#word(base)));
      }
      if (word) words.push(word);
    }
    return words;
  }

  /** The names that some words may point to, and a test for those words, which holds until the next call. */
  namesIn(words: readonly Word[]): { names: Name<Word>[]; isPresent: (word: Word) => boolean } {
    const text = ++this.#texts;
    const names: Name<Word>[] = [];
    for (const word of words) {
      if (word.seenIn === text) continue;
      word.seenIn = text;
      if (typeof word.names === 'string') word.names = namesFrom(word.names, (base) => this.#word(base));
      for (let i = 0; i < word.names.length; i++) names.push(word.names[i]!);
    }
    return { names, isPresent: ({ seenIn }) => seenIn === text };
  }

  #word(base: string): Word {
    const names = this.#filed.get(base);
    if (names === undefined) return this.#unknown;
    let word = this.#words.get(base);
    if (!word) this.#words.set(base, (word = { isStandIn: standIns.has(base), names, seenIn: 0 }));
    return word;
  }
}

export const vocabularyOf = query((library: Library) => new Vocabulary(library));
