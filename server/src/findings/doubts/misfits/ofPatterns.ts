import { censusIn, type Sighting } from '../../../checks/letters/census';
import { misfitLimits } from '../../../settings/limits/misfits';
import type { Doubt } from '../doubt';

export const doubtsOfPatterns: readonly Doubt<'pattern'>[] = [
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
      return isBorne(mention.letter) > 2 && isBorne(meant) === 0;
    },
    'telling',
  ],
];
