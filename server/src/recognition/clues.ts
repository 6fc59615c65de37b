import type { Node } from '../formula/tree';
import type { LibraryEntry } from '../library/entry';
import type { FormSymbol, StandardForm } from '../library/forms';
import { subjectIn } from '../paragraphs/subjects';
import { query } from '../query/query';
import { usesIn } from '../symbols/uses';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { senseAt } from '../workspace/tables';
import type { Match } from './matching/match';
import { namedIn, wordsAround, wordsOf } from './naming';
import type { Pattern } from './patterns/pattern';

/** What the text says of a formula. */
export interface Clues {
  readonly named: ReadonlyMap<LibraryEntry, number>;
  /** The words that describe each of its symbols, by the name that the table files it under. */
  readonly described: ReadonlyMap<string, readonly string[]>;
}

export const noClues: Clues = { named: new Map(), described: new Map() };

const entriesOf = query((forms: readonly StandardForm[]) => [...new Set(forms.map(({ entry }) => entry))]);

export function cluesAt(snapshot: Snapshot, occurrence: Occurrence, forms: readonly StandardForm[]): Clues {
  const described = new Map<string, string>();
  for (const { name } of usesIn(occurrence.placed.syntax).symbols) {
    const sense = described.has(name) ? undefined : senseAt(snapshot, occurrence, name);
    const words = sense?.declared?.description ?? sense?.entry?.noun;
    if (words) described.set(name, words);
  }
  return cluesFrom(occurrence.formula.tree, wordsAround(occurrence), described, entriesOf(forms));
}

/** What the left side is said to be names the formula as well as its own sentence does. */
export function cluesFrom(tree: Node, [near, far]: readonly [string, string], descriptions: ReadonlyMap<string, string>, entries: readonly LibraryEntry[]): Clues {
  const ofLeft = descriptions.get((tree.op === 'relation' && subjectIn(tree.left)?.name) || '') ?? '';
  return {
    named: namedIn([`${near} . ${ofLeft}`, far], entries),
    described: new Map([...descriptions].map(([name, words]) => [name, wordsOf(words)])),
  };
}

const worthOfRole = 1.5;
const roleWordsOf = query(({ role = '' }: FormSymbol) => wordsOf(role));

function fitsRole(symbol: FormSymbol | undefined, description: readonly string[] = []): boolean {
  return symbol !== undefined && description.includes(roleWordsOf(symbol).at(-1)!);
}

/** The most that the text could add to a match of a pattern. */
export function mostSupportFor({ form, slots }: Pattern, { named, described }: Clues): number {
  let roles = 0;
  for (const words of described.values()) if (slots.some(({ symbol }) => fitsRole(symbol, words))) roles++;
  return (named.get(form.entry) ?? 0) + worthOfRole * roles;
}

/** What the text adds to a match: it names the entry, or describes a symbol by the role that it has there. */
export function supportFor({ pattern, values, piece }: Match, { named, described }: Clues): number {
  const names = pattern.slots.flatMap(({ symbol }, at) => {
    const node = piece.reader.written.get(values[at]?.key ?? '');
    const name = node && subjectIn(node)?.name;
    return name && fitsRole(symbol, described.get(name)) ? name : [];
  });
  return (named.get(pattern.form.entry) ?? 0) + worthOfRole * new Set(names).size;
}
