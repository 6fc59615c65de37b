import { isNumeral, isProcess } from '../../claims/steps/sides';
import { isHead } from '../../derivations/equation';
import { stemsIn } from '../../evaluate/sketch/names';
import { isUsually } from '../../formula/letters/conventions';
import { contains, ungrouped, type Node } from '../../formula/tree';
import { query } from '../../query/query';
import { findingLimits } from '../../settings/limits/findings';
import type { Occurrence } from '../../workspace/occurrence';
import { offsetOf } from '../../workspace/occurrence';
import { sitesIn, type Repair, type Site } from '../repairs/edits';
import { editBetween } from './oneEdit';
import { keysOf, letterKeysOf, piecesOfFormula } from './parts';
import { smallestFamily, versionsIn, type PlacedPiece } from './versions';

/** A piece that stands once in its file, and is one edit from another. */
export interface Miscopy extends PlacedPiece {
  readonly repair: Repair;
  /** The places of the other. */
  readonly originals: readonly PlacedPiece[];
}

/** A factor, a power or a sign of the whole piece makes another quantity of it, and the bounds of a sum another sum. */
function isInside({ side, edit }: Repair): boolean {
  const path: Site[] = [];
  for (let site = sitesIn(side).find(({ node }) => node === edit.node)!; site.above; site = site.above) path.push(site);
  const isUnder = (test: (parent: Node, position: number) => boolean): boolean =>
    path.some(({ above, position }) => test(above!.node, position));
  if (
    isUnder(
      (parent, position) =>
        ((isProcess(parent) || parent.op === 'bigOperator') && position > 0) ||
        /^(?:relation|list|operator)$/.test(parent.op),
    )
  )
    return false;
  const isInExponent = isUnder(({ op, exponent }, position) => op === 'pow' && position === 1 && !isNumeral(exponent));
  const isPowerOfFactor =
    path.length > 0 &&
    (edit.kind === 'exponent' ||
      edit.kind === 'mark' ||
      (path.length > 1 && isUnder(({ op }, position) => op === 'pow' && position === 1)));
  return (
    (/^(?:function|swap)$/.test(edit.kind) && path.length > 0) ||
    (edit.kind === 'letter' && path.length > 0) ||
    isInExponent ||
    isPowerOfFactor ||
    isUnder(({ op }, position) => /^(?:add|function|row|call)$/.test(op) || (op === 'root' && position === 0))
  );
}

const foundIn = query<readonly Occurrence[], { miscopies?: readonly Miscopy[] }>(() => ({}));

const piecesPerStep = 200;

/** Of a document's formulas. Each has one at most, the largest. */
export function* miscopiesIn(occurrences: readonly Occurrence[]): Generator<undefined, readonly Miscopy[]> {
  const known = foundIn(occurrences);
  return (known.miscopies ??= yield* search(occurrences));
}

function* search(occurrences: readonly Occurrence[]): Generator<undefined, Miscopy[]> {
  let done = 0;
  const isDue = (): boolean => ++done % piecesPerStep === 0;
  for (const { formula } of occurrences) if (piecesOfFormula(formula).length > 0 && isDue()) yield;
  const { all, byExact: places, byOutline: outlines } = versionsIn(occurrences);
  const isQuotable = ({ occurrence, piece }: PlacedPiece): boolean =>
    piece.isSide && occurrence.region.display && piece.size >= leastSide;
  const byLetters = new Map<number, PlacedPiece[][]>();
  for (const alike of places.values()) {
    if (isDue()) yield;
    for (const key of alike.some(isQuotable) ? letterKeysOf(alike[0]!.piece) : [])
      if (!byLetters.get(key)?.push(alike)) byLetters.set(key, [alike]);
  }
  /** None if there are so many that they are a family. */
  const versionsOf = (placed: PlacedPiece): PlacedPiece[][] => {
    const { piece } = placed;
    const ofOutline = outlines.get(piece.outline)!;
    const isEmbedded = piece.size >= leastSide && (!piece.isSide || !placed.occurrence.region.display);
    const isVersion = (alike: readonly PlacedPiece[]): boolean =>
      alike[0] !== placed && Math.abs(alike[0]!.piece.size - piece.size) <= 3;
    if (ofOutline.length > 1) return ofOutline.filter(isVersion);
    const versions: PlacedPiece[][] = [];
    for (const key of isEmbedded ? letterKeysOf(piece) : []) {
      for (const alike of byLetters.get(key) ?? [])
        if (isVersion(alike) && !versions.includes(alike) && versions.push(alike) > findingLimits.lookAlikes) return [];
    }
    return versions;
  };
  const found = new Map<Occurrence, Miscopy>();
  for (const placed of all) {
    const { occurrence, piece } = placed;
    const isLone = places.get(piece.exact)!.length === 1 && outlines.get(piece.outline)!.length < smallestFamily;
    if (!isLone || found.has(occurrence)) continue;
    if (isDue()) yield;
    const miscopies = versionsOf(placed).flatMap((version) => miscopyOf(placed, version) ?? []);
    if (miscopies.length !== 1) continue;
    // What the file has elsewhere with the same sign or letter is no slip here.
    const { node: edited } = miscopies[0]!.repair.edit;
    const core =
      piecesOfFormula(occurrence.formula).findLast(
        ({ node }) => node !== edited && contains(node, (part) => part === edited),
      ) ?? piece;
    if (places.get(core.exact)!.length === 1) found.set(occurrence, miscopies[0]!);
  }
  return [...found.values()];
}

/** The side of a display is what other formulas quote, so a smaller copy of one is known for a copy. */
const leastSide = 6;

function miscopyOf(placed: PlacedPiece, version: readonly PlacedPiece[]): Miscopy | undefined {
  const { occurrence, piece } = placed;
  const originals = version.filter((other) => other.occurrence.region !== occurrence.region);
  const isOfSide = originals.some(
    (other) =>
      other.piece.isSide && other.occurrence.region.display && offsetOf(other.occurrence) < offsetOf(occurrence),
  );
  if (originals.length === 0 || (!isOfSide && piece.outline !== originals[0]!.piece.outline)) return undefined;
  const isLater = originals.length > 1 || (originals[0] && offsetOf(originals[0].occurrence) < offsetOf(occurrence));
  const isHabit = breaksHabit(placed, originals);
  const repair =
    isHabit || (isLater && piece.size >= leastSize(originals.length, isOfSide))
      ? editBetween(piece, originals[0]!.piece)
      : undefined;
  if (!repair) return undefined;
  // The terms of a series, or the two halves of a sum and a difference.
  const holdsBoth = (side: Node): boolean =>
    contains(side, (node) => node === piece.node) &&
    version.some((other) => contains(side, (node) => node === other.piece.node));
  if (occurrence.formula.tree.args.some(holdsBoth)) return undefined;
  // Running text quotes the side of a display without its name.
  const isQuote =
    isOfSide &&
    !occurrence.region.display &&
    ungrouped(occurrence.formula.tree) === piece.node &&
    !isHead(originals[0]!.piece.node);
  const isLarge = piece.size >= leastSize(originals.length, isOfSide);
  // Another letter or factor makes another quantity of a small piece.
  const isTelling = piece.size >= 9 || /^(?:signs?|constant|exponent|mark|function|swap)$/.test(repair.edit.kind);
  const isCopy = (isLarge && (isQuote || (isTelling && isInside(repair)))) || (isHabit && isOfHabit(repair, originals));
  return isCopy ? { occurrence, piece, repair, originals } : undefined;
}

/** The more often the other version stands, the smaller a piece can be and still be known for a copy of it. */
function leastSize(count: number, isOfSide: boolean): number {
  return count > 2 ? 5 : isOfSide ? leastSide : count > 1 ? 7 : 9;
}

/** A piece of a display that other formulas keep writing in one way, in the same kind of place. */
function breaksHabit({ occurrence, piece }: PlacedPiece, originals: readonly PlacedPiece[]): boolean {
  const alike = originals.filter((other) => other.piece.setting === piece.setting);
  return (
    occurrence.region.display && !piece.setting.startsWith('index') && regionsAmong(originals) > 1 && alike.length > 0
  );
}

function regionsAmong(pieces: readonly PlacedPiece[]): number {
  return new Set(pieces.map(({ occurrence }) => occurrence.region)).size;
}

/** One number for another, or the sign of a term. A factor or a sign before the whole makes a new quantity. */
function isOfHabit(repair: Repair, originals: readonly PlacedPiece[]): boolean {
  const { side, edit } = repair;
  const isOften = regionsAmong(originals) > 2;
  const isOfExponent = side.op === 'pow' && ungrouped(side.exponent) === edit.node;
  const isInnerSign =
    edit.kind === 'sign' &&
    !isOfExponent &&
    isInside(repair) &&
    new Set(stemsIn(side).filter((stem) => !isUsually(stem, 'index'))).size > (isOften ? 0 : 1);
  return (
    isInnerSign ||
    (isOften &&
      ((edit.kind === 'constant' && keysOf(side).size === originals[0]!.piece.size) ||
        (edit.kind === 'exponent' && isInside(repair))))
  );
}
