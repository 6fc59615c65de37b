import type { Formula } from '../formula/formula';
import type { Node } from '../formula/tree';
import type { FormSymbol } from '../library/forms';
import type { Library } from '../library/library';
import type { Paragraph } from '../paragraphs/paragraph';
import { subjectIn } from '../paragraphs/subjects';
import { pairQuery, query } from '../query/query';
import { usesIn } from '../symbols/uses';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { senseAt } from '../workspace/tables';
import type { Match } from './matching/match';
import { namedIn, wordsAround } from './naming';
import type { Pattern } from './patterns/pattern';
import { wordsOf } from './words';

/** What the text says of a formula. */
export interface Clues {
  readonly named: ReadonlyMap<string, number>;
  /** The words that describe each of its symbols, by the name that the table files it under. */
  readonly described: ReadonlyMap<string, readonly string[]>;
}

export const noClues: Clues = { named: new Map(), described: new Map() };

interface Remembered {
  readonly library: Library;
  readonly words: string;
  readonly clues: Clues;
}

const lastAt = pairQuery<Paragraph, Formula, { last?: Remembered }>(() => ({}));

/** It is the same object for as long as the words around the formula and the descriptions of its symbols are the same. */
export function cluesAt(snapshot: Snapshot, occurrence: Occurrence): Clues {
  const [{ library }, { placed, formula }] = [snapshot, occurrence];
  const described = new Map<string, string>();
  for (const name of new Set(usesIn(placed.syntax).symbols.map((use) => use.name))) {
    const sense = senseAt(snapshot, occurrence, name);
    const description = sense?.declared?.description ?? sense?.entry?.noun;
    if (description) described.set(name, description);
  }
  const around = wordsAround(occurrence);
  const [kept, words] = [lastAt(placed.within.paragraph, formula), [...around, ...described].join('\0')];
  if (kept.last?.library !== library || kept.last.words !== words)
    kept.last = { library, words, clues: cluesFrom(formula.tree, around, described, library) };
  return kept.last.clues;
}

/** What the left side is said to be names the formula as well as its own sentence does. */
export function cluesFrom(
  tree: Node,
  [near, far]: readonly [string, string],
  descriptions: ReadonlyMap<string, string>,
  library: Library,
): Clues {
  const ofLeft = descriptions.get((tree.op === 'relation' && subjectIn(tree.left)?.name) || '') ?? '';
  return {
    named: namedIn([`${near} . ${ofLeft}`, far], library),
    described: new Map([...descriptions].map(([name, words]) => [name, wordsOf(words)])),
  };
}

const worthOfRole = 1.5;
const roleWordsOf = query(({ role = '' }: FormSymbol) => wordsOf(role));

function fitsRole(symbol: FormSymbol | undefined, description: readonly string[] = []): boolean {
  return symbol !== undefined && description.includes(roleWordsOf(symbol).at(-1)!);
}

/** About the most that descriptions add to any match. More than two seldom fit. */
export function mostSupportByRoles({ described }: Clues): number {
  return worthOfRole * Math.min(described.size, 2);
}

/** The most that the text could add to a match of a pattern. */
export function mostSupportFor({ form, slots }: Pattern, { named, described }: Clues): number {
  let roles = 0;
  for (const words of described.values()) if (slots.some(({ symbol }) => fitsRole(symbol, words))) roles++;
  return (named.get(form.entry.name) ?? 0) + worthOfRole * roles;
}

/** What the text adds to a match: it names the entry, or describes a symbol by the role that it has there. */
export function supportFor({ pattern, values, piece }: Match, { named, described }: Clues): number {
  const names = pattern.slots.flatMap(({ symbol }, at) => {
    const node = values[at] && piece.reader.written.get(values[at].key);
    const name = node && subjectIn(node)?.name;
    return name && fitsRole(symbol, described.get(name)) ? name : [];
  });
  return (named.get(pattern.form.entry.name) ?? 0) + worthOfRole * new Set(names).size;
}
