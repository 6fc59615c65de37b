import type { Sighting } from '../../../checks/letters/census';
import { fontOf } from '../../../checks/letters/kinship';
import {
  goesWithoutSaying,
  isIntroduced,
  isSoleOrphan,
  isSpoken,
  isUnheardOf,
  senseOfSighting,
} from '../../../checks/strays/introductions';
import type { Stray } from '../../../checks/strays/rivals';
import { levelOfSign } from '../../../formula/notation/operators';
import { misfitLimits } from '../../../settings/limits/misfits';
import type { Case } from '../doubt';
import type { StrayEdit } from './strayEdits';

// Any one of four grounds shows that a rare symbol is a slip. The likelier the kind of slip, the less a ground asks.

type StrayCase = Case<'stray'>;

/** What each ground asks. A kind of slip that has no entry for a ground cannot rest on it. */
interface Bar {
  /** Several places with the usual symbol are very like this one: how often that symbol stands nearby. */
  readonly repeated?: number;
  /** It stands once and is not explained: the bits by which its place is like one of the usual symbol's. */
  readonly newcomer?: number;
  /** The same where no other symbol of the file is left unexplained. */
  readonly orphan?: number;
  /** It stands once in the whole document: how often the usual symbol stands close by. */
  readonly outnumbered?: number;
}

/** In bits: one neighbour, an operator with a letter or two, a short phrase, and a long one. */
const [slightlyLike, somewhatLike, like, veryLike] = [4, 9, 12, 24];

const bars: Record<StrayEdit, Bar> = {
  'bold lost': { repeated: 2, newcomer: like, orphan: 0, outnumbered: 5 },
  'font lost': { repeated: 2, newcomer: like, orphan: 0 },
  'other font': { repeated: 2, newcomer: slightlyLike, orphan: 0 },
  'other shape': { newcomer: somewhatLike, orphan: 0 },
  'accent lost': { repeated: 10, newcomer: like, orphan: somewhatLike },
  'other accent': { newcomer: somewhatLike, orphan: 0 },
  case: { newcomer: veryLike, orphan: slightlyLike },
  'case of label': { newcomer: 0, orphan: 0 },
  'look-alike': { newcomer: like, orphan: 0 },
  letter: { orphan: like },
  argument: { repeated: 5 },
  label: { orphan: like },
  'index lost': { outnumbered: 1 },
};

/** A plain letter beside a bold one is often its size or its entry. */
export function mayBeSize(sighting: Sighting): boolean {
  const {
    mention: { letter, name, at },
    line: { glyphs },
  } = sighting;
  const isEntry = name.endsWith('_') && /^[a-z]$/.test(letter);
  if (isSpoken(sighting)) return isEntry || /^[kpruv]$/.test(letter);
  return isEntry || /^[abkprsuvBEFJL]$/.test(letter) || glyphs[at + 1] === '^';
}

/** It is multiplied by a bold letter, as a matrix is. */
function isBesideBold({ mention, line: { mentions, glyphs } }: Sighting): boolean {
  const position = mentions.indexOf(mention);
  return [mentions[position - 1], mentions[position + 1]].some((next) => {
    const between = next ? glyphs.slice(Math.min(mention.at, next.at), Math.max(mention.at, next.at)) : [];
    return next && fontOf(next.letter) === 'bold' && !between.some((glyph) => levelOfSign(glyph) > 0);
  });
}

export function distanceOf({ sighting, rivals }: Stray): number {
  return Math.min(...rivals.map(({ rank }) => Math.abs(rank - sighting.rank)));
}

/** Where it is in use nearby, its own places must be unlike this one. */
function isRepeated(stray: Stray): boolean {
  const { likeness, alike, others, ownLikeness, rivals } = stray;
  if (others > 0) return likeness >= veryLike && alike >= 4 && ownLikeness < somewhatLike;
  // The usual symbol in the same formula is worth a longer phrase.
  return alike > 1 && (likeness >= veryLike || (likeness >= like && rivals.length >= 10 && distanceOf(stray) === 0));
}

/** In a file that is a whole paper, no other file can have explained a letter, so another form of it needs no like place. */
function isOrphan({ snapshot, occurrence, stray }: StrayCase, bits: number): boolean {
  const { difference, likeness, rivals, fitsAlone, sighting } = stray;
  if (rivals.length < 2) return false;
  if (isSoleOrphan(snapshot, stray) && (fitsAlone || (rivals.length > 2 && likeness > 0 && likeness >= bits)))
    return true;
  const isWhole = occurrence.document.passages.some(({ text }) => text.includes('\\begin{document}'));
  return (
    isWhole &&
    difference !== 'letter' &&
    (difference !== 'subscript' || likeness >= bits) &&
    !goesWithoutSaying(sighting) &&
    isSoleOrphan(snapshot, stray, 1) &&
    rivals.some((rival) => isIntroduced(snapshot, rival))
  );
}

function isOutnumbered({ snapshot, stray }: StrayCase, count: number): boolean {
  const { sighting, rivals, isOnly, ownLikeness } = stray;
  const isFirst = isOnly && !senseOfSighting(snapshot, sighting)?.before;
  const isMatrix = /^\\?[A-Z]/.test(sighting.mention.name) && isBesideBold(sighting) && ownLikeness < somewhatLike;
  return (
    (isFirst ? rivals.length >= count : isMatrix && rivals.length >= 3 * count) &&
    distanceOf(stray) <= misfitLimits.declarationReach
  );
}

export function hasGrounds(at: StrayCase, edit: StrayEdit): boolean {
  const { snapshot, stray } = at;
  const { repeated, newcomer, orphan, outnumbered } = bars[edit];
  if (repeated !== undefined && stray.rivals.length >= repeated && isRepeated(stray)) return true;
  const isDoubtful = edit === 'bold lost' && mayBeSize(stray.sighting);
  const isLike = newcomer !== undefined && stray.likeness >= (isDoubtful ? veryLike : newcomer);
  // Nobody keeps two shapes of one Greek letter apart, so two places of the usual one are enough.
  if (isLike && stray.rivals.length > (edit === 'other shape' ? 1 : 2) && isUnheardOf(snapshot, stray)) return true;
  if (isDoubtful) return false;
  return (
    (orphan !== undefined && isOrphan(at, orphan)) || (outnumbered !== undefined && isOutnumbered(at, outnumbered))
  );
}
