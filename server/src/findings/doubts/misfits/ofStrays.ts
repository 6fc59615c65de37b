import { isIndex } from '../../../checks/indices/slip';
import { censusIn, type Sighting } from '../../../checks/letters/census';
import { fontOf, hasAccent } from '../../../checks/letters/kinship';
import { splitLabel, type Mention } from '../../../checks/letters/line';
import {
  goesWithoutSaying,
  isConstantOfNature,
  isIntroduced,
  isSoleOrphan,
  isSpoken,
  isUnheardOf,
  senseOfSighting,
} from '../../../checks/strays/introductions';
import type { Stray } from '../../../checks/strays/rivals';
import { isUsually } from '../../../formula/letters/conventions';
import { isOrdered } from '../../../formula/letters/traits';
import { levelOfSign } from '../../../formula/notation/operators';
import { plainLetter } from '../../../formula/parts';
import { contains } from '../../../formula/tree';
import { subjectsOf } from '../../../paragraphs/subjects';
import { mayBeVector } from '../../../paragraphs/words/nouns';
import { misfitLimits } from '../../../settings/limits/misfits';
import type { MisfitCase, MisfitDoubt } from './doubt';

type Case = MisfitCase<'stray'>;

/** In bits: the same operator and a letter or two, a short phrase, and a long one. */
const [somewhatLike, like, veryLike] = [9, 15, 24];

function distanceOf({ sighting, rivals }: Stray): number {
  return Math.min(...rivals.map(({ rank }) => Math.abs(rank - sighting.rank)));
}

/** It follows a capital directly, as in `KL`. */
function isInWord({ mention, occurrence }: Sighting): boolean {
  return /[A-Z]/.test(occurrence.region.source[mention.node.start - 1] ?? '');
}

function isNew({ snapshot, stray }: Case): boolean {
  return isUnheardOf(snapshot, stray);
}

/** A short paper explains nearly every symbol, so one that it does not explain stands out. */
function standsOut({ snapshot, stray }: Case, others = 0): boolean {
  return isSoleOrphan(snapshot, stray, others);
}

/** The words call it by another noun than the usual symbol, or a formula makes a number of it. */
function hasOwnMeaning({ snapshot, stray: { sighting, rivals } }: Case): boolean {
  const own = senseOfSighting(snapshot, sighting)?.declared;
  if (!own) return false;
  const isOfVectors =
    isOrdered(own.kind) ||
    own.shape !== undefined ||
    mayBeVector(own.noun) ||
    /variance|mean|weight/.test(own.noun ?? '');
  return (
    own.kind === 'number' ||
    (!isOfVectors && !rivals.some((rival) => senseOfSighting(snapshot, rival)?.entry?.noun === own.noun))
  );
}

/** A plain letter beside a bold one is often its size or its entry. */
function mayBeSize(sighting: Sighting): boolean {
  const {
    mention: { letter, at },
    line: { glyphs },
  } = sighting;
  return /^[abkprsuvBEFJL]$/.test(letter) || glyphs[at + 1] === '^' || mayBeEntry(sighting);
}

function mayBeEntry({ mention: { letter, name } }: Sighting): boolean {
  return name.endsWith('_') && !/^[A-Z\\]/.test(letter);
}

function hasLostBold(at: Case): boolean {
  const { sighting, rivals, likeness, alike, isOnly } = at.stray;
  // The plain form of a function is its trace or its average.
  if (sighting.line.glyphs[sighting.mention.end] === '(' && sighting.mention.name !== sighting.mention.letter)
    return false;
  const isFirst = isOnly && !senseOfSighting(at.snapshot, sighting)?.before;
  if (likeness >= veryLike || (isOnly && likeness >= like)) return alike > 1 || isFirst;
  const isPlainlyIt = isSpoken(sighting)
    ? !/^[kpruv]$/.test(sighting.mention.letter)
    : !mayBeSize(sighting) || (likeness >= somewhatLike && sighting.mention.role === 'argument');
  return isFirst && isPlainlyIt && rivals.length >= 5 && distanceOf(at.stray) <= misfitLimits.declarationReach;
}

function isBorneOutByFont(at: Case): boolean {
  const { sighting, rivals, likeness, alike } = at.stray;
  const [own, usual] = [fontOf(sighting.mention.letter), fontOf(rivals[0]!.mention.letter)];
  if (own === 'shape' || usual === 'shape')
    return isNew(at) && rivals.length > 1 && (likeness >= somewhatLike || standsOut(at));
  if (usual === 'plain' || hasOwnMeaning(at)) return false;
  if (standsOut(at) && likeness > 0 && !isInWord(sighting) && !(usual === 'bold' && mayBeEntry(sighting))) return true;
  if (rivals.length < 3) return false;
  if (own === 'plain' && usual === 'bold') return hasLostBold(at);
  if (own !== 'plain' && isNew(at) && likeness > 0 && rivals.length >= 8) return true;
  return (
    (likeness >= veryLike && alike > 1) || (isNew(at) && likeness >= somewhatLike && (own !== 'plain' || alike > 2))
  );
}

function isBorneOutByAccent(at: Case): boolean {
  const { sighting, rivals, likeness, alike } = at.stray;
  const { occurrence, mention } = sighting;
  if (
    !hasAccent(rivals[0]!.mention.letter) ||
    subjectsOf(occurrence.formula.tree).some(({ letter }) => letter === mention.node)
  )
    return false;
  if (hasAccent(mention.letter))
    return isNew(at) && (standsOut(at) || (rivals.length > 2 && likeness >= somewhatLike && occurrence.region.display));
  if (standsOut(at) && (rivals.length > 3 || (rivals.length > 2 && likeness >= somewhatLike))) return true;
  if (isNew(at) && likeness >= somewhatLike && rivals.length >= 5 && distanceOf(at.stray) === 0) return true;
  if (likeness < like || senseOfSighting(at.snapshot, sighting)?.declared) return false;
  return isNew(at) ? rivals.length > 3 : alike > 4 || (rivals.length >= 10 && distanceOf(at.stray) === 0);
}

function isBorneOutByCase(at: Case): boolean {
  const {
    sighting: { mention },
    rivals,
    likeness,
    alike,
  } = at.stray;
  const { mention: usual } = rivals[0]!;
  // A capital is often the last value of an index, or the set that a small letter runs over.
  const isLast = (letter: string): boolean =>
    rivals.some(({ line }) =>
      line.mentions.some((each) => each.letter === letter && (each.isBound || each.role === 'plain')),
    );
  if (
    !isNew(at) ||
    isConstantOfNature(mention.name) ||
    (mention.role !== 'below' && rivals.some((rival) => rival.mention.isBound))
  )
    return false;
  if (mention.letter === usual.letter)
    return (
      rivals.length > 1 &&
      !isUsually(splitLabel(usual.name)[1]!, 'independent variable') &&
      !(/^[A-Z]$/.test(splitLabel(mention.name)[1]!) && isLast(splitLabel(mention.name)[1]!))
    );
  // `F_x` belongs to an `F` that is in use, and an equation may set one case against the other.
  const {
    snapshot,
    occurrence,
    stray: { sighting },
  } = at;
  const isInUse = censusIn(snapshot, occurrence.document)
    .around(sighting.rank, misfitLimits.reach)
    .some(
      (each) => each !== sighting && each.mention.name === mention.letter && each.line.glyphs[each.mention.end] === '(',
    );
  const isContrasted = sighting.line.mentions[0]!.name === usual.name && mention.role === 'plain';
  if ((isInUse && mention.name !== mention.letter) || isContrasted) return false;
  if ((likeness >= like && alike > 2) || (likeness >= veryLike && rivals.length > 2))
    return occurrence.formula.tree.op === 'relation' || alike > 2;
  const isCalled = sighting.line.glyphs[mention.end] === '(';
  const isExplained = rivals.some((rival) => senseOfSighting(snapshot, rival)?.entry?.noun !== undefined);
  return (
    !isCalled &&
    rivals.length > 1 &&
    (likeness >= 4 || rivals.length > 4) &&
    (standsOut(at) || (standsOut(at, 2) && isExplained && likeness > 0))
  );
}

/** `q(z)`, where the formula is in x and q is always called with that. */
function isOddArgument({ snapshot, occurrence, stray: { sighting, rivals, likeness } }: Case): boolean {
  const { bearer, role } = sighting.mention;
  if (
    role !== 'argument' ||
    !bearer ||
    likeness < veryLike ||
    subjectsOf(occurrence.formula.tree).some(({ letter }) => letter === bearer.node)
  )
    return false;
  const calls = censusIn(snapshot, occurrence.document)
    .around(sighting.rank, misfitLimits.reach)
    .filter(({ mention }) => mention.role === 'argument' && mention.bearer?.name === bearer.name);
  const isUsual = ({ mention }: Sighting): boolean => mention.name === rivals[0]!.mention.name;
  return (
    calls.length > 4 &&
    calls.every((call) => call === sighting || isUsual(call)) &&
    rivals.some((rival) => rival.occurrence === occurrence && rival.mention.role === 'argument')
  );
}

function isBorneOutByLetter(at: Case): boolean {
  const { sighting, likeness, fitsAlone } = at.stray;
  // The items of a list and the letters of a word are new by nature.
  const isFactor =
    sighting.mention.role === 'plain' &&
    !isInWord(sighting) &&
    !contains(at.occurrence.formula.tree, ({ op, args }) => op === 'list' && args.includes(sighting.mention.node));
  const isPlain = sighting.mention.name === plainLetter(sighting.mention.letter) && !goesWithoutSaying(sighting);
  return isOddArgument(at) || (isPlain && standsOut(at) && (fitsAlone === true || (likeness >= 12 && isFactor)));
}

/** A letter that always has an index has none, in a formula whose left side has that index. */
function hasLostIndex({
  stray: {
    sighting: { mention, line },
    rivals,
  },
}: Case): boolean {
  const indices = new Set(
    rivals.map((rival) => rival.line.glyphs.slice(rival.mention.at + 2, rival.mention.end - 1).join(' ')),
  );
  const isOfLeft = (each: Mention): boolean =>
    isIndex(each) && each.bearer === line.mentions[0] && indices.has(each.letter);
  const isTerm = line.glyphs[mention.at - 1] === '+' && /^[+;]?$/.test(line.glyphs[mention.end] ?? '');
  return (
    mention.name === mention.letter &&
    mention.role === 'plain' &&
    indices.size === 1 &&
    line.mentions.some(isOfLeft) &&
    (rivals.length > 1 || isTerm)
  );
}

/** `K_v` among `K_d`, where v is no letter of the file at all. */
function hasUnknownLabel(at: Case): boolean {
  const {
    sighting: { mention },
    rivals,
    likeness,
    alike,
  } = at.stray;
  const [own = '', usual = ''] = [mention, rivals[0]!.mention].map(({ name }) => splitLabel(name)[1]);
  const isUnknown = [...censusIn(at.snapshot, at.occurrence.document).byName.keys()].every(
    (name) => name === own || plainLetter(name) !== own,
  );
  const isOnce = censusIn(at.snapshot, at.occurrence.document).byName.get(own)?.length === 1;
  return (
    /^[A-Za-z]$/.test(own) &&
    /^[A-Za-z]$/.test(usual) &&
    isUnknown &&
    isOnce &&
    likeness >= somewhatLike &&
    alike > 1 &&
    standsOut(at, 1)
  );
}

/** A whole paper that explains its symbols has one form of a letter, and once another form that it does not explain. */
function isUndefinedForm(at: Case): boolean {
  const {
    snapshot,
    occurrence,
    stray: { difference, rivals, sighting },
  } = at;
  if (difference === 'letter' || difference === 'subscript' || rivals.length < 2 || !standsOut(at, 1)) return false;
  const [own, usual] = [sighting.mention, rivals[0]!.mention];
  const isOwnThing =
    difference === 'font'
      ? fontOf(usual.letter) === 'plain' ||
        (fontOf(usual.letter) === 'bold' && !hasAccent(own.letter) && mayBeSize(sighting))
      : difference === 'accent'
        ? !hasAccent(usual.letter)
        : difference === 'case' &&
          (own.role !== 'plain' ||
            own.letter === usual.letter ||
            rivals.some((rival) => rival.mention.isBound || rival.mention.role === 'variable'));
  const isWhole = occurrence.document.passages.some(({ text }) => text.includes('\\begin{document}'));
  const isInUse = [...censusIn(snapshot, occurrence.document).byName.keys()].some(
    (name) => name !== own.name && name.split('_')[0] === own.letter,
  );
  return (
    isWhole &&
    !isInUse &&
    !isOwnThing &&
    !goesWithoutSaying(sighting) &&
    !isInWord(sighting) &&
    rivals.some((rival) => isIntroduced(snapshot, rival))
  );
}

function isBorneOut(at: Case): boolean {
  const { difference, likeness, others } = at.stray;
  if (others > 0) return isOutOfPlace(at);
  if (isUndefinedForm(at)) return true;
  switch (difference) {
    case 'font':
      return isBorneOutByFont(at);
    case 'accent':
      return isBorneOutByAccent(at);
    case 'case':
      return isBorneOutByCase(at);
    case 'look':
      return standsOut(at) || (isNew(at) && likeness >= like);
    case 'letter':
      return isBorneOutByLetter(at);
    case 'subscript':
      return isNew(at) && (hasLostIndex(at) || hasUnknownLabel(at));
  }
}

/** It is in use nearby, so its place alone must show that it has lost its font or its accent. */
function isOutOfPlace(at: Case): boolean {
  const {
    sighting: { mention, line },
    rivals,
    difference,
    likeness,
    alike,
    ownLikeness,
    others,
  } = at.stray;
  const usual = fontOf(rivals[0]!.mention.letter);
  const isPlainer =
    fontOf(mention.letter) === 'plain' &&
    (difference === 'font' ? usual !== 'plain' : difference === 'accent' && !hasAccent(mention.letter));
  if (!isPlainer || hasOwnMeaning(at)) return false;
  if (likeness >= veryLike && alike >= 4) return ownLikeness < somewhatLike || (others === 1 && alike >= 20);
  const position = line.mentions.indexOf(mention);
  const isBesideBold = [position - 1, position + 1].some(
    (next) =>
      fontOf(line.mentions[next]?.letter ?? '') === 'bold' &&
      !line.glyphs
        .slice(Math.min(mention.at, line.mentions[next]!.at), Math.max(mention.at, line.mentions[next]!.at))
        .some((glyph) => levelOfSign(glyph) > 0),
  );
  return (
    usual === 'bold' &&
    /^\\?[A-Z]/.test(mention.name) &&
    mention.name === mention.letter &&
    isBesideBold &&
    rivals.length >= 15 &&
    ownLikeness < somewhatLike &&
    !mayBeSize(at.stray.sighting)
  );
}

export const doubtsOfStrays: readonly MisfitDoubt<'stray'>[] = [
  ['it may be a symbol of its own', (at) => !isBorneOut(at)],
];

export const doubtsOfPatterns: readonly MisfitDoubt<'pattern'>[] = [
  [
    'the letter may be one that both formulas share',
    ({ snapshot, occurrence, pattern: { mention, meant, sisters } }) => {
      if (sisters > 2) return false;
      // The symbol as it stands is used elsewhere, and the mended one is not.
      const census = censusIn(snapshot, occurrence.document);
      const nearby = (name: string): Sighting[] => census.around(census.rankOf(occurrence), misfitLimits.reach, name);
      const isBorne = (letter: string): number =>
        nearby(letter).filter(
          (each) => each.mention.role === mention.role && each.mention.bearer?.letter === mention.bearer?.letter,
        ).length;
      if (!mention.bearer)
        return mention.name !== mention.letter && nearby(mention.name.replace(mention.letter, meant)).length === 0;
      return isBorne(mention.letter) > 2 && isBorne(meant) < isBorne(mention.letter);
    },
  ],
];
