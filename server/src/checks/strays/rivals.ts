import { plainLetter } from '../../formula/parts';
import { groupBy } from '../../query/lists';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Census, Sighting } from '../letters/census';
import { hasAccent, kinKeyOf, kinshipOf } from '../letters/kinship';
import { isReadWhole, type Mention } from '../letters/line';
import { differenceOf, likenessOf, type Difference } from './likeness';

// A symbol that stands once, and the common one that it may be a slip for.

export interface Stray {
  readonly sighting: Sighting;
  readonly difference: Difference;
  /** The places of the common symbol nearby, the likest first. */
  readonly rivals: readonly Sighting[];
  /** How like the likest place is, in bits, and how many places are like enough to count. */
  readonly likeness: number;
  readonly alike: number;
  /** No other common symbol fits nearly as well. */
  readonly isClear: boolean;
  /** It stands nowhere else in the file. */
  readonly isOnly: boolean;
  /** Its other places nearby, and how like the likest of those is. */
  readonly others: number;
  readonly ownLikeness: number;
  /** The common symbol is the only one with the shape or the dimension that the place asks for. */
  readonly fitsAlone?: true;
}

type Match = Pick<Stray, 'sighting' | 'difference' | 'rivals' | 'likeness' | 'alike'>;

/** Forms of one letter are confused far more often than two letters are. */
const headStart: Record<Difference, number> = { font: 40, case: 32, accent: 30, look: 28, subscript: 5, letter: 0 };
/** In bits. */
const [likeEnough, clearLead] = [10, 6];
/** A symbol that stands more than once nearby is suspect only beside a form that is so many times as common. */
const outnumbering = 5;

/** Whether a mention can name a quantity of its own: it is a letter that is not bound, and no part of a label. */
export function isNaming({ inLabel, isBound, node, role, letter }: Mention): boolean {
  const isLetter = /^(?:[A-Za-z]|\\[A-Za-z]+)$/.test(plainLetter(letter)) && !letter.startsWith('\\text');
  return (
    isLetter &&
    inLabel === undefined &&
    !isBound &&
    role !== 'variable' &&
    node.op === 'symbol' &&
    node.end > node.start
  );
}

function strayAgainst(census: Census, sighting: Sighting, places: readonly Sighting[]): Match | undefined {
  const difference = differenceOf(sighting.mention, places[0]!.mention);
  if (!difference) return undefined;
  const distance = ({ rank }: Sighting): number => Math.abs(rank - sighting.rank);
  const scored = places.map((place) => ({ place, bits: likenessOf(census, sighting, place) }));
  scored.sort((a, b) => b.bits - a.bits || distance(a.place) - distance(b.place));
  const alike = scored.filter(({ bits }) => bits >= likeEnough).length;
  return { sighting, difference, rivals: scored.map(({ place }) => place), likeness: scored[0]!.bits, alike };
}

function weightOf({ difference, likeness, rivals }: Match): number {
  // An accent is oftener exchanged for another than put on a bare letter.
  const { letter } = rivals[0]!.mention;
  const isBare = difference === 'accent' && !hasAccent(letter);
  return (isBare ? headStart.subscript : headStart[difference]) + likeness + Math.log2(rivals.length);
}

/** The places, by name, of the symbols that could stand where a sighting does. */
function candidatesFor({ mention }: Sighting, places: readonly Sighting[]): Sighting[][] {
  const isAlike = ({ mention: other }: Sighting): boolean =>
    other.name !== mention.name &&
    other.inLabel === undefined &&
    // The space of `d^4x` is not written.
    other.node.end > other.node.start &&
    (other.role === 'below') === (mention.role === 'below');
  const keyOf = ({ mention: other }: Sighting): string =>
    // Most are other letters altogether, which is quickly told.
    (other.letter === mention.letter || kinshipOf(mention.letter, other.letter) === 'font') &&
    differenceOf(mention, other) === 'font'
      ? other.letter
      : other.name + ' ';
  return [...groupBy(places.filter(isAlike), keyOf).values()];
}

/** The search through one file. */
interface Search {
  readonly census: Census;
  /** Nearly every symbol is used again or explained. */
  readonly isTidy: boolean;
  comparisonsLeft: number;
}

/** `kin` are the other names with the same letter. */
function strayAt(search: Search, sighting: Sighting, kin: readonly string[]): Stray | undefined {
  const { census } = search;
  const { mention, rank, occurrence } = sighting;
  const { reach } = misfitLimits;
  const isOnly = census.byName.get(mention.name)!.length === 1;
  if (kin.length === 0 && !isOnly && mention.role !== 'argument') return undefined;
  const own = census.countAround(rank, reach, mention.name);
  const common = kin.filter((name) => own === 1 || census.countAround(rank, reach, name) >= outnumbering * own);
  // Only the argument of a common function, or a newcomer in a tidy file, is held against other letters.
  const isArgument =
    mention.role === 'argument' &&
    mention.bearer !== undefined &&
    census.countAround(rank, reach, mention.bearer.name) >= outnumbering;
  const isOpen = own === 1 && ((isOnly && search.isTidy) || isArgument);
  if ((common.length === 0 && !isOpen) || !isNaming(mention) || !isReadWhole(occurrence.formula)) return undefined;
  const ofKin = common.flatMap((name) =>
    census.around(rank, isOnly && census.countAround(rank, reach, name) < 3 ? 4 * reach : reach, name),
  );
  const ofOthers = isOpen ? census.around(rank, reach).filter((each) => !kin.includes(each.mention.name)) : [];
  search.comparisonsLeft -= ofKin.length + ofOthers.length;
  const matches = candidatesFor(sighting, [...ofKin, ...ofOthers]).flatMap(
    (places) => strayAgainst(census, sighting, places) ?? [],
  );
  const [best, next] = matches.sort((a, b) => weightOf(b) - weightOf(a));
  if (!best || (!isOnly && best.difference === 'subscript')) return undefined;
  const others = census.around(rank, reach, mention.name).filter((each) => each !== sighting);
  const ownLikeness = Math.max(0, ...others.map((other) => likenessOf(census, sighting, other)));
  return {
    ...best,
    isOnly,
    others: others.length,
    ownLikeness,
    isClear: !next || weightOf(best) - weightOf(next) >= clearLead,
  };
}

/** The same symbol, held against one that its shape or its dimension points at. */
export function againstStandIn(census: Census, stray: Stray, name: string): Stray {
  const places = (census.byName.get(name) ?? []).filter(({ mention }) => mention.inLabel === undefined);
  const match =
    places.length > 1 ? strayAgainst(census, stray.sighting, places.slice(0, misfitLimits.reach)) : undefined;
  return match ? { ...stray, ...match, isClear: true, fitsAlone: true } : stray;
}

export function* straysIn(census: Census, isTidy: boolean): Iterable<Stray> {
  const search = { census, isTidy, comparisonsLeft: misfitLimits.comparisons };
  const byLetter = groupBy([...census.byName.keys()], kinKeyOf);
  for (const [name, places] of census.byName) {
    const { mention } = places[0]!;
    const isKin = (other: string): boolean =>
      other !== name && differenceOf(mention, census.byName.get(other)![0]!.mention) !== undefined;
    const kin = byLetter.get(kinKeyOf(name))!.slice(0, misfitLimits.reach).filter(isKin);
    const forms =
      places.length === 1
        ? kin
        : kin.filter((other) => differenceOf(mention, census.byName.get(other)![0]!.mention) !== 'subscript');
    for (const sighting of places) {
      if (search.comparisonsLeft < 0) return;
      const stray = strayAt(search, sighting, forms);
      if (stray) yield stray;
    }
  }
}
