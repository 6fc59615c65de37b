import { seedOf } from '../evaluate/random';
import type { Formula } from '../formula/formula';
import type { Node } from '../formula/tree';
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

/** The words around a formula, and the descriptions of its symbols. */
type Wording = readonly [around: readonly [near: string, far: string], descriptions: ReadonlyMap<string, string>];

function wordingAt(snapshot: Snapshot, occurrence: Occurrence): Wording {
  const descriptions = new Map<string, string>();
  for (const name of new Set(usesIn(occurrence.placed.syntax).symbols.map((use) => use.name))) {
    const sense = senseAt(snapshot, occurrence, name);
    const description = sense?.declared?.description ?? sense?.entry?.noun;
    if (description) descriptions.set(name, description);
  }
  return [wordsAround(occurrence), descriptions];
}

export function cluesAt(snapshot: Snapshot, occurrence: Occurrence): Clues {
  return cluesFrom(occurrence.formula.tree, ...wordingAt(snapshot, occurrence), snapshot.library);
}

interface Remembered<Value> {
  readonly library: Library;
  /** A hash, since the words would take a kilobyte. */
  readonly wording: number;
  readonly value: Value;
}

/**
 * A result that is kept for as long as the words around a formula and the descriptions of its symbols are the same, and
 * so is a number that stands for all else that it depends on.
 */
export function cluedQuery<Value>(
  compute: (formula: Formula, library: Library, clues: () => Clues, variant: number) => Value,
): (snapshot: Snapshot, occurrence: Occurrence, variant?: number) => Value {
  const lastAt = pairQuery<Paragraph, Formula, { last?: Remembered<Value> }>(() => ({}));
  return (snapshot, occurrence, variant = 0) => {
    const [{ library }, { placed, formula }] = [snapshot, occurrence];
    const [around, descriptions] = wordingAt(snapshot, occurrence);
    const wording = seedOf([...around, ...descriptions].join('\0'), variant);
    const kept = lastAt(placed.within.paragraph, formula);
    if (kept.last?.library !== library || kept.last.wording !== wording) {
      const value = compute(formula, library, () => cluesFrom(formula.tree, around, descriptions, library), variant);
      kept.last = { library, wording, value };
    }
    return kept.last.value;
  };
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

/** For each variable of a pattern, the last word of its role. */
const rolesIn = query(({ slots }: Pattern) => slots.map(({ symbol }) => symbol?.role && wordsOf(symbol.role).at(-1)));

/** About the most that descriptions add to any match. More than two seldom fit. */
export function mostSupportByRoles({ described }: Clues): number {
  return worthOfRole * Math.min(described.size, 2);
}

/** The most that the text could add to a match of a pattern. */
export function mostSupportFor(pattern: Pattern, { named, described }: Clues): number {
  let roles = 0;
  const own = described.size > 0 ? rolesIn(pattern) : [];
  if (own.some(Boolean)) for (const words of described.values()) if (words.some((word) => own.includes(word))) roles++;
  return (named.get(pattern.form.entry.name) ?? 0) + worthOfRole * roles;
}

/** What the text adds to a match: it names the entry, or describes a symbol by the role that it has there. */
export function supportFor({ pattern, values, piece }: Match, { named, described }: Clues): number {
  const names = rolesIn(pattern).flatMap((role, at) => {
    const node = values[at] && piece.reader.written.get(values[at].key);
    const name = node && subjectIn(node)?.name;
    return name && role && described.get(name)?.includes(role) ? name : [];
  });
  return (named.get(pattern.form.entry.name) ?? 0) + worthOfRole * new Set(names).size;
}
