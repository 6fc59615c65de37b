import type { Formula } from '../../formula/formula';
import type { Library } from '../../library/library';
import { bestAmong, bestRewriting, supported, type Supported } from '../../recognition/bestMatch';
import { mostSupportFor, type Clues } from '../../recognition/clues';
import { costOfSlip, matchOf } from '../../recognition/matching/match';
import { hint } from '../../recognition/naming';
import { patternsOf, type Pattern } from '../../recognition/patterns/pattern';
import { Pieces, readPiece } from '../../recognition/pieces';
import { Reader } from '../../recognition/shapes/reader';
import { nearestPatterns, possiblePatterns } from '../../recognition/shortlist';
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
      const match = supported(matchOf(pattern, edited, { least: 0, mostCost: highestCost }, work), clues);
      if (match && !match.hasOtherRange && !(best && best.match.total >= match.total)) best = { match, repair };
    }
    if (best) return best;
    left -= round.length;
  }
  return undefined;
}

/** Whether the formula as it stands is some entry, or is this one in another convention or written another way. */
function isExplained(pieces: Pieces, library: Library, clues: Clues, match: Supported): boolean {
  const { name } = match.pattern.form.entry;
  const least = Math.min(leastTotal, match.total - clearLead);
  const forms = library.formsOf(library.entries.find((entry) => entry.name === name)!);
  const ofSame = isNamed(name, clues) ? match.total - clearLead : 0;
  const others = (): Pattern[] => possiblePatterns(pieces, library, clues, least).filter(({ form }) => !forms.includes(form));
  return Boolean(bestAmong(pieces, forms.flatMap(patternsOf), clues, ofSame) ?? bestRewriting(pieces, forms, clues, ofSame) ?? bestAmong(pieces, others(), clues, least));
}

function isNamed(name: string, { named }: Clues): boolean {
  return (named.get(name) ?? 0) >= hint;
}

export function misquoteOf(formula: Formula, library: Library, clues: Clues): Misquote | undefined {
  const pieces = new Pieces(formula, false);
  const leastFor = (name: string): number => (isNamed(name, clues) ? leastTotal : leastUnnamed);
  const work = { left: recognitionLimits.formulaSteps };
  const near: Supported[] = [];
  for (const [pattern, piece] of nearestPatterns(pieces, library, clues, leastFor)) {
    const least = leastFor(pattern.form.entry.name) - mostSupportFor(pattern, clues) - 1;
    const match = supported(matchOf(pattern, piece, { least, allowsSlip: true, mostCost: highestCost }, work), clues);
    if (match?.hasSlip) near.push(match);
    else if (match && match.cost < costOfSlip / 2) return undefined;
  }
  const likeliest = near.sort((a, b) => b.total - a.total).slice(0, recognitionLimits.misquotedForms);
  if (!likeliest[0] || isExplained(pieces, library, clues, likeliest[0])) return undefined;
  const [best] = likeliest
    .flatMap((each) => mended(each, clues) ?? [])
    .filter(({ match }) => match.total >= leastFor(match.pattern.form.entry.name))
    .sort((a, b) => b.match.total - a.match.total);
  if (!best || (best.match.pattern !== likeliest[0].pattern && isExplained(pieces, library, clues, best.match))) return undefined;
  return { ...best, isNamed: isNamed(best.match.pattern.form.entry.name, clues) };
}
