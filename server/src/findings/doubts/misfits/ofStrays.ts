import { censusIn, type Sighting } from '../../../checks/letters/census';
import { splitLabel } from '../../../checks/letters/line';
import {
  goesWithoutSaying,
  isIntroduced,
  isSoleOrphan,
  isSpoken,
  senseOfSighting,
} from '../../../checks/strays/introductions';
import { isUsually } from '../../../formula/letters/conventions';
import { isOrdered } from '../../../formula/letters/traits';
import { plainLetter } from '../../../formula/parts';
import { subjectsOf } from '../../../paragraphs/subjects';
import { mayBeVector } from '../../../paragraphs/words/nouns';
import { misfitLimits } from '../../../settings/limits/misfits';
import { sourceOf } from '../../../workspace/occurrence';
import { doubtsBelow, doubtsByKind, type Case, type Doubt } from '../doubt';
import { editOfStray, type StrayEdit } from './strayEdits';
import { distanceOf, hasGrounds, mayBeSize } from './strayGrounds';

type StrayCase = Case<'stray'>;

/** The words call it by another noun than the usual symbol, or a formula makes a number of it. */
function hasOwnMeaning({ snapshot, stray: { sighting, rivals } }: StrayCase): boolean {
  const own = senseOfSighting(snapshot, sighting)?.declared;
  if (!own) return false;
  const isOfVectors = isOrdered(own.kind) || own.shape !== undefined || mayBeVector(own.noun);
  const isCalledAlike = rivals.some((rival) => senseOfSighting(snapshot, rival)?.entry?.noun === own.noun);
  return own.kind === 'number' || !(isOfVectors || isCalledAlike);
}

/** A capital is often the last value of an index, or the set that a small letter runs over. */
function endsARange({
  stray: {
    difference,
    sighting: { mention },
    rivals,
  },
}: StrayCase): boolean {
  if (difference !== 'case') return false;
  if (mention.letter !== rivals[0]!.mention.letter)
    return (
      mention.role !== 'below' && rivals.some((rival) => rival.mention.isBound || rival.mention.role === 'variable')
    );
  const [own, usual] = [mention, rivals[0]!.mention].map(({ name }) => splitLabel(name)[1]!) as [string, string];
  const standsAlone = ({ line }: Sighting): boolean =>
    line.mentions.some(({ letter, role }) => letter === own && role === 'plain');
  return isUsually(usual, 'independent variable') || (/^[A-Z]$/.test(own) && rivals.some(standsAlone));
}

/** `F_x` belongs to an `F` that is called, and `D^\mu` to a `D_\mu`. */
function hasRelatives({ snapshot, occurrence, stray: { difference, sighting, rivals } }: StrayCase): boolean {
  const { letter, name } = sighting.mention;
  if (difference !== 'case' || letter === rivals[0]!.mention.letter) return false;
  const isRelative = ({ mention, line }: Sighting): boolean =>
    mention.letter === letter &&
    mention.name !== name &&
    (name === letter
      ? line.glyphs[mention.at + 1] === '_' && sighting.line.glyphs[sighting.mention.end] === '^'
      : mention.name === letter && line.glyphs[mention.end] === '(');
  return censusIn(snapshot, occurrence.document).around(sighting.rank, misfitLimits.reach).some(isRelative);
}

/** An equation that has one form on its left and the other on its right says how the two are related. */
function isContrasted({
  occurrence,
  stray: {
    difference,
    sighting: { mention, line },
    rivals,
  },
}: StrayCase): boolean {
  const { tree } = occurrence.formula;
  const startsWithRival = line.mentions[0]!.name === rivals[0]!.mention.name;
  if (difference !== 'accent') return difference === 'case' && mention.role === 'plain' && startsWithRival;
  const isDefinition = tree.op === 'relation' && /^(?:\\equiv|:=)$/.test(tree.name);
  return (isDefinition && startsWithRival) || subjectsOf(tree).some(({ letter }) => letter === mention.node);
}

/** How many other letters the file writes both in its font and accent and in those of the usual symbol, each more than once. */
function pairsLike({ snapshot, occurrence, stray: { sighting, rivals, difference } }: StrayCase): number {
  if (difference !== 'font' && difference !== 'accent') return 0;
  const { byName } = censusIn(snapshot, occurrence.document);
  const inUse = new Set([...byName.values()].flatMap((places) => (places.length > 1 ? places[0]!.mention.letter : [])));
  const [own, usual] = [sighting.mention.letter, rivals[0]!.mention.letter];
  const dressed = (letter: string, like: string): string => like.replace(/(?:\\[A-Za-z]+|[A-Za-z])(?=\}*$)/, letter);
  return [...new Set([...inUse].map(plainLetter))].filter(
    (letter) => letter !== plainLetter(own) && inUse.has(dressed(letter, own)) && inUse.has(dressed(letter, usual)),
  ).length;
}

function hasQuantityForLabel({ snapshot, occurrence, stray: { sighting } }: StrayCase): boolean {
  const [, label = ''] = splitLabel(sighting.mention.name);
  return (
    /^[A-Z]$/.test(label) &&
    censusIn(snapshot, occurrence.document)
      .byName.get(label)
      ?.some(({ mention }) => mention.inLabel === undefined) === true
  );
}

export const doubtsOfStrays: readonly Doubt<'stray'>[] = [
  ...doubtsByKind<'stray', StrayEdit>(
    {
      'bold lost': 'the plain letter may be a size or an entry',
      'font lost': 'the plain letter may be another symbol',
      'other font': 'another font may make another symbol',
      'accent lost': 'the bare letter may be what the other is made from',
      'other accent': 'another accent may make another symbol',
      case: 'the other case may make another symbol',
      'case of label': 'the other case may make another label',
      'look-alike': 'a like letter may be another symbol',
      letter: 'any letter may be new',
      argument: 'the function may be taken at another point',
      label: 'any label may be new',
    },
    editOfStray,
  ),
  ...doubtsBelow<'stray'>(
    [4, 9, 12, 24, 40],
    (bar) => `its place has fewer than ${bar} bits in common with the other's`,
    ({ stray }) => stray.likeness,
  ),
  ...doubtsBelow<'stray'>(
    [2, 3, 5, 10, 20],
    (bar) => `the usual symbol stands fewer than ${bar} times`,
    ({ stray }) => stray.rivals.length,
  ),
  ...doubtsBelow<'stray'>(
    [2, 4],
    (bar) => `fewer than ${bar} places are like it`,
    ({ stray }) => stray.alike,
  ),
  ['it stands elsewhere in the file', ({ stray }) => !stray.isOnly],
  ['it is in use nearby', ({ stray }) => stray.others > 0],
  ['it is in use in a like place', ({ stray }) => stray.ownLikeness >= 9],
  ['the text introduces it', ({ snapshot, stray }) => isIntroduced(snapshot, stray.sighting)],
  ['a sentence speaks of it', ({ stray }) => isSpoken(stray.sighting)],
  ['it stands in running text', ({ occurrence }) => !occurrence.region.display],
  ['it needs no explaining', ({ stray }) => goesWithoutSaying(stray.sighting)],
  ['other symbols of the file go unexplained too', ({ snapshot, stray }) => !isSoleOrphan(snapshot, stray, 1)],
  ['another symbol would fit as well', ({ stray }) => !stray.isClear],
  ['the usual symbol is not close by', ({ stray }) => distanceOf(stray) > 6],
  ['the formula has both symbols', ({ stray }) => distanceOf(stray) === 0],
  ['other letters of the file stand in both forms', (at) => pairsLike(at) > 0],
  ['many letters of the file stand in both forms', (at) => pairsLike(at) > 2],
  [
    'the usual symbol is on the left side of its equation',
    ({ occurrence, stray }) =>
      subjectsOf(occurrence.formula.tree).some(({ letter }) =>
        stray.rivals.some(({ mention }) => mention.node === letter),
      ),
  ],
  [
    'it is what its formula is about',
    ({ occurrence, stray }) =>
      subjectsOf(occurrence.formula.tree).some(({ letter }) => letter === stray.sighting.mention.node),
  ],
  [
    'its letter is in use with other subscripts',
    ({ snapshot, occurrence, stray: { sighting } }) =>
      [...censusIn(snapshot, occurrence.document).byName].some(
        ([name, [first]]) => name !== sighting.mention.name && first!.mention.letter === sighting.mention.letter,
      ),
  ],
  ['its subscript is a quantity of its own, such as the end of a range', hasQuantityForLabel, 'telling'],
  [
    'it ends a list',
    ({
      stray: {
        sighting: { mention, line },
      },
    }) => line.glyphs.slice(0, mention.at).includes('\\dots') && mention.name !== mention.letter,
  ],
  [
    'its letter is common with other subscripts',
    ({ snapshot, occurrence, stray: { sighting, rivals } }) =>
      sighting.mention.letter !== rivals[0]!.mention.letter &&
      censusIn(snapshot, occurrence.document).all.filter(({ mention }) => mention.letter === sighting.mention.letter)
        .length > 3,
    'telling',
  ],
  ['it has a subscript', ({ stray }) => stray.sighting.mention.name !== stray.sighting.mention.letter],
  ['it is an index or a bound', ({ stray }) => /^(?:below|above)$/.test(stray.sighting.mention.role)],
  ['it may be a size', (at) => editOfStray(at) === 'bold lost' && mayBeSize(at.stray.sighting)],

  [
    'it is a letter of an abbreviation',
    ({
      occurrence,
      stray: {
        sighting: { mention },
      },
    }) =>
      /^[A-Z]{2}$/.test(sourceOf(occurrence, { start: Math.max(0, mention.node.start - 1), end: mention.node.end })),
    'telling',
  ],
  ['the text gives it a meaning of its own', hasOwnMeaning, 'telling'],
  ['it may be the end of a range', endsARange, 'telling'],
  ['it belongs to another symbol that is in use', hasRelatives, 'telling'],
  ['the formula relates the two forms', isContrasted, 'telling'],
  [
    'it is called, as a function of its own may be',
    ({ stray: { sighting } }) => sighting.line.glyphs[sighting.mention.end] === '(',
  ],
  ['it may be a symbol of its own', (at) => !hasGrounds(at, editOfStray(at)!), 'telling'],
];
