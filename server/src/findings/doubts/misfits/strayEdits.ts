import { isIndex } from '../../../checks/indices/slip';
import { censusIn } from '../../../checks/letters/census';
import { fontOf, hasAccent } from '../../../checks/letters/kinship';
import { splitLabel, type Mention } from '../../../checks/letters/line';
import { goesWithoutSaying } from '../../../checks/strays/introductions';
import type { Stray } from '../../../checks/strays/rivals';
import { plainLetter } from '../../../formula/parts';
import { contains } from '../../../formula/tree';
import { subjectsOf } from '../../../paragraphs/subjects';
import { misfitLimits } from '../../../settings/limits/misfits';
import type { Case } from '../doubt';

/** The slips that turn one symbol into another. */
export type StrayEdit =
  | 'bold lost'
  | 'font lost'
  | 'other font'
  | 'other shape'
  | 'accent lost'
  | 'other accent'
  | 'case'
  | 'case of label'
  | 'look-alike'
  | 'letter'
  | 'argument'
  | 'label'
  | 'index lost';

type StrayCase = Case<'stray'>;

/** `q(z)`, where the formula is in x and q is always called with that. */
function isOddArgument({ snapshot, occurrence, stray: { sighting, rivals } }: StrayCase): boolean {
  const { bearer, role } = sighting.mention;
  if (
    role !== 'argument' ||
    !bearer ||
    subjectsOf(occurrence.formula.tree).some(({ letter }) => letter === bearer.node)
  )
    return false;
  const nearby = censusIn(snapshot, occurrence.document).around(sighting.rank, misfitLimits.reach);
  const calls = nearby.filter(({ mention }) => mention.role === 'argument' && mention.bearer?.name === bearer.name);
  return (
    calls.every((call) => call === sighting || call.mention.name === rivals[0]!.mention.name) &&
    rivals.some((rival) => rival.occurrence === occurrence && rival.mention.role === 'argument')
  );
}

/** A bare letter in a sum or a product. The items of a list are new by nature. */
function isBareFactor({ occurrence, stray: { sighting } }: StrayCase): boolean {
  const { name, letter, role, node } = sighting.mention;
  const isItem = contains(occurrence.formula.tree, ({ op, args }) => op === 'list' && args.includes(node));
  return name === plainLetter(letter) && role === 'plain' && !isItem && !goesWithoutSaying(sighting);
}

/** A letter that always has one index has none, in a formula whose left side has that index. */
function hasLostIndex({ sighting: { mention, line, occurrence }, rivals }: Stray): boolean {
  const indices = new Set(
    rivals.map((rival) => rival.line.glyphs.slice(rival.mention.at + 2, rival.mention.end - 1).join(' ')),
  );
  const isOfLeft = (each: Mention): boolean =>
    isIndex(each) && each.bearer === line.mentions[0] && indices.has(each.letter);
  // A whole side may be the value that all the members share.
  if (occurrence.formula.tree.args.includes(mention.node)) return false;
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
function hasUnknownLabel({ snapshot, occurrence, stray: { sighting, rivals } }: StrayCase): boolean {
  const [own = '', usual = ''] = [sighting, rivals[0]!].map(({ mention }) => splitLabel(mention.name)[1]);
  if (!/^[A-Za-z]$/.test(own) || !/^[A-Za-z]$/.test(usual)) return false;
  const { byName } = censusIn(snapshot, occurrence.document);
  return [...byName].every(([name, places]) => plainLetter(name) !== own || (name === own && places.length === 1));
}

/** Undefined where the difference is one that authors make on purpose: a font or an accent is seldom put on by mistake. */
export function editOfStray(at: StrayCase): StrayEdit | undefined {
  const { difference, sighting, rivals } = at.stray;
  const [own, usual] = [sighting.mention.letter, rivals[0]!.mention.letter];
  switch (difference) {
    case 'font':
      if (fontOf(own) === 'shape' || fontOf(usual) === 'shape') return 'other shape';
      if (fontOf(usual) === 'plain') return undefined;
      return fontOf(own) !== 'plain' ? 'other font' : fontOf(usual) === 'bold' ? 'bold lost' : 'font lost';
    case 'accent':
      if (!hasAccent(usual)) return undefined;
      return hasAccent(own) ? 'other accent' : 'accent lost';
    case 'case':
      return own === usual ? 'case of label' : 'case';
    case 'look':
      return 'look-alike';
    case 'letter':
      return isOddArgument(at) ? 'argument' : isBareFactor(at) ? 'letter' : undefined;
    case 'subscript':
      return hasLostIndex(at.stray) ? 'index lost' : hasUnknownLabel(at) ? 'label' : undefined;
  }
}
