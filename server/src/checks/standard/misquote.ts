import type { Formula } from '../../formula/formula';
import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import type { Library } from '../../library/library';
import { bestAmong, bestRewriting, pairingsOf, supported, type Supported } from '../../recognition/bestMatch';
import { mostSupportFor, type Clues } from '../../recognition/clues';
import { lettersOf, matchOf } from '../../recognition/matching/match';
import { hint } from '../../recognition/naming';
import { patternsOf, type Pattern } from '../../recognition/patterns/pattern';
import { worthOfLetter } from '../../recognition/patterns/profile';
import { Pieces, readPiece, type ReadPiece } from '../../recognition/pieces';
import { Reader } from '../../recognition/shapes/reader';
import { imaginary, isCalled, isSymbol, letterIn, stemOf, type Shape } from '../../recognition/shapes/shape';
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

interface Mended extends Omit<Misquote, 'isNamed'> {
  /** Of the formula as it stands, with its slip passed over. */
  readonly near: Supported;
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

/** What a reading may cost in which one symbol has the other sign, as a force that points inwards has. */
const costOfOtherSign = 3;

/** What stands for the symbols must be plain, and the plainer the smaller the entry is. */
function highestCostFor({ weight }: Pattern): number {
  return Math.min(2.5, weight / 6);
}

/** With a vector in place of a number the formula is that of more dimensions, whose constants are others. */
function hasArrayForNumber({ pattern, values, piece }: Supported): boolean {
  return pattern.slots.some(({ symbol }, at) => {
    const node = piece.reader.written.get(values[at]?.key ?? '');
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

/** A small entry must be named in full, and the edit must leave it the symbols that it has. */
function isEnough({ match, repair: { edit } }: Mended, clues: Clues): boolean {
  const { weight, form } = match.pattern;
  const isResized = edit.kind === 'removal' ? edit.node.op !== 'number' : 'by' in edit && edit.by.op === 'constant';
  if (
    match.values.some(
      (value, at) =>
        value?.op === 'number' && !match.pattern.slots[at]!.symbol?.constant && match.pattern.slots[at]!.symbol,
    )
  )
    return false;
  // Another letter can make any two parts agree, so what stands for the symbols must be plain.
  if (edit.kind === 'letter' && match.cost >= plainCost) return false;
  if (hasArrayForNumber(match) || (weight < largeWeight && (hasOneFunctionForTwo(match) || exchangesLetters(match))))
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
function meritOf({ match, repair }: Mended): number {
  return match.total - (repair.edit.kind === 'removal' ? 0.5 : 0);
}

/** An approximation may depart from an exact formula. */
function isStatedAs({ piece, pattern: { length, form } }: Supported): boolean {
  return piece.holds === 'exactly' || length > 0 || /approx/.test(form.entry.name + form.latex);
}

/** The best of the edits in the first round that has any. */
function mended(near: Supported, clues: Clues): Mended | undefined {
  const { pattern, piece } = near;
  const work = { left: recognitionLimits.formulaSteps };
  let left = recognitionLimits.edits;
  for (const round of editsToward(near)) {
    let best: Mended | undefined;
    for (const [edit, site, at] of round.slice(0, Math.max(left, 0))) {
      const repair = { side: piece.nodes[at]!, edit, repaired: applied(edit, site) };
      const edited = readPiece(
        { ...piece, nodes: piece.nodes.with(at, repair.repaired) },
        new Reader(piece.reader.reading, piece.reader.usage),
      );
      // Terms that are read alike, as two labelled derivatives are, cancel if one changes its sign.
      if (edit.kind === 'sign' && edited.tally[0] < piece.tally[0]) continue;
      const match = supported(matchOf(pattern, edited, { least: 0, mostCost: highestCostFor(pattern) }, work), clues);
      if (match && !match.hasOtherRange && !(best && meritOf(best) >= meritOf({ match, repair, near })))
        best = { match, repair, near };
    }
    if (best) return best;
    left -= round.length;
  }
  return undefined;
}

/** Outside quantum mechanics, the sign of the imaginary unit is each author's choice. */
function phasesOf(pattern: Pattern, piece: ReadPiece): ReadPiece[] {
  if (pattern.subject !== 'numbers' || pattern.letters.includes('\\hbar')) return [piece];
  const { algebra } = piece.reader;
  const conjugate = (side: Shape): Shape =>
    algebra.mapped(side, (part) => (part.key === imaginary.key ? algebra.scaled(part, -1) : undefined));
  const isComplex = piece.sides.some(({ key }) => key.includes(imaginary.key));
  return isComplex ? [piece, { ...piece, sides: piece.sides.map(conjugate) }] : [piece];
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
function isExplained(pieces: Pieces, library: Library, clues: Clues, { match, near }: Mended): boolean {
  const { name } = match.pattern.form.entry;
  // Another entry that the formula is as it stands needs no word from the text, if it is as large.
  const least = Math.min(leastTotal, match.total - clearLead, match.evidence);
  const forms = library.formsOf(library.entries.find((entry) => entry.name === name)!);
  const { count, areUsual } = lettersOf(match);
  const ofSame = isNamed(name, clues) ? match.total - (areUsual && count > 2 ? leadWhenQuoted : clearLead) : 0;
  if (hasOtherSign(near, match.cost, clues, ofSame)) return true;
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
  if (!best || isExplained(pieces, library, clues, best)) return undefined;
  return { match: best.match, repair: best.repair, isNamed: isNamed(best.match.pattern.form.entry.name, clues) };
}
