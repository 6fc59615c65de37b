import { followingFrom, leadUpTo } from '../../paragraphs/surroundings';
import { headingOf, labelOf, type Occurrence } from '../../workspace/occurrence';

/** Characters of prose that count as a formula's sentences. Authors mostly say what a formula is before they show it. */
const reachBefore = 400;
const reachAfter = 200;
/** The distance, in characters, at which a word counts half. */
const halfDistance = 120;
const headingShare = 0.4;

/** How well the heading, label and sentences around each formula fit some words, from 0 to 1. */
export function relevanceTo(words: string, occurrences: readonly Occurrence[]): number[] {
  const stems = stemsOf(words);
  const contexts = stems.length > 0 ? occurrences.map(contextOf) : [];
  const presences = stems.map((stem) => contexts.map((context) => presence(stem, context)));
  // A word that stands near most of the formulas says little about any of them.
  const weights = presences.map((ofStem) => Math.log(1 + occurrences.length / (1 + ofStem.filter(Boolean).length)));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return occurrences.map((_, i) =>
    weights.reduce((sum, weight, stem) => sum + (weight / total) * presences[stem]![i]!, 0),
  );
}

/** Endings are cut so that "energy" meets "energies". Short Latin words are articles and prepositions. */
function stemsOf(words: string): string[] {
  const all = words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const meaningful = all.filter((word) => !/^[a-z]{1,2}$/.test(word));
  return [
    ...new Set(meaningful.map((word) => (/^[a-z]{5,}$/.test(word) ? word.replace(/(ies|es|[sye])$/, '') : word))),
  ];
}

interface Context {
  readonly title: string;
  readonly before: string;
  readonly after: string;
}

function contextOf(occurrence: Occurrence): Context {
  const { placed } = occurrence;
  return {
    title: `${headingOf(occurrence) ?? ''} ${labelOf(occurrence) ?? ''}`.toLowerCase(),
    before: leadUpTo(placed, reachBefore).toLowerCase(),
    after: followingFrom(placed, reachAfter).toLowerCase(),
  };
}

function presence(stem: string, { title, before, after }: Context): number {
  const [last, first] = [before.lastIndexOf(stem), after.indexOf(stem)];
  const distance = Math.min(
    last < 0 ? Infinity : before.length - last - stem.length,
    first < 0 ? Infinity : (first * reachBefore) / reachAfter,
  );
  return headingShare * Number(title.includes(stem)) + ((1 - headingShare) * halfDistance) / (halfDistance + distance);
}
