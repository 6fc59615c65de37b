import type { StandardForm } from '../library/forms';
import { recognitionLimits } from '../settings/limits/recognition';
import { mostSupportFor, supportFor, type Clues } from './clues';
import { costOfSlip, matchByValues, matchOf, type Match } from './matching/match';
import { hint } from './naming';
import { patternsOf, type Pattern } from './patterns/pattern';
import { promiseOf } from './patterns/profile';
import type { Pieces } from './pieces';

export interface Supported extends Match {
  /** Its evidence with what the text adds. */
  readonly total: number;
}

/** With less in all, a formula may have the shape of an entry by chance. */
export const leastTotal = 7.5;

export interface Wanted {
  readonly least: number;
  /** For an entry that the text does not name, if that is more. */
  readonly leastUnnamed?: number;
  readonly allowsSlip?: boolean;
}

export function supported(match: Match | undefined, clues: Clues): Supported | undefined {
  // Of two forms that fit as well, the entry's own is the one to name.
  return (
    match && { ...match, total: match.evidence + supportFor(match, clues) - (match.pattern.form.convention ? 0.1 : 0) }
  );
}

export function leastFor(name: string, { named }: Clues, { least, leastUnnamed = least }: Wanted): number {
  return (named.get(name) ?? 0) >= hint ? least : leastUnnamed;
}

export function rankOf({ total, hasSlip }: Supported): number {
  return total - (hasSlip ? costOfSlip : 0);
}

/** The matches that have enough for them, each better than the one before. The likeliest are tried first. */
export function* matchesAmong(
  pieces: Pieces,
  patterns: readonly Pattern[],
  clues: Clues,
  wanted: Wanted,
  margin = 0,
): Generator<Supported> {
  const { allowsSlip } = wanted;
 const candidates = [];
  for (const pattern of patterns) {
    for (const piece of pieces.about(pattern.subject)) {
      const own = promiseOf(pattern, piece, allowsSlip);
      const support = own > -Infinity ? mostSupportFor(pattern, clues) : 0;
      if (own + support >= leastFor(pattern.form.entry.name, clues, wanted)) candidates.push({ pattern, piece, support, promise: own + support });
    }
  }
  let floor = -Infinity;
 const work = { left: recognitionLimits.formulaSteps };
  for (const { pattern, piece, support } of candidates.sort((a, b) => b.promise - a.promise)) {
    const least = Math.max(floor, leastFor(pattern.form.entry.name, clues, wanted));
 const match = supported(matchOf(pattern, piece, { least: least - support, allowsSlip }, work), clues);
    if (!match || match.total < least) continue;
    floor = Math.max(floor, rankOf(match) - margin + 1e-6);
    yield match;
  }
}

/** The same for forms that a formula may be a rewriting of. */
export function* rewritingsAmong(
  pieces: Pieces,
  forms: Iterable<StandardForm>,
  clues: Clues,
  least: number,
): Generator<Supported> {
  for (const pattern of [...forms].flatMap(patternsOf)) {
    for (const piece of pattern.subject === 'numbers' ? pieces.about(pattern.subject) : []) {
      const match = supported(matchByValues(pattern, piece, least - mostSupportFor(pattern, clues)), clues);
      if (!match || match.total < least) continue;
      least = match.total + 1e-6;
      yield match;
    }
  }
}
