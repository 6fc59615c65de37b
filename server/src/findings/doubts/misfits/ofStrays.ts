import { censusIn, type Sighting } from '../../../checks/letters/census';
import { splitLabel } from '../../../checks/letters/line';
import { isConstantOfNature, senseOfSighting } from '../../../checks/strays/introductions';
import { isUsually } from '../../../formula/letters/conventions';
import { isOrdered } from '../../../formula/letters/traits';
import { subjectsOf } from '../../../paragraphs/subjects';
import { mayBeVector } from '../../../paragraphs/words/nouns';
import { misfitLimits } from '../../../settings/limits/misfits';
import { sourceOf } from '../../../workspace/occurrence';
import type { MisfitCase, MisfitDoubt } from './doubt';
import { editOfStray } from './strayEdits';
import { hasGrounds } from './strayGrounds';

type Case = MisfitCase<'stray'>;

/** The words call it by another noun than the usual symbol, or a formula makes a number of it. */
function hasOwnMeaning({ snapshot, stray: { sighting, rivals } }: Case): boolean {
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
}: Case): boolean {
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
function hasRelatives({ snapshot, occurrence, stray: { difference, sighting, rivals } }: Case): boolean {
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
}: Case): boolean {
  const { tree } = occurrence.formula;
  const startsWithRival = line.mentions[0]!.name === rivals[0]!.mention.name;
  if (difference !== 'accent') return difference === 'case' && mention.role === 'plain' && startsWithRival;
  const isDefinition = tree.op === 'relation' && /^(?:\\equiv|:=)$/.test(tree.name);
  return (isDefinition && startsWithRival) || subjectsOf(tree).some(({ letter }) => letter === mention.node);
}

export const doubtsOfStrays: readonly MisfitDoubt<'stray'>[] = [
  ['authors tell such symbols apart on purpose', (at) => editOfStray(at) === undefined],
  ['it is in use, and has lost nothing', (at) => at.stray.others > 0 && !editOfStray(at)!.endsWith('lost')],
  ['it is a constant of nature', ({ stray }) => isConstantOfNature(stray.sighting.mention.name)],
  [
    'it is a letter of an abbreviation',
    ({
      occurrence,
      stray: {
        sighting: { mention },
      },
    }) =>
      /^[A-Z]{2}$/.test(sourceOf(occurrence, { start: Math.max(0, mention.node.start - 1), end: mention.node.end })),
  ],
  ['the text gives it a meaning of its own', hasOwnMeaning],
  ['it may be the end of a range', endsARange],
  ['it belongs to another symbol that is in use', hasRelatives],
  ['the formula relates the two forms', isContrasted],
  [
    'the plain form of a function is its trace or its mean',
    (at) => {
      const { mention, line } = at.stray.sighting;
      return editOfStray(at) === 'bold lost' && mention.name !== mention.letter && line.glyphs[mention.end] === '(';
    },
  ],
  ['it may be a symbol of its own', (at) => !hasGrounds(at, editOfStray(at)!)],
];
