// The readings under which a formula is sound as it stands.

import type { Library } from '../../library/library';
import { bestAmong, bestRewriting, pairingsOf, supported, type Supported } from '../../recognition/bestMatch';
import { mostSupportFor, type Clues } from '../../recognition/clues';
import { lettersOf } from '../../recognition/matching/letters';
import { matchOf } from '../../recognition/matching/match';
import { patternsOf, type Pattern } from '../../recognition/patterns/pattern';
import { ReadPiece, type Pieces } from '../../recognition/pieces';
import { imaginary, mentions, type Shape } from '../../recognition/shapes/shape';
import { likeliestPairings } from '../../recognition/shortlist';
import { recognitionLimits } from '../../settings/limits/recognition';
import { clearLead, isNamed, leastTotal, namingOf, plainCost } from './evidence';
import type { Mended } from './mend';

/** In place of the clear lead, where every letter is the entry's own, so that it is surely quoted. */
const leadWhenQuoted = 2;
/** What a reading may cost in which one symbol has the other sign, as a force that points inwards has. */
const costOfOtherSign = 3;

/** Outside quantum mechanics, the sign of the imaginary unit is each author's choice. */
function phasesOf(pattern: Pattern, piece: ReadPiece): ReadPiece[] {
  if (pattern.subject !== 'numbers' || pattern.letters.includes('\\hbar')) return [piece];
  const { algebra } = piece.reader;
  const conjugate = (side: Shape): Shape =>
    algebra.mapped(side, (part) => (part.key === imaginary.key ? algebra.scaled(part, -1) : undefined));
  const isComplex = piece.sides.some((side) => mentions(side, imaginary));
  return isComplex ? [piece, new ReadPiece(piece, piece.reader, piece.sides.map(conjugate))] : [piece];
}

/** Whether the piece as it stands is the very form, with the other sign for a symbol or for the imaginary unit. */
function hasOtherSign({ pattern, piece }: Supported, mendedCost: number, clues: Clues, least: number): boolean {
  const demands = { least: least - mostSupportFor(pattern, clues), mostCost: mendedCost + costOfOtherSign };
  return phasesOf(pattern, piece).some((each) => {
    const match = supported(matchOf(pattern, each, demands, { left: recognitionLimits.formulaSteps }), clues);
    return match !== undefined && match.total >= least;
  });
}

/** Whether the formula as it stands is some entry, or is this one in another convention or written another way. */
export function isExplained(pieces: Pieces, library: Library, clues: Clues, { match, near }: Mended): boolean {
  const { entry } = match.pattern.form;
  // Another entry that the formula is as it stands needs no word from the text, if it is as large.
  const least = Math.min(leastTotal, match.total - clearLead, match.evidence);
  const forms = library.formsOf(entry);
  const { count, areUsual } = lettersOf(match);
  const ofSame = isNamed(namingOf(entry, clues))
    ? match.total - (areUsual && count > 2 ? leadWhenQuoted : clearLead)
    : 0;
  if (hasOtherSign(near, match.cost, clues, ofSame)) return true;
  const own = pairingsOf(pieces, forms.flatMap(patternsOf), clues, ofSame);
  if (bestAmong(own, clues, ofSame) ?? bestRewriting(pieces, forms, clues, ofSame)) return true;
  const other = bestAmong(likeliestPairings(pieces, library, clues, least, entry.name), clues, least);
  return other !== undefined && (other.cost < plainCost || other.total >= match.total - clearLead);
}
