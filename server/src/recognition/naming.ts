// What the words around a formula say for each entry.

import type { Formula } from '../formula/formula';
import { setOf } from '../formula/notation/table';
import { breadthFirst } from '../formula/tree';
import type { Library } from '../library/library';
import { followingFrom, leadUpTo, sentenceAfter, sentenceBefore } from '../paragraphs/surroundings';
import { groupBy } from '../query/lists';
import { query } from '../query/query';
import { recognitionLimits } from '../settings/limits/recognition';
import { headingOf, labelOf, type Occurrence } from '../workspace/occurrence';

const fillers = setOf('a an the of in on for to and with by at from as its s between under');
/** A name is often given without these: "by Bayes", "a Gaussian". */
const generic = setOf(
  'law rule formula equation identity theorem function relation principle lemma method update distribution density form',
);

/** These may stand for any of those: "a gamma prior". */
const standIns = [...generic, 'prior', 'posterior', 'likelihood', 'distributed', 'noise', 'pdf'];

/** In lower case, without accents and plurals. */
export function wordsOf(text: string): string[] {
  const plain = text
    .replace(/\$[^$]*\$/g, ' ')
    .normalize('NFD')
    .replace(/\p{M}|(?<=\p{L})["´](?=[aou])/gu, '');
  const words =
    plain
      .replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return words
    .map((word) =>
      word
        .replace(/ies$/, 'y')
        .replace(/(?<=[a-z]{2}[^s])s$/, '')
        .replace(/is(?=ation|e[dr]?$)/, 'iz'),
    )
    .filter((word) => !fillers.has(word));
}

interface Name {
  /** The entry's own name. */
  readonly entry: string;
  readonly words: readonly string[];
  /** Those that are not generic. */
  readonly telling: readonly string[];
  /** Those that are names of people, or abbreviations. */
  readonly proper: readonly string[];
}

const namesByWord = query(({ entries }: Library): ReadonlyMap<string, readonly Name[]> => {
  const names = entries.flatMap((entry) =>
    [entry.name, ...(entry.aliases ?? [])].map((name): Name => {
      const words = wordsOf(name);
      const proper = wordsOf(name.match(/\p{Lu}\p{L}+/gu)?.join(' ') ?? '');
      return { entry: entry.name, words, telling: words.filter((word) => !generic.has(word)), proper };
    }),
  );
  const filed = groupBy(
    names.flatMap((name) => name.telling.map((word) => ({ word, name }))),
    ({ word }) => word,
  );
  return new Map([...filed].map(([word, under]) => [word, under.map(({ name }) => name)]));
});

/** The evidence of a name that is given in full, and of one that is only hinted at. */
export const [fullName, hint] = [6, 3];
const costOfDistance = 1.25;

/** A surname that is in more names than this, as Euler's is, does not say which of them is meant. */
const mostNamesakes = 12;

function worthOf(
  { words, telling, proper }: Name,
  namesakes: number,
  text: string,
  present: ReadonlySet<string>,
): number {
  if (!telling.every((word) => present.has(word))) return proper.some((word) => present.has(word)) ? hint : 0;
  const isPhrase =
    text.includes(` ${words.join(' ')} `) ||
    (words.length > telling.length && standIns.some((word) => text.includes(` ${telling.join(' ')} ${word} `)));
  const isVague = telling.length === 1 && namesakes > mostNamesakes;
  if ((proper.length > 0 && !isVague) || (isPhrase && words.length > 1)) return fullName;
  return telling.length > 1 || isPhrase || proper.length > 0 ? hint + 1 : hint - 1;
}

const wordsIn = query(({ tree, conditions }: Formula): string[] =>
  [tree, ...conditions]
    .flatMap(breadthFirst)
    .flatMap(({ op, name }) => (op === 'text' ? name : (name.match(/(?<=\{)[A-Za-z]{2,}(?=\})/g) ?? []))),
);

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
  for (const [source, cost] of [
    [near, 0],
    [`${far} . ${near}`, costOfDistance],
  ] as const) {
    const words = wordsOf(source);
    const [text, present] = [` ${words.join(' ')} `, new Set(words)];
    for (const word of present) {
      const names = namesByWord(library).get(word) ?? [];
      for (const name of names) {
        const worth = worthOf(name, names.length, text, present) - cost;
        if (worth > (named.get(name.entry) ?? 0)) named.set(name.entry, worth);
      }
    }
  }
  return named;
}
