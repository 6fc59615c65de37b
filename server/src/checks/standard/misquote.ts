import type { Formula } from '../../formula/formula';
import type { Library } from '../../library/library';
import { rewritingsAmong, supported, type Supported } from '../../recognition/bestMatch';
import type { Clues } from '../../recognition/clues';
import { matchOf } from '../../recognition/matching/match';
import { hint } from '../../recognition/naming';
import { Pieces, readPiece } from '../../recognition/pieces';
import { Reader } from '../../recognition/shapes/reader';
import { matchesIn } from '../../recognition/shortlist';
import { recognitionLimits } from '../../settings/limits/recognition';
import { applied, type Repair } from '../repairs/edits';
import { editsToward } from './edits';

/** A formula that one edit makes a standard one. */
export interface Misquote {
  /** Of the formula after the edit. */
  readonly match: Supported;
  readonly repair: Repair;
  readonly isNamed: boolean;
}

/** Very many formulas are one edit from a small entry, so far more evidence is needed than to recognize one. */
const leastTotal = 12;
const leastUnnamed = 14;
/** What stands for the symbols must be plain. */
const highestCost = 2.5;
/** A reading of the formula as it stands explains it, unless that has so much less for it. */
const clearLead = 3.4;

/** The best of the edits in the first round that has any. */
function mended(near: Supported, clues: Clues): Omit<Misquote, 'isNamed'> | undefined {
  const { pattern, piece } = near;
  const work = { left: recognitionLimits.formulaSteps };
  let left = recognitionLimits.edits;
  for (const round of editsToward(near)) {
    let best: Omit<Misquote, 'isNamed'> | undefined;
    for (const [edit, site, at] of round.slice(0, Math.max(left, 0))) {
      const repair = { side: piece.nodes[at]!, edit, repaired: applied(edit, site) };
      const edited = readPiece({ ...piece, nodes: piece.nodes.with(at, repair.repaired) }, new Reader(piece.reader.reading, piece.reader.indices));
      const match = supported(matchOf(pattern, edited, { least: pattern.weight - highestCost }, work), clues);
      if (match && !match.hasOtherRange && match.cost <= highestCost && !(best && best.match.total >= match.total)) best = { match, repair };
    }
    if (best) return best;
    left -= round.length;
  }
  return undefined;
}

/** Whether the formula is some entry as it stands, in any of its conventions. */
function isExplained(pieces: Pieces, library: Library, clues: Clues, { match, isNamed }: Misquote): boolean {
  const least = isNamed ? match.total - clearLead : 0;
  const forms = library.formsOf(match.pattern.form.entry);
  return (
    matchesIn(library, pieces, clues, { least: Math.min(leastTotal, match.total - clearLead) }).some(({ total, pattern }) => total >= least || pattern.form.entry !== match.pattern.form.entry) ||
    !rewritingsAmong(pieces, forms, clues, least).next().done
  );
}

export function misquoteOf(formula: Formula, library: Library, clues: Clues): Misquote | undefined {
  const pieces = new Pieces(formula, false);
  const near = matchesIn(library, pieces, clues, { least: leastTotal - 1, leastUnnamed: leastUnnamed - 1, allowsSlip: true }, clearLead);
  if (!near[0]?.hasSlip) return undefined;
  const misquotes = near
    .filter(({ hasSlip, piece }) => hasSlip && piece.isExact)
    .slice(0, recognitionLimits.misquotedForms)
    .flatMap((each): Misquote | [] => {
      const found = mended(each, clues);
      const isNamed = (clues.named.get(each.pattern.form.entry.name) ?? 0) >= hint;
      return found && found.match.total >= (isNamed ? leastTotal : leastUnnamed) ? { ...found, isNamed } : [];
    });
  const [best] = misquotes.sort((a, b) => b.match.total - a.match.total);
  return best && !isExplained(pieces, library, clues, best) ? best : undefined;
}
