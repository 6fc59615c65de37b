// How much must speak for a misquote.

import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import type { Supported } from '../../recognition/bestMatch';
import type { Clues } from '../../recognition/clues';
import { hint } from '../../recognition/naming';
import { worthOfLetter, type Profile } from '../../recognition/patterns/profile';
import { isCalled, isSymbol, letterIn, stemOf } from '../../recognition/shapes/shape';
import type { Edit } from '../repairs/edits';

/** Very many formulas are one edit from a small entry, so far more evidence is needed than to recognize one. */
export const leastTotal = 10;
export const leastUnnamed = 14;
/** A mere sum of symbols is no formula that could be misquoted. */
const leastWeight = 3;
/** A small entry is one letter or factor away from too many formulas. */
export const largeWeight = 9;
/** A reading of the formula as it stands explains it, unless that has so much less for it. */
export const clearLead = 3.4;
/** A reading that costs less takes no liberty. */
export const plainCost = 1.5;

/** What the text says for an entry. */
export function namingOf({ name }: { readonly name: string }, { named }: Clues): number {
  return named.get(name) ?? 0;
}

export function isNamed(naming: number): boolean {
  return naming > hint;
}

export function leastFor(naming: number): number {
  return isNamed(naming) ? leastTotal : leastUnnamed;
}

/** A small entry must be named in full. It must have one of its usual letters too, and the smallest more. */
export function isLargeOrNamed(weight: number, naming: number, letters: number): boolean {
  if (weight >= largeWeight) return true;
  return weight >= leastWeight && naming > hint + 1 && letters >= (weight < leastWeight + 1 ? 0.75 : 0.25);
}

/** What stands for the symbols must be plain, and the plainer the smaller the entry is. */
export function highestCostFor({ weight }: Profile): number {
  return Math.min(2.5, weight / 6);
}

/** With a vector in place of a number the formula is that of more dimensions, whose constants are others. */
function hasArrayForNumber({ pattern, values, piece }: Supported): boolean {
  return pattern.slots.some(({ symbol }, at) => {
    const node = values[at] && piece.reader.written.get(values[at].key);
    return symbol?.traits.kind === 'number' && node !== undefined && kindOf(node) !== 'scalar';
  });
}

/** Two functions of an entry are not one of the author's. */
function hasOneFunctionForTwo({ pattern: { slots }, values }: Supported): boolean {
  const called = slots.flatMap(({ letter }, at) => {
    const value = values[at];
    return value && isCalled(value) ? { letter, stem: stemOf(value).key } : [];
  });
  return called.some((one) => called.some((other) => one.stem === other.stem && one.letter !== other.letter));
}

/** With the entry's own letters in each other's places, a formula is its sibling, as in a system of equations. */
function exchangesLetters({ pattern: { slots }, values }: Supported): boolean {
  const written = values.map((value) => value && isSymbol(value) && letterIn(stemOf(value).name));
  return slots.some(({ letter }, at) =>
    slots.some((other, to) => other.letter !== letter && written[at] === other.letter && written[to] === letter),
  );
}

/** Of a match after an edit. The edit must leave a small entry the symbols that it has. */
export function isEnough(match: Supported, edit: Edit, clues: Clues): boolean {
  const { weight, form, slots } = match.pattern;
  const naming = namingOf(form.entry, clues);
  if (match.total < leastFor(naming)) return false;
  if (slots.some(({ symbol }, at) => symbol && !symbol.constant && match.values[at]?.op === 'number')) return false;
  // Another letter can make any two parts agree, so what stands for the symbols must be plain.
  if ((edit.kind === 'letter' && match.cost >= plainCost) || hasArrayForNumber(match)) return false;
  const isResized = edit.kind === 'removal' ? edit.node.op !== 'number' : 'by' in edit && edit.by.op === 'constant';
  if (weight < largeWeight && (isResized || hasOneFunctionForTwo(match) || exchangesLetters(match))) return false;
  // An index is no usual letter.
  const hasIndex = match.pattern.letters.some(
    (letter) => isUsually(letter, 'index') && match.piece.reader.usage.indices.has(letter),
  );
  return isLargeOrNamed(weight, naming, match.evidence + match.cost - weight - (hasIndex ? worthOfLetter('i') : 0));
}
