import type { PlacedRegion } from './paragraph';
import { sentenceAfter, sentenceBefore } from './surroundings';
import { oneOf } from './words/wordList';

const varying = new RegExp(
  oneOf(`modif(?:ied|y|ying|ication), variants?, variation o[fn], tempered, (?:un|non-?)normali[sz]ed, generali[sz](?:ed|ation|es?),
    (?:re)?scaled, (?:re)?weighted, regulari[sz]ed, truncated, deformed, perturbed, adjusted, corrected, softened, smoothed, shifted,
    flipped, reversed, negated, stretched, alter(?:ed|native), simplified, pseudo, quasi, toy, heuristic, ad hoc,
    analog(?:ue|ous|y)?, resembl(?:es?|ing), reminiscent, similar to, inspired, unlike, differs?, instead, rather than, except,
    up to, proportional, omit(?:s|ted|ting)?, drop(?:s|ped|ping)?, ignor(?:es?|ed|ing), neglect(?:s|ed|ing)?, absorb(?:s|ed|ing)?,
    replac(?:es?|ed|ing), opposite sign, sign convention, deliberately, on purpose, approximately, roughly`) +
    '|(?<=\\p{L})-(?:like|type|style)\\b',
  'giu',
);

/** The words in a formula's sentence by which authors say that it departs from the usual one, in lower case. */
export function variationsAround(formula: PlacedRegion): string[] {
  const sentence = `${sentenceBefore(formula)} ${sentenceAfter(formula)}`.replace(/\$[^$]*\$/g, ' ');
  return sentence.toLowerCase().match(varying) ?? [];
}
