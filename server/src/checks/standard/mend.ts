// The search for the edit that makes a formula the standard one that it nearly is.

import { supported, type Supported } from '../../recognition/bestMatch';
import type { Clues } from '../../recognition/clues';
import { matchOf } from '../../recognition/matching/match';
import { buildOf, unlikenessOf } from '../../recognition/patterns/build';
import { ReadPiece } from '../../recognition/pieces';
import { Reader } from '../../recognition/shapes/reader';
import { joined } from '../../recognition/shapes/shape';
import { recognitionLimits } from '../../settings/limits/recognition';
import { applied, type Repair } from '../repairs/edits';
import { editsToward } from './edits';
import { highestCostFor } from './evidence';

export interface Mended {
  /** Of the formula after the edit. */
  readonly match: Supported;
  readonly repair: Repair;
  /** Of the formula as it stands, with its slip passed over. */
  readonly near: Supported;
}

/** So much unlikeness may come of a small expression for a symbol. */
const slight = 1;

/** More is lost in copying than is added. */
function meritOf({ match, repair }: Mended): number {
  return match.total - (repair.edit.kind === 'removal' ? 0.5 : 0);
}

/** The best of the edits in the first round that has any. */
export function mended(near: Supported, clues: Clues): Mended | undefined {
  const { pattern, piece } = near;
  const { reading, usage } = piece.reader;
  const work = { left: recognitionLimits.formulaSteps };
  const demands = { least: 0, mostCost: highestCostFor(pattern), expectedUnlikeness: 0 };
  // One reader for all the edits reads only what each has changed. It takes more as written, so a match is sought again.
  const shared = new Reader(reading, usage);
  const mostUnlikeness = Math.max(unlikenessOf(pattern.build, piece.build), slight);
  const failed = new Set<number>();
  let left = recognitionLimits.edits;
  for (const round of editsToward(near)) {
    let best: Mended | undefined;
    for (const [edit, site, at] of round.slice(0, left)) {
      const repair = { side: piece.nodes[at]!, edit, repaired: applied(edit, site) };
      const edited = {
        sign: piece.sign,
        nodes: piece.nodes.with(at, repair.repaired),
        isPart: piece.isPart,
        holds: piece.holds,
      };
      const sides = edited.nodes.map(shared.read);
      const key = sides.reduce((all, side) => joined(all, side.key), 0);
      if (failed.has(key)) continue;
      // The edit that undoes a slip takes the formula no further from the entry.
      if (unlikenessOf(pattern.build, buildOf(sides)) > mostUnlikeness) continue;
      const read = new ReadPiece(edited, shared, sides);
      // Terms that are read alike, as two labelled derivatives are, cancel if one changes its sign.
      if (edit.kind === 'sign' && read.tally.symbols < piece.tally.symbols) continue;
      if (!matchOf(pattern, read, demands, work)) {
        // Among matrices the order of factors counts, which a key leaves out.
        if (pattern.subject !== 'matrices') failed.add(key);
        continue;
      }
      const afresh = new ReadPiece(edited, new Reader(reading, usage));
      const match = supported(matchOf(pattern, afresh, demands, { left: recognitionLimits.matchSteps }), clues);
      if (match && !match.hasOtherRange && !(best && meritOf(best) >= meritOf({ match, repair, near })))
        best = { match, repair, near };
    }
    if (best || (left -= round.length) <= 0 || work.left <= 0) return best;
  }
  return undefined;
}
