// The search for the edit that makes a formula the standard one that it nearly is.

import { supported, type Supported } from '../../recognition/bestMatch';
import type { Clues } from '../../recognition/clues';
import { matchOf } from '../../recognition/matching/match';
import { ReadPiece } from '../../recognition/pieces';
import { Reader } from '../../recognition/shapes/reader';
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

/** More is lost in copying than is added. */
function meritOf({ match, repair }: Mended): number {
  return match.total - (repair.edit.kind === 'removal' ? 0.5 : 0);
}

/** The best of the edits in the first round that has any. */
export function mended(near: Supported, clues: Clues): Mended | undefined {
  const { pattern, piece } = near;
  const work = { left: recognitionLimits.formulaSteps };
  let left = recognitionLimits.edits;
  for (const round of editsToward(near)) {
    let best: Mended | undefined;
    for (const [edit, site, at] of round.slice(0, Math.max(left, 0))) {
      const repair = { side: piece.nodes[at]!, edit, repaired: applied(edit, site) };
      const edited = new ReadPiece(
        { ...piece, nodes: piece.nodes.with(at, repair.repaired) },
        new Reader(piece.reader.reading, piece.reader.usage),
      );
      // Terms that are read alike, as two labelled derivatives are, cancel if one changes its sign.
      if (edit.kind === 'sign' && edited.tally.symbols < piece.tally.symbols) continue;
      const match = supported(matchOf(pattern, edited, { least: 0, mostCost: highestCostFor(pattern) }, work), clues);
      if (match && !match.hasOtherRange && !(best && meritOf(best) >= meritOf({ match, repair, near })))
        best = { match, repair, near };
    }
    if (best) return best;
    left -= round.length;
  }
  return undefined;
}
