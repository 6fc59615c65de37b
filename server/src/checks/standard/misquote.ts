import type { Formula } from '../../formula/formula';
import { isUsually } from '../../formula/letters/conventions';
import type { Library } from '../../library/library';
import { bestAmong, bestRewriting, pairingsOf, supported, type Supported } from '../../recognition/bestMatch';
import { mostSupportFor, type Clues } from '../../recognition/clues';
import { lettersOf, matchOf } from '../../recognition/matching/match';
import { hint } from '../../recognition/naming';
import { patternsOf, type Pattern } from '../../recognition/patterns/pattern';
import { worthOfLetter } from '../../recognition/patterns/profile';
import { Pieces, readPiece } from '../../recognition/pieces';
import { Reader } from '../../recognition/shapes/reader';
import { likeliestPairings, nearestPatterns } from '../../recognition/shortlist';
import { recognitionLimits } from '../../settings/limits/recognition';
import { applied, type Repair } from '../repairs/edits';
import { editsToward, largeWeight } from './edits';

/** A formula that one edit makes a standard one. */
export interface Misquote {
  /** Of the formula after the edit. */
  readonly match: Supported;
  readonly repair: Repair;
  readonly isNamed: boolean;
}

/** Very many formulas are one edit from a small entry, so far more evidence is needed than to recognize one. */
const leastTotal = 10;
const leastUnnamed = 14;
/** A mere sum of symbols is no formula that could be misquoted. */
const leastWeight = 3;
/** A reading of the formula as it stands explains it, unless that has so much less for it. */
const clearLead = 3.4;
/** The same where every letter is the entry's own, so that it is surely quoted. */
const leadWhenQuoted = 2;
/** A reading that costs less takes no liberty. */
const plainCost = 1.5;

/** What stands for the symbols must be plain, and the plainer the smaller the entry is. */
function highestCostFor({ weight }: Pattern): number {
  return Math.min(2.5, weight / 6);
}

/** A small entry must be named in full, and the edit must leave it the symbols that it has. */
function isEnough({ match, repair: { edit } }: Omit<Misquote, 'isNamed'>, clues: Clues): boolean {
  const { weight, form } = match.pattern;
  const isResized = edit.kind === 'removal' ? edit.node.op !== 'number' : 'by' in edit && edit.by.op === 'constant';
  if (
    match.values.some(
      (value, at) =>
        value?.op === 'number' && !match.pattern.slots[at]!.symbol?.constant && match.pattern.slots[at]!.symbol,
    )
  )
    return false;
  // A small one must have one of its usual letters too, and the smallest more. An index is none.
  const hasIndex = match.pattern.letters.some(
    (letter) => isUsually(letter, 'index') && match.piece.reader.usage.indices.has(letter),
  );
  const letters = match.evidence + match.cost - weight - (hasIndex ? worthOfLetter('i') : 0);
  if (weight < largeWeight && letters < (weight < leastWeight + 1 ? 0.75 : 0.25)) return false;
  return (
    weight >= largeWeight || (weight >= leastWeight && !isResized && (clues.named.get(form.entry.name) ?? 0) > hint + 1)
  );
}

/** More is lost in copying than is added. */
function meritOf({ match, repair }: Omit<Misquote, 'isNamed'>): number {
  return match.total - (repair.edit.kind === 'removal' ? 0.5 : 0);
}

/** An approximation may depart from an exact formula. */
function isStatedAs({ piece, pattern: { length, form } }: Supported): boolean {
  return piece.holds === 'exactly' || length > 0 || /approx/.test(form.entry.name + form.latex);
}

/** The best of the edits in the first round that has any. */
function mended(near: Supported, clues: Clues): Omit<Misquote, 'isNamed'> | undefined {
  const { pattern, piece } = near;
  const work = { left: recognitionLimits.formulaSteps };
  let left = recognitionLimits.edits;
  for (const round of editsToward(near)) {
    let best: Omit<Misquote, 'isNamed'> | undefined;
    for (const [edit, site, at] of round.slice(0, Math.max(left, 0))) {
      const repair = { side: piece.nodes[at]!, edit, repaired: applied(edit, site) };
      const edited = readPiece(
        { ...piece, nodes: piece.nodes.with(at, repair.repaired) },
        new Reader(piece.reader.reading, piece.reader.usage),
      );
      const match = supported(matchOf(pattern, edited, { least: 0, mostCost: highestCostFor(pattern) }, work), clues);
      if (match && !match.hasOtherRange && !(best && meritOf(best) >= meritOf({ match, repair })))
        best = { match, repair };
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
  const { count, areUsual } = lettersOf(match);
  const ofSame = isNamed(name, clues) ? match.total - (areUsual && count > 2 ? leadWhenQuoted : clearLead) : 0;
  const own = pairingsOf(pieces, forms.flatMap(patternsOf), clues, ofSame);
  if (bestAmong(own, clues, ofSame) ?? bestRewriting(pieces, forms, clues, ofSame)) return true;
  const other = bestAmong(
    likeliestPairings(pieces, library, clues, least, (other) => other !== name),
    clues,
    least,
  );
  return other !== undefined && (other.cost < plainCost || other.total >= match.total - clearLead);
}

function isNamed(name: string, { named }: Clues): boolean {
  return (named.get(name) ?? 0) > hint;
}

export function misquoteOf(formula: Formula, library: Library, clues: Clues): Misquote | undefined {
  const pieces = new Pieces(formula, 'warning');
  const leastFor = (name: string): number => (isNamed(name, clues) ? leastTotal : leastUnnamed);
  const work = { left: recognitionLimits.formulaSteps };
  const near: Supported[] = [];
  let plain = -Infinity;
  for (const [pattern, piece] of nearestPatterns(pieces, library, clues, leastFor)) {
    const least = leastFor(pattern.form.entry.name) - mostSupportFor(pattern, clues) - 1;
    const match = supported(
      matchOf(pattern, piece, { least, allowsSlip: true, mostCost: highestCostFor(pattern) + 0.5 }, work),
      clues,
    );
    if (match && !match.hasSlip && match.cost < plainCost) plain = Math.max(plain, match.total);
    if (match?.hasSlip && isStatedAs(match)) near.push(match);
  }
  const likeliest = near
    .filter(({ total }) => total > plain + clearLead)
    .sort((a, b) => b.total - a.total)
    .slice(0, recognitionLimits.misquotedForms);

  const [best] = likeliest
    .flatMap((each) => mended(each, clues) ?? [])
    .filter((each) => each.match.total >= leastFor(each.match.pattern.form.entry.name) && isEnough(each, clues))
    .sort((a, b) => b.match.total - a.match.total);
  if (!best || isExplained(pieces, library, clues, best.match)) return undefined;
  return { ...best, isNamed: isNamed(best.match.pattern.form.entry.name, clues) };
}
