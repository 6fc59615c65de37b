import type { StandardForm } from '../library/forms';
import { recognitionLimits } from '../settings/limits/recognition';
import { mostSupportFor, supportFor, type Clues } from './clues';
import { matchByValues, matchOf, type Match } from './matching/match';
import { patternsOf, type Pattern } from './patterns/pattern';
import { distanceOf, promiseOf, type Profile } from './patterns/profile';
import type { Pieces, ReadPiece } from './pieces';

export interface Supported extends Match {
  /** Its evidence with what the text adds. */
  readonly total: number;
}

/** With less in all, a formula may have the shape of an entry by chance. */
export const leastTotal = 7.5;

export function supported(match: Match | undefined, clues: Clues): Supported | undefined {
  // Of two forms that fit as well, the entry's own is the one to name.
  return (
    match && { ...match, total: match.evidence + supportFor(match, clues) - (match.pattern.form.convention ? 0.1 : 0) }
  );
}

/** A part of a formula that is worth matching against a pattern. */
export type Pairing = readonly [Pattern, ReadPiece];

/** The lower, the sooner a pattern is tried. `promise` is with what the text adds. */
export function turnOf(profile: Profile, piece: ReadPiece, promise: number): number {
  return 2 * distanceOf(profile, piece) - promise;
}

/** Those that may have at least `least` for them, the likeliest first. */
export function pairingsOf(pieces: Pieces, patterns: readonly Pattern[], clues: Clues, least: number): Pairing[] {
  const pairings = [];
  for (const pattern of patterns) {
    let support;
    for (const piece of pieces.about(pattern.subject)) {
      const own = promiseOf(pattern, piece);
      const promise = own > -Infinity ? own + (support ??= mostSupportFor(pattern, clues)) : own;
      if (promise >= least) pairings.push({ pattern, piece, turn: turnOf(pattern, piece, promise) });
    }
  }
  return pairings.sort((a, b) => a.turn - b.turn).map(({ pattern, piece }) => [pattern, piece]);
}

/** The match that has the most for it, if that is at least `least`. */
export function bestAmong(
  pairings: readonly Pairing[],
  clues: Clues,
  least: number,
  accepts: (match: Supported) => boolean = () => true,
): Supported | undefined {
  const work = { left: recognitionLimits.formulaSteps };
  let best: Supported | undefined;
  for (const [pattern, piece] of pairings) {
    if (work.left <= 0) break;
    const support = mostSupportFor(pattern, clues);
    const match = supported(matchOf(pattern, piece, { least: (best?.total ?? least) - support }, work), clues);
    if (match && (best ? match.total > best.total : match.total >= least) && accepts(match)) best = match;
  }
  return best;
}

/** The same among forms that a formula may be a rewriting of. */
export function bestRewriting(
  pieces: Pieces,
  forms: Iterable<StandardForm>,
  clues: Clues,
  least: number,
): Supported | undefined {
  let best: Supported | undefined;
  for (const pattern of [...forms].flatMap(patternsOf)) {
    if (pattern.subject !== 'numbers') continue;
    const support = mostSupportFor(pattern, clues);
    for (const piece of pieces.about(pattern.subject)) {
      const match = supported(matchByValues(pattern, piece, (best?.total ?? least) - support), clues);
      if (match && (best ? match.total > best.total : match.total >= least)) best = match;
    }
  }
  return best;
}
