// Whether a sentence arrives at its formula or calls it to mind. The words are English, with a little of seven other
// languages.

import { findingLimits } from '../settings/limits/findings';
import type { PlacedRegion } from './paragraph';
import { plainTextOf, sentenceEnd, wordsBefore } from './plainText';
import { sentenceAfter, sentenceBefore, sourceBeside } from './surroundings';
import { anyWordOf } from './words/wordList';

const deriving = anyWordOf(`gives?, giving, gave, yield(?:s|ed|ing)?, get(?:s|ting)?, got, obtain(?:s|ed|ing)?,
  finds?, found, becomes?, became, leads?, leading to, leaves, arriv(?:e|es|ed|ing), follows?, impl(?:y|ies|ying),
  result(?:s|ed|ing)?, reduc(?:e|es|ed|ing), simplif[a-z]+, solv(?:e|es|ed|ing), solutions?, answers?, deriv(?:e|es|ed|ing),
  dedu[a-z]+, conclu[a-z]+, recover(?:s|ed|ing)?, (?:re)?produc(?:e|es|ed|ing), shows?, prov(?:e|es|ed|ing), verif[a-z]+,
  substitut[a-z]+, insert(?:ed|ing)?, plug(?:ged|ging)?, rearrang[a-z]+, rewrit[a-z]+, combin(?:e|ed|ing), collect(?:ed|ing)?,
  (?:add|subtract|expand|factor|equat|integrat|differentiat|divid|multiply|evaluat|comput|calculat|eliminat|cancell?)(?:e|ed|ing)?,
  hence, thus, therefore, whence, consequently, accordingly, finally, altogether, equivalently, end up, left with,
  ergibt, ergeben, erhält, erhalten, folgt, folglich, liefert, somit, daher, damit, also gilt, einsetzen, umstellen, wird,
  donne, obtient, obtenons, trouve, devient, donc, ainsi, alors, d'où, obtemos, obtém, temos, resulta, portanto, logo, assim,
  então, obtenemos, obtiene, tanto, entonces, luego, ottiene, otteniamo, quindi, dunque, получ[а-я]+, следовательно, отсюда,
  得, 因此, 所以, 于是, 从而, 故, 则, 即, 推出, 代入, 化简`);

/** These bring in a result too, unless the sentence says that it is an old one. */
const leadingOn = anyWordOf('so, then, or, i\\.e, that is, in other words, means, we have, one has, we see');

const concluding = anyWordOf(`follows, results, is obtained, as (?:required|desired|claimed|expected), proves?, proving,
  which (?:is|was|agrees|matches|shows), in agreement, agrees, q\\.?e\\.?d, qedhere, folgt`);

const pointingBack =
  anyWordOf(`recall(?:ing)?, remember, again, as before, earlier, above, as we (?:saw|have seen), restat[a-z]+, repeat(?:ed)?,
  erinner[a-z]+, rappel[a-z]+, lembr[a-z]+, record[a-z]+, 回顾, 回忆`);

const recalling =
  anyWordOf(`recall(?:ing)?, remember, as (?:shown|derived|found|stated|before|above), we (?:found|saw|showed|derived),
  (?:derived|shown|found) (?:above|earlier|before), restat(?:e|ed|ing), in summary, to summari[sz]e, erinnern, rappelons, lembre, 回顾`);

const joining = /^[\s,;.]*(?:and|or|und|oder|et|ou|e|和|或)?[\s,;.]*$/;

/** Words such as "recall that" or "we found" bring it in. */
export function isRecalled(formula: PlacedRegion): boolean {
  return recalling.test(sentenceBefore(formula));
}

/** Whether its sentence works a formula out, points back to it, or does neither. */
export function arrivalAt(formula: PlacedRegion): 'derived' | 'recalled' | 'plain' {
  const before = sentenceBefore(formula);
  if (deriving.test(before) || concluding.test(sentenceAfter(formula))) return 'derived';
  if (pointingBack.test(before)) return 'recalled';
  return leadingOn.test(before) ? 'derived' : 'plain';
}

const heading = /\\(?:chapter|(?:sub)*section)\b|^#+ /m;

/** How the other displays in and beside a formula's paragraph begin. */
function otherDisplays({ within, index }: PlacedRegion): string[] {
  return [within.previous, within, within.next].flatMap((at) =>
    (at?.paragraph.syntaxes ?? [])
      .filter((_, i) => at!.paragraph.displays[i] && (at !== within || i !== index))
      .map(({ source }) => source.slice(0, findingLimits.displayOpening).replace(/\.$/, '')),
  );
}

/** The source of a formula's sentence, and of the one on each side unless that is about a display of its own. */
export function sentencesBeside(formula: PlacedRegion): string {
  // The full stop of a display stands inside it.
  const sentencesOf = (source: string): string[] => source.replaceAll('.$', '$.').split(sentenceEnd);
  const before = sentencesOf(sourceBeside(formula, 'before').split(heading).at(-1)!);
  const after = sentencesOf(sourceBeside(formula, 'after').split(heading)[0]!);
  const own = [before.pop(), /^\s*\p{Lu}/u.test(after[0]!) ? '' : after.shift()];
  const displays = otherDisplays(formula);
  const isProse = (sentence: string): boolean => !displays.some((opening) => sentence.includes(opening));
  return [...own, ...[...before.slice(-1), ...after.slice(0, 1)].filter(isProse)].join(' ');
}

/** Whether no more than an "and" stands between a formula and the one before it. */
export function isJoinedToLast({ within, index }: PlacedRegion): boolean {
  const last = within.previous?.paragraph;
  const above = index === 0 && last ? wordsBefore(plainTextOf(last), last.syntaxes.length) : '';
  return joining.test(above + wordsBefore(plainTextOf(within.paragraph), index));
}
